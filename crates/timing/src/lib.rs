//! A stopwatch for CPU time.
//!
//! ```
//! let mut timer = timing::timing();
//! timer.start();
//! let sum: u64 = (0..1_000_000).map(std::hint::black_box).sum();
//! println!("{sum} took {} microseconds", timer.stop().0);
//! ```

use cpu_time::ProcessTime;
use tour_api::{Microseconds, Timer};

/// Fills the `timing` slot.
pub fn timing() -> Box<dyn Timer> {
    Box::new(Stopwatch {
        started: ProcessTime::now(),
    })
}

/// Reads the process's clock, because a thread's clock would miss the driver's workers.
struct Stopwatch {
    started: ProcessTime,
}

impl Timer for Stopwatch {
    fn start(&mut self) {
        self.started = ProcessTime::now();
    }

    fn stop(&mut self) -> Microseconds {
        // Rounded to the nearest, so that many short readings add up without a bias.
        Microseconds(((self.started.elapsed().as_nanos() + 500) / 1000) as u64)
    }
}
