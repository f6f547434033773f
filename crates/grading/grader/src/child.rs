//! Runs a program within limits, and leaves nothing of it running.

pub(crate) mod scratch;
#[cfg_attr(not(unix), path = "child/other.rs")]
#[cfg_attr(unix, path = "child/unix.rs")]
mod system;
mod watch;

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

use crate::confinement::{Confinement, Folders};
use watch::Watch;

/// Asked often while a program runs. If it answers yes, the program is ended.
pub type MustStop<'a> = &'a (dyn Fn() -> bool + Sync);

/// The most processes that a program or a build may have at once.
pub(crate) const MOST_PROCESSES: usize = 128;

/// What a program may use.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    /// Of CPU time for each process. It may also wait for four times as long.
    pub seconds: u64,
    /// For each process.
    pub memory_mib: u64,
    /// For any one file, which its output is too.
    pub file_mib: u64,
    /// Whether its standard output is kept. If not, it may print without limit.
    pub keeps_output: bool,
}

impl Limits {
    /// For a student's module or program. All get the same memory.
    pub(crate) fn of_student(seconds: u64, file_mib: u64) -> Self {
        Self {
            seconds,
            memory_mib: 1024,
            file_mib,
            keeps_output: true,
        }
    }
}

/// How a program ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    /// By itself, with this status.
    Exited(i32),
    OutOfTime,
    /// It was still waiting or sleeping when its time was up.
    Idle,
    OutOfMemory,
    /// At the limit on files and output.
    Flooded,
    /// At the limit on all the files of its folder.
    FolderFull,
    TooManyProcesses,
    /// Of a signal, which is named.
    #[cfg_attr(not(unix), expect(dead_code, reason = "there are no signals"))]
    Crashed(&'static str),
    /// By the system or a person, within its limits.
    Killed,
}

/// What a program did.
pub(crate) struct Ran {
    pub end: End,
    pub output: String,
    /// Its standard error.
    pub errors: String,
    pub limits: Limits,
}

/// Whatever a program starts inherits this variable, by which it is found again.
const MARK: &str = "TOUR_GRADING";

/// A sanitizer reserves terabytes that it never uses, so only what it does use is limited.
pub(crate) const SANITIZER_OPTIONS: &str = "ASAN_OPTIONS";

/// Runs a command on some input. Without a confinement, it has the user's rights.
pub(crate) fn run(
    command: &Command,
    folders: Folders<'_>,
    confinement: Option<&Confinement>,
    input: &str,
    limits: Limits,
    stop: MustStop<'_>,
) -> io::Result<Ran> {
    static RUNS: AtomicU64 = AtomicU64::new(0);
    // Of one width, since the environment's size moves the stack.
    let mark = format!(
        "{:010}.{:010}",
        std::process::id(),
        RUNS.fetch_add(1, Ordering::Relaxed)
    );
    // A program may open these again as `/dev/stdin` and the like, so they lie where it has rights.
    let nameless_file = || tempfile::tempfile_in(folders.writable);
    let mut answers = nameless_file()?;
    answers.write_all(input.as_bytes())?;
    answers.rewind()?;
    let output = nameless_file()?;
    let errors = nameless_file()?;
    let sink = if limits.keeps_output {
        output.try_clone()?.into()
    } else {
        Stdio::null()
    };

    let current = command.get_current_dir().unwrap_or(folders.writable);
    let mut shell = match confinement {
        Some(confinement) => confinement.shell(folders, current)?,
        None => Command::new("sh"),
    };
    add_under_limits(&mut shell, command, current, limits);
    shell
        .env(MARK, &mark)
        .stdin(answers)
        .stdout(sink)
        .stderr(errors.try_clone()?);
    let mut child = system::start(&mut shell)?;
    let mut watch = Watch::new(&child, limits, [&output, &errors], folders.writable);
    let overrun = watch.until_end(&mut child, stop);
    if matches!(overrun, Some(End::Idle | End::OutOfTime)) {
        system::say_time_is_up(&mut child);
    }
    system::kill_group(&mut child);
    let status = child.wait()?;
    end_marked(&OsString::from(format!("{MARK}={mark}")));
    if confinement.is_some() {
        scratch::remove_traps(folders.writable, folders.own);
    }
    if stop() {
        return Err(io::ErrorKind::Interrupted.into());
    }
    let end = overrun.unwrap_or_else(|| watch.explain(system::end_of(status)));
    Ok(Ran {
        end,
        output: text_of(output)?,
        errors: text_of(errors)?,
        limits,
    })
}

/// Has the shell set the limits, and then become the command.
///
/// A limit that is already lower, or that the system lacks, is left as it is. Memory is limited by
/// what is writable and not by addresses, of which Java reserves many gigabytes.
fn add_under_limits(shell: &mut Command, command: &Command, current: &Path, limits: Limits) {
    let Limits {
        seconds,
        memory_mib,
        file_mib,
        ..
    } = limits;
    let is_sanitized = command
        .get_envs()
        .any(|(name, _)| name == SANITIZER_OPTIONS);
    let kib = if is_sanitized {
        "unlimited".to_owned()
    } else {
        (memory_mib << 10).to_string()
    };
    let blocks = file_mib << 11;
    let hard = seconds + 2;
    let script = format!(
        "{{ ulimit -c 0; ulimit -s 8192; ulimit -d {kib}; ulimit -f {blocks}; ulimit -S -t {seconds}; \
         ulimit -H -t {hard}; }} 2>/dev/null; exec \"$@\""
    );
    shell
        .args(["-c", &script, "sh"])
        .arg(command.get_program())
        .args(command.get_args());
    shell.current_dir(current).env("TMPDIR", current);
    for name in [
        "MAKEFLAGS",
        "MAKELEVEL",
        "DISPLAY",
        "WAYLAND_DISPLAY",
        SANITIZER_OPTIONS,
    ] {
        shell.env_remove(name);
    }
    // Messages are then in English, and a file may have any name.
    let locale = if cfg!(target_os = "macos") {
        "en_US.UTF-8"
    } else {
        "C.UTF-8"
    };
    shell
        .env_remove("LANGUAGE")
        .env("LC_ALL", locale)
        .env("MALLOC_ARENA_MAX", "2");
    shell.envs(variables(command));
}

/// The variables that a command sets.
pub(crate) fn variables(command: &Command) -> impl Iterator<Item = (&OsStr, &OsStr)> {
    command
        .get_envs()
        .filter_map(|(name, value)| Some((name, value?)))
}

/// Ends the processes that have left the child's group.
fn end_marked(mark: &OsString) {
    let wanted = ProcessRefreshKind::nothing()
        .without_tasks()
        .with_environ(UpdateKind::Always);
    loop {
        let mut system = System::new();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let marked = system
            .processes()
            .values()
            .filter(|found| found.environ().contains(mark));
        if marked.filter(|found| found.kill()).count() == 0 {
            return;
        }
    }
}

fn text_of(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
