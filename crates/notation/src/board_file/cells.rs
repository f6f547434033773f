//! The cells of a board's rows: apart, touching, or by their column on the line.

use geometry::Size;

use crate::Error;
use crate::sheet::{Aligned, Piece, Ragged, Sheet};
use crate::tokens::{HUGE, Kind, Token};

/// A cell as it is written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cell {
    Given(u32),
    Zero,
    /// `.`, or any other mark for an open square.
    Dot,
    Hole,
    /// An empty field, or a dash.
    Empty,
    /// Nothing, in an aligned grid.
    Blank,
}

/// The cells in reading order.
pub(super) fn of(sheet: &Sheet<'_>) -> Result<(Size, Vec<Cell>), Error> {
    // `0.0` alone on its line is three cells, and `..` two.
    let may_touch = |row: &[Token]| matches!(row, [run] if run.text(sheet.page.text).contains('.') && run.text(sheet.page.text) != ".");
    let (size, cells) = match apart(sheet)
        .filter(|_| !sheet.rows().any(may_touch))
        .map_or_else(|| touching(sheet), Ok)?
    {
        Ok(even) => even,
        Err(ragged) => {
            let uneven = || {
                ragged.map_or(Error::malformed("its rows do not line up"), |row| {
                    row.error(sheet.page)
                })
            };
            let Aligned { size, cells } = aligned(sheet).ok_or_else(uneven)?;
            (size, cells.into_iter().map(|cell| cell.unwrap_or(Cell::Blank)).collect())
        }
    };
    if cells.contains(&Cell::Given(HUGE)) {
        sheet.cells().try_for_each(|token| sheet.page.check_size(token))?;
    }
    Ok((size, cells))
}

pub(super) fn is_open_mark(text: &str, token: Token) -> bool {
    matches!(whole_cell(text, token), Some(Cell::Dot | Cell::Zero))
}

/// The cells, or what to say of the uneven rows.
type Rows = Result<(Size, Vec<Cell>), Option<Ragged>>;

/// `None` unless every token is a cell.
fn apart(sheet: &Sheet<'_>) -> Option<Rows> {
    let cells =
        sheet.cells().map(|token| whole_cell(sheet.page.text, token)).collect::<Option<_>>()?;
    Some(sheet.size(<[Token]>::len).map(|size| (size, cells)).map_err(Some))
}

/// Fails outright at a character that is no cell.
fn touching(sheet: &Sheet<'_>) -> Result<Rows, Error> {
    let marks = |token: Token| token.text(sheet.page.text).chars();
    if let Some(stray) = sheet.cells().find(|&token| {
        whole_cell(sheet.page.text, token).is_none()
            && marks(token).any(|mark| character_cell(mark).is_none())
    }) {
        return Err(sheet.page.unexpected(stray));
    }
    let size = sheet
        .size(|row| row.iter().flat_map(|&token| marks(token)).filter_map(character_cell).count());
    Ok(size.map_err(Some).and_then(|size| {
        let cells = sheet.cells().flat_map(marks).filter_map(character_cell);
        if sheet.has_blanks() { Err(None) } else { Ok((size, cells.collect())) }
    }))
}

/// Among cells that are apart, `12` stays one given, though `.. .` may be four cells that touch.
fn aligned(sheet: &Sheet<'_>) -> Option<Aligned<Cell>> {
    let text = sheet.page.text;
    if sheet.cells().any(|token| token.kind() == Kind::Empty) {
        return None;
    }
    let are_apart = sheet.cells().all(|token| whole_cell(text, token).is_some());
    let by_tokens = are_apart.then(|| sheet.align(sheet.rows().map(|row| whole_cells(text, row))));
    let has_long_given = are_apart && sheet.cells().any(|token| token.number() > Some(9));
    let by_characters = || sheet.align(sheet.rows().map(|row| characters(text, row)));
    by_tokens.flatten().or_else(|| by_characters().filter(|_| !has_long_given))
}

/// The token as one cell, if it is one.
fn whole_cell(text: &str, token: Token) -> Option<Cell> {
    let written = token.text(text);
    // `000` and `1.` are rows of touching cells, but `12.0` is a number as a spreadsheet saves it.
    let (whole, fraction) = written.split_once('.').unwrap_or((written, "0"));
    let is_one_number = !fraction.is_empty()
        && whole.bytes().all(|byte| byte.is_ascii_digit())
        && !(whole.len() > 2 && whole.starts_with('0'));
    match token.kind() {
        Kind::Blank => Some(Cell::Dot),
        Kind::Negative if written == "-1" => Some(Cell::Dot),
        Kind::Hole => Some(Cell::Hole),
        Kind::Empty | Kind::Dash => Some(Cell::Empty),
        Kind::Number(0) if is_one_number => Some(Cell::Zero),
        Kind::Number(step) if is_one_number => Some(Cell::Given(step)),
        _ => None,
    }
}

fn character_cell(mark: char) -> Option<Cell> {
    match mark {
        '.' | '_' | '·' => Some(Cell::Dot),
        '#' | 'X' | 'x' => Some(Cell::Hole),
        '~' => Some(Cell::Empty),
        '0' => Some(Cell::Zero),
        _ => mark.to_digit(10).map(Cell::Given),
    }
}

fn whole_cells(text: &str, row: &[Token]) -> impl Iterator<Item = Piece<Cell>> {
    row.iter().filter_map(|&token| {
        Some(Piece {
            start: token.start(),
            length: token.text(text).chars().count(),
            cell: whole_cell(text, token)?,
        })
    })
}

fn characters(text: &str, row: &[Token]) -> impl Iterator<Item = Piece<Cell>> {
    row.iter().flat_map(|token| {
        let piece = |(at, mark)| {
            Some(Piece { start: token.start() + at, length: 1, cell: character_cell(mark)? })
        };
        token.text(text).char_indices().filter_map(piece)
    })
}
