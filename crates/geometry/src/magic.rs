//! The magic sums of a tour.

use crate::{Attempt, Square};

/// Lines of a tour's numbers that add up alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Magic {
    /// Rows and columns differ.
    None,
    /// All rows and columns have this sum.
    Semi(u64),
    /// Both long diagonals have it too.
    Full(u64),
}

impl Attempt {
    /// The magic of a full tour, in its own numbering.
    pub fn magic(&self) -> Magic {
        let (rows, cols) = (self.shape.size().rows(), self.shape.size().cols());
        let sum = |length, square: &dyn Fn(u32) -> Square| -> u64 {
            let steps = (0..length).filter_map(|along| self.step(square(along)));
            steps.map(|step| u64::from(step) + u64::from(self.base())).sum()
        };
        let target = sum(cols, &|col| Square::new(0, col));
        let is_semi = self.fault().is_none()
            && (0..rows).all(|row| sum(cols, &|col| Square::new(row, col)) == target)
            && (0..cols).all(|col| sum(rows, &|row| Square::new(row, col)) == target);
        let diagonals = || {
            [
                sum(rows, &|row| Square::new(row, row)),
                sum(rows, &|row| Square::new(row, cols - 1 - row)),
            ]
        };
        match is_semi {
            false => Magic::None,
            true if rows == cols && diagonals() == [target; 2] => Magic::Full(target),
            true => Magic::Semi(target),
        }
    }
}
