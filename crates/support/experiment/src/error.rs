//! Why an experiment has no results.

use tour_api::Square;

use crate::Name;

/// A fault or a lack of the modules.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}: the swapped-in heuristic module does not offer it", .0.as_str())]
    NotOffered(Name),
    /// A tour of this algorithm would have to be walked twice.
    #[error("{0}: the swapped-in module has its own randomness, so a tour cannot be walked again")]
    Unrepeatable(String),
    /// A tour of this algorithm would have to be shown.
    #[error("{0}: the swapped-in module does not number its steps on chessBoard")]
    Unseen(String),
    /// A tour is wrong, so nothing that the modules came up with is reported.
    #[error("tour {index} of {name}, from {}, {fault}", Square::start_of(*index))]
    Broken { name: String, index: u64, fault: &'static str },
}
