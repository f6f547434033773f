//! The rectangle that a board's rows make.

use geometry::Size;

use super::BoardFile;
use super::marks::{self, Cell};
use super::sections::{self, Section};
use crate::table::{ROW_ENDS, Row, Table, rows_ended_by};
use crate::tokens::{Kind, Token, parts_cells};
use crate::{Error, ErrorKind};

/// A single row or column of more cells than this is a list, which does not say where rows end.
const LONGEST_LINE: u64 = 8;

pub(super) fn read(section: Section<'_>) -> Result<BoardFile, Error> {
    let page = section.table.page;
    let mut table = cut_at_row_ends(section.table);
    table.drop_padding();
    table = table.without_labels();
    let cells_touch = cells_touch(&table);
    if cells_touch {
        table = in_characters(table)?;
    }
    let row_in = |title| sections::row_in_title(page, title, table.width());
    if let Some(word) = section.titles.into_iter().flatten().find_map(row_in) {
        return Err(page.cannot_read(word, "a row of cells, or a title that could not be one"));
    }
    let sides = section.size.map(|(_, sides)| sides);
    let (table, has_blanks) = match with_blanks(&table, cells_touch)? {
        Some(aligned) => (aligned, true),
        None if !table.has_empty_cells() => (table, false),
        None => (without_margins(&table, sides)?, false),
    };
    let size = table.size()?;
    match section.size {
        Some((line, [rows, cols])) if !agrees([rows, cols], size) => Err(page.error(
            line,
            format!("this line says {rows}x{cols}, but the rows make {size}"),
        )),
        None if size.shorter_side() == 1 && size.area() > LONGEST_LINE => Err(page.error(
            table.first(),
            "these cells are all in one list; write a line for each row",
        )),
        _ => marks::read(&table, has_blanks),
    }
}

/// Programs write the width first as often as the height.
fn agrees(sides: [u32; 2], size: Size) -> bool {
    [[size.rows(), size.cols()], [size.cols(), size.rows()]].contains(&sides)
}

/// The table with an empty cell for each blank, if blanks are holes. That takes one before a cell:
/// a row that only ends early has as likely lost a cell.
fn with_blanks<'a>(table: &Table<'a>, cells_touch: bool) -> Result<Option<Table<'a>>, Error> {
    let Some(aligned) = table.aligned(usize::from(!cells_touch)) else {
        return Ok(None);
    };
    let page = table.page;
    let rows = || aligned.rows.iter().map(|row| &row.cells[..]);
    let runs = |cells: &[Token]| {
        cells
            .split(Token::is_empty)
            .filter(|run| !run.is_empty())
            .count()
    };
    // Two bare numbers under the rows are as likely a square.
    let last_line = page.beside(table.rows[table.rows.len() - 1].cells[0]);
    let is_pair = last_line.len() == 2 && last_line.iter().all(|cell| cell.number().is_some());
    let mut shown = rows().rev().skip(usize::from(is_pair));
    let is_only_ragged = shown.all(|cells| cells.is_sorted_by_key(Token::is_empty));
    let may_be_spacing = table.is_even() && !(cells_touch && rows().any(|cells| runs(cells) > 1));
    let is_blank = |col: usize| rows().all(|cells| cells[col].is_empty());
    let cause = if page.hints.is_hole("") {
        return Ok(Some(aligned));
    } else if is_only_ragged || may_be_spacing && page.hints.holes.is_some() {
        return table
            .size()
            .map(|_| None)
            .map_err(|ragged| ragged.of_kind(ErrorKind::Holes));
    } else if may_be_spacing {
        "the blanks in these rows may be holes, or only uneven spacing"
    } else if rows().any(|cells| runs(cells) == 0) || (0..aligned.width()).any(is_blank) {
        "a blank row or column runs through this board, so it may be two"
    } else {
        return Ok(Some(aligned));
    };
    Err(page.error(table.first(), cause).of_kind(ErrorKind::Holes))
}

