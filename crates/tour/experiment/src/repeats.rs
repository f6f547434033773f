//! Walks the tours of a short run again and again, for the clock only.
//!
//! 64 tours take a few microseconds. One reading of so short a time is mostly the cost of reading
//! the clock, and of bringing the code into the caches. So the same tours are repeated until those
//! costs no longer matter, and the time is divided by the number of repeats. The counts are those of
//! one pass.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use web_time::Instant;

/// Long enough for the costs of starting to be about 1% of the reading. A run that is repeated takes
/// up to twice this.
pub const STEADY_TIME: Duration = Duration::from_millis(10);

/// The repeats of one job, which its threads share.
pub struct Repeats {
    /// Each tour's share of the time that the run should take.
    least_seconds_per_tour: f64,
    walked: AtomicU64,
}

impl Repeats {
    /// For a job that is part of a run of `tours`, which should take `least_time` in all.
    pub(crate) fn new(least_time: Duration, tours: u64) -> Self {
        let least_seconds_per_tour = least_time.as_secs_f64() / tours as f64;
        Self {
            least_seconds_per_tour,
            walked: AtomicU64::new(0),
        }
    }

    /// Calls `walk`, which walks a batch of so many tours, until the batch has had its share of time.
    pub fn walk(&self, tours: u64, mut walk: impl FnMut()) {
        let share = self.least_seconds_per_tour * tours as f64;
        let mut passes = 0_u32;
        // The fastest pass counts, because the process may have been kept waiting in the others.
        let mut fastest_pass = f64::INFINITY;
        loop {
            // Doubling keeps the readings of the clock few.
            let more = passes.max(1);
            let began = Instant::now();
            for _ in 0..more {
                walk();
            }
            let seconds = began.elapsed().as_secs_f64();
            passes += more;
            // A coarse clock may not have moved.
            if seconds > 0.0 {
                fastest_pass = fastest_pass.min(seconds / f64::from(more));
            }
            if share == 0.0 || (seconds > 0.0 && fastest_pass * f64::from(passes) >= share) {
                break;
            }
        }
        self.walked
            .fetch_add(tours * u64::from(passes), Ordering::Relaxed);
    }

    /// The tours that [`walk`](Self::walk) has walked, each counted as often as it was walked.
    pub(crate) fn walked(&self) -> u64 {
        self.walked.load(Ordering::Relaxed)
    }
}
