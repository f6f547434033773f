//! The ways of turning and reflecting a board.

use std::fmt;

use crate::{Attempt, Question, Shape, Size, Square, Walk, Wrap};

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

impl Symmetry {
    /// The motions of a board's rectangle that count as this symmetry. Any one of them will do.
    fn motions(self, board: &Shape) -> impl Iterator<Item = Motion> + Clone {
        let size = board.size();
        let all: &[u8] = match self {
            _ if !board.is_two_dimensional() => &[],
            Self::HalfTurn => &[0b011],
            Self::QuarterTurn => &[0b101],
            Self::Mirror => &[0b001, 0b010, 0b100, 0b111],
        };
        let fits = move |motion: &Motion| !motion.transposes() || size.rows() == size.cols();
        all.iter().copied().map(Motion).filter(fits)
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::HalfTurn => "half-turn",
            Self::QuarterTurn => "quarter-turn",
            Self::Mirror => "mirror",
        })
    }
}

/// One of the eight motions of a square, done from the highest bit down:
///
/// ```text
/// | transpose | flip the rows | flip the columns |
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Motion(u8);

impl Motion {
    /// Leaves the board as it is.
    pub const IDENTITY: Self = Self(0);

    /// Where it takes a square.
    pub fn of(self, Square { row, col }: Square, size: Size) -> Square {
        let (row, col) = if self.transposes() {
            (col, row)
        } else {
            (row, col)
        };
        Square::new(
            if self.0 & 0b010 != 0 {
                size.rows() - 1 - row
            } else {
                row
            },
            if self.0 & 0b001 != 0 {
                size.cols() - 1 - col
            } else {
                col
            },
        )
    }

    /// This motion, and then another.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        let swapped = self.0 & 0b100 | (self.0 & 1) << 1 | self.0 >> 1 & 1;
        Self(if next.transposes() { swapped } else { self.0 } ^ next.0)
    }

    /// Whether it makes rows of columns.
    pub fn transposes(self) -> bool {
        self.0 & 0b100 != 0
    }

    /// Whether it keeps the figure of a full tour, with the closing move if that `is_closed`.
    pub fn keeps(self, tour: &Attempt, is_closed: bool) -> bool {
        let path = tour.path();
        let last = path.len() - 1;
        let step = |square| tour.step(self.of(square, tour.shape.size()));
        let is_drawn = |a, b| match (step(a), step(b)) {
            (Some(a), Some(b)) => {
                a.abs_diff(b) == 1 || (is_closed && a.abs_diff(b) as usize == last)
            }
            _ => false,
        };
        step(path[0]).is_some()
            && path.windows(2).all(|pair| is_drawn(pair[0], pair[1]))
            && (!is_closed || is_drawn(path[last], path[0]))
    }
}

impl Shape {
    /// The motions of a symmetry that take open squares to open squares.
    pub fn motions(&self, symmetry: Symmetry) -> Vec<Motion> {
        let keeps_the_holes = |motion: &Motion| {
            self.is_rectangle()
                || self
                    .squares()
                    .all(|at| self.is_open(motion.of(at, self.size())))
        };
        symmetry.motions(self).filter(keeps_the_holes).collect()
    }

    /// Whether all squares lie on a mirror of this symmetry, so that any tour has it.
    pub fn always_has(&self, symmetry: Symmetry) -> bool {
        let moves_nothing = |motion: Motion| {
            self.squares()
                .all(|square| motion.of(square, self.size()) == square)
        };
        symmetry.motions(self).any(moves_nothing)
    }
}

impl Question {
    /// The symmetries that the board really has: the turns and reflections that keep its holes, its
    /// moves and the required ones. They are a group, and the identity comes first.
    pub fn motions(&self) -> Vec<Motion> {
        let shape = self.shape();
        let size = self.shape().size();
        let keeps = |motion: &Motion| {
            let image = |square| motion.of(square, size);
            let keeps_moves = |from| {
                shape.is_open(image(from))
                    && shape
                        .reach(from)
                        .all(|to| shape.joins(image(from), image(to)))
            };
            let is_required =
                |[a, b]: [Square; 2]| self.required().binary_search(&[a.min(b), a.max(b)]).is_ok();
            shape.squares().all(keeps_moves)
                && self
                    .required()
                    .iter()
                    .all(|ends| is_required(ends.map(image)))
        };
        let count = if !shape.is_two_dimensional() {
            1
        } else if size.rows() == size.cols() {
            8
        } else {
            4
        };
        (0..count).map(Motion).filter(keeps).collect()
    }

    /// One square for all the starts that symmetry gives as many tours as this one.
    pub fn equivalent_start(&self, start: Square) -> Square {
        let size = self.shape().size();
        let wrap = self.shape().wrap();
        if !self.givens().is_empty() {
            return start;
        } else if self.is_closed() && !self.is_magic() {
            return Square::new(0, 0);
        }
        let shape = self.shape();
        let is_regular =
            shape.is_rectangle() && shape.is_two_dimensional() && shape.walls().is_empty();
        if !is_regular
            || !self.required().is_empty()
            || wrap != Wrap::None && self.symmetry().is_some()
        {
            return start;
        }
        let row = start.row.min(size.rows() - 1 - start.row);
        let col = start.col.min(size.cols() - 1 - start.col);
        // Rolling the board round changes neither the moves nor the sums.
        match wrap {
            Wrap::Torus => Square::new(0, 0),
            Wrap::Cylinder => Square::new(row, 0),
            Wrap::None if size.rows() == size.cols() => Square::new(row.min(col), row.max(col)),
            _ => Square::new(row, col),
        }
    }
}

impl Attempt {
    /// All the symmetries of a full tour's figure, which for a closed tour includes the closing
    /// move.
    pub fn symmetries(&self) -> Vec<Symmetry> {
        let is_there = |symmetry: &Symmetry| {
            self.is_tour()
                && symmetry
                    .motions(&self.shape)
                    .any(|motion| motion.keeps(self, self.is_closed()))
        };
        [Symmetry::HalfTurn, Symmetry::QuarterTurn, Symmetry::Mirror]
            .into_iter()
            .filter(is_there)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn motions_compose() {
        let size = Size::CHESS;
        let square = Square::new(1, 2);
        for (first, second) in (0..64).map(|pair| (Motion(pair / 8), Motion(pair % 8))) {
            assert_eq!(
                first.then(second).of(square, size),
                second.of(first.of(square, size), size)
            );
        }
    }
}
