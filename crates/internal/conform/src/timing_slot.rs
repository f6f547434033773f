//! The check of `timing`: its readings must agree with the process's CPU clock.

use std::thread;
use std::time::Duration;

use cpu_time::{ProcessTime, ThreadTime};
use tour_api::Timer;

const TRIAL: Duration = Duration::from_millis(100);

/// Allows for a clock that moves in coarse ticks.
const SLACK: Duration = Duration::from_millis(25);

pub(crate) fn check(new_timer: fn() -> Box<dyn Timer>) -> Result<(), String> {
    let trials: [(&str, fn(), &str); 4] = [
        ("work", work, "Is the answer in microseconds?"),
        ("more work", work, "Does `start` go back to zero?"),
        ("sleep", || thread::sleep(TRIAL), "Waiting uses no CPU time: is this a wall clock?"),
        ("work on another thread", work_elsewhere, "Every thread of the process must be counted."),
    ];
    let mut timer = new_timer();
    for (name, trial, hint) in trials {
        // The timer's span lies between an inner and an outer one.
        let outer = ProcessTime::now();
        timer.start();
        let inner = ProcessTime::now();
        trial();
        let (least, reading, most) = (inner.elapsed(), timer.stop().0, outer.elapsed());
        if !(least.saturating_sub(SLACK)..=most + SLACK).contains(&Duration::from_micros(reading)) {
            let used = least.as_micros();
            return Err(format!(
                "Timing {name}, it reads {reading}, but {used} microseconds of CPU time were used. {hint}"
            ));
        }
    }
    Ok(())
}

fn work() {
    let started = ThreadTime::now();
    while started.elapsed() < TRIAL {}
}

fn work_elsewhere() {
    thread::scope(|scope| {
        scope.spawn(work);
    });
}
