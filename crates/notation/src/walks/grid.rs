//! The grids that a table can be, and how much each looks like a walk.

use std::borrow::Cow;
use std::collections::BTreeSet;

use geometry::{Attempt, Shape, Size, Walk};

use super::numbering::{self, oddities};
use super::{Candidate, Caveat, Evidence, Search, Span};
use crate::Notation;
use crate::table::{Row, Table};
use crate::tokens::Token;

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
    let is_clear = |it: Evidence| it.is_beyond_doubt() || it.moves == it.wanted.max(1);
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

/// Takes off what a remark has added to the end of a row: its `--` or `#`, or a number in brackets.
fn drop_remarks(table: &mut Table<'_>) {
    let page = table.page;
    let has_remark = |row: &Row<'_>| {
        let last = row.cells[row.cells.len() - 1];
        page.beside(last)
            .iter()
            .any(|token| token.start() > last.start() && !token.is_cell())
    };
    let filled = |row: &Row<'_>| {
        row.cells
            .iter()
            .rposition(|it| !it.is_empty())
            .map_or(0, |it| it + 1)
    };
    let plain_widths = table.rows.iter().filter(|row| !has_remark(row)).map(filled);
    // If every row has a remark, each may end in the mark that opens it.
    let without_last_mark = |Row { cells, .. }: &Row<'_>| {
        cells.len() - usize::from(cells.len() > 1 && cells[cells.len() - 1].number().is_none())
    };
    let width = plain_widths
        .max()
        .or(table.rows.iter().map(without_last_mark).max());
    let Some(width) = width.filter(|&width| width > 0) else {
        return;
    };
    let has_plain_row = !table.rows.iter().all(has_remark);
    for row in table
        .rows
        .iter_mut()
        .filter(|row| row.cells.len() > width && has_remark(row))
    {
        let extra = row.cells[width];
        let opens_remark = match extra.number() {
            Some(_) => page
                .between(row.cells[width - 1], extra)
                .contains(['(', '<', '/', '←']),
            // A column of these may be unvisited squares.
            None => has_plain_row || !matches!(page.spelling(extra), "." | "_"),
        };
        if opens_remark {
            row.cells.to_mut().truncate(width);
        }
    }
}

/// The table with its blanks as cells. A blank in place of a missing number is a slip instead.
fn with_blanks<'a>(table: &Table<'a>) -> Option<Table<'a>> {
    let has_no_gap = table.steps().max() == Some(table.steps().count() as u32);
    let are_cells = has_no_gap || table.page.hints.is_hole("");
    // Beside words, a row that is longer or shorter than the others is not understood.
    let width = table.width();
    let has_word = |row: &Row<'_>| !table.page.beside(row.cells[0]).iter().all(Token::is_cell);
    let is_plain = table
        .rows
        .iter()
        .all(|row| row.cells.len() == width || !has_word(row));
    (are_cells && is_plain).then(|| table.aligned(1))?
}

