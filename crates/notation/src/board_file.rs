//! Board files.

use std::io::Read;

use geometry::{Given, Question, Shape, Size, Square};

use crate::sheet::{Aligned, Piece, Sheet};
use crate::tokens::{HUGE, Kind, Token};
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

impl BoardFile {
    /// The question that the file asks.
    pub fn question(self) -> Result<Question, geometry::Error> {
        let given = |(square, step): (Square, u32)| Given { step: step.into(), square };
        Question::new(self.shape).with_givens(self.givens.into_iter().map(given))
    }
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
/// The first reading that gives rows of one length holds: cells apart; a cell per character; cells
/// by their column on the line, with blanks as holes.
pub fn read_board(source: impl Read) -> Result<BoardFile, Error> {
    let text = text::read(source)?;
    let sheet = Sheet::new(&text)?;
    if let Some(empty) = sheet.cells().find(|token| token.kind() == Kind::Empty) {
        return Err(sheet
            .error(empty, "this cell is empty: write `.` for an open square or `#` for a hole"));
    }
    let mut notes = Vec::from_iter(sheet.note());
    let (size, cells) = match apart(&sheet).map_or_else(|| touching(&sheet), Ok)? {
        Ok(even) => even,
        Err(ragged) => {
            let Aligned { size, cells } = aligned(&sheet).ok_or(ragged)?;
            notes.push(format!("Blanks are read as holes, and the board as {size}."));
            (size, cells.into_iter().map(Option::flatten).collect())
        }
    };

    if cells.contains(&Some(HUGE)) {
        sheet.check_numbers()?;
    }
    let shape = Shape::with_holes(size, |square| cells[size.index(square)].is_none())?;
    if shape.is_empty() {
        return Err(Error::malformed("it has no open square"));
    }
    let givens = size
        .squares()
        .zip(cells)
        .filter_map(|(square, cell)| Some((square, cell.filter(|&step| step > 0)?)));
    Ok(BoardFile { shape, givens: givens.collect(), notes })
}

/// The cells in reading order, or which row is uneven.
type Rows = Result<(Size, Vec<Cell>), Error>;

/// `None` unless every token is a cell.
fn apart(sheet: &Sheet<'_>) -> Option<Rows> {
    let cells = sheet.cells().map(|token| whole_cell(sheet.text, token)).collect::<Option<_>>()?;
    Some(sheet.size(<[Token]>::len).map(|size| (size, cells)))
}

/// Fails outright at a character that is no cell.
fn touching(sheet: &Sheet<'_>) -> Result<Rows, Error> {
    let marks = |token: Token| token.text(sheet.text).chars();
    if let Some(stray) =
        sheet.cells().find(|&token| marks(token).any(|mark| character_cell(mark).is_none()))
    {
        return Err(sheet.unexpected(stray));
    }
    Ok(sheet.size(|row| row.iter().map(|&token| marks(token).count()).sum()).and_then(|size| {
        let cells = sheet.cells().flat_map(marks).filter_map(character_cell);
        if sheet.has_blanks() {
            Err(Error::malformed("its rows do not line up"))
        } else {
            Ok((size, cells.collect()))
        }
    }))
}

/// Among cells that are apart, `12` stays one given, though `.. .` may be four cells that touch.
fn aligned(sheet: &Sheet<'_>) -> Option<Aligned<Cell>> {
    let text = sheet.text;
    let are_apart = sheet.cells().all(|token| whole_cell(text, token).is_some());
    let by_tokens = are_apart.then(|| sheet.align(sheet.rows().map(|row| whole_cells(text, row))));
    let has_long_given = are_apart && sheet.cells().any(|token| token.number() > Some(9));
    let by_characters = || sheet.align(sheet.rows().map(|row| characters(text, row)));
    by_tokens.flatten().or_else(|| by_characters().filter(|_| !has_long_given))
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
