//! The time limit while input is read. A search asks whether to go on, but a reader does not.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use commands::{Error, TimeLimit};

use super::status;

/// Reading may overrun by so much, so that a short limit still lets a small file be searched.
const GRACE: Duration = Duration::from_millis(300);

static HAS_BEGUN: AtomicBool = AtomicBool::new(false);

/// Ends the process at the limit, unless the work has begun by then.
pub(crate) fn bound_reading(limit: TimeLimit) {
    let Some(left) = limit.left() else { return };
    let watch = move || {
        std::thread::sleep(left.saturating_add(GRACE));
        if !HAS_BEGUN.load(Ordering::Relaxed) {
            let cause = format!("{limit} came while the input was being read. Raise --time-limit.");
            std::process::exit(status::report(Error::GaveUp(cause)).into());
        }
    };
    // Without a thread, the search still keeps the limit.
    let _ = std::thread::Builder::new().spawn(watch);
}

/// Notes that the reading is over: the work has begun, or the command has ended.
pub(crate) fn release() {
    HAS_BEGUN.store(true, Ordering::Relaxed);
}