/// Takes off the mark of a comment, a list or a frame, if it begins each row and is in no cell. A
/// `#` is that only at the very start of a line, where no hole of a right-aligned grid stands.
fn without_side_marks(table: Table<'_>) -> Table<'_> {
    let page = table.page;
    let height = table.rows.len();
    let mark = page.spelling(table.first());
    let line = page.text_of(page.line_of(table.first()));
    let is_hash = line.starts_with("# ") && table.steps().any(|step| step > 9);
    let is_mark = |cell: &Token| page.spelling(*cell) == mark;
    let is_framed = |row: &Row<'_>| row.cells.len() > 2 && is_mark(&row.cells[row.cells.len() - 1]);
    let right = usize::from(table.rows.iter().all(is_framed));
    let is_aside = (["*", "%", "--"].contains(&mark) || is_hash || line.contains("- ["))
        && !(page.hints.holes.is_some() && page.hints.is_hole(mark))
        && table
            .rows
            .iter()
            .all(|row| row.cells.len() > 1 && is_mark(&row.cells[0]))
        && table.cells().filter(is_mark).count() == height * (1 + right);
    if is_aside {
        table.part(0..height, [1, right])
    } else {
        table
    }
}

/// Empty cells around a grid are a spreadsheet's margin if the board says so, or the grid has none.
pub(super) fn without_margins(table: Table<'_>) -> Table<'_> {
    if !table.is_even() || !table.has_empty_cells() {
        return table;
    }
    let hints = table.page.hints;
    let [whole, narrower, inner] = table.trimmings();
    let fits = |grid: &&Table<'_>| {
        let sides = |size: Size| (size.rows(), size.cols());
        grid.size().ok().map(sides) == hints.board.map(Shape::size).map(sides)
    };
    let is_margin = hints.is_hole("") || !inner.has_empty_cells() && inner.rows.len() > 1;
    let fitting = [&whole, &narrower, &inner].into_iter().find(fits);
    fitting
        .unwrap_or(if is_margin { &inner } else { &whole })
        .clone()
}

/// The ways to cut an even table into equal grids, side by side or one above the other, if its
/// first steps repeat as in so many.
fn tilings<'a>(table: &Table<'a>) -> impl Iterator<Item = Vec<Table<'a>>> {
    let (height, width) = (table.rows.len(), table.width());
    let uses = |number| table.steps().filter(|&step| step == number).count();
    let mut counts = BTreeSet::from([1, 2, 3].map(uses));
    // A puzzle beside its solution may lack the first steps.
    counts.extend(numbering::holds_a_whole_grid(table, width / 2).then_some(2));
    let counts = counts.into_iter().filter(|&count| count > 1);
    counts.flat_map(move |count| {
        // Boxes side by side have an empty column between them.
        let rows = height / count;
        let cols = width / count;
        let pitch = (width + 1) / count;
        let stacked = |index| table.part(index * rows..(index + 1) * rows, [0, 0]);
        let beside = |index| table.part(0..height, [index * pitch, width - index * pitch - cols]);
        let has_gutter = |row: &Row<'_>| row.cells[cols].number().is_none();
        let has_gutters = pitch * count == width + 1 && table.rows.iter().all(has_gutter);
        let down = (rows > 1 && rows * count == height).then(|| (0..count).map(stacked).collect());
        let fits = cols > 1 && (cols * count == width || has_gutters);
        down.into_iter()
            .chain(fits.then(|| (0..count).map(beside).collect()))
    })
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
    let walks = grids
        .iter()
        .map(|grid| numbering::attempt(grid, None))
        .collect::<Option<Vec<_>>>()?;
    let hints = search.page.hints;
    let grid = &grids[0];
    let walk = &walks[0];
    let size = walk.shape().size();
    let steps = walk.path().len();
    let (repeats, beyond) = oddities(walk);
    let mut evidence = walks.iter().fold(Evidence::default(), weigh);
    if walks.iter().any(Attempt::is_tour) {
        // The gaps of a puzzle beside it cast no doubt on a tour.
        evidence.wanted = evidence.links;
    }
    // A numbering is meant as a walk, whatever its moves. A board of letters is not even a puzzle.
    let is_walk = evidence.is_walk() || steps > 0 && 2 * evidence.links >= evidence.wanted;
    let is_letter = |cell| search.page.spelling(cell).starts_with(char::is_lowercase);
    let is_grid = size.shorter_side() > 1 && 4 * (repeats + beyond) <= steps;
    let is_grid = is_grid && (is_walk || !grid.cells().any(is_letter));
    let is_asked_for = hints.notation.is_some() || hints.board.map(Shape::size) == Some(size);
    let is_whole = evidence.links > 0 && evidence.links as u64 + 1 == walk.shape().len();
    let is_whole = is_asked_for || is_whole && (is_grid || walk.is_legal());
    let counts_alone = is_grid && size.area() > 8 || is_whole && search.is_everything(span);

    // The stump of a grid has different numbers, which do not only count along.
    let is_filled = 2 * steps as u64 > size.area() && (repeats == 0 || is_walk && steps > 8);
    let notation = Notation::Grid;
    let counts_beside = grids.len() == 1 && is_mixed(grid) && is_filled;
    let form = grid.width() as u64 - u64::from(grid.rows[0].cells.last()?.is_empty());
    let highest = walk.last_step();

    let read = move |(grid, walk)| {
        let (walk, caveat) = numbering::read(&grid, walk)?;
        Ok((
            walk,
            if is_walk {
                caveat
            } else {
                Some(Caveat::NoWalk)
            },
        ))
    };
    let read = Box::new(move || grids.into_iter().zip(walks).map(read).collect());
    Some(Candidate {
        span,
        notation,
        evidence,
        counts_alone,
        counts_beside,
        form,
        highest,
        read,
    })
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
