//! Why a number, a size or a square is refused.

use crate::{Grouped, Piece, Size};

/// A refusal, worded for the person who typed the input.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The text is not a whole number.
    #[error("expected a whole number, such as 64000, 64,000 or 64_000")]
    NotANumber,
    /// The number does not fit 64 bits.
    #[error("the number is too large")]
    NumberTooLarge,
    /// The text is not a size.
    #[error("expected a size, such as 8 or 5x6 (5 rows, 6 columns)")]
    NotASize,
    /// A side is 0, or past [`Size::LONGEST_SIDE`].
    #[error("a side must have from 1 to {} squares", Grouped(Size::LONGEST_SIDE.into()))]
    SideOutOfRange,
    /// The board would have to be held whole, and is past [`Size::MOST_HELD`].
    #[error("{0} is past the limit of {most} squares for a board that is held whole", most = Grouped(Size::MOST_HELD))]
    TooLargeToHold(Size),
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
    #[error("a piece may have {} moves at most, and each leap makes 4 or 8", Piece::MOST_MOVES)]
    TooManyMoves,
    /// The text is not a surface.
    #[error("expected cylinder or torus")]
    NotAWrap,
    /// The text is not a square.
    #[error("expected a square: a chess name such as e5, or ROW,COL from 0 such as 3,4")]
    NotASquare,
    /// The square lies beyond the board's edge.
    #[error(
        "{name} is off the {size} board, which runs from a1 to {}, or from 0,0 to {},{}",
        size.chess_name(crate::Square::new(0, size.cols() - 1)), size.rows() - 1, size.cols() - 1
    )]
    OffTheBoard {
        /// The square as it was named.
        name: String,
        /// The board.
        size: Size,
    },
}
