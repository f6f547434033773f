//! The ways of naming a square of a rectangle or a box.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::{Error, Size, Square};

/// A file and a rank, displayed as `e5`. After `z` come `aa`, `ab` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChessName {
    /// The column, 0 for `a`.
    pub file: u32,
    /// The row counted from the bottom, from 1.
    pub rank: u32,
}

impl ChessName {
    /// The letters of a file, in ASCII.
    #[inline]
    pub fn letters(file: u32) -> impl Iterator<Item = u8> {
        // They are digits in base 26 without a zero, and are found from the last to the first.
        let mut letters = [0; 7];
        let mut first = letters.len();
        let mut rest = u64::from(file) + 1;
        while rest > 0 {
            first -= 1;
            letters[first] = b'a' + ((rest - 1) % 26) as u8;
            rest = (rest - 1) / 26;
        }
        letters.into_iter().skip(first)
    }

    /// The letters of a file, as text.
    pub fn file_name(file: u32) -> String {
        Self::letters(file).map(char::from).collect()
    }

    /// The file that these letters name, in either case.
    pub fn file_of(letters: &str) -> Option<u32> {
        let place = letters.bytes().try_fold(0_u32, |place, letter| {
            let value = letter
                .is_ascii_alphabetic()
                .then(|| letter.to_ascii_lowercase() - b'a' + 1)?;
            place.checked_mul(26)?.checked_add(value.into())
        });
        place?.checked_sub(1)
    }
}

impl fmt::Display for ChessName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for letter in Self::letters(self.file) {
            f.write_char(letter.into())?;
        }
        write!(f, "{}", self.rank)
    }
}

/// How a message names squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// `a1 (7,0)`.
    Full,
    /// `a1`, which is enough beside a board with its ranks and files.
    Chess,
    /// `(7,0)`, for a reader who knows no chess names.
    Numbers,
}

impl Naming {
    /// The name of a square on a board of this size.
    pub fn of(self, size: Size, square: Square) -> String {
        match self {
            Self::Chess if size.layers().is_none() => size.chess_name(square).to_string(),
            Self::Numbers if size.layers().is_none() => format!("({},{})", square.row, square.col),
            _ => size.describe(square),
        }
    }
}

/// `a`, `a and b`, or `a, b and c`, with this conjunction.
pub fn listed(items: impl IntoIterator<Item = String>, conjunction: &str) -> String {
    let mut items = Vec::from_iter(items);
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {conjunction} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// A square as someone typed it. Ranks count from the bottom, so it needs a board to be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SquareName {
    /// `e5` or `E5`.
    Chess(ChessName),
    /// `3,4`, `3 4` or `(3, 4)`.
    RowAndColumn(Square),
    /// `3,4,0`: a row, a column and a layer.
    InBox([u32; 3]),
}

impl SquareName {
    /// The square of this name on a board.
    pub fn on(self, size: Size) -> Result<Square, Error> {
        let square = match (self, size.layers()) {
            (Self::InBox(place), Some(_)) => size.of_box(place),
            (Self::InBox(_), None) => return Err(Error::NotASquare),
            (_, Some(_)) => return Err(Error::NotInABox),
            (Self::Chess(name), _) => {
                Some(Square::new(size.rows().wrapping_sub(name.rank), name.file))
            }
            (Self::RowAndColumn(square), _) => Some(square),
        };
        let square = square.filter(|&square| size.contains(square));
        square.ok_or_else(|| Error::OffTheBoard {
            name: self.to_string(),
            size,
        })
    }
}

impl FromStr for SquareName {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim_matches(|mark: char| mark.is_whitespace() || "()[]".contains(mark));
        let number = |digits: &str| digits.trim().parse().map_err(|_| Error::NotASquare);
        let (letters, rest) =
            text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
        if let Some(file) = ChessName::file_of(letters) {
            return Ok(Self::Chess(ChessName {
                file,
                rank: number(rest)?,
            }));
        }
        let parts: Vec<&str> = if text.contains(',') {
            text.split(',').collect()
        } else {
            text.split_whitespace().collect()
        };
        match parts[..] {
            [row, col] => Ok(Self::RowAndColumn(Square::new(number(row)?, number(col)?))),
            [row, col, layer] => Ok(Self::InBox([number(row)?, number(col)?, number(layer)?])),
            _ => Err(Error::NotASquare),
        }
    }
}

impl fmt::Display for SquareName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Chess(name) => name.fmt(f),
            Self::RowAndColumn(square) => write!(f, "{},{}", square.row, square.col),
            Self::InBox([row, col, layer]) => write!(f, "{row},{col},{layer}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on_chessboard(text: &str) -> Result<Square, Error> {
        text.parse::<SquareName>()?.on(Size::CHESS)
    }

    #[test]
    fn reads_squares_as_people_type_them() {
        for text in [
            "3 4",
            "3,4",
            "(3, 4)",
            "E5",
            "e5",
            "  3 ,\t4 \r",
            "e 5",
            "[3,4]",
        ] {
            assert_eq!(on_chessboard(text), Ok(Square::new(3, 4)), "{text}");
        }
        for text in [
            "",
            "34",
            "e",
            "5e",
            "3,4,5",
            "-1,0",
            "3.4",
            "é5",
            "zzzzzzzzzzzz1",
        ] {
            assert_eq!(on_chessboard(text), Err(Error::NotASquare), "{text}");
        }
        for text in ["8,0", "0,8", "a0", "a9", "i1"] {
            assert!(
                matches!(on_chessboard(text), Err(Error::OffTheBoard { .. })),
                "{text}"
            );
        }
    }

    #[test]
    fn files_go_on_after_z() {
        for (file, letters) in [(0, "a"), (25, "z"), (26, "aa"), (701, "zz"), (702, "aaa")] {
            assert!(ChessName::letters(file).eq(letters.bytes()));
            assert_eq!(ChessName::file_of(letters), Some(file));
        }
    }
}
