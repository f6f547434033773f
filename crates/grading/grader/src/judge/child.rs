//! Runs a program within limits, and leaves nothing of it running.
//!
//! This guards against mistakes, not against malice: the program has the caller's rights.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

use super::{Error, MustStop};

/// What a program may use.
#[derive(Clone, Copy)]
pub struct Limits {
    /// Of CPU time for each process. With waiting, the whole may take four times as long.
    pub seconds: u64,
    /// Of address space for each process.
    pub memory_mib: u64,
    /// For any one file, which its output is too.
    pub file_mib: u64,
    /// Whether its output is kept. If not, it may print without limit.
    pub keeps_output: bool,
}

/// How a program ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// By itself, with this status.
    Exited(i32),
    OutOfTime,
    /// At the limit on files and output.
    Flooded,
    /// Of a signal, which is named.
    Crashed(&'static str),
}

/// What a program did.
pub struct Ran {
    pub end: End,
    /// Standard output and standard error together.
    pub output: String,
}

/// Whatever a program starts inherits this variable, by which it is found again.
const MARK: &str = "TOUR_GRADING";

/// Runs a command in a folder. A program that asks for a number is answered `input`.
pub fn run(
    command: &[&OsStr],
    input: &str,
    folder: &Path,
    limits: Limits,
    stop: MustStop<'_>,
) -> Result<Ran, Error> {
    static RUNS: AtomicU64 = AtomicU64::new(0);
    let mark = format!("{}.{}", std::process::id(), RUNS.fetch_add(1, Ordering::Relaxed));
    let (mut answers, mut output) = (tempfile::tempfile()?, tempfile::tempfile()?);
    answers.write_all(input.as_bytes())?;
    answers.rewind()?;
    let sink = || {
        if limits.keeps_output { output.try_clone().map(Stdio::from) } else { Ok(Stdio::null()) }
    };

    let Limits { seconds, memory_mib, file_mib, .. } = limits;
    let (kib, blocks, hard) = (memory_mib << 10, file_mib << 11, seconds + 2);
    // A limit that is already lower, or that the system lacks, is left as it is.
    let script = format!(
        "{{ ulimit -c 0; ulimit -s 8192; ulimit -v {kib}; ulimit -f {blocks}; ulimit -S -t {seconds}; \
         ulimit -H -t {hard}; }} 2>/dev/null; exec \"$@\""
    );
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, "sh"]).args(command).current_dir(folder);
    shell.env(MARK, &mark).env("TMPDIR", folder).env("LC_ALL", "C").env("MALLOC_ARENA_MAX", "2");
    shell.env_remove("MAKEFLAGS").stdin(answers).stdout(sink()?).stderr(sink()?);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut shell, 0);
    let mut child = shell.spawn()?;

    let deadline = Instant::now() + Duration::from_secs(4 * seconds);
    let is_in_time = wait(&mut child, deadline, stop);
    if !is_in_time {
        // A probe writes down its board when it is told that time is up.
        signal_group(&mut child, true);
        wait(&mut child, Instant::now() + Duration::from_millis(500), stop);
    }
    signal_group(&mut child, false);
    let status = child.wait()?;
    end_marked(&OsString::from(format!("{MARK}={mark}")));
    if stop() {
        return Err(Error::Stopped);
    }
    let end = if is_in_time { end_of(status) } else { End::OutOfTime };
    Ok(Ran { end, output: text_of(&mut output)? })
}

/// Whether the child ended by the deadline.
fn wait(child: &mut Child, deadline: Instant, stop: MustStop<'_>) -> bool {
    while !has_ended(child) {
        if Instant::now() > deadline || stop() {
            return false;
        }
        std::thread::sleep(Duration::from_millis(3));
    }
    true
}

/// Ends the processes that have left the child's group.
fn end_marked(mark: &OsString) {
    let wanted = ProcessRefreshKind::nothing().without_tasks().with_environ(UpdateKind::Always);
    loop {
        let mut system = System::new();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let marked = system.processes().values().filter(|found| found.environ().contains(mark));
        if marked.filter(|found| found.kill()).count() == 0 {
            return;
        }
    }
}

fn text_of(file: &mut File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

#[cfg(unix)]
use unix::{end_of, has_ended, signal_group};

#[cfg(unix)]
mod unix {
    use std::os::unix::process::ExitStatusExt;

    use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

    use super::{Child, End, ExitStatus};

    /// The child is not reaped, so its number cannot pass to a stranger before its group is ended.
    pub(super) fn has_ended(child: &mut Child) -> bool {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        !matches!(waitid(WaitId::Pid(Pid::from_child(child)), options), Ok(None))
    }

    pub(super) fn signal_group(child: &mut Child, gently: bool) {
        // The group may be gone already.
        let signal = if gently { Signal::XCPU } else { Signal::KILL };
        let _ = kill_process_group(Pid::from_child(child), signal);
    }

    pub(super) fn end_of(status: ExitStatus) -> End {
        match status.signal().map(Signal::from_named_raw) {
            None => End::Exited(status.code().unwrap_or_default()),
            Some(Some(Signal::XCPU)) => End::OutOfTime,
            Some(Some(Signal::XFSZ)) => End::Flooded,
            Some(Some(Signal::SEGV | Signal::BUS)) => End::Crashed("a segmentation fault"),
            Some(Some(Signal::FPE)) => End::Crashed("a division by zero"),
            Some(Some(Signal::ABORT)) => End::Crashed("an abort"),
            Some(Some(Signal::ILL | Signal::TRAP)) => End::Crashed("an illegal instruction"),
            Some(_) => End::Crashed("a signal"),
        }
    }
}

#[cfg(not(unix))]
use other::{end_of, has_ended, signal_group};

#[cfg(not(unix))]
mod other {
    use super::{Child, End, ExitStatus};

    pub(super) fn has_ended(child: &mut Child) -> bool {
        !matches!(child.try_wait(), Ok(None))
    }

    pub(super) fn signal_group(child: &mut Child, _: bool) {
        let _ = child.kill();
    }

    pub(super) fn end_of(status: ExitStatus) -> End {
        End::Exited(status.code().unwrap_or_default())
    }
}
