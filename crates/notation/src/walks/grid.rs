//! The grids that a table can be, and how much each looks like a walk.

mod trimming;

use std::borrow::Cow;
use std::collections::BTreeSet;

use geometry::{Attempt, Shape, Size, Walk};

use super::candidate::{Candidate, Search, Span};
use super::evidence::Evidence;
use super::numbering::{self, Oddities, oddities};
use super::reading::Caveat;
use crate::Notation;
use crate::table::{Row, Table};
use crate::tokens::Token;
pub(super) use trimming::without_margins;
use trimming::{drop_remarks, with_blanks, without_side_marks};

/// Fewer cells than this are a grid only if they are all of the text.
const FEWEST_CELLS: u64 = 9;

/// The readings of a table: as it stands, or if that leaves doubt, in each other way.
pub(super) fn candidates<'a>(search: &Search<'a>, whole: Table<'a>) -> Vec<Candidate<'a>> {
    let mut table = whole.clone();
    let span = [
        whole.first(),
        whole.cells().next_back().unwrap_or(whole.first()),
    ];
    let offer = |grids| candidate(search, span, grids);
    drop_remarks(&mut table);
    table.drop_padding();
    table = without_margins(without_side_marks(table).without_labels());
    let first = if table.is_even() {
        None
    } else {
        with_blanks(&table)
    };
    let mut found = Vec::from_iter(offer(vec![first.unwrap_or_else(|| table.clone())]));
    let is_clear =
        |evidence: Evidence| evidence.is_beyond_doubt() || evidence.moves == evidence.wanted.max(1);
    if found.iter().any(|grid| is_clear(grid.evidence)) {
        return found;
    }
    if table.is_even() {
        found.extend(tilings(&table).filter_map(offer));
        found.extend(with_blanks(&table).and_then(|grid| offer(vec![grid])));
    }
    // Any list of a square number of numbers folds, so only its moves show that it is a grid.
    let flat = folded(&whole).and_then(|grid| offer(vec![grid]));
    let counts_alone = search.page.hints.notation.is_some();
    found.extend(flat.map(|flat| Candidate {
        counts_alone,
        counts_beside: false,
        ..flat
    }));
    found
}

/// The ways to cut an even table into equal grids, if its first steps repeat as in so many.
fn tilings<'a>(table: &Table<'a>) -> impl Iterator<Item = Vec<Table<'a>>> {
    let uses = |number| table.steps().filter(|&step| step == number).count();
    let mut counts = BTreeSet::from([1, 2, 3].map(uses));
    // A puzzle beside its solution may lack the first steps.
    if numbering::holds_a_whole_grid(table, table.width() / 2) {
        counts.insert(2);
    }
    let counts = counts.into_iter().filter(|&count| count > 1);
    counts
        .flat_map(move |count| [stacked(table, count), side_by_side(table, count)])
        .flatten()
}

fn stacked<'a>(table: &Table<'a>, count: usize) -> Option<Vec<Table<'a>>> {
    let rows = table.rows.len() / count;
    let grid = |index| table.part(index * rows..(index + 1) * rows, [0, 0]);
    (rows > 1 && rows * count == table.rows.len()).then(|| (0..count).map(grid).collect())
}

/// The grids touch, or have one column without numbers between them.
fn side_by_side<'a>(table: &Table<'a>, count: usize) -> Option<Vec<Table<'a>>> {
    let width = table.width();
    let cols = width / count;
    let pitch = (width + 1) / count;
    let has_gutter = |row: &Row<'_>| row.cells[cols].number().is_none();
    let have_gutters = pitch * count == width + 1 && table.rows.iter().all(has_gutter);
    let grid = |index| {
        table.part(
            0..table.rows.len(),
            [index * pitch, width - index * pitch - cols],
        )
    };
    (cols > 1 && (cols * count == width || have_gutters)).then(|| (0..count).map(grid).collect())
}

/// The cells as one list, cut into the rows of the board, or else of a square.
fn folded<'a>(table: &Table<'a>) -> Option<Table<'a>> {
    let cells: Vec<_> = table.cells().filter(|cell| !cell.is_empty()).collect();
    let side = cells.len().isqrt().max(3) as u32;
    let size = table
        .page
        .hints
        .board
        .map(Shape::size)
        .or(Size::new(side, side).ok())?;
    let row = |cells: &[Token]| Row {
        level: 0,
        cells: cells.to_vec().into(),
    };
    let rows = || cells.chunks(size.cols() as usize).map(row).collect();
    let too_high = table
        .steps()
        .filter(|&step| step as usize > cells.len())
        .count();
    let folds = size.area() == cells.len() as u64 && table.size() != Ok(size) && too_high < 2;
    folds.then(|| Table {
        page: table.page,
        rows: rows(),
    })
}

