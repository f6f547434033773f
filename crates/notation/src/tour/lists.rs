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
    on_board(board, extent, |size| {
        let place = |(token, name)| {
            let square = SquareName::Chess(name).on(size);
            square.map_err(|cause| Error::from(cause).at(sheet.text, Token::start(token)))
        };
        names().map(place).collect()
    })
}

/// Rows and columns in turn.
pub(super) fn pairs(sheet: &Sheet<'_>, board: Option<&Shape>) -> Result<Reading, Error> {
    let numbers = numbers(sheet)?;
    let (pairs, []) = numbers.as_chunks::<2>() else {
        return Err(Error::malformed("its last row number has no column number"));
    };
    from_zero_or_one(&numbers, "Rows and columns are counted from 1.", |base| {
        let squares = pairs.iter().map(|pair| Square::new(pair[0] - base, pair[1] - base));
        let extent = || {
            squares
                .clone()
                .fold((0, 0), |(rows, cols), at| ((at.row + 1).max(rows), (at.col + 1).max(cols)))
        };
        on_board(board, extent, |_| Ok(squares.clone().collect()))
    })
}

/// The squares' own numbers, which run row by row.
pub(super) fn order(sheet: &Sheet<'_>, board: Option<&Shape>) -> Result<Reading, Error> {
    let numbers = numbers(sheet)?;
    from_zero_or_one(&numbers, "The top left square is number 1.", |base| {
        let side = numbers.iter().map(|number| (number - base).isqrt() + 1).max().unwrap_or(1);
        let path = |size: Size| {
            Ok(numbers.iter().map(|number| size.square((number - base) as usize)).collect())
        };
        let mut reading = on_board(board, || (side, side), path)?;
        let how = "The numbers are read as squares in visiting order, numbered row by row.";
        reading.notes.insert(0, how.to_owned());
        Ok(reading)
    })
}

fn numbers(sheet: &Sheet<'_>) -> Result<Vec<u32>, Error> {
    sheet.check_numbers()?;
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
    let mut reading = from_one?;
    reading.notes.push(note.to_owned());
    Ok(reading)
}

/// The walk on the given board, or else on the smallest that holds it.
fn on_board(
    board: Option<&Shape>,
    extent: impl FnOnce() -> (u32, u32),
    path: impl FnOnce(Size) -> Result<Vec<Square>, Error>,
) -> Result<Reading, Error> {
    if let Some(board) = board {
        return Ok(Reading::new(Attempt::from_path(board.clone(), path(board.size())?)?, None));
    }
    let (rows, cols) = extent();
    let size = Size::new(rows, cols)?;
    let attempt = Attempt::from_path(size.into(), path(size)?)?;
    let note = format!("The board is taken to be {size}, the smallest that holds these squares.");
    Ok(Reading { attempt, notes: vec![note], board_is_assumed: true })
}
