//! The scratch folder of one grading, and the running of tools and programs there.
//!
//! ```text
//! shared/             the kit, and what the grader makes of it once. Students' code may read it.
//! work/               a folder for each submission. A build may read and write its own.
//!   X/submission/     the student's files. A run may write only the subfolder of X that it starts in.
//! ```

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::{env, fs, io};

use regex_lite::Regex;
use slots::tool_named_by;
use tempfile::TempDir;

use crate::child::{self, End, Limits, MustStop, Ran};
use crate::confinement::{Confinement, Folders};
use crate::files;
use crate::verdict::{Evidence, Halt, Judgement, Outcome};
use crate::wording::{beginning, without_escapes};

/// The name and content of each file that submissions are built with.
const KIT: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/kit.rs"));

const REPEATABLE: &str = "libtour-repeatable.so";

const TOOL_LIMITS: Limits = Limits {
    seconds: 30,
    memory_mib: 4096,
    file_mib: 256,
    keeps_output: true,
};

/// What a tool says when the fault is the machine's.
const MACHINE_FAULTS: [&str; 4] = [
    "No space left on device",
    "Disk quota exceeded",
    "internal compiler error",
    "Killed signal",
];

type Made = Result<PathBuf, Halt>;

/// All threads share one.
pub(crate) struct Workbench<'a> {
    _scratch: TempDir,
    top: PathBuf,
    shared: PathBuf,
    work: PathBuf,
    confinement: Option<Confinement>,
    made: Mutex<HashMap<String, Arc<OnceLock<Made>>>>,
    stop: MustStop<'a>,
}

impl<'a> Workbench<'a> {
    /// Nothing is confined yet.
    pub(crate) fn new(stop: MustStop<'a>) -> io::Result<Self> {
        let scratch = tempfile::Builder::new().prefix("tour-grade-").tempdir()?;
        let top = fs::canonicalize(scratch.path())?;
        let shared = top.join("shared");
        let work = top.join("work");
        fs::create_dir(&work)?;
        for (name, content) in KIT {
            files::write(&shared.join(name), content)?;
        }
        let made = Mutex::default();
        Ok(Self {
            _scratch: scratch,
            top,
            shared,
            work,
            confinement: None,
            made,
            stop,
        })
    }

    /// Confines all students' code from now on. It may also read `lent`, and never `private`.
    pub(crate) fn confine(
        &mut self,
        mut lent: Vec<PathBuf>,
        private: &[PathBuf],
    ) -> io::Result<()> {
        lent.push(self.shared.clone());
        self.confinement = Some(Confinement::new(lent, private, &self.work)?);
        Ok(())
    }

    pub(crate) fn shared(&self) -> &Path {
        &self.shared
    }

    /// Where each submission gets its scratch folder.
    pub(crate) fn work(&self) -> &Path {
        &self.work
    }

    /// The folder so many levels below `work/` in which a command starts.
    fn enclosing(&self, command: &Command, levels: usize) -> io::Result<PathBuf> {
        let inside = command
            .get_current_dir()
            .and_then(|path| path.strip_prefix(&self.work).ok());
        let inside = inside.filter(|inside| inside.iter().count() >= levels);
        let inside =
            inside.ok_or_else(|| io::Error::other("a command is outside its scratch folder"))?;
        Ok(self
            .work
            .join(PathBuf::from_iter(inside.iter().take(levels))))
    }

    /// Makes something of the grader's own, the first time that it is asked for. `make` is given a
    /// new folder, and any failure is the machine's.
    pub(crate) fn once(&self, name: &str, make: impl FnOnce(&Path) -> Made) -> Made {
        let mut made = self.made.lock().unwrap_or_else(PoisonError::into_inner);
        let cell = Arc::clone(made.entry(name.to_owned()).or_default());
        drop(made);
        let make_in_folder = || {
            let folder = tempfile::tempdir_in(&self.shared)?.keep();
            make(&folder).map_err(|halt| match halt {
                Halt::Fault(cause) | Halt::Doubt(cause) => {
                    Halt::Tools(format!("{name} fails on the grader's own code. {cause}"))
                }
                other => other,
            })
        };
        cell.get_or_init(make_in_folder).clone()
    }

    /// Runs a compiler or the like on a student's files. It returns what the tool printed, also if it
    /// reports a failure.
    pub(crate) fn try_tool(&self, command: &Command) -> Result<Result<String, String>, Halt> {
        let own = &self.enclosing(command, 1)?;
        let folders = Folders { own, writable: own };
        let confinement = self.confinement.as_ref();
        tool_messages(child::run(
            command,
            folders,
            confinement,
            "",
            TOOL_LIMITS,
            self.stop,
        )?)
    }

