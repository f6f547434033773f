//! What `solve` can be asked for.

use geometry::Partial;
use records::Objective;

use crate::TimeLimit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Any tour.
    One,
    /// The only tour, if there is just one.
    Unique,
    /// Every tour, or the first so many.
    List { limit: Option<u64> },
    /// Tours that are drawn evenly from all.
    Random { draws: u64 },
    /// The tour with the fewest turns or crossings.
    Fewest(Objective),
    /// The longest walk, which may leave squares out.
    Longest(Partial),
    /// Every walk of the greatest length, or the first so many.
    ListLongest { kind: Partial, limit: Option<u64> },
}

impl Goal {
    /// The option that makes it a list, if it is one.
    pub(super) fn list_option(self) -> Option<&'static str> {
        match self {
            Self::List { limit } | Self::ListLongest { limit, .. } => {
                Some(if limit.is_some() { "limit" } else { "all" })
            }
            Self::Random { draws } => (draws > 1).then_some("limit"),
            Self::One | Self::Unique | Self::Fewest(_) | Self::Longest(_) => None,
        }
    }

    /// The time limit where the user sets none.
    pub(super) fn usual_time_limit(self) -> TimeLimit {
        match self {
            _ if self.list_option().is_some() => TimeLimit::NONE,
            // These seldom end by themselves, and gain little from more time.
            Self::Fewest(_) | Self::Longest(Partial::Legal) => TimeLimit::BRIEF,
            _ => TimeLimit::MINUTE,
        }
    }
}
