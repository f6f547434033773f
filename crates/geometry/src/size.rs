//! The rectangle that a board fills.

use std::fmt;
use std::str::FromStr;

use crate::{ChessName, Error, MOVES, Square, parse_count};

/// A number of rows and of columns, and for a box, of layers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub(crate) rows: u32,
    pub(crate) cols: u32,
    pub(crate) layers: Option<u32>,
}

impl Size {
    /// The most squares on a side.
    pub const LONGEST_SIDE: u32 = 1_000_000;

    /// The most squares of a board that must be held in memory whole.
    pub const MOST_HELD: u64 = 25_000_000;

    /// The 8x8 board.
    pub const CHESS: Self = Self {
        rows: 8,
        cols: 8,
        layers: None,
    };

    /// What stands between the sides.
    pub(crate) const TIMES: [char; 3] = ['x', 'X', '×'];

    /// The size with these sides, each from 1 to [`LONGEST_SIDE`](Self::LONGEST_SIDE).
    pub fn new(rows: u32, cols: u32) -> Result<Self, Error> {
        let fits = |side| (1..=Self::LONGEST_SIDE).contains(&side);
        let size = Self {
            rows,
            cols,
            layers: None,
        };
        (fits(rows) && fits(cols))
            .then_some(size)
            .ok_or(Error::SideOutOfRange)
    }

    /// Reads a side. One that is too long for the type is still too long afterwards.
    pub(crate) fn side(text: &str) -> Result<u32, Error> {
        match parse_count(text) {
            Err(numbers::Error::NotANumber) => Err(Error::NotASize),
            count => Ok(count
                .ok()
                .and_then(|count| count.try_into().ok())
                .unwrap_or(u32::MAX)),
        }
    }

    /// This size, if it is within [`MOST_HELD`](Self::MOST_HELD).
    pub fn holdable(self) -> Result<Self, Error> {
        if self.area() <= Self::MOST_HELD {
            Ok(self)
        } else {
            Err(Error::TooLargeToHold(self))
        }
    }

    /// The number of rows. For a box, those of all its layers.
    #[inline]
    pub const fn rows(self) -> u32 {
        self.rows
    }

    /// The number of columns.
    #[inline]
    pub const fn cols(self) -> u32 {
        self.cols
    }

    /// The rows or the columns, whichever are fewer.
    pub fn shorter_side(self) -> u32 {
        self.rows.min(self.cols)
    }

    /// The rows or the columns, whichever are more.
    pub fn longer_side(self) -> u32 {
        self.rows.max(self.cols)
    }

    /// Rows times columns.
    #[inline]
    pub const fn area(self) -> u64 {
        self.rows as u64 * self.cols as u64
    }

    /// Whether the square is within the rectangle.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        square.row < self.rows && square.col < self.cols
    }

    /// The square if it is within the rectangle, or else the error that says so.
    #[inline]
    pub fn check(self, square: Square) -> Result<Square, Error> {
        let name = || format!("{},{}", square.row, square.col);
        if self.contains(square) {
            Ok(square)
        } else {
            Err(Error::OffTheBoard {
                name: name(),
                size: self,
            })
        }
    }

    /// The square's place in reading order, from 0.
    #[inline]
    pub const fn index(self, square: Square) -> usize {
        square.row as usize * self.cols as usize + square.col as usize
    }

    /// The square at this place in reading order.
    #[inline]
    pub const fn square(self, index: usize) -> Square {
        Square::new(
            (index / self.cols as usize) as u32,
            (index % self.cols as usize) as u32,
        )
    }

    /// Every square, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Square::new(row, col)))
    }

    /// Where a (row, column) step from `from` lands, if within the rectangle.
    #[inline]
    pub fn step(self, from: Square, (down, right): (i32, i32)) -> Option<Square> {
        let to = Square::new(
            from.row.wrapping_add_signed(down),
            from.col.wrapping_add_signed(right),
        );
        self.contains(to).then_some(to)
    }

    /// The squares a knight's move from `from`, by rising move number.
    #[inline]
    pub fn reach(self, from: Square) -> impl Iterator<Item = Square> + Clone {
        MOVES.iter().filter_map(move |&step| self.step(from, step))
    }

    /// The chess name of a square of this board. `a1` is at the bottom left.
    #[inline]
    pub fn chess_name(self, square: Square) -> ChessName {
        ChessName {
            file: square.col,
            rank: self.rows.saturating_sub(square.row),
        }
    }

    /// Both names of a square of this board, for messages: `a1 (7,0)`. In a box it is `(7,0,2)`.
    pub fn describe(self, square: Square) -> String {
        match (self.layers, self.in_box(square)) {
            (Some(_), [row, col, layer]) => format!("({row},{col},{layer})"),
            (None, _) => format!(
                "{} ({},{})",
                self.chess_name(square),
                square.row,
                square.col
            ),
        }
    }

    /// The names that its squares have, for a message.
    pub(crate) fn extent(self) -> String {
        let bottom = self.layer().rows - 1;
        let right = self.cols - 1;
        let top_right = self.chess_name(Square::new(0, right));
        match self.layers {
            Some(layers) => format!("from 0,0,0 to {bottom},{right},{}", layers - 1),
            None => format!("from a1 to {top_right}, or from 0,0 to {bottom},{right}"),
        }
    }
}

/// Reads `8`, or rows and columns as `5x6`, `5X6` or `5×6`.
impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (rows, cols) = text.split_once(Self::TIMES).unwrap_or((text, text));
        Self::new(Self::side(rows)?, Self::side(cols)?)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.layer().rows, self.cols)?;
        self.layers.map_or(Ok(()), |layers| write!(f, "x{layers}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_sizes() {
        for text in ["5x6", "5X6", "5×6", "5 x 6"] {
            assert_eq!(text.parse(), Size::new(5, 6));
        }
        assert_eq!("10,000".parse(), Size::new(10_000, 10_000));
        for text in ["0", "3x0", "1000001", "3x99999999999999999999999"] {
            assert_eq!(text.parse::<Size>(), Err(Error::SideOutOfRange));
        }
        for text in ["", "x", "5x", "5,6", "5x6x7", "box.txt"] {
            assert_eq!(text.parse::<Size>(), Err(Error::NotASize));
        }
    }
}
