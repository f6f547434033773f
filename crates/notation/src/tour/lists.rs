//! Lists of squares in visiting order: by name, by row and column, or by number.

use geometry::{Attempt, ChessName, Shape, Size, Square, SquareName};

use super::Reading;
use crate::Error;
use crate::sheet::Sheet;
use crate::tokens::{self, Kind, Token};

/// Chess names. Numbers between them only count the moves.
pub(super) fn names(sheet: &Sheet<'_>, board: Option<&Shape>) -> Result<Reading, Error> {
    if let Some(stray) = sheet
        .cells()
        .find(|token| matches!(token.kind(), Kind::Blank | Kind::Hole | Kind::Touching))
    {
        return Err(sheet.unexpected(stray));
    }
    let names = || {
        sheet.cells().filter(|token| token.kind() == Kind::Names).flat_map(|token| {
            tokens::names(token.text(sheet.text)).flatten().filter_map(move |(letters, digits)| {
                // The `N` of `Nb3` is the knight.
                let file =
                    letters.strip_prefix('N').filter(|file| file.starts_with(char::is_lowercase));
                Some((
                    token,
                    ChessName {
                        file: ChessName::file_of(file.unwrap_or(letters))?,
                        rank: digits.parse().ok()?,
                    },
                ))
            })
        })
    };
    let extent = || {
        names().fold((0, 0), |(rows, cols), (_, name)| {
            (name.rank.max(rows), (name.file + 1).max(cols))
        })
    };
    let (shape, note) = board_or_smallest(board, extent)?;
    let placed = names().map(|(token, name)| {
        SquareName::Chess(name).on(shape.size()).map_err(|cause| sheet.error(token, cause))
    });
    let path = placed.collect::<Result<_, _>>()?;
    Ok(Reading::new(Attempt::from_path(shape, path)?, note))
}

/// Rows and columns in turn.
pub(super) fn pairs(sheet: &Sheet<'_>, board: Option<&Shape>) -> Result<Reading, Error> {
    let numbers = numbers(sheet)?;
    let (pairs, []) = numbers.as_chunks::<2>() else {
        return Err(Error::new("its last row number has no column number"));
    };
    from_zero_or_one(&numbers, "Rows and columns are counted from 1.", |base| {
        let squares = pairs.iter().map(|pair| Square::new(pair[0] - base, pair[1] - base));
        let extent = || {
            squares
                .clone()
                .fold((0, 0), |(rows, cols), at| ((at.row + 1).max(rows), (at.col + 1).max(cols)))
        };
        let (shape, note) = board_or_smallest(board, extent)?;
        Ok(Reading::new(Attempt::from_path(shape, squares.collect())?, note))
    })
}

/// The squares' own numbers, which run row by row.
pub(super) fn order(sheet: &Sheet<'_>, board: Option<&Shape>) -> Result<Reading, Error> {
    let numbers = numbers(sheet)?;
    from_zero_or_one(&numbers, "The top left square is number 1.", |base| {
        let side = numbers.iter().map(|number| (number - base).isqrt() + 1).max().unwrap_or(1);
        let (shape, note) = board_or_smallest(board, || (side, side))?;
        let path =
            numbers.iter().map(|number| shape.size().square((number - base) as usize)).collect();
        let how =
            "The numbers are read as squares in visiting order, numbered row by row.".to_owned();
        Ok(Reading::new(Attempt::from_path(shape, path)?, [how].into_iter().chain(note)))
    })
}

fn numbers(sheet: &Sheet<'_>) -> Result<Vec<u32>, Error> {
    let number =
        |token: Token| token.number().ok_or_else(|| sheet.error(token, "expected a number"));
    sheet.cells().filter(|token| token.kind() != Kind::Empty).map(number).collect()
}

/// Counts from 0, unless there is no 0 and counting from 1 does better.
fn from_zero_or_one(
    numbers: &[u32],
    note: &str,
    read: impl Fn(u32) -> Result<Reading, Error>,
) -> Result<Reading, Error> {
    let merit = |reading: &Result<Reading, Error>| {
        reading.as_ref().ok().map(|reading| (reading.is_tour(), reading.attempt.is_legal()))
    };
    let from_zero = read(0);
    if numbers.contains(&0) {
        return from_zero;
    }
    let from_one = read(1);
    // A list that fills its board has a 0 if it counts from 0, so its length tells even if it is
    // faulty.
    let is_as_long = |reading: &Reading| {
        reading.attempt.path().len() as u64 >= geometry::Walk::shape(&reading.attempt).len()
    };
    if merit(&from_one) <= merit(&from_zero) && !from_one.as_ref().is_ok_and(is_as_long) {
        return from_zero;
    }
    from_one.map(|reading| {
        Reading::new(reading.attempt, reading.notes.into_iter().chain([note.to_owned()]))
    })
}

fn board_or_smallest(
    board: Option<&Shape>,
    extent: impl FnOnce() -> (u32, u32),
) -> Result<(Shape, Option<String>), Error> {
    if let Some(board) = board {
        return Ok((board.clone(), None));
    }
    let (rows, cols) = extent();
    let size = Size::new(rows, cols)?;
    Ok((
        size.into(),
        Some(format!(
            "The board is taken to be {size}, the smallest that holds these squares; --board gives another."
        )),
    ))
}
