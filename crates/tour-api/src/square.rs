//! The squares of the 8x8 board and the knight's moves between them.

use std::fmt;

/// The columns that each move goes to the right. The moves are numbered around the knight:
///
/// ```text
/// . 2 . 1 .
/// 3 . . . 0
/// . . N . .
/// 4 . . . 7
/// . 5 . 6 .
/// ```
pub const HORIZONTAL: [i8; 8] = [2, 1, -1, -2, -2, -1, 1, 2];

/// The rows that each move goes down.
pub const VERTICAL: [i8; 8] = [-1, -2, -2, -1, 1, 2, 2, 1];

/// For each square, a bit for every square a move away.
const REACH: [u64; 64] = {
    let mut table = [0; 64];
    let mut index = 0;
    while index < 64 * 8 {
        if let Some(landing) = Square::new(index / 8).after(index % 8) {
            table[index / 8] |= 1 << landing.number();
        }
        index += 1;
    }
    table
};

/// A square of the 8x8 board, numbered row × 8 + column from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square with this number.
    ///
    /// # Panics
    ///
    /// If the number is 64 or more.
    #[inline]
    pub const fn new(number: usize) -> Self {
        assert!(number < 64, "squares are numbered 0 to 63");
        Self(number as u8)
    }

    /// Where the tour with this number starts. The squares take turns.
    #[inline]
    pub const fn start_of(tour: u64) -> Self {
        Self((tour % 64) as u8)
    }

    /// Every square, row by row.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..64).map(Self)
    }

    /// The square's number, 0 to 63.
    #[inline]
    pub const fn number(self) -> usize {
        // The remainder changes nothing, but it spares every table lookup its bounds check.
        self.0 as usize % 64
    }

    /// The row, 0 at the top.
    #[inline]
    pub const fn row(self) -> usize {
        self.number() / 8
    }

    /// The column, 0 at the left.
    #[inline]
    pub const fn column(self) -> usize {
        self.number() % 8
    }

    /// Where the move with this number, 0 to 7, lands; `None` if that is off the board.
    #[inline]
    pub const fn after(self, move_number: usize) -> Option<Self> {
        let row = self.row() as i8 + VERTICAL[move_number];
        let column = self.column() as i8 + HORIZONTAL[move_number];
        match (row, column) {
            (0..8, 0..8) => Some(Self((row * 8 + column) as u8)),
            _ => None,
        }
    }

    /// The squares a knight's move away, by rising move number.
    #[inline]
    pub fn reach(self) -> impl Iterator<Item = Self> + Clone {
        (0..8).filter_map(move |move_number| self.after(move_number))
    }

    /// Whether `other` is a knight's move away.
    #[inline]
    pub const fn reaches(self, other: Self) -> bool {
        REACH[self.number()] >> other.number() & 1 == 1
    }
}

/// The chess name, then row and column: `a8 (0,0)`.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = self.row();
        let column = self.column();
        let file = char::from(b'a' + column as u8);
        write!(f, "{file}{} ({row},{column})", 8 - row)
    }
}
