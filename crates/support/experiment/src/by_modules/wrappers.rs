//! Algorithms that stand between the driver and a module's own.

use std::cell::Cell;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};

use tour_api::{Algorithm, Batch, Board, Kernel, Moves, Round, Square, Stream};

/// An algorithm without its own `batch`, so that every tour is walked on the board module.
pub(super) struct OnTheBoard(pub Box<dyn Algorithm>);

impl Algorithm for OnTheBoard {
    fn tour(&self, start: Square, board: &mut dyn Board, stream: &mut Stream) -> Moves {
        self.0.tour(start, board, stream)
    }
}

/// An algorithm that notes the threads and the kernel by which one job is really walked.
pub(super) struct Observed<'a> {
    algorithm: &'a dyn Algorithm,
    job: u64,
    pub threads: AtomicUsize,
    pub kernel: Mutex<Kernel>,
}

impl<'a> Observed<'a> {
    pub(super) fn new(algorithm: &'a dyn Algorithm) -> Self {
        static JOBS: AtomicU64 = AtomicU64::new(1);
        let job = JOBS.fetch_add(1, Ordering::Relaxed);
        Self { algorithm, job, threads: AtomicUsize::new(0), kernel: Mutex::new(Kernel::Scalar) }
    }

    fn note_thread(&self) {
        thread_local!(static LAST_JOB: Cell<u64> = const { Cell::new(0) });
        if LAST_JOB.replace(self.job) != self.job {
            self.threads.fetch_add(1, Ordering::Relaxed);
        }
    }
}

impl Algorithm for Observed<'_> {
    fn tour(&self, start: Square, board: &mut dyn Board, stream: &mut Stream) -> Moves {
        self.note_thread();
        self.algorithm.tour(start, board, stream)
    }

    fn batch(&self, batch: Batch, board: &mut dyn Board, rounds: &mut [Round]) {
        self.note_thread();
        self.algorithm.batch(batch, board, rounds);
        if let Ok(mut kernel) = self.kernel.lock() {
            *kernel = simd::take_last_kernel();
        }
    }
}
