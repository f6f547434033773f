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
    /// The magic of a full tour, in its own numbering.
    pub fn magic(&self) -> Magic {
        let (rows, cols) = (self.shape.size().rows(), self.shape.size().cols());
        let sum = |length, square: &dyn Fn(u32) -> Square| -> u64 {
            let steps = (0..length).filter_map(|along| self.step(square(along)));
            steps
                .map(|step| u64::from(step) + u64::from(self.base()))
                .sum()
        };
        let of_row = |row| sum(cols, &|col| Square::new(row, col));
        let of_col = |col| sum(rows, &|row| Square::new(row, col));
        let target = of_row(0);
        let col_target = of_col(0);
        let is_magic = self.is_tour()
            && self.shape.is_two_dimensional()
            && (0..rows).all(|row| of_row(row) == target)
            && (0..cols).all(|col| of_col(col) == col_target);
        if !is_magic {
            return Magic::None;
        } else if rows != cols {
            return Magic::Oblong {
                rows: target,
                cols: col_target,
            };
        }
        let is_full = sum(rows, &|row| Square::new(row, row)) == target
            && sum(rows, &|row| Square::new(row, cols - 1 - row)) == target;
        if is_full {
            Magic::Full(target)
        } else {
            Magic::Semi(target)
        }
    }
}
