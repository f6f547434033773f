//! Numbered grids.

use std::collections::BTreeMap;

use geometry::{Attempt, Grouped, Shape, Size};

use super::{Reading, agree};
use crate::sheet::{Aligned, Piece, Sheet};
use crate::tokens::{HUGE, Kind, Token};
use crate::{Error, ErrorKind};

/// A grid with a row to each line or pair of brackets.
pub(super) fn read(sheet: &Sheet<'_>, board: Option<&Shape>) -> Result<Reading, Error> {
    check_cells(sheet)?;
    let ragged = match sheet.size(<[Token]>::len) {
        Ok(size) => {
            let has_gaps = sheet.cells().any(|token| token.kind() == Kind::Empty);
            let note = has_gaps.then(|| "Empty cells are read as holes.".to_owned());
            return Ok(Reading::new(
                numbered(sheet, size, sheet.cells().map(Token::kind), board)?,
                note,
            ));
        }
        Err(ragged) => ragged,
    };
    let piece = |token: &Token| Piece {
        start: token.start(),
        length: token.text(sheet.text).chars().count(),
        cell: token.kind(),
    };
    let Aligned { size, cells } =
        sheet.align(sheet.rows().map(|row| row.iter().map(piece))).ok_or(ragged.clone())?;
    let attempt =
        numbered(sheet, size, cells.iter().map(|cell| cell.unwrap_or(Kind::Hole)), board)?;
    // Single digits line up by chance, so a faulty walk is no evidence that holes were meant.
    if !attempt.is_legal() {
        return Err(ragged);
    }
    Ok(Reading::new(attempt, [format!("Blanks are read as holes, and the board as {size}.")]))
}

/// A grid as one list, row after row.
pub(super) fn flat(sheet: &Sheet<'_>, board: Option<&Shape>) -> Result<Reading, Error> {
    check_cells(sheet)?;
    let cells = sheet.cells().map(Token::kind).filter(|&kind| kind != Kind::Empty);
    let count = cells.clone().count() as u64;
    let size = board
        .map_or(Size::new(count.isqrt() as u32, count.isqrt() as u32), |board| Ok(board.size()))?;
    if size.area() != count {
        let board = board.map_or("a square board".to_owned(), |_| format!("the {size} board"));
        let cause = format!("{} numbers do not fill {board}", Grouped(count));
        return Err(Error::new(ErrorKind::Board, cause));
    }
    Ok(Reading::new(
        numbered(sheet, size, cells, board)?,
        [format!("The numbers are read as a grid of {size}, row by row.")],
    ))
}

fn check_cells(sheet: &Sheet<'_>) -> Result<(), Error> {
    let stray = sheet.cells().find(|token| matches!(token.kind(), Kind::Touching | Kind::Names));
    stray.map_or(Ok(()), |token| Err(sheet.unexpected(token)))
}

/// A grid that holds 0 exactly once counts from 0, unless only the reading from 1 is a legal walk.
fn numbered(
    sheet: &Sheet<'_>,
    size: Size,
    cells: impl Iterator<Item = Kind> + Clone,
    board: Option<&Shape>,
) -> Result<Attempt, Error> {
    let mut kinds = cells.clone();
    let shape = agree(
        Shape::with_holes(size, |_| matches!(kinds.next(), Some(Kind::Hole | Kind::Empty)))?,
        board,
    )?;
    let numbers =
        cells.map(|kind| if let Kind::Number(number) = kind { Some(number) } else { None });
    let huge = size.squares().zip(numbers.clone()).filter(|&(_, number)| number == Some(HUGE));
    let large: BTreeMap<_, _> =
        sheet.huge_numbers().zip(huge).map(|((_, digits), (square, _))| (square, digits)).collect();
    let from = |base| {
        let attempt = Attempt::from_numbers(shape.clone(), numbers.clone(), base);
        attempt.map(|attempt| attempt.with_large_numbers(large.clone()))
    };
    if numbers.clone().filter(|&number| number == Some(0)).count() != 1 {
        return Ok(from(1)?);
    }
    let from_zero = from(0)?;
    if from_zero.is_legal() {
        return Ok(from_zero);
    }
    Ok(Some(from(1)?).filter(Attempt::is_legal).unwrap_or(from_zero))
}
