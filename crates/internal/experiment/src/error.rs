//! Why an experiment has no results.

use tour_api::Square;

use crate::Name;

/// A fault of the modules.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The heuristic module lacks this algorithm's tie-break.
    #[error("{0}: the swapped-in heuristic module does not offer it")]
    NotOffered(Name),
    /// A tour would have to be walked twice.
    #[error("{0}: the swapped-in module has its own randomness, so a tour cannot be walked again")]
    Unrepeatable(Name),
    /// A tour is wrong, so nothing that the modules came up with is reported.
    #[error("tour {index} of {name}, from {}, {fault}", Square::start_of(*index))]
    Broken {
        /// The algorithm.
        name: Name,
        /// The tour's number.
        index: u64,
        /// What is wrong with it.
        fault: &'static str,
    },
}
