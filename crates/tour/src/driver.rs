//! The `driver` module: times one job, in which threads take batches of tours from a shared counter.

use std::sync::atomic::{AtomicU64, Ordering};
use std::{panic, thread};

use tour_api::{Batch, Driver, Job, Measurement, Outcome, Tally, Timer};

/// Enough tours to keep every vector lane busy, and few enough to stay in the fastest cache.
const BATCH_TOURS: u64 = 16_384;

/// Fills the `driver` slot.
pub fn driver() -> Box<dyn Driver> {
    Box::new(ThreadedDriver)
}

struct ThreadedDriver;

impl Driver for ThreadedDriver {
    fn run(&self, job: &Job<'_>, timer: &mut dyn Timer) -> Measurement {
        let batches = job
            .tours
            .end
            .saturating_sub(job.tours.start)
            .div_ceil(BATCH_TOURS);
        let workers = batches.min(job.threads.get() as u64);
        let next = AtomicU64::new(job.tours.start);
        timer.start();
        let tally = thread::scope(|scope| {
            // If the system refuses a thread, the others do its share.
            let spawn = |_| {
                thread::Builder::new()
                    .spawn_scoped(scope, || work(job, &next))
                    .ok()
            };
            let helpers: Vec<_> = (1..workers).map_while(spawn).collect();
            let mut tally = work(job, &next);
            for helper in helpers {
                tally.merge(
                    &helper
                        .join()
                        .unwrap_or_else(|cause| panic::resume_unwind(cause)),
                );
            }
            tally
        });
        Measurement {
            cpu: timer.stop(),
            tally,
        }
    }
}

/// Walks batches until none is left. `next` is the first tour that no thread has taken.
fn work(job: &Job<'_>, next: &AtomicU64) -> Tally {
    let mut board = (job.new_board)();
    let mut rounds = Vec::new();
    let mut tally = Tally::default();
    loop {
        let first = next.fetch_add(BATCH_TOURS, Ordering::Relaxed);
        if first >= job.tours.end {
            return tally;
        }
        let tours = BATCH_TOURS.min(job.tours.end - first) as usize;
        rounds.resize(tours.div_ceil(64), [Outcome::default(); 64]);
        job.algorithm.batch(
            Batch::new(first, job.streams, job.kernel),
            &mut *board,
            &mut rounds,
        );
        tally.record(first, &rounds.as_flattened()[..tours]);
    }
}
