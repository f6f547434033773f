//! The grids that a table can be, and how much each looks like a walk.

use std::borrow::Cow;
use std::collections::BTreeSet;

use geometry::{Attempt, Shape, Size, Walk};

use super::{Candidate, Caveat, Evidence, Search, numbering};
use crate::Notation;
use crate::table::{Row, Table};
use crate::tokens::{HUGE, Token};

/// The readings of a table: as it stands, or if that leaves doubt, in each other way.
pub(super) fn candidates<'a>(search: &Search<'a>, whole: Table<'a>) -> Vec<Candidate<'a>> {
    let (hints, mut table) = (search.page.hints, whole.clone());
    let span = [whole.first(), whole.cells().next_back().unwrap_or(whole.first())];
    let offer = |grids| candidate(search, span, grids);
    table.drop_padding();
    table = without_margins(without_comment_marks(table).without_labels());
    // A blank in place of a missing number is a slip, and no square.
    let has_no_gap = || table.steps().max() == Some(table.steps().count() as u32);
    let may_have_blanks =
        || numbering::stray_word(&table).is_none() && (has_no_gap() || hints.is_hole(""));
    let aligned = || may_have_blanks().then(|| table.aligned(1)).flatten();
    let first = if table.is_even() { None } else { aligned() };
    let mut found = Vec::from_iter(offer(vec![first.unwrap_or_else(|| table.clone())]));
    if found
        .iter()
        .any(|it| it.evidence.is_beyond_doubt() || it.evidence.moves == it.evidence.wanted.max(1))
    {
        return found;
    }
    if table.is_even() {
        found.extend(tilings(&table).chain(aligned().map(|grid| vec![grid])).filter_map(offer));
    }
    // Any list of a square number of numbers folds, so only its moves show that it is a grid.
    let flat = folded(&whole).and_then(|grid| offer(vec![grid]));
    let counts_alone = hints.notation.is_some();
    found.extend(flat.map(|flat| Candidate { counts_alone, counts_beside: false, ..flat }));
    found
}

/// Takes off a comment's mark that begins each row and stands nowhere else. A `#` is that only at
/// the very start of a line, where no hole of a right-aligned grid stands.
fn without_comment_marks(table: Table<'_>) -> Table<'_> {
    let (page, height) = (table.page, table.rows.len());
    let (mark, line) = (page.spelling(table.first()), page.text_of(page.line_of(table.first())));
    let is_hash = line.starts_with("# ") && table.steps().any(|step| step > 9);
    let is_comment = (["*", "%", "--"].contains(&mark) || is_hash)
        && !(page.hints.holes.is_some() && page.hints.is_hole(mark))
        && table.rows.iter().all(|row| row.cells.len() > 1 && page.spelling(row.cells[0]) == mark)
        && table.cells().filter(|&cell| page.spelling(cell) == mark).count() == height;
    if is_comment { table.part(0..height, [1, 0]) } else { table }
}

/// Empty cells around a grid are a spreadsheet's margin if the board says so, or the grid has none.
fn without_margins(table: Table<'_>) -> Table<'_> {
    if !table.is_even() || !table.has_empty_cells() {
        return table;
    }
    let (hints, [whole, narrower, inner]) = (table.page.hints, table.trimmings());
    let fits = |grid: &&Table<'_>| grid.size().ok() == hints.board.map(Shape::size);
    let is_margin = hints.is_hole("") || !inner.has_empty_cells() && inner.rows.len() > 1;
    let fitting = [&whole, &narrower, &inner].into_iter().find(fits);
    fitting.unwrap_or(if is_margin { &inner } else { &whole }).clone()
}

/// The ways to cut an even table into equal grids, side by side or one above the other, if its
/// first steps repeat as in so many.
fn tilings<'a>(table: &Table<'a>) -> impl Iterator<Item = Vec<Table<'a>>> {
    let (height, width) = (table.rows.len(), table.width());
    let uses = |number| table.steps().filter(|&step| step == number).count();
    let counts = BTreeSet::from([1, 2, 3].map(uses)).into_iter().filter(|&count| count > 1);
    counts.flat_map(move |count| {
        // Boxes side by side have an empty column between them.
        let (rows, cols, pitch) = (height / count, width / count, (width + 1) / count);
        let stacked = |index| table.part(index * rows..(index + 1) * rows, [0, 0]);
        let beside = |index| table.part(0..height, [index * pitch, width - index * pitch - cols]);
        let has_gutter = |row: &Row<'_>| row.cells[cols].number().is_none();
        let has_gutters = pitch * count == width + 1 && table.rows.iter().all(has_gutter);
        let stacks =
            (rows > 1 && rows * count == height).then(|| (0..count).map(stacked).collect());
        let fits = cols > 1 && (cols * count == width || has_gutters);
        stacks.into_iter().chain(fits.then(|| (0..count).map(beside).collect()))
    })
}

