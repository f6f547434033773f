//! Taking off a table what is no part of its grid: remarks, side marks and margins.

use geometry::{Shape, Size};

use crate::table::{Row, Table};
use crate::tokens::Token;

/// Takes off what a remark has added to the end of a row: its `--` or `#`, or a number in brackets.
pub(super) fn drop_remarks(table: &mut Table<'_>) {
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
            .rposition(|cell| !cell.is_empty())
            .map_or(0, |last| last + 1)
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
pub(super) fn with_blanks<'a>(table: &Table<'a>) -> Option<Table<'a>> {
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
pub(super) fn without_side_marks(table: Table<'_>) -> Table<'_> {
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
pub(in crate::walks) fn without_margins(table: Table<'_>) -> Table<'_> {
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
