//! Why a question has no answer.

use geometry::Grouped;
use progress::Stopped;

/// A puzzle keeps a bit for every square and step.
pub(crate) const LARGEST_PUZZLE: u64 = 10_000;

/// The search for an uncrossed walk keeps a layer of states for every square.
pub(crate) const LARGEST_UNCROSSED: u64 = 10_000;

/// Why there is no tour to return.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// It is proved that there is none. Only a [`Request`](crate::Request) says so in this way.
    #[error("{0}")]
    NoTour(String),
    /// The watcher stopped the search. There may be a tour or not.
    #[error("the search was stopped before it had an answer")]
    GaveUp,
    /// A named square is not open, or the board is too large to hold.
    #[error(transparent)]
    Invalid(#[from] geometry::Error),
    /// The board is too large to have givens other than its first and last moves, or magic sums.
    #[error(
        "a puzzle with givens or magic sums is limited to {} squares",
        Grouped(LARGEST_PUZZLE)
    )]
    PuzzleTooLarge,
    /// Magic sums are asked of a box or a graph.
    #[error("only a board in two dimensions has rows and columns to sum")]
    NoRows,
    /// A walk that may leave squares out is asked for more than its ends.
    #[error(
        "a walk that may leave squares out can have ends, and first moves if it may cross; but no other givens, \
         required moves, symmetry or magic"
    )]
    NeedsATour,
    /// An uncrossed walk is asked for on a board that does not lie in the plane.
    #[error(
        "an uncrossed walk needs a flat board in two dimensions, of up to {} squares",
        Grouped(LARGEST_UNCROSSED)
    )]
    NotInThePlane,
    /// Turns and crossings are not counted on this board.
    #[error(
        "turns and crossings are counted on up to a million squares (fewer for leaps past 16), and \
         only if each side that wraps is untwisted and longer than two leaps"
    )]
    NoFigure,
}

impl From<Stopped> for Error {
    fn from(_: Stopped) -> Self {
        Self::GaveUp
    }
}
