//! One tour of an experiment, walked again.

use tour_api::Modules;

use crate::runner::engine_for;
use crate::{Algorithm, Error, Settings};

/// The board of the tour with this number. With `must_repeat`, it must be the very tour that an
/// experiment walked.
pub fn replay(
    algorithm: &Algorithm,
    modules: &Modules,
    settings: Settings,
    index: u64,
    must_repeat: bool,
) -> Result<String, Error> {
    let engine = engine_for(algorithm, modules, settings)?;
    let tour = engine.walk(index)?;
    if must_repeat && tour != engine.walk(index)? {
        return Err(Error::Unrepeatable(algorithm.to_string()));
    }
    tour.board.ok_or_else(|| Error::Unseen(algorithm.to_string()))
}
