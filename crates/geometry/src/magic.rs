//! The magic sums of a tour.

use crate::{Attempt, Square};

/// Lines of a tour's numbers that add up alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Magic {
    /// Rows and columns differ.
    None,
    /// All rows and columns have this sum.
    Semi(u64),
    /// All rows and columns, and both long diagonals, have this sum.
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
            && self.shape.is_two_dimensional()
            && (0..rows).all(|row| sum(cols, &|col| Square::new(row, col)) == target)
            && (0..cols).all(|col| sum(rows, &|row| Square::new(row, col)) == target);
        if !is_semi {
            return Magic::None;
        }
        let is_full = rows == cols
            && sum(rows, &|row| Square::new(row, row)) == target
            && sum(rows, &|row| Square::new(row, cols - 1 - row)) == target;
        if is_full { Magic::Full(target) } else { Magic::Semi(target) }
    }
}