/// The cells as one list, cut into the rows of the board, or else of a square.
fn folded<'a>(table: &Table<'a>) -> Option<Table<'a>> {
    let cells = Vec::from_iter(table.cells().filter(|cell| !cell.is_empty()));
    let side = cells.len().isqrt().max(3) as u32;
    let size = table.page.hints.board.map(Shape::size).or(Size::new(side, side).ok())?;
    let row = |cells: &[Token]| Row { level: 0, cells: cells.to_vec().into() };
    let rows = || cells.chunks(size.cols() as usize).map(row).collect();
    let too_high = table.steps().filter(|&step| step as usize > cells.len()).count();
    let folds = size.area() == cells.len() as u64 && table.size() != Ok(size) && too_high < 2;
    folds.then(|| Table { page: table.page, rows: rows() })
}

/// One reading of a table, as one or more grids.
fn candidate<'a>(
    search: &Search<'a>,
    span: [Token; 2],
    grids: Vec<Table<'a>>,
) -> Option<Candidate<'a>> {
    let walks = grids.iter().map(numbering::attempt).collect::<Option<Vec<_>>>()?;
    let (page, grid, walk) = (search.page, &grids[0], &walks[0]);
    let (size, steps, (repeats, beyond)) =
        (walk.shape().size(), walk.path().len(), numbering::oddities(walk));
    let mut evidence = walks.iter().fold(Evidence::default(), weigh);
    let is_everything = search.is_everything(span);
    if walk.fault().is_none() && is_everything {
        // With nothing else in the file, even numbers that only count along are a tour.
        evidence.run = evidence.moves;
    }
    // A numbering is meant as a walk, whatever its moves. A board of letters is not even a puzzle.
    let is_walk = evidence.is_walk() || steps > 0 && 2 * evidence.links >= evidence.wanted;
    let has_letters =
        || grid.cells().any(|cell| page.spelling(cell).starts_with(char::is_lowercase));
    let is_large = size.area() > 8 || evidence.links as u64 + 1 == size.area() && is_everything;
    let is_grid = size.rows().min(size.cols()) > 1 && is_large && 4 * (repeats + beyond) <= steps;
    let is_asked_for =
        page.hints.notation.is_some() || page.hints.board.map(Shape::size) == Some(size);
    let counts_alone = is_grid && (is_walk || !has_letters()) || is_asked_for && is_everything;
    // The stump of a grid has different numbers, which do not only count along.
    let first_row = Vec::from_iter(grid.rows[0].cells.iter().map_while(|cell| cell.number()));
    let is_mixed = grids.len() == 1
        && first_row.len() > 2
        && first_row.windows(2).any(|pair| pair[0] + 1 != pair[1]);
    let is_filled = 2 * steps as u64 > size.area() && (repeats == 0 || is_walk && steps > 8);
    let trailing = usize::from(grid.rows[0].cells.last().is_some_and(Token::is_empty));
    let (form, highest) =
        ((grid.width() - trailing) as u64, walk.last_step().min(HUGE.into()) as u32);
    let read = move |(grid, walk)| {
        let (walk, caveat) = numbering::read(&grid, walk)?;
        Ok((walk, if is_walk { caveat } else { Some(Caveat::NoWalk) }))
    };
    let read = Box::new(move || grids.into_iter().zip(walks).map(read).collect());
    let (notation, counts_beside) = (Notation::Grid, is_mixed && is_filled);
    Some(Candidate { span, notation, evidence, counts_alone, counts_beside, form, highest, read })
}

/// Adds the evidence of one grid. Of a number that repeats, the first counts.
fn weigh(so_far: Evidence, walk: &Attempt) -> Evidence {
    let (shape, step) = (walk.shape(), |&square: &_| walk.step(square).unwrap_or(0) as usize);
    let (mut path, is_legal) = (Cow::Borrowed(walk.path()), walk.is_legal());
    if !is_legal {
        path.to_mut().dedup_by_key(|square| step(square));
    }
    let links = path.windows(2).filter(|pair| is_legal || step(&pair[0]) + 1 == step(&pair[1]));
    let links = links.map(|pair| ([pair[0], pair[1]], is_legal || shape.joins(pair[0], pair[1])));
    let last = path.iter().rev().map(step).find(|&step| (step as u64) < shape.len());
    let wanted = so_far.wanted + walk.path().len().saturating_sub(1).max(last.unwrap_or(0));
    let is_plain = path.first().map(step) == Some(0) && shape.size().rows() > 1;
    Evidence { wanted, is_plain, ..so_far }.weigh(links, shape.piece())
}
