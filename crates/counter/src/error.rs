//! Why there is no count.

use geometry::Grouped;

use crate::estimate::{MOST_MOVES, MOST_SQUARES};

/// A value, or why there is no count.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why there is no count.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There are too many tours to list, and the faster method does not apply: the board is too
    /// wide for it, or it cannot keep to the conditions.
    #[error("the count is out of reach: there are too many tours to list one by one")]
    OutOfReach,
    /// The states would pass the limit on memory, even in passes.
    #[error("the count needs more memory than it may take")]
    OutOfMemory,
    /// The count was not begun, because it would need about so many bytes even in passes.
    #[error("the count needs more memory than it may take")]
    TooLittleMemory(u64),
    /// The tours would have to be listed, which takes a time that nobody can foresee.
    #[error("the tours must be listed one by one, and there is no forecast for that")]
    NoForecast,
    /// The watcher stopped the count.
    #[error("the count was stopped")]
    GaveUp,
    /// An estimate was asked for with a condition that is not about the moves drawn.
    #[error(
        "an estimate can keep to ends, first moves, required moves and a symmetry. It cannot keep \
         to other givens, waypoints or magic sums, nor to both ends of distinct closed tours"
    )]
    NotAboutMoves,
    /// The board is past the limits of an estimate.
    #[error("an estimate takes up to {} squares and {} moves", Grouped(MOST_SQUARES), Grouped(MOST_MOVES as u64))]
    TooLargeToEstimate,
    /// A few of an estimate's runs carry nearly all the weight.
    #[error("the sampling had too few runs, or a few of them outweigh all the others")]
    Unreliable,
    /// No run of an estimate found a tour. That does not prove that there is none.
    #[error("the sampling found no tour, which does not prove that there is none")]
    NoTourSampled,
    /// The question is not one that the solver takes.
    #[error("{0}")]
    Invalid(solver::Error),
}

impl From<solver::Error> for Error {
    fn from(error: solver::Error) -> Self {
        match error {
            solver::Error::GaveUp => Self::GaveUp,
            other => Self::Invalid(other),
        }
    }
}
