//! Algorithms that stand between the driver and a module's own.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering};

use tour_api::{Algorithm, Batch, Board, Moves, Round, Square, Stream};

use crate::Repeats;

/// An algorithm without its own `batch`, so that every tour is walked on the board module.
pub(super) struct OnTheBoard(pub Box<dyn Algorithm>);

impl Algorithm for OnTheBoard {
    fn tour(&self, start: Square, board: &mut dyn Board, stream: &mut Stream) -> Moves {
        self.0.tour(start, board, stream)
    }
}

/// An algorithm for one job. It notes how the driver calls it, and repeats batches for the clock.
pub(super) struct Observed<'a> {
    algorithm: &'a dyn Algorithm,
    repeats: Option<&'a Repeats>,
    job: u64,
    threads: AtomicUsize,
    has_walked_a_batch: AtomicBool,
}

impl<'a> Observed<'a> {
    pub(super) fn new(algorithm: &'a dyn Algorithm, repeats: Option<&'a Repeats>) -> Self {
        static JOBS: AtomicU64 = AtomicU64::new(1);
        Self {
            algorithm,
            repeats,
            job: JOBS.fetch_add(1, Ordering::Relaxed),
            threads: AtomicUsize::new(0),
            has_walked_a_batch: AtomicBool::new(false),
        }
    }

    /// The threads that have called it.
    pub(super) fn threads(&self) -> usize {
        self.threads.load(Ordering::Relaxed)
    }

    /// A driver that asks for one tour at a time gets no kernel.
    pub(super) fn has_used_a_kernel(&self) -> bool {
        self.algorithm.uses_kernels() && self.has_walked_a_batch.load(Ordering::Relaxed)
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
        self.has_walked_a_batch.store(true, Ordering::Relaxed);
        let tours = rounds.as_flattened().len() as u64;
        match self.repeats {
            Some(repeats) => repeats.walk(tours, || self.algorithm.batch(batch, board, rounds)),
            None => self.algorithm.batch(batch, board, rounds),
        }
    }
}
