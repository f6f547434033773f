//! What the loop needs of a way to walk tours.

use std::ops::Range;
use std::time::Duration;

use tour_api::Kernel;

use crate::{Counts, Error, Repeats};

/// One algorithm, ready to walk the tours of one seed.
pub trait Engine {
    /// What the report calls the algorithm.
    fn name(&self) -> String;

    /// Walks, counts and times the tours with these numbers. If that can do no harm, it walks each
    /// batch of them through `repeats`.
    fn measure(&self, tours: Range<u64>, repeats: &Repeats) -> Result<Measured, Error>;

    /// Walks one tour, and prints it.
    fn walk(&self, index: u64) -> Result<Printed, Error>;

    fn chance(&self) -> Result<Chance, Error>;

    /// The tours of the first job, which must be short. Every job begins on a multiple of it.
    fn first_job(&self) -> u64;

    /// What the report calls the square with this number.
    fn square_name(&self, number: usize) -> String;
}

/// Whether two tours from one square can differ, and why.
#[derive(Clone, Copy, PartialEq)]
pub enum Chance {
    /// They are alike.
    None,
    /// They draw from their streams.
    Seeded,
    /// A Rust module draws from elsewhere than its stream.
    Unseeded,
    /// What a C++ module does cannot be known.
    Foreign,
}

/// What one job came to.
pub struct Measured {
    pub counts: Counts,
    /// The time of all that was walked, with any repeats.
    pub cpu: Duration,
    /// The threads that walked a tour.
    pub threads: usize,
    /// The kernel that was really used.
    pub kernel: Kernel,
}

/// One tour, as the report shows it.
#[derive(PartialEq)]
pub struct Printed {
    /// The number of its first square.
    pub start: usize,
    pub moves: u32,
    /// The numbered squares, if the module lets its path be seen.
    pub board: Option<String>,
}
