//! Board files.

use std::io::Read;

use geometry::{Shape, Size, Square};

use crate::sheet::{Aligned, Piece, Sheet};
use crate::tokens::{Kind, Token};
use crate::{Error, text};

/// What a board file says.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardFile {
    /// The open squares.
    pub shape: Shape,
    /// The squares that hold a number, with that number: the step, from 1, at which the knight must
    /// stand there.
    pub givens: Vec<(Square, u32)>,
    /// What was assumed in reading it, which the user should be told.
    pub notes: Vec<String>,
}

impl From<Size> for BoardFile {
    fn from(size: Size) -> Self {
        Self { shape: size.into(), givens: Vec::new(), notes: Vec::new() }
    }
}

/// An open square with its given, or with 0; `None` for a hole.
type Cell = Option<u32>;

/// Reads a line per row: `.`, `..`, `_` or `0` is open, `#` or `X` a hole, and a number a given.
///
/// The first reading that gives rows of one length holds: cells apart; a cell per character; cells by
/// their column on the line, with blanks as holes.
pub fn read_board(source: impl Read) -> Result<BoardFile, Error> {
    let text = text::read(source)?;
    let sheet = Sheet::new(&text)?;
    if let Some(empty) = sheet.cells().find(|token| token.kind() == Kind::Empty) {
        return Err(sheet
            .error(empty, "this cell is empty: write `.` for an open square or `#` for a hole"));
    }
    let mut notes = Vec::from_iter(sheet.note());
    let are_apart = sheet.cells().all(|token| whole_cell(&text, token).is_some());
    let characters = |row| characters(&text, row);
    let stray = sheet
        .cells()
        .find(|&token| !token.text(&text).chars().all(|mark| character_cell(mark).is_some()));

    let apart = sheet.size(<[Token]>::len);
    // `12` is one given if the cells are apart, and `.. .` is four cells if they touch.
    let has_long_cells = are_apart && sheet.cells().any(|token| token.text(&text).len() > 1);
    let touching =
        sheet.size(|row| row.iter().map(|token| token.text(&text).chars().count()).sum());
    let (size, cells): (Size, Vec<Cell>) = match (apart, touching, stray) {
        (Ok(size), ..) if are_apart => {
            (size, sheet.cells().filter_map(|token| whole_cell(&text, token)).collect())
        }
        (.., Some(token)) if !are_apart => return Err(sheet.unexpected(token)),
        (_, Ok(size), None) if !sheet.has_blanks() => {
            (size, sheet.rows().flat_map(characters).map(|piece| piece.cell).collect())
        }
        (apart, touching, _) => {
            let by_tokens = has_long_cells
                .then(|| sheet.align(sheet.rows().map(|row| whole_cells(&text, row))))
                .flatten();
            let is_single = |token: Token| {
                token.number().is_none_or(|_| token.text(&text).len() == 1 || !are_apart)
            };
            let by_characters = || {
                sheet.cells().all(is_single).then(|| sheet.align(sheet.rows().map(characters)))?
            };
            let Some(Aligned { size, cells }) = by_tokens.or_else(by_characters) else {
                return Err(if are_apart { apart.err() } else { touching.err() }
                    .unwrap_or_else(|| Error::new("its rows do not line up")));
            };
            notes.push(format!("Blanks are read as holes, and the board as {size}."));
            (size, cells.into_iter().map(Option::flatten).collect())
        }
    };

    let shape = Shape::with_holes(size, |square| cells[size.index(square)].is_none())?;
    if shape.is_empty() {
        return Err(Error::new("it has no open square"));
    }
    let givens = size
        .squares()
        .zip(cells)
        .filter_map(|(square, cell)| Some((square, cell.filter(|&step| step > 0)?)));
    Ok(BoardFile { shape, givens: givens.collect(), notes })
}

/// The token as one cell, if it is one.
fn whole_cell(text: &str, token: Token) -> Option<Cell> {
    let written = token.text(text);
    match token.kind() {
        Kind::Blank => Some(Some(0)),
        Kind::Hole => Some(None),
        // `000` and `1.` are rows of touching cells.
        Kind::Number(_)
            if written.contains('.') || (written.len() > 2 && written.starts_with('0')) =>
        {
            None
        }
        Kind::Number(step) => Some(Some(step)),
        _ => None,
    }
}

fn character_cell(mark: char) -> Option<Cell> {
    match mark {
        '.' | '_' | '·' => Some(Some(0)),
        '#' | 'X' | 'x' => Some(None),
        _ => mark.to_digit(10).map(Some),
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
