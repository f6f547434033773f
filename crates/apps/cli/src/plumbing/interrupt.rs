//! Ctrl-C, `kill` and a closed terminal. The process dies of the signal, so that a shell's loop ends
//! too, but picks the moment.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering};
use std::time::Duration;

/// What a shell reports for a process that died of Ctrl-C.
pub(crate) const STATUS: u8 = 130;

static DEFERRED: AtomicBool = AtomicBool::new(false);
/// The signal that has come, or 0.
static REQUESTED: AtomicI32 = AtomicI32::new(0);
static HELD: Mutex<()> = Mutex::new(());

/// How long a deferring command has to finish. A student's endless loop must not outlive Ctrl-C.
const GRACE: Duration = Duration::from_secs(3);

#[cfg(unix)]
pub(crate) fn catch() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    // A signal that is ignored, as under `nohup` or for a job in the background, stays so.
    let wanted = [SIGINT, SIGTERM, SIGHUP]
        .into_iter()
        .filter(|&signal| !is_ignored(signal));
    if let Ok(mut signals) = signal_hook::iterator::Signals::new(wanted) {
        let _ = std::thread::Builder::new().spawn(move || signals.forever().next().map(on_signal));
    }
}

#[cfg(unix)]
#[allow(
    unsafe_code,
    reason = "only the C library tells how a signal is handled"
)]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: zeros are a valid `sigaction`. Given no new action, the call only fills in the old.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
pub(crate) fn catch() {
    const SIGINT: i32 = 2;
    let _ = ctrlc::try_set_handler(|| on_signal(SIGINT));
}

fn on_signal(signal: i32) {
    REQUESTED.store(signal, Ordering::Relaxed);
    if DEFERRED.load(Ordering::Relaxed) {
        std::thread::sleep(GRACE);
    }
    die()
}

/// For a command that has something to print before it goes. It must then ask [`go_on`].
pub(crate) fn defer() {
    DEFERRED.store(true, Ordering::Relaxed);
}

/// Breaks once a signal has come.
pub(crate) fn go_on() -> ControlFlow<()> {
    if REQUESTED.load(Ordering::Relaxed) != 0 {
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
    let _ = signal_hook::low_level::emulate_default_handler(REQUESTED.load(Ordering::Relaxed));
    std::process::exit(STATUS.into())
}
