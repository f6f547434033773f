//! What the runner needs of a way to walk tours.

use std::ops::Range;
use std::time::Duration;

use geometry::Square;
use tour_api::Kernel;

use crate::Error;
use crate::counts::Counts;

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
    /// The threads that walked a tour.
    pub threads: usize,
    /// The one that was really used, which may be narrower than was allowed.
    pub kernel: Kernel,
}

#[derive(PartialEq)]
pub(crate) struct Printed {
    pub start: Square,
    pub moves: u32,
    /// The numbered squares, if the module lets its path be seen.
    pub board: Option<String>,
}
