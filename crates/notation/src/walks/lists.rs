//! Where one list ends and the next begins.
//!
//! Entries that are parted in the same way, again and again, make a *piece*, whatever their squares
//! are: so a wrong step stays in its list. Pieces are joined where one leads on to the other, as at
//! the end of a line or after `Start: a1`, but not where a caption only mentions a square.

use std::hash::BuildHasher;
use std::ops::Range;

use geometry::{SquareSet, Wrap};
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::entries::{Layout, Sequence, relative};
use crate::tokens::{LAST_STEP, is_among};

/// How many entries on either side are compared with one, and the most bytes between two.
const NEIGHBOURS: usize = 4;
const WIDEST_GAP: usize = 400;

/// The lists of a sequence, in order.
pub(super) fn find(all: &Sequence) -> Vec<Range<usize>> {
    let (mut lists, mut start) = (Vec::<Range<usize>>::new(), 0);
    // The squares of the last list, and the forms of the places where its pieces were joined.
    let mut visited = FxHashSet::default();
    let mut joints = FxHashSet::default();
    for end in (1..=all.entries.len()).filter(|&end| !is_regular(all, end)) {
        let piece = std::mem::replace(&mut start, end)..end;
        let squares = all.entries[piece.clone()].iter().map(|entry| entry.square);
        let repeats = squares
            .clone()
            .filter(|square| visited.contains(square))
            .count();
        let is_usual = joints.contains(&all.forms[piece.start]) && 3 * repeats <= piece.len() + 4;
        let goes_on = |list: &&mut Range<usize>| is_usual || leads_on(all, list, &piece, repeats);
        if let Some(list) = lists.last_mut().filter(goes_on) {
            if list.len() > 1 {
                joints.insert(all.forms[piece.start]);
            }
            list.end = end;
        } else {
            lists.push(piece);
            (visited, joints) = Default::default();
        }
        visited.extend(squares.take_while(|_| end < all.entries.len()));
    }
    lists
        .into_iter()
        .flat_map(|list| around_tours(all, list))
        .collect()
}

/// A hash of the words and punctuation in an entry, and since the one before.
pub(super) fn form(all: &Sequence, index: usize) -> u64 {
    if index == 0 || all.gap(index).len() > WIDEST_GAP {
        return index as u64;
    }
    // A caption may end in a square, so a new line is also told by how the line above began.
    let has_break = all.gap(index).contains('\n');
    let above = if has_break {
        all.page.before(all.entries[index - 1].first)
    } else {
        ""
    };
    let texts = [
        above,
        all.inner(index - 1),
        all.gap(index),
        all.inner(index),
    ]
    .into_iter();
    let bytes = texts.flat_map(|text| skeleton(text).take(WIDEST_GAP).chain([0]));
    let is_capital = |at: usize| all.page.spelling(all.entries[at].first) < "a";
    bytes.fold(
        u64::from(is_capital(index - 1) == is_capital(index)),
        |hash, byte| FxBuildHasher.hash_one((hash, byte)),
    )
}

/// A text from its end, without spaces and with a 0 for each number or name.
fn skeleton(text: &str) -> impl Iterator<Item = u8> {
    let mut is_value = false;
    text.bytes().rev().filter_map(move |byte| {
        let was_value = is_value;
        is_value = byte.is_ascii_digit() || is_value && byte.is_ascii_alphabetic();
        let is_dropped = is_value && was_value || b" \t".contains(&byte);
        (!is_dropped).then_some(if is_value { b'0' } else { byte })
    })
}

/// Whether two texts differ only in their spaces, numbers and names.
pub(super) fn are_alike(one: &str, other: &str) -> bool {
    skeleton(one).eq(skeleton(other))
}

/// Whether an entry is parted from the one before as others nearby are. The end of a line is that
/// only where each entry has a line.
pub(super) fn is_regular(all: &Sequence, index: usize) -> bool {
    let Some(form) = all.forms.get(index).filter(|_| index > 0) else {
        return false;
    };
    let reach = if all.gap(index).contains('\n') {
        1
    } else {
        NEIGHBOURS
    };
    let near = index.saturating_sub(reach)..all.forms.len().min(index + reach + 1);
    all.forms[near]
        .iter()
        .filter(|&other| other == form)
        .count()
        > 1
        || all.forms.len() == 2
}

