//! Why a line of search ends.

use progress::Stopped;

#[derive(Debug)]
pub(crate) enum Stop {
    /// No tour agrees with the decisions made.
    Conflict,
    /// The meter has stopped the search.
    GaveUp,
}

impl From<Stopped> for Stop {
    fn from(_: Stopped) -> Self {
        Self::GaveUp
    }
}
