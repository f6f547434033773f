//! Ctrl-C. The process dies of the signal, so that a shell's loop ends too, but picks the moment.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// What a shell reports for a process that died of Ctrl-C.
pub(crate) const STATUS: u8 = 130;

static DEFERRED: AtomicBool = AtomicBool::new(false);
static REQUESTED: AtomicBool = AtomicBool::new(false);
static HELD: Mutex<()> = Mutex::new(());

/// How long a deferring command has to finish. A student's endless loop must not outlive Ctrl-C.
const GRACE: Duration = Duration::from_secs(3);

pub(crate) fn catch() {
    // This fails if the signal is ignored, as it is for a job in the background, and leaves it so.
    let _ = ctrlc::try_set_handler(|| {
        REQUESTED.store(true, Ordering::Relaxed);
        if DEFERRED.load(Ordering::Relaxed) {
            std::thread::sleep(GRACE);
        }
        die()
    });
}

/// For a command that has something to print before it goes. It must then ask [`go_on`].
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

/// Does something that must not be left half done.
pub(crate) fn held<T>(work: impl FnOnce() -> T) -> T {
    let _held = HELD.lock();
    work()
}

pub(crate) fn die() -> ! {
    let _held = HELD.lock();
    #[cfg(unix)]
    let _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGINT);
    std::process::exit(STATUS.into())
}
