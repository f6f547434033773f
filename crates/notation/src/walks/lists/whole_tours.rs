//! Cutting whole tours out of a list.
//!
//! A run of moves that fills its rectangle needs nothing more. So what stands before or after it is
//! another list, a size or a caption, unless it is written just as a step is. It is then a step too
//! many, which must stay, so that the walk is judged wrong.

use std::ops::Range;

use geometry::{Size, Square, SquareSet, Wrap};

use crate::walks::entries::Layout;
use crate::walks::sequence::{Sequence, are_alike, relative};

/// Fewer squares than this can fill a rectangle by chance.
const FEWEST_SQUARES: usize = 9;

/// The parts of a list: each whole tour, and what lies between those.
pub(super) fn cut_out(sequence: &Sequence, list: Range<usize>) -> Vec<Range<usize>> {
    let mut cuts = vec![list.start];
    for Range { start, end } in runs_of_moves(sequence, &list) {
        // A size or a caption may be a move from either end by chance.
        let mut runs = [start..end, start + 1..end, start..end - 1].into_iter();
        if let Some(tour) = runs.find(|run| is_whole_tour(sequence, run, &list)) {
            cuts.extend([tour.start, tour.end]);
        }
    }
    if cuts.len() == 1 && begins_with_size(sequence, &list) {
        cuts.push(list.start + 1);
    }
    cuts.push(list.end);
    cuts.windows(2)
        .map(|pair| pair[0]..pair[1])
        .filter(|part| !part.is_empty())
        .collect()
}

/// The longest stretches in which each entry is a move to a new square.
fn runs_of_moves(sequence: &Sequence, list: &Range<usize>) -> Vec<Range<usize>> {
    let mut runs = Vec::new();
    let mut start = list.start;
    let mut visited = SquareSet::default();
    for index in list.clone() {
        let square = sequence.entries[index].square;
        let is_new = visited.insert(square);
        if index > start && !(is_new && sequence.is_move(index)) {
            runs.push(start..index);
            start = index;
            visited = SquareSet::from_iter([square]);
        }
    }
    runs.push(start..list.end);
    runs
}

/// Bare pairs may come under the size of their board, even if they are no tour.
fn begins_with_size(sequence: &Sequence, list: &Range<usize>) -> bool {
    let first = sequence.entries[list.start].square;
    let second = list.start + 1;
    let holds_the_rest =
        |(_, size): (Square, Size)| size.rows() <= first.row && size.cols() <= first.col;
    sequence.layout == Layout::Pairs(2)
        && !sequence.is_move(second)
        && sequence
            .bounds(second..list.end)
            .is_some_and(holds_the_rest)
}

fn is_whole_tour(sequence: &Sequence, run: &Range<usize>, list: &Range<usize>) -> bool {
    if run.len() < FEWEST_SQUARES || sequence.page.hints.wrap() != Wrap::None {
        return false;
    }
    match sequence.bounds(run.clone()) {
        Some((corner, size)) if size.area() == run.len() as u64 => {
            let tour = Tour {
                sequence,
                list,
                run,
                corner,
                size,
            };
            !tour.has_step_on(Side::Before) && !tour.has_step_on(Side::After)
        }
        _ => false,
    }
}

/// A run of a list that fills the rectangle with this corner and size.
struct Tour<'a> {
    sequence: &'a Sequence<'a>,
    list: &'a Range<usize>,
    run: &'a Range<usize>,
    corner: Square,
    size: Size,
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Before,
    After,
}

impl Tour<'_> {
    /// Whether the entry next to the tour on this side is a step too many.
    fn has_step_on(&self, side: Side) -> bool {
        let Self {
            sequence,
            list,
            run,
            ..
        } = *self;
        // The neighbouring entry, the later of the two entries that meet, and the two entries beyond.
        let (neighbour, joint, beyond) = match side {
            Side::Before if run.start > list.start => (
                run.start - 1,
                run.start,
                (list.start + 3).max(run.start) - 2..run.start,
            ),
            Side::After if run.end < list.end => (run.end, run.end, run.end + 1..run.end + 3),
            _ => return false,
        };
        let square = relative(sequence.entries[neighbour].square, self.corner);
        let is_on_board = self.size.contains(square);

        let is_bare_line =
            sequence.entries[neighbour].first.is_cell() && are_alike(sequence.gap(joint), "\n");
        if is_bare_line {
            // A lone square counts, but not `8 8` above the tour or `64` below it.
            let is_alone = neighbour == list.start || neighbour + 1 == list.end;
            let is_last_square = is_on_board && self.size.index(square) + 1 == run.len();
            let is_size =
                is_last_square && (side == Side::Before || sequence.layout != Layout::Pairs(2));
            return is_alone && is_on_board && !is_size;
        }
        let is_other_walk = beyond.len() == 2
            && beyond
                .into_iter()
                .all(|at| list.contains(&at) && sequence.is_move(at));
        !is_other_walk && (sequence.is_regular(joint) || side == Side::After && is_on_board)
    }
}
