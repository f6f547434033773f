//! The stopwatch. It asks the system itself, since the usual crates take 4 MB for each system.

#![allow(unsafe_code, reason = "this is the boundary to the system")]

use tour_api::{Microseconds, Timer};

pub fn timing() -> Box<dyn Timer> {
    Box::new(Stopwatch {
        at_start: microseconds_used(),
    })
}

struct Stopwatch {
    at_start: u64,
}

impl Timer for Stopwatch {
    fn start(&mut self) {
        self.at_start = microseconds_used();
    }

    fn stop(&mut self) -> Microseconds {
        Microseconds(microseconds_used() - self.at_start)
    }
}

#[cfg(unix)]
fn microseconds_used() -> u64 {
    // SAFETY: this is its type. POSIX makes its unit a microsecond.
    unsafe extern "C" {
        safe fn clock() -> std::ffi::c_ulong;
    }
    clock() as _
}

#[cfg(windows)]
fn microseconds_used() -> u64 {
    const THIS_PROCESS: isize = -1;
    // SAFETY: this is its type. Each time is 64 bits, in units of 100 ns.
    unsafe extern "system" {
        safe fn GetProcessTimes(
            process: isize,
            created: &mut u64,
            ended: &mut u64,
            kernel: &mut u64,
            user: &mut u64,
        ) -> i32;
    }
    let mut kernel = 0;
    let mut user = 0;
    GetProcessTimes(THIS_PROCESS, &mut 0, &mut 0, &mut kernel, &mut user);
    (kernel + user) / 10
}