/// One reading of a table, as one or more grids.
fn candidate<'a>(search: &Search<'a>, span: Span, grids: Vec<Table<'a>>) -> Option<Candidate<'a>> {
    let walks = grids.iter().map(|grid| numbering::attempt(grid, None));
    let walks: Vec<_> = walks.collect::<Option<_>>()?;
    let mut evidence = walks.iter().fold(Evidence::default(), weigh);
    if walks.iter().any(Attempt::is_tour) {
        // The gaps of a puzzle beside it cast no doubt on a tour.
        evidence.wanted = evidence.links;
    }
    let first = FirstGrid {
        table: &grids[0],
        walk: &walks[0],
        evidence,
        oddities: oddities(&walks[0]),
    };
    let is_numbering = first.is_numbering();
    let ends_in_separator = first.table.rows[0].cells.last()?.is_empty();
    let read = move |(grid, walk)| {
        let (walk, caveat) = numbering::read(&grid, walk)?;
        Ok((
            walk,
            if is_numbering {
                caveat
            } else {
                Some(Caveat::NoWalk)
            },
        ))
    };
    Some(Candidate {
        span,
        notation: Notation::Grid,
        evidence,
        counts_alone: first.is_grid() && first.size().area() >= FEWEST_CELLS
            || first.is_whole() && search.is_everything(span),
        counts_beside: grids.len() == 1 && first.could_be_cut_off(),
        style: first.table.width() as u64 - u64::from(ends_in_separator),
        highest: first.walk.last_step(),
        read: Box::new(move || grids.into_iter().zip(walks).map(read).collect()),
    })
}

/// The first grid of a reading, by which a reading with few moves is judged.
struct FirstGrid<'a> {
    table: &'a Table<'a>,
    walk: &'a Attempt,
    /// Of all the reading's grids.
    evidence: Evidence,
    oddities: Oddities,
}

impl FirstGrid<'_> {
    fn size(&self) -> Size {
        self.walk.shape().size()
    }

    fn steps(&self) -> usize {
        self.walk.path().len()
    }

    /// Whether it is meant as a walk, whatever its moves, and not as an empty board or a puzzle.
    fn is_numbering(&self) -> bool {
        self.evidence.is_walk()
            || self.steps() > 0 && 2 * self.evidence.links >= self.evidence.wanted
    }

    /// Whether it is a board at all. One of letters is not even a puzzle.
    fn is_grid(&self) -> bool {
        let is_letter = |cell| {
            self.table
                .page
                .spelling(cell)
                .starts_with(char::is_lowercase)
        };
        self.size().shorter_side() > 1
            && 4 * (self.oddities.repeated + self.oddities.too_high) <= self.steps()
            && (self.is_numbering() || !self.table.cells().any(is_letter))
    }

    /// Whether the user has asked for it, or it numbers all its squares.
    fn is_whole(&self) -> bool {
        let hints = self.table.page.hints;
        let links = self.evidence.links as u64;
        let is_asked_for =
            hints.notation.is_some() || hints.board.map(Shape::size) == Some(self.size());
        let has_every_step = links > 0 && links + 1 == self.walk.shape().len();
        is_asked_for || has_every_step && (self.is_grid() || self.walk.is_legal())
    }

    /// What is left of a grid is mostly filled with different numbers, which do not only count along.
    fn could_be_cut_off(&self) -> bool {
        let may_have_slips = self.is_numbering() && self.steps() as u64 >= FEWEST_CELLS;
        is_mixed(self.table)
            && 2 * self.steps() as u64 > self.size().area()
            && (self.oddities.repeated == 0 || may_have_slips)
    }
}

/// Whether one of the first rows has several numbers that do not only count along.
pub(super) fn is_mixed(grid: &Table<'_>) -> bool {
    grid.rows.iter().take(3).any(|row| {
        let numbers: Vec<_> = row.cells.iter().map_while(|cell| cell.number()).collect();
        numbers.len() > 2 && numbers.windows(2).any(|pair| pair[0] + 1 != pair[1])
    })
}

/// Adds the evidence of one grid. Of a number that repeats, the first counts.
pub(super) fn weigh(so_far: Evidence, walk: &Attempt) -> Evidence {
    let shape = walk.shape();
    let step = |&square: &_| walk.step(square).unwrap_or(0) as usize;
    let mut path = Cow::Borrowed(walk.path());
    let is_legal = walk.is_legal();
    if !is_legal {
        path.to_mut().dedup_by_key(|square| step(square));
    }
    let links = path
        .windows(2)
        .filter(|pair| is_legal || step(&pair[0]) + 1 == step(&pair[1]));
    let links = links.map(|pair| {
        (
            [pair[0], pair[1]],
            is_legal || shape.joins(pair[0], pair[1]),
        )
    });
    let last = path
        .iter()
        .rev()
        .map(step)
        .find(|&step| (step as u64) < shape.len());
    let wanted = so_far.wanted + walk.path().len().saturating_sub(1).max(last.unwrap_or(0));
    let is_plain = path.first().map(step) == Some(0) && shape.size().rows() > 1;
    Evidence {
        wanted,
        is_plain,
        ..so_far
    }
    .weigh(links, shape.piece())
}
