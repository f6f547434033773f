//! Ctrl-C, which ends the process with status 130.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

static DEFERRED: AtomicBool = AtomicBool::new(false);
static REQUESTED: AtomicBool = AtomicBool::new(false);

/// How long a deferring command has to finish. A student's endless loop must not outlive Ctrl-C.
const GRACE: Duration = Duration::from_secs(5);

pub(crate) fn catch() {
    // Without the handler the signal itself ends the process, which is no reason to refuse the run.
    let _ = ctrlc::set_handler(|| {
        REQUESTED.store(true, Ordering::Relaxed);
        if DEFERRED.load(Ordering::Relaxed) {
            std::thread::sleep(GRACE);
        }
        std::process::exit(130);
    });
}

/// For a command that has something to print before it goes. It must then watch [`go_on`].
pub(crate) fn defer() {
    DEFERRED.store(true, Ordering::Relaxed);
}

/// Breaks once Ctrl-C has been pressed.
pub(crate) fn go_on() -> ControlFlow<()> {
    if REQUESTED.load(Ordering::Relaxed) {
        ControlFlow::Break(())
    } else {
        ControlFlow::Continue(())
    }
}
