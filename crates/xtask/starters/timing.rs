//! A stopwatch for CPU time: the work of all the process's threads, without the waiting.
//!
//! Author: your name, course and section

use tour_api::{Microseconds, Timer};

/// Fills the `timing` slot. The program looks for a function of this name.
pub fn timing() -> Box<dyn Timer> {
    Box::new(MyTimer {})
}

struct MyTimer {
    // Your field goes here: the clock's reading at the last start.
}

// `std::time::Instant` is a wall clock, and will not do. The system has a CPU clock, which the crate
// `cpu-time` offers as `ProcessTime`, and the C library as `clock()`.
impl Timer for MyTimer {
    /// Starts again from zero.
    fn start(&mut self) {}

    /// The CPU time used since the last start.
    fn stop(&mut self) -> Microseconds {
        Microseconds(0)
    }
}
