//! The magic sums of a tour.

use crate::{Attempt, Square};

/// Lines of a tour's numbers that add up alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Magic {
    /// Two rows differ, or two columns.
    None,
    /// All rows and columns have this sum.
    Semi(u64),
    /// On a board that is not square, the rows have one sum and the columns another.
    Oblong {
        /// The sum of each row.
        rows: u64,
        /// The sum of each column.
        cols: u64,
    },
    /// All rows and columns, and both long diagonals, have this sum.
    Full(u64),
}

impl Attempt {
    /// The magic of a full tour of a flat board, in its own numbering.
    pub fn magic(&self) -> Magic {
        if !self.is_tour() || self.shape.flat().is_none() {
            return Magic::None;
        }
        let (rows, cols) = (self.shape.size().rows(), self.shape.size().cols());
        let sum_of_row = |row| self.sum((0..cols).map(|col| Square::new(row, col)));
        let sum_of_col = |col| self.sum((0..rows).map(|row| Square::new(row, col)));
        let row_sum = sum_of_row(0);
        let col_sum = sum_of_col(0);
        if (1..rows).any(|row| sum_of_row(row) != row_sum)
            || (1..cols).any(|col| sum_of_col(col) != col_sum)
        {
            return Magic::None;
        }
        if rows != cols {
            return Magic::Oblong {
                rows: row_sum,
                cols: col_sum,
            };
        }

        let falling = self.sum((0..rows).map(|row| Square::new(row, row)));
        let rising = self.sum((0..rows).map(|row| Square::new(row, cols - 1 - row)));
        if falling == row_sum && rising == row_sum {
            Magic::Full(row_sum)
        } else {
            Magic::Semi(row_sum)
        }
    }

    fn sum(&self, squares: impl Iterator<Item = Square>) -> u64 {
        let steps = squares.filter_map(|square| self.step(square));
        steps
            .map(|step| u64::from(step) + u64::from(self.base()))
            .sum()
    }
}