/// Empty cells along an edge are squares or a margin, as the size line or the highest given says.
fn without_margins<'a>(table: &Table<'a>, sides: Option<[u32; 2]>) -> Result<Table<'a>, Error> {
    let page = table.page;
    let size = table.size()?;
    let [whole, narrower, inner] = table.trimmings();
    let highest = table.steps().max().unwrap_or(0) as usize;
    let is_square = |&cell: &Token| marks::cell(page, cell) != Some(Cell::Hole);
    let squares = |table: &Table<'_>| table.cells().filter(is_square).count();
    let is_meant = |table: &&Table<'_>| match sides {
        Some(sides) => table.size().is_ok_and(|size| agrees(sides, size)),
        None => squares(table) == highest.max(3),
    };
    // Beside a mark for open squares, a margin could only be holes.
    let has_marks = table.cells().any(|cell| marks::is_open_mark(page, cell));
    match [&whole, &narrower, &inner].into_iter().find(is_meant) {
        Some(meant) => Ok(meant.clone()),
        None if has_marks || page.hints.is_hole("") => Ok(inner.clone()),
        None if narrower.size() == Ok(size) || squares(&narrower) < highest => Ok(whole.clone()),
        None => {
            let cause = "the last column is empty, and may be only a separator at the end of each \
                         line; write `.` on the open squares, or the size above the rows";
            Err(page.error(table.first(), cause))
        }
    }
}

/// Rows are the lines, unless brackets make them, or the whole board is on one line.
fn cut_at_row_ends(table: Table<'_>) -> Table<'_> {
    let page = table.page;
    let cells = Vec::from_iter(table.cells());
    let text = page.between(cells[0], cells[cells.len() - 1]);
    let is_row = |row: &Row<'_>| row.cells.len() > 1 || page.spelling(row.cells[0]).len() > 2;
    let kinds = if table.rows.len() == 1 { usize::MAX } else { 1 };
    for ends in ROW_ENDS.into_iter().chain([","]).take(kinds) {
        if text.contains(|mark| ends.contains(mark)) {
            let rows = rows_ended_by(page, &cells, ends);
            if rows.len() > 1 && rows.iter().all(is_row) {
                return Table { page, rows };
            }
        }
    }
    table
}

/// Whether each character is a cell, so that `12` is two givens. It is not where the rows are even
/// and their cells plainly apart.
fn cells_touch(table: &Table<'_>) -> bool {
    let width = table.width();
    let is_run = |cell: Token| {
        let text = table.page.spelling(cell);
        let length = table.page.spelling(cell).chars().count();
        let is_repeated = text.chars().all(|mark| text.starts_with(mark));
        cell.kind() == Kind::Word || length > 1 && width == 1 || length > 2 && is_repeated
    };
    let has_wide_numbers = table.steps().any(|step| step > 99) && width > 2;
    !(width > 2 && table.is_even() || has_wide_numbers) && table.cells().any(is_run)
}

fn in_characters(mut table: Table<'_>) -> Result<Table<'_>, Error> {
    let page = table.page;
    let text = table.page.text;
    // Cells take far more room than their text, so a board past the limit is refused first.
    let marks = text[table.first().start()..]
        .chars()
        .take_while(|&mark| !parts_cells(mark));
    let size = Size::new(table.rows.len() as u32, marks.count().max(1) as u32);
    size.and_then(Size::holdable)
        .map_err(|cause| page.error(table.first(), cause))?;
    let characters = |token: &Token| {
        let start = token.start();
        let length = token.end() - token.start();
        let is_long = length == Token::LONGEST;
        let goes_on = move |&(at, mark): &_| at < length || is_long && !parts_cells(mark);
        text[start..]
            .char_indices()
            .take_while(goes_on)
            .map(move |(at, mark)| {
                let kind = mark.to_digit(10).map_or(Kind::Mark, Kind::Number);
                Token::new(start + at..start + at + mark.len_utf8(), kind)
            })
    };
    table.rows.retain_mut(|row| {
        row.cells = row.cells.iter().flat_map(characters).collect();
        !row.cells.is_empty()
    });
    Ok(table)
}
