//! What puzzlers prize in a tour: magic sums, and the symmetry of its figure.

use crate::{Attempt, Square, Walk};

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

/// A way of moving the board that leaves the drawn figure as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    /// A turn of 180 degrees.
    HalfTurn,
    /// A turn of 90 degrees.
    QuarterTurn,
    /// A reflection in a middle line or a diagonal.
    Mirror,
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

    /// All the symmetries of a full tour's figure, which for a closed tour includes the closing
    /// move.
    pub fn symmetries(&self) -> Vec<Symmetry> {
        let (bottom, right) = (self.shape.size().rows() - 1, self.shape.size().cols() - 1);
        // Each of the eight motions is some of: transpose, flip the rows, flip the columns.
        let keeps = |transpose: bool, flip_rows: bool, flip_cols: bool| {
            let moved = |Square { row, col }| {
                let (row, col) = if transpose { (col, row) } else { (row, col) };
                Square::new(
                    if flip_rows { bottom - row } else { row },
                    if flip_cols { right - col } else { col },
                )
            };
            self.fault().is_none() && (!transpose || bottom == right) && self.is_kept_by(moved)
        };
        let mirrors =
            [(false, true, false), (false, false, true), (true, false, false), (true, true, true)];
        let found = [
            (Symmetry::HalfTurn, keeps(false, true, true)),
            (Symmetry::QuarterTurn, keeps(true, false, true)),
            (
                Symmetry::Mirror,
                mirrors.into_iter().any(|(transpose, rows, cols)| keeps(transpose, rows, cols)),
            ),
        ];
        found.into_iter().filter_map(|(symmetry, is_there)| is_there.then_some(symmetry)).collect()
    }

    fn is_kept_by(&self, moved: impl Fn(Square) -> Square) -> bool {
        let (last, is_closed) = (self.path.len() - 1, self.is_closed());
        let is_drawn = |a, b| match (self.step(moved(a)), self.step(moved(b))) {
            (Some(a), Some(b)) => {
                a.abs_diff(b) == 1 || (is_closed && a.abs_diff(b) as usize == last)
            }
            _ => false,
        };
        self.step(moved(self.path[0])).is_some()
            && self.path.windows(2).all(|pair| is_drawn(pair[0], pair[1]))
            && (!is_closed || is_drawn(self.path[last], self.path[0]))
    }
}
