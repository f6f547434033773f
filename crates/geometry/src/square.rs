//! A square of any board, and the knight's moves.

/// The (row, column) step of each numbered move.
pub const MOVES: [(i32, i32); 8] = [
    (-1, 2),
    (-2, 1),
    (-2, -1),
    (-1, -2),
    (1, -2),
    (2, -1),
    (2, 1),
    (1, 2),
];

/// A square, counted from 0 at the top left. Squares are ordered as one reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// Rows from the top.
    pub row: u32,
    /// Columns from the left.
    pub col: u32,
}

impl Square {
    /// The square in this row and column.
    #[inline]
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// Whether the square has the colour of the top left one. A knight's move changes the colour.
    #[inline]
    pub const fn is_light(self) -> bool {
        self.row % 2 == self.col % 2
    }

    /// The rows down and columns to the right that lead straight to `other`.
    #[inline]
    pub fn step_to(self, other: Self) -> (i32, i32) {
        (
            other.row.wrapping_sub(self.row) as i32,
            other.col.wrapping_sub(self.col) as i32,
        )
    }

    /// The number of the knight's move that leads to `other`, if one does.
    pub fn move_to(self, other: Self) -> Option<u8> {
        let step = self.step_to(other);
        MOVES
            .iter()
            .position(|&known| known == step)
            .map(|number| number as u8)
    }

    /// Whether `other` is a knight's move away.
    #[inline]
    pub const fn reaches(self, other: Self) -> bool {
        matches!(
            (self.row.abs_diff(other.row), self.col.abs_diff(other.col)),
            (1, 2) | (2, 1)
        )
    }
}
