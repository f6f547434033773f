//! The contract of the `driver` module.

use std::num::NonZeroUsize;
use std::ops::Range;

use crate::{Algorithm, Board, Kernel, Microseconds, Streams, Tally, Timer};

/// The loop that runs and times tours.
///
/// The command line hands a long run over in jobs of a fraction of a second. Progress, Ctrl-C and
/// the wait for a full tour are dealt with between them, so a driver need know nothing of those.
pub trait Driver {
    /// Walks each of the job's tours, and reports them with the CPU time that `timer` measured.
    fn run(&self, job: &Job<'_>, timer: &mut dyn Timer) -> Measurement;
}

/// A stretch of one algorithm's tours.
#[non_exhaustive]
pub struct Job<'a> {
    /// What walks the tours.
    pub algorithm: &'a dyn Algorithm,
    /// Makes a board. Each thread needs its own.
    pub new_board: fn() -> Box<dyn Board>,
    /// The tours' numbers. The first is a multiple of 64.
    pub tours: Range<u64>,
    /// The source of each tour's stream.
    pub streams: Streams,
    /// The instructions that the algorithm may use.
    pub kernel: Kernel,
    /// The most threads that the driver may use.
    pub threads: NonZeroUsize,
}

impl<'a> Job<'a> {
    /// A job for one thread and the widest kernel.
    pub fn new(
        algorithm: &'a dyn Algorithm,
        new_board: fn() -> Box<dyn Board>,
        tours: Range<u64>,
        streams: Streams,
    ) -> Self {
        let kernel = Kernel::widest();
        let threads = NonZeroUsize::MIN;
        Self {
            algorithm,
            new_board,
            tours,
            streams,
            kernel,
            threads,
        }
    }
}

/// What a job came to.
#[derive(Clone, Debug, Default)]
pub struct Measurement {
    /// The tours.
    pub tally: Tally,
    /// The CPU time that they took, summed over threads.
    pub cpu: Microseconds,
}
