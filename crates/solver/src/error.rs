//! Why a question has no answer.

use geometry::Grouped;
use progress::Stopped;

/// The most squares of a puzzle. Its search keeps a bit for every square and step, so the memory grows
/// as the square of this: at this limit, about 80 MB.
pub(crate) const LARGEST_PUZZLE: u64 = 10_000;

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
}

impl From<Stopped> for Error {
    fn from(_: Stopped) -> Self {
        Self::GaveUp
    }
}
