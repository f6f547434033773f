//! Why a question has no answer.

use geometry::Grouped;
use progress::Stopped;

/// The most squares for an uncrossed walk. Its search keeps a layer of states for every square, so a larger
/// board would leave too few states for each.
pub(crate) const LARGEST_UNCROSSED: u64 = 10_000;

/// Why there is no walk to return.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The search was stopped, or the question is past the solver's limits.
    #[error(transparent)]
    Search(#[from] solver::Error),
    /// A walk that may leave squares out is asked for something that only a tour has.
    #[error(
        "it cannot keep to these givens. You can fix the ends and require moves. Unless the walk \
         is to be uncrossed, you can also give its first steps, from 1 on"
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
        "turns and crossings cannot be counted on this board. It may have a million squares, or \
         fewer for a leap of more than 16. A side that wraps must be untwisted, and longer than \
         two leaps"
    )]
    NoFigure,
}

impl From<Stopped> for Error {
    fn from(stopped: Stopped) -> Self {
        Self::Search(stopped.into())
    }
}

impl From<geometry::Error> for Error {
    fn from(cause: geometry::Error) -> Self {
        Self::Search(cause.into())
    }
}
