//! The three kinds of board, and the moves on each.
//!
//! Every kind gives its squares a row and a column, so that one type of [`Square`] serves them all.
//! For a box and a graph those are only an address: [`layers`] and [`vertices`] say which.

mod boxed;
mod flat;
mod layers;
mod vertices;
mod wrap;

use std::sync::Arc;

use crate::Square;
pub use boxed::BoxBoard;
pub use flat::FlatBoard;
pub(crate) use flat::Step;
pub use vertices::Vertices;
pub use wrap::Wrap;

/// What kind of board a [`Shape`](crate::Shape) is. It knows the moves, but no holes or walls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    /// Rows and columns. Its edges may meet, as on a torus.
    Flat(FlatBoard),
    /// Rows, columns and layers.
    Box(BoxBoard),
    /// Named vertices, whose edges are the only moves.
    Graph(Arc<Vertices>),
}

impl Board {
    /// The moves from a square are numbered below this.
    #[inline]
    pub(crate) fn move_count(&self, from: Square) -> usize {
        match self {
            Self::Flat(board) => board.steps().len(),
            Self::Box(board) => board.move_count(),
            Self::Graph(vertices) => vertices.degree(from),
        }
    }

    /// Where the move with this number ends, unless that is off the board.
    #[inline]
    pub(crate) fn landing(&self, from: Square, number: usize) -> Option<Square> {
        match self {
            Self::Flat(board) => board.landing(from, number),
            Self::Box(board) => board.landing(from, number),
            Self::Graph(vertices) => Some(vertices.neighbour(from, number)),
        }
    }

    pub(crate) fn is_move(&self, from: Square, to: Square) -> bool {
        match self {
            Self::Flat(board) => board.step(from, to).is_some(),
            Self::Box(board) => board.is_move(from, to),
            Self::Graph(vertices) => vertices.are_joined(from, to),
        }
    }
}
