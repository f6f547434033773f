//! The stopwatch as the difference of two readings.

use cpu_time::ProcessTime;
use tour_api::{Microseconds, Timer};

/// Fills the `timing` slot.
pub fn timing() -> Box<dyn Timer> {
    Box::new(PlainTimer {
        at_start: microseconds_used(),
    })
}

struct PlainTimer {
    at_start: u64,
}

fn microseconds_used() -> u64 {
    ProcessTime::now().as_duration().as_micros() as u64
}

impl Timer for PlainTimer {
    fn start(&mut self) {
        self.at_start = microseconds_used();
    }

    fn stop(&mut self) -> Microseconds {
        Microseconds(microseconds_used() - self.at_start)
    }
}
