//! Why there is no count.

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
    /// The watcher stopped the count.
    #[error("the count was stopped")]
    GaveUp,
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
