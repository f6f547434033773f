//! What the runner needs of a way to walk tours.

use std::ops::Range;
use std::time::Duration;

use geometry::Square;
use tour_api::{Kernel, Modules};

use crate::by_modules::ByModules;
use crate::by_rule::ByRule;
use crate::counts::Counts;
use crate::{Algorithm, Error, Settings};

/// One algorithm, ready to walk the tours of one seed.
pub(crate) trait Engine {
    /// Walks, counts and times the tours with these numbers.
    fn measure(&self, tours: Range<u64>) -> Result<Measured, Error>;

    /// Walks one tour, and prints it.
    fn walk(&self, index: u64) -> Result<Printed, Error>;

    fn chance(&self) -> Result<Chance, Error>;

    /// The tours of the first job, which must be short. Every job begins on a multiple of it.
    fn first_job(&self) -> u64;
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Chance {
    /// Tours from one square are alike.
    None,
    Seeded,
    /// A Rust module draws from elsewhere than its stream.
    Unseeded,
    /// What a C++ module does cannot be known.
    Foreign,
}

pub(crate) struct Measured {
    pub counts: Counts,
    pub cpu: Duration,
    /// Those that walked a tour.
    pub threads: usize,
    /// The one that ran, which may be narrower than was allowed.
    pub kernel: Kernel,
}

#[derive(PartialEq)]
pub(crate) struct Printed {
    pub start: Square,
    pub moves: u32,
    /// The numbered squares, if the module lets its path be seen.
    pub board: Option<String>,
}

pub(crate) fn choose<'a>(
    algorithm: &Algorithm,
    modules: &'a Modules,
    settings: Settings,
) -> Result<Box<dyn Engine + 'a>, Error> {
    Ok(match algorithm.named.filter(|_| settings.uses_modules(algorithm)) {
        Some(name) => Box::new(ByModules::new(name, modules, settings)?),
        None => Box::new(ByRule::new(algorithm, modules.timing, settings)),
    })
}

/// The board of the tour with this number. With `must_repeat`, it must be the very tour that an
/// experiment walked.
pub fn replay(
    algorithm: &Algorithm,
    modules: &Modules,
    settings: Settings,
    index: u64,
    must_repeat: bool,
) -> Result<String, Error> {
    let engine = choose(algorithm, modules, settings)?;
    let tour = engine.walk(index)?;
    if must_repeat && tour != engine.walk(index)? {
        return Err(Error::Unrepeatable(algorithm.to_string()));
    }
    tour.board.ok_or_else(|| Error::Unseen(algorithm.to_string()))
}
