//! Runs a program within limits, and leaves nothing of it running.
//!
//! This guards against mistakes, not against malice: the program has the caller's rights.

#[cfg_attr(not(unix), path = "child/other.rs")]
#[cfg_attr(unix, path = "child/unix.rs")]
mod system;

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System, UpdateKind};

/// Asked often while a program runs. If it answers yes, the program is ended.
pub type MustStop<'a> = &'a (dyn Fn() -> bool + Sync);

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
        Self { seconds, memory_mib: 1024, file_mib, keeps_output: true }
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

/// Runs a command, which names its folder, on some input.
pub(crate) fn run(
    command: &Command,
    input: &str,
    limits: Limits,
    stop: MustStop<'_>,
) -> io::Result<Ran> {
    static RUNS: AtomicU64 = AtomicU64::new(0);
    // Of one width, since the environment's size moves the stack.
    let mark = format!("{:010}.{:010}", std::process::id(), RUNS.fetch_add(1, Ordering::Relaxed));
    let mut answers = tempfile::tempfile()?;
    answers.write_all(input.as_bytes())?;
    answers.rewind()?;
    let (output, errors) = (tempfile::tempfile()?, tempfile::tempfile()?);
    let sink = if limits.keeps_output { output.try_clone()?.into() } else { Stdio::null() };

    let mut shell = under_limits(command, limits);
    shell.env(MARK, &mark).stdin(answers).stdout(sink).stderr(errors.try_clone()?);
    let mut child = system::start(&mut shell)?;
    let mut watch = Watch::new(&child, limits, [&output, &errors]);
    let overrun = watch.until_end(&mut child, stop);
    if matches!(overrun, Some(End::Idle | End::OutOfTime)) {
        system::say_time_is_up(&mut child);
    }
    system::kill_group(&mut child);
    let status = child.wait()?;
    end_marked(&OsString::from(format!("{MARK}={mark}")));
    if stop() {
        return Err(io::ErrorKind::Interrupted.into());
    }
    let end = overrun.unwrap_or_else(|| watch.explain(system::end_of(status)));
    Ok(Ran { end, output: text_of(output)?, errors: text_of(errors)?, limits })
}

/// A limit that is already lower, or that the system lacks, is left as it is. Memory is limited by
/// what is writable and not by addresses, of which Java reserves many gigabytes.
fn under_limits(command: &Command, limits: Limits) -> Command {
    let Limits { seconds, memory_mib, file_mib, .. } = limits;
    let is_sanitized = command.get_envs().any(|(name, _)| name == SANITIZER_OPTIONS);
    let kib = if is_sanitized { "unlimited".to_owned() } else { (memory_mib << 10).to_string() };
    let (blocks, hard) = (file_mib << 11, seconds + 2);
    let script = format!(
        "{{ ulimit -c 0; ulimit -s 8192; ulimit -d {kib}; ulimit -f {blocks}; ulimit -S -t {seconds}; \
         ulimit -H -t {hard}; }} 2>/dev/null; exec \"$@\""
    );
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, "sh"]).arg(command.get_program()).args(command.get_args());
    if let Some(folder) = command.get_current_dir() {
        shell.current_dir(folder).env("TMPDIR", folder);
    }
    for name in ["MAKEFLAGS", "MAKELEVEL", "DISPLAY", "WAYLAND_DISPLAY", SANITIZER_OPTIONS] {
        shell.env_remove(name);
    }
    shell.env("LC_ALL", "C").env("MALLOC_ARENA_MAX", "2");
    shell.envs(variables(command));
    shell
}

/// The variables that a command sets.
pub(crate) fn variables(command: &Command) -> impl Iterator<Item = (&OsStr, &OsStr)> {
    command.get_envs().filter_map(|(name, value)| Some((name, value?)))
}

/// Holds a process to the limits that `ulimit` cannot: macOS has none for memory, Java and Python
/// outlive that on files, and none counts waiting.
struct Watch<'a> {
    system: System,
    process: Pid,
    limits: Limits,
    outputs: [&'a File; 2],
    most_memory_mib: u64,
    cpu: Duration,
    waited: Duration,
}

impl<'a> Watch<'a> {
    /// A short program is over before the first look.
    const BETWEEN_LOOKS: Duration = Duration::from_millis(25);

    fn new(child: &Child, limits: Limits, outputs: [&'a File; 2]) -> Self {
        let (system, process) = (System::new(), Pid::from_u32(child.id()));
        let (cpu, waited) = Default::default();
        Self { system, process, limits, outputs, most_memory_mib: 0, cpu, waited }
    }

    /// `None` if the child ends within the limits.
    fn until_end(&mut self, child: &mut Child, stop: MustStop<'_>) -> Option<End> {
        let mut looked = Instant::now();
        while !system::has_ended(child) {
            if stop() {
                return Some(End::Killed);
            }
            if looked.elapsed() > Self::BETWEEN_LOOKS {
                looked = Instant::now();
                if let Some(overrun) = self.look() {
                    return Some(overrun);
                }
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        None
    }

    /// Only a process that is found asleep is charged for waiting, so a busy or suspended machine
    /// changes no verdict.
    fn look(&mut self) -> Option<End> {
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
        let only = ProcessesToUpdate::Some(&[self.process]);
        self.system.refresh_processes_specifics(only, true, wanted);
        let process = self.system.process(self.process);
        let cpu_before = self.cpu;
        if let Some(process) = process {
            self.most_memory_mib = self.most_memory_mib.max(process.memory() >> 20);
            self.cpu = Duration::from_millis(process.accumulated_cpu_time());
        }
        if self.cpu == cpu_before && process.is_none_or(|it| it.status() != ProcessStatus::Run) {
            self.waited += Self::BETWEEN_LOOKS;
        }
        if self.most_memory_mib > self.limits.memory_mib {
            Some(End::OutOfMemory)
        } else if self.is_flooded() {
            Some(End::Flooded)
        } else if self.cpu.as_secs() > self.limits.seconds {
            Some(End::OutOfTime)
        } else {
            (self.waited.as_secs() >= 4 * self.limits.seconds).then_some(End::Idle)
        }
    }

    fn is_flooded(&self) -> bool {
        let lengths = self.outputs.iter().flat_map(|file| file.metadata()).map(|file| file.len());
        lengths.max() >= Some(self.limits.file_mib << 20)
    }

    /// A container with less memory than the limit kills a program without a word.
    fn explain(&self, end: End) -> End {
        match end {
            _ if self.is_flooded() => End::Flooded,
            End::Killed if self.cpu.as_secs() >= self.limits.seconds => End::OutOfTime,
            End::Killed if 2 * self.most_memory_mib >= self.limits.memory_mib => End::OutOfMemory,
            end => end,
        }
    }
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

fn text_of(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