/// Whether a piece goes on with a list, of whose squares it `repeats` some.
fn leads_on(all: &Sequence, list: &Range<usize>, piece: &Range<usize>, repeats: usize) -> bool {
    let at = piece.start;
    let gap = all.gap(piece.start);
    let is_alike = all.forms.get(at + 1) == Some(&all.forms[at - 1]);
    // Of a piece that is written alike, a few squares may be slips, or close the tour.
    let is_new = repeats <= if is_alike { (piece.len() + 1) / 3 } else { 0 };
    let is_near = gap.len() <= WIDEST_GAP && gap.matches('\n').count() < 3 && !gap.contains("\n\n");
    let walks = |side: &Range<usize>, links: [usize; 2]| {
        let is_step = side.len() == 1 && all.entries[at].to.is_none() && (is_near || side == list);
        is_step
            || links
                .iter()
                .any(|link| side.contains(link) && all.is_move(*link))
    };
    let both_walk = walks(list, [at - 1, at.saturating_sub(2)]) && walks(piece, [at + 1, at + 2]);
    // Any two of these signs will do, since a wrong step spoils one.
    let signs = [all.is_move(at), is_alike && is_near, both_walk];
    let signs = signs.into_iter().filter(|&sign| sign).count();
    let is_caption =
        list.len() == 1 && speaks_of_the_end(all.page.before(all.entries[list.start].first));
    is_new && signs >= 2 && !is_caption && are_alike(all.inner(at - 1), all.inner(at))
}

/// After `The tour ends on`, a square is no first step, though it may be a move from one.
fn speaks_of_the_end(text: &str) -> bool {
    let words = text
        .split(|mark: char| !mark.is_alphabetic())
        .filter(|word| word.len() > 1);
    words
        .map(|word| word.trim_end_matches('s'))
        .any(|word| is_among(LAST_STEP, word))
}

/// Cuts each tour out of a list. A run of moves that fills its rectangle needs nothing more, so
/// what is around it is another list, a size or a caption, unless it is written as a step.
fn around_tours(all: &Sequence, list: Range<usize>) -> Vec<Range<usize>> {
    let mut cuts = vec![list.start];
    let mut start = list.start;
    let mut visited = SquareSet::default();
    for end in list.start..=list.end {
        let square = all.entries[..list.end].get(end).map(|entry| entry.square);
        let is_new = square.is_some_and(|square| visited.insert(square));
        if end > start && !(is_new && all.is_move(end)) {
            // A size or a caption may be a move from either end by chance.
            let runs = [start..end, start + 1..end, start..end - 1];
            let tour = runs.into_iter().find(|run| is_whole_tour(all, run, &list));
            cuts.extend(tour.iter().flat_map(|tour| [tour.start, tour.end]));
            start = end;
            visited = SquareSet::from_iter(square);
        }
    }
    // Bare pairs may come under the size of their board, even if they are no tour.
    let first = all.entries[list.start].square;
    let second = list.start + 1;
    let rest = all
        .bounds(second..list.end)
        .filter(|_| all.layout == Layout::Pairs(2));
    let is_size = rest.is_some_and(|(_, it)| it.rows() <= first.row && it.cols() <= first.col);
    if is_size && cuts.len() == 1 && !all.is_move(second) {
        cuts.push(second);
    }
    cuts.push(list.end);
    cuts.windows(2)
        .map(|pair| pair[0]..pair[1])
        .filter(|part| !part.is_empty())
        .collect()
}

fn is_whole_tour(all: &Sequence, run: &Range<usize>, list: &Range<usize>) -> bool {
    let is_flat = all.page.hints.wrap() == Wrap::None;
    let bounds = all
        .bounds(run.clone())
        .filter(|(_, size)| size.area() == run.len() as u64);
    let Some((corner, size)) = bounds.filter(|_| run.len() > 8 && is_flat) else {
        return false;
    };
    // Whether the entry across a link is a step too many. `beyond` are the next links that way.
    let is_step = |index: usize, link: usize, mut beyond: Range<usize>| {
        let place = relative(all.entries[index].square, corner);
        let is_run = beyond.len() == 2 && beyond.all(|at| list.contains(&at) && all.is_move(at));
        if all.entries[index].first.is_cell() && are_alike(all.gap(link), "\n") {
            // Of bare numbers it takes a lone square, and not `8 8` above or `64` below.
            let is_size = size.contains(place) && size.index(place) + 1 == run.len();
            let is_size = is_size && (index < link || all.layout != Layout::Pairs(2));
            return (index == list.start || index + 1 == list.end)
                && size.contains(place)
                && !is_size;
        }
        !is_run && (is_regular(all, link) || index == link && size.contains(place))
    };
    let Range { start, end } = *run;
    !(start > list.start && is_step(start - 1, start, (list.start + 3).max(start) - 2..start)
        || end < list.end && is_step(end, end, end + 1..end + 3))
}
