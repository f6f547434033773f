//! The readings of `timing` must agree with the process's CPU clock.

#![allow(unsafe_code, reason = "the CPU clock is the C library's")]

use std::ffi::c_long;
use std::thread;
use std::time::Duration;

use tour_api::Timer;

// SAFETY: this is C's declaration. The function takes nothing, and may be called at any time.
unsafe extern "C" {
    /// In microseconds, on any POSIX system.
    safe fn clock() -> c_long;
}

const TRIAL: c_long = 100_000;

/// Allows for a clock that moves in coarse ticks.
const SLACK: c_long = 25_000;

pub(crate) fn check(timer: &mut dyn Timer) -> Result<(), String> {
    let trials: [(&str, fn()); 4] = [
        ("work", work),
        ("more work, after a second `start`", work),
        ("sleep", sleep),
        ("work on another thread", work_elsewhere),
    ];
    for (name, trial) in trials {
        // The timer's span lies between an inner and an outer one.
        let outer = clock();
        timer.start();
        let inner = clock();
        trial();
        let least = clock() - inner;
        let reading = timer.stop().0;
        let most = clock() - outer;
        if !reading
            .try_into()
            .is_ok_and(|read| (least - SLACK..=most + SLACK).contains(&read))
        {
            return Err(format!(
                "Timing {name}, it reads {reading}, but {least} microseconds of CPU time were \
                 used."
            ));
        }
    }
    Ok(())
}

fn work() {
    let started = clock();
    while clock() - started < TRIAL {}
}

fn sleep() {
    thread::sleep(Duration::from_micros(TRIAL as u64));
}

fn work_elsewhere() {
    thread::scope(|scope| {
        scope.spawn(work);
    });
}
