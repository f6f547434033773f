//! Why a size or a square is refused.

use crate::{Grouped, Piece, Size, Vertices};

/// A refusal, worded for the person who typed the input.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The text is not a size.
    #[error("expected a size, such as 8 or 5x6 (5 rows, 6 columns)")]
    NotASize,
    /// A side is 0, or past [`Size::LONGEST_SIDE`].
    #[error("a side must have from 1 to {} squares", Grouped(Size::LONGEST_SIDE.into()))]
    SideOutOfRange,
    /// The board would have to be held whole, and is past [`Size::MOST_HELD`].
    #[error("{0} is past the limit of {most} squares. Only a knight's plain rectangle, with at \
     most one end fixed, may be larger", most = Grouped(Size::MOST_HELD))]
    TooLargeToHold(Size),
    /// The box is past [`Size::MOST_HELD`].
    #[error("a box is limited to {} squares", Grouped(Size::MOST_HELD))]
    BoxTooLarge,
    /// The graph is past [`Vertices::MOST`].
    #[error("a graph is limited to {} vertices", Grouped(Vertices::MOST.into()))]
    TooManyVertices,
    /// The square is a hole.
    #[error("{0} is a hole")]
    Hole(String),
    /// A walk is offered for a board of another size.
    #[error("it has a board of {drawn}, not {asked}")]
    OtherSize {
        /// The walk's board.
        drawn: Size,
        /// The board that it should have.
        asked: Size,
    },
    /// The text is not an order of moves.
    #[error("a move order has each of the digits 0 to 7 once, as 52704163 does")]
    NotAMoveOrder,
    /// The text is not a piece.
    #[error(
        "expected a leap such as 2,3, several joined by + such as 0,1+1,2, or one of {}",
        Piece::names()
    )]
    NotAPiece,
    /// A leap goes nowhere, or further than any board.
    #[error("a leap must go from 1 to {} squares", Grouped(Size::LONGEST_SIDE.into()))]
    LeapOutOfRange,
    /// The piece has too many leaps.
    #[error(
        "a piece may have {} moves at most, and each leap makes 4 or 8",
        Piece::MOST_MOVES
    )]
    TooManyMoves,
    /// The text is not a surface.
    #[error("expected cylinder, torus, moebius or klein")]
    NotAWrap,
    /// The text is not a square.
    #[error("expected a square: a chess name such as e5, or ROW,COL from 0 such as 3,4")]
    NotASquare,
    /// The text is not a square of a box.
    #[error("expected a square of a box: ROW,COL,LAYER from 0, such as 3,4,0")]
    NotInABox,
    /// The graph has no vertex of this name.
    #[error("the graph has no vertex {0:?}")]
    NoVertex(String),
    /// The text is not two squares.
    #[error("expected a move: two squares with a hyphen between them, such as {0}")]
    NotAMove(&'static str),
    /// The text can be cut into two names in several ways.
    #[error("{0:?} could be several edges; put a space on either side of the hyphen that is meant")]
    AmbiguousMove(String),
    /// The two squares, which are named, are no move apart.
    #[error("no move joins {0} and {1}")]
    NoSuchMove(String, String),
    /// The square lies beyond the board's edge.
    #[error("{name} is off the {size} board, which runs {}", size.extent())]
    OffTheBoard {
        /// The square as it was named.
        name: String,
        /// The board.
        size: Size,
    },
}
