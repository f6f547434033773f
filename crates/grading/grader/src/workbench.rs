//! The scratch folder of one grading, with the contracts and probes, and the running of tools there.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::{env, fs, io};

use regex_lite::Regex;
use slots::tool_named_by;
use tempfile::TempDir;

use crate::child::{self, End, Limits, MustStop, Ran};
use crate::verdict::{Halt, Judgement, Outcome};
use crate::wording::beginning;

/// The name and content of each file that submissions are built with.
const KIT: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/kit.rs"));

const REPEATABLE: &str = "libtour-repeatable.so";

const TOOL_LIMITS: Limits =
    Limits { seconds: 30, memory_mib: 4096, file_mib: 256, keeps_output: true };

/// What a tool says when the fault is the machine's.
const MACHINE_FAULTS: [&str; 4] =
    ["No space left on device", "Disk quota exceeded", "internal compiler error", "Killed signal"];

type Made = Result<PathBuf, Halt>;

/// All threads share one.
pub(crate) struct Workbench<'a> {
    _scratch: TempDir,
    folder: PathBuf,
    made: Mutex<HashMap<String, Arc<OnceLock<Made>>>>,
    stop: MustStop<'a>,
}

impl<'a> Workbench<'a> {
    pub(crate) fn new(stop: MustStop<'a>) -> io::Result<Self> {
        let scratch = tempfile::Builder::new().prefix("tour-grade-").tempdir()?;
        let folder = fs::canonicalize(scratch.path())?;
        for (name, content) in KIT {
            let file = folder.join(name);
            file.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::write(file, content)?;
        }
        Ok(Self { _scratch: scratch, folder, made: Mutex::default(), stop })
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    /// Makes something of the grader's own, the first time that it is asked for. `make` is given a
    /// new folder, and any failure is the machine's.
    pub(crate) fn once(&self, name: &str, make: impl FnOnce(&Path) -> Made) -> Made {
        let mut made = self.made.lock().unwrap_or_else(PoisonError::into_inner);
        let cell = Arc::clone(made.entry(name.to_owned()).or_default());
        drop(made);
        let make_in_folder = || {
            let folder = tempfile::tempdir_in(&self.folder)?.keep();
            make(&folder).map_err(|halt| match halt {
                Halt::Fault(cause) | Halt::Doubt(cause) => {
                    Halt::Tools(format!("{name} fails on the grader's own code. {cause}"))
                }
                other => other,
            })
        };
        cell.get_or_init(make_in_folder).clone()
    }

    /// Runs a compiler or the like. It returns what the tool printed, also if it reports a failure.
    pub(crate) fn try_tool(&self, command: &Command) -> Result<Result<String, String>, Halt> {
        let ran = child::run(command, "", TOOL_LIMITS, self.stop)?;
        let messages = ran.errors + &ran.output;
        match ran.end {
            End::Exited(0) => Ok(Ok(messages)),
            _ if MACHINE_FAULTS.iter().any(|words| messages.contains(words)) => {
                Err(Halt::Tools(format!("a tool failed.{}", beginning(&messages))))
            }
            // The shell's status for a program that it cannot find.
            End::Exited(127) if !messages.contains("./") => {
                Err(Halt::Tools(format!("a tool is not installed.{}", beginning(&messages))))
            }
            End::Exited(_) => Ok(Err(messages)),
            _ => Err(Halt::Doubt(
                "Its build was stopped, at a limit on time, memory or output or by a crash.".into(),
            )),
        }
    }

    /// Runs a tool, whose failure is a fault with these words and its first messages.
    pub(crate) fn tool(&self, command: &Command, fault: &str) -> Result<String, Halt> {
        self.try_tool(command)?
            .map_err(|messages| format!("{fault}{}", beginning(&messages)).into())
    }

    /// Runs a student's program.
    pub(crate) fn run(&self, command: &Command, input: &str, limits: Limits) -> Result<Ran, Halt> {
        let ran = child::run(command, input, limits, self.stop)?;
        // The shell's status for a program that it may not start, as on a `noexec` file system.
        if ran.end == End::Exited(126) && ran.errors.contains("exec: ") {
            let cause = "programs may not run from the scratch folder. Set TMPDIR to another.";
            return Err(Halt::Tools(cause.to_owned()));
        }
        Ok(ran)
    }

    /// Makes a command do the same in every run, where this machine allows that.
    pub(crate) fn make_repeatable(&self, command: &mut Command) {
        // `LD_PRELOAD` cannot hold a path with a space.
        if let Some(folder) = self.repeatable_library() {
            let others = env::var_os("LD_LIBRARY_PATH").filter(|others| !others.is_empty());
            let folders = [folder].into_iter().chain(others.iter().flat_map(env::split_paths));
            if let Ok(folders) = env::join_paths(folders) {
                command.env("LD_LIBRARY_PATH", folders).env("LD_PRELOAD", REPEATABLE);
            }
        }
    }

    /// The folder of the library that is made from `kit/repeatable.c`.
    pub(crate) fn repeatable_library(&self) -> Option<PathBuf> {
        let build = |folder: &Path| {
            let mut compile = tool_named_by("CC", "cc");
            compile.args(["-shared", "-fPIC", "-O2", "-w", "-o", REPEATABLE]);
            compile.arg(self.folder.join("kit/repeatable.c")).arg("-ldl").current_dir(folder);
            self.tool(&compile, "").map(|_| folder.to_owned())
        };
        cfg!(target_os = "linux").then(|| self.once("cc", build).ok())?
    }

    pub(crate) fn judgement(&self, outcome: Outcome) -> Judgement {
        let mut judgement = Judgement::of(outcome);
        for text in judgement.findings.iter_mut().chain(&mut judgement.tool_fault) {
            *text = self.without_scratch_paths(text);
        }
        judgement
    }

    /// A finding as it would read in the student's own folder.
    fn without_scratch_paths(&self, text: &str) -> String {
        let ours = regex_lite::escape(&self.folder.to_string_lossy());
        let paths = Regex::new(&format!(r"{ours}/(\.tmp\w+/(submission/)?)?"));
        paths.map_or_else(|_| text.to_owned(), |paths| paths.replace_all(text, "").into_owned())
    }
}