    /// Likewise, but with the user's rights. The command must run none of a student's code.
    pub(crate) fn try_own_tool(&self, command: &Command) -> Result<Result<String, String>, Halt> {
        let folders = Folders {
            own: &self.shared,
            writable: &self.shared,
        };
        tool_messages(child::run(
            command,
            folders,
            None,
            "",
            TOOL_LIMITS,
            self.stop,
        )?)
    }

    /// Runs a tool on the grader's own code.
    pub(crate) fn own_tool(&self, command: &Command) -> Result<String, Halt> {
        self.try_own_tool(command)?
            .map_err(|messages| beginning(&messages).into())
    }

    /// Runs a tool, whose failure is a fault with these words and its first messages.
    pub(crate) fn tool(&self, command: &Command, fault: &str) -> Result<String, Halt> {
        self.try_tool(command)?
            .map_err(|messages| format!("{fault}{}", beginning(&messages)).into())
    }

    /// Runs a student's program.
    pub(crate) fn run(&self, command: &Command, input: &str, limits: Limits) -> Result<Ran, Halt> {
        let folders = Folders {
            own: &self.enclosing(command, 1)?,
            writable: &self.enclosing(command, 2)?,
        };
        let ran = child::run(
            command,
            folders,
            self.confinement.as_ref(),
            input,
            limits,
            self.stop,
        )?;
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
            let folders = [folder]
                .into_iter()
                .chain(others.iter().flat_map(env::split_paths));
            if let Ok(folders) = env::join_paths(folders) {
                command
                    .env("LD_LIBRARY_PATH", folders)
                    .env("LD_PRELOAD", REPEATABLE);
            }
        }
    }

    /// The object file that is made from `kit/watch_calls.c`. Rust links with `cc` too.
    pub(crate) fn call_hooks(&self) -> Made {
        self.once("cc, for watching calls,", |folder| {
            let mut compile = Command::new("cc");
            compile
                .args(["-c", "-fPIC", "-O2", "-o", "hooks.o"])
                .current_dir(folder);
            self.own_tool(compile.arg(self.shared.join("kit/watch_calls.c")))?;
            Ok(folder.join("hooks.o"))
        })
    }

    /// The folder of the library that is made from `kit/repeatable.c`.
    pub(crate) fn repeatable_library(&self) -> Option<PathBuf> {
        let build = |folder: &Path| {
            let mut compile = tool_named_by("CC", "cc");
            compile.args(["-shared", "-fPIC", "-O2", "-w", "-o", REPEATABLE]);
            compile
                .arg(self.shared.join("kit/repeatable.c"))
                .arg("-ldl")
                .current_dir(folder);
            self.own_tool(&compile).map(|_| folder.to_owned())
        };
        cfg!(target_os = "linux").then(|| self.once("cc", build).ok())?
    }

    pub(crate) fn judgement(&self, outcome: Outcome) -> Judgement {
        let mut judgement = Judgement::of(outcome);
        for text in judgement
            .findings
            .iter_mut()
            .chain(&mut judgement.tool_fault)
        {
            *text = without_escapes(&self.without_scratch_paths(text));
        }
        judgement
    }

    pub(crate) fn cleaned(&self, mut evidence: Evidence) -> Evidence {
        for (_, text) in &mut evidence.outputs {
            if text.contains(&*self.top.to_string_lossy()) {
                *text = self.without_scratch_paths(text);
            }
            if text.contains(|mark: char| mark.is_control() && !"\n\t".contains(mark)) {
                *text = without_escapes(text);
            }
        }
        evidence
    }

    /// A finding as it would read in the student's own folder.
    fn without_scratch_paths(&self, text: &str) -> String {
        let ours = regex_lite::escape(&self.top.to_string_lossy());
        let paths = Regex::new(&format!(r"{ours}/(shared|work)/(\.tmp\w+/(submission/)?)?"));
        paths.map_or_else(
            |_| text.to_owned(),
            |paths| paths.replace_all(text, "").into_owned(),
        )
    }
}

/// What a tool printed, as an error if it reports a failure.
fn tool_messages(ran: Ran) -> Result<Result<String, String>, Halt> {
    let messages = ran.errors + &ran.output;
    match ran.end {
        End::Exited(0) => Ok(Ok(messages)),
        _ if MACHINE_FAULTS.iter().any(|words| messages.contains(words)) => Err(Halt::Tools(
            format!("a tool failed.{}", beginning(&messages)),
        )),
        // The shell's status for a program that it cannot find.
        End::Exited(127) if !messages.contains("./") => Err(Halt::Tools(format!(
            "a tool is not installed.{}",
            beginning(&messages)
        ))),
        End::Exited(_) => Ok(Err(messages)),
        _ => Err(Halt::Doubt(
            "Its build was stopped, at a limit on time, memory, files or processes, or by a crash."
                .into(),
        )),
    }
}
