//! Why there is no random tour, or no puzzle.

use geometry::Grouped;
use progress::Stopped;

use crate::grade::Grade;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    NoTour(solver::Reason),
    #[error("the board is past the limit of {} squares", Grouped(*.0))]
    TooLarge(u64),
    #[error("there are too many tours to list, and the method for large boards cannot keep to {0}")]
    Conditions(&'static str),
    #[error(
        "the board is too large to count, and too narrow or too cramped to shuffle a tour on it"
    )]
    Stuck,
    #[error("This board has no {0} puzzle: every choice of givens was tried.")]
    NoneOfGrade(Grade),
    /// So many tours gave no puzzle of the grade, though there may be one.
    #[error(
        "no {0} puzzle could be made from any of {1} tours; the board may be too small, too narrow or too full of givens"
    )]
    NotFound(Grade, u64),
    #[error("a tour of this board leaves room for only {0} more walls")]
    TooManyWalls(usize),
    /// The counter, on which an exact draw is built, failed.
    #[error("{0}")]
    Count(counter::Error),
    /// The watcher stopped it, or the solver does not take the question.
    #[error("{0}")]
    Search(#[from] solver::Error),
}

impl From<Stopped> for Error {
    fn from(_: Stopped) -> Self {
        solver::Error::GaveUp.into()
    }
}

impl From<counter::Error> for Error {
    fn from(error: counter::Error) -> Self {
        match error {
            counter::Error::GaveUp => Stopped.into(),
            counter::Error::Invalid(cause) => cause.into(),
            other => Self::Count(other),
        }
    }
}
