//! Ctrl-C, for a command that has something to print before it goes.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

static REQUESTED: AtomicBool = AtomicBool::new(false);

/// How long the command has to finish. A student's endless loop must not outlive Ctrl-C.
const GRACE: Duration = Duration::from_secs(5);

/// From now on Ctrl-C sets [`requested`], and ends the process only after a grace period.
pub(crate) fn catch() {
    // Without the handler Ctrl-C ends the process at once, which is no reason to refuse the run.
    let _ = ctrlc::set_handler(|| {
        REQUESTED.store(true, Ordering::Relaxed);
        std::thread::sleep(GRACE);
        std::process::exit(130);
    });
}

/// Whether Ctrl-C has been pressed.
pub(crate) fn requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}
