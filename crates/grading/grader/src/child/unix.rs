//! Processes and signals on Unix.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

use super::End;

pub(super) fn start(command: &mut Command) -> io::Result<Child> {
    // Addresses are a source of chance too. A container may refuse this, and they then stay one.
    #[cfg(target_os = "linux")]
    #[allow(unsafe_code, reason = "rustix lacks this system call")]
    // SAFETY: it takes a number, and changes only how this thread's children are laid out.
    unsafe {
        libc::personality(libc::ADDR_NO_RANDOMIZE as _)
    };
    let child = command.process_group(0).spawn()?;
    let process = Some(Pid::from_child(&child));
    // However many processes it starts, the grader must get its turn to end them. These calls fail
    // only if the child has ended, or has lower limits already.
    let _ = rustix::process::setpriority_pgrp(process, LOW_PRIORITY);
    #[cfg(target_os = "linux")]
    if let Some(most) = most_threads_of_the_user() {
        let limit = rustix::process::Rlimit {
            current: Some(most),
            maximum: Some(most),
        };
        let _ = rustix::process::prlimit(process, rustix::process::Resource::Nproc, limit);
    }
    Ok(child)
}

const LOW_PRIORITY: i32 = 10;

/// The kernel's limit counts all of the user's threads. It is set far above the grader's own limit,
/// so that one submission cannot use up what another needs before it is noticed.
#[cfg(target_os = "linux")]
fn most_threads_of_the_user() -> Option<u64> {
    let load = std::fs::read_to_string("/proc/loadavg").ok()?;
    let all_threads: u64 = load.split([' ', '/']).nth(4)?.parse().ok()?;
    Some(all_threads + 16 * super::MOST_PROCESSES as u64)
}

/// It is 0 where there is no `/proc`.
pub(super) fn processes_in_group(group: u32) -> usize {
    let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    let numbers = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    // The kernel's own threads are in no group, which rustix does not expect.
    #[allow(unsafe_code, reason = "the C library returns any group")]
    // SAFETY: the call takes a number and returns one.
    let group_of = |process| unsafe { libc::getpgid(process) };
    numbers
        .filter(|&process| group_of(process) == group as i32)
        .count()
}

/// The child is not reaped, so its number cannot pass to a stranger before its group is ended.
pub(super) fn has_ended(child: &mut Child) -> bool {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    !matches!(
        waitid(WaitId::Pid(Pid::from_child(child)), options),
        Ok(None)
    )
}

/// A probe then writes down its board, for which it gets a moment.
pub(super) fn say_time_is_up(child: &mut Child) {
    let _ = kill_process_group(Pid::from_child(child), Signal::XCPU);
    let told = Instant::now();
    while !has_ended(child) && told.elapsed() < Duration::from_millis(500) {
        std::thread::sleep(Duration::from_millis(2));
    }
}

pub(super) fn kill_group(child: &mut Child) {
    // The group may be gone already.
    let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
}

pub(super) fn end_of(status: ExitStatus) -> End {
    // A shell reports the signal that ended its command as a status above 128.
    let code = status.code().unwrap_or_default();
    let number = status.signal().unwrap_or(code - 128);
    match Signal::from_named_raw(number) {
        Some(Signal::XCPU) => End::OutOfTime,
        Some(Signal::XFSZ) => End::Flooded,
        Some(Signal::SEGV | Signal::BUS) => End::Crashed("a segmentation fault"),
        Some(Signal::FPE) => End::Crashed("a division by zero"),
        Some(Signal::ABORT) => End::Crashed("an abort"),
        Some(Signal::ILL | Signal::TRAP) => End::Crashed("an illegal instruction"),
        Some(Signal::KILL) => End::Killed,
        _ if status.signal().is_some() => End::Killed,
        _ => End::Exited(code),
    }
}
