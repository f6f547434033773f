//! The symmetries that a tour's figure can have, and those of a question.

use std::fmt;

use crate::motion::Axes::{Kept, Transposed};
use crate::{Attempt, Board, Motion, Question, Shape, Square, Walk, Wrap};

/// A way of moving a flat board that leaves the drawn figure as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    /// A turn of 180 degrees.
    HalfTurn,
    /// A turn of 90 degrees.
    QuarterTurn,
    /// A reflection in a middle line or a diagonal.
    Mirror,
}

const HALF_TURN: [Motion; 1] = [Motion::flat(Kept, [true, true])];
const QUARTER_TURN: [Motion; 1] = [Motion::flat(Transposed, [false, true])];
const MIRRORS: [Motion; 4] = [
    Motion::flat(Kept, [false, true]),
    Motion::flat(Kept, [true, false]),
    Motion::flat(Transposed, [false, false]),
    Motion::flat(Transposed, [true, true]),
];

impl Symmetry {
    /// The motions of a board's rectangle that count as this symmetry. Any one of them will do.
    fn motions(self, shape: &Shape) -> impl Iterator<Item = Motion> + Clone {
        let motions: &[Motion] = match (shape.board(), self) {
            (Board::Flat(_), Self::HalfTurn) => &HALF_TURN,
            (Board::Flat(_), Self::QuarterTurn) => &QUARTER_TURN,
            (Board::Flat(_), Self::Mirror) => &MIRRORS,
            (Board::Box(_) | Board::Graph(_), _) => &[],
        };
        let is_square = shape.size().rows() == shape.size().cols();
        motions
            .iter()
            .copied()
            .filter(move |motion| is_square || !motion.transposes())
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

impl Shape {
    /// The motions of a symmetry that take open squares to open squares.
    pub fn motions(&self, symmetry: Symmetry) -> Vec<Motion> {
        let keeps_holes = |motion: &Motion| {
            self.is_rectangle()
                || self
                    .squares()
                    .all(|square| self.is_open(motion.of(square, self.size())))
        };
        symmetry.motions(self).filter(keeps_holes).collect()
    }

    /// Whether a motion leaves every open square where it is.
    pub fn is_fixed_by(&self, motion: Motion) -> bool {
        self.squares()
            .all(|square| motion.of(square, self.size()) == square)
    }

    /// Whether all squares lie on a mirror of this symmetry, so that any tour has it.
    pub fn always_has(&self, symmetry: Symmetry) -> bool {
        symmetry
            .motions(self)
            .any(|motion| self.is_fixed_by(motion))
    }
}

impl Question {
    /// The symmetries that the board really has: the turns and reflections that keep its holes, its
    /// moves and the required ones. They are a group, and the identity comes first.
    pub fn motions(&self) -> Vec<Motion> {
        let mut motions = match self.shape().board() {
            Board::Flat(_) | Board::Box(_) => Motion::all(self.shape().size()),
            Board::Graph(_) => vec![Motion::IDENTITY],
        };
        motions.retain(|&motion| self.has_moves_kept_by(motion));
        motions
    }

    fn has_moves_kept_by(&self, motion: Motion) -> bool {
        let shape = self.shape();
        let image = |square| motion.of(square, shape.size());
        let keeps_moves_from = |from| {
            shape.is_open(image(from))
                && shape
                    .reach(from)
                    .all(|to| shape.joins(image(from), image(to)))
        };
        shape.squares().all(keeps_moves_from)
            && self
                .required()
                .iter()
                .all(|&[a, b]| self.requires(image(a), image(b)))
    }

    /// One square for all the starts that symmetry gives as many tours as this one.
    pub fn equivalent_start(&self, start: Square) -> Square {
        if !self.givens().is_empty() {
            return start;
        }
        if self.is_closed() && !self.is_magic() {
            return Square::new(0, 0);
        }
        let shape = self.shape();
        let Board::Flat(board) = shape.board() else {
            return start;
        };
        let is_regular =
            shape.is_rectangle() && shape.walls().is_empty() && self.required().is_empty();
        if !is_regular || board.wrap() != Wrap::None && self.symmetry().is_some() {
            return start;
        }

        let size = shape.size();
        let row = start.row.min(size.rows() - 1 - start.row);
        let col = start.col.min(size.cols() - 1 - start.col);
        // Rolling the board round changes neither the moves nor the sums.
        match board.wrap() {
            Wrap::Torus => Square::new(0, 0),
            Wrap::Cylinder => Square::new(row, 0),
            Wrap::None if size.rows() == size.cols() => Square::new(row.min(col), row.max(col)),
            _ => Square::new(row, col),
        }
    }
}

impl Attempt {
    /// All the symmetries of a full tour's figure, which for a closed tour includes the closing move.
    pub fn symmetries(&self) -> Vec<Symmetry> {
        if !self.is_tour() {
            return Vec::new();
        }
        let is_kept = |motion: Motion| motion.keeps(self, self.is_closed());
        [Symmetry::HalfTurn, Symmetry::QuarterTurn, Symmetry::Mirror]
            .into_iter()
            .filter(|symmetry| symmetry.motions(&self.shape).any(is_kept))
            .collect()
    }
}
