//! What the grader needs of a language, and what they share.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::child::{self, Ran};
use crate::files;
use crate::intake::Work;
use crate::verdict::Halt;
use crate::wording::few;
use crate::workbench::Workbench;

pub(crate) trait Language: Sync {
    /// What a teacher would have to install.
    fn tool(&self) -> &'static str;

    fn is_source(&self, file: &Path) -> bool;

    /// The name and text of a program that prints `ready`.
    fn sample(&self) -> (&'static str, &'static str);

    fn build(
        &self,
        bench: &Workbench<'_>,
        work: &mut Work,
        purpose: Purpose,
    ) -> Result<Program, Halt>;

    /// Variables that its programs need in order to run within the limits.
    fn environment(&self) -> &'static [(&'static str, &'static str)] {
        &[]
    }

    /// How the lines of standard error begin that the grader itself causes.
    fn noise(&self) -> &'static [&'static str] {
        &[]
    }

    /// What a program's standard error shows to have ended it.
    fn uncaught(&self, _errors: &str) -> Option<Uncaught> {
        None
    }

    fn sources(&self, work: &Work) -> Vec<PathBuf> {
        files::within(&work.root)
            .into_iter()
            .filter(|file| self.is_source(file))
            .collect()
    }
}

/// What a program is built for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Grading,
    /// It notes how its functions recurse. Its time does not count.
    WatchingCalls,
}

impl Purpose {
    /// A place for something that is built, apart from that of the other purpose.
    pub(super) fn place(self, work: &Work, name: &str) -> PathBuf {
        work.beside(&if self == Self::Grading {
            name.to_owned()
        } else {
            format!("watched-{name}")
        })
    }
}

/// An error that ended a program.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Uncaught {
    /// It asked for more input than there was.
    EndOfInput,
    /// It wants a library or a screen, which the student may have had.
    Lacking,
    Other,
}

/// Runs another build of the program on the same case.
pub(crate) type Rerun<'a> = &'a dyn Fn(&Program) -> Result<Ran, Halt>;

/// Adds what a language's tools know to a fault, given whether the program crashed.
pub(crate) type Explain = Box<dyn Fn(&Workbench<'_>, String, bool, Rerun<'_>) -> String>;

/// What was built.
pub(crate) struct Program {
    /// With the folder in which it runs.
    pub start: Command,
    pub remarks: Vec<String>,
    pub explain: Option<Explain>,
}

impl Program {
    pub(crate) fn new(mut start: Command, folder: &Path) -> Self {
        start.current_dir(folder);
        Self {
            start,
            remarks: Vec::new(),
            explain: None,
        }
    }

    /// A program that runs in the folder of its main file.
    pub(crate) fn beside(start: Command, main: &Path) -> Self {
        Self::new(start, main.parent().unwrap_or(main))
    }

    pub(crate) fn command(&self) -> Command {
        let mut command = Command::new(self.start.get_program());
        command.args(self.start.get_args());
        command.envs(child::variables(&self.start));
        command.current_dir(self.start.get_current_dir().unwrap_or(Path::new(".")));
        command
    }
}

/// Of the files that could be run, the one that is meant. The others are named.
pub(super) fn main_file(candidates: &[PathBuf], work: &mut Work) -> Result<PathBuf, Halt> {
    const READING: [&str; 7] = [
        "input(",
        "stdin",
        "argv",
        "cin",
        "scanf",
        "System.in",
        "args",
    ];
    let rank = |file: &PathBuf| {
        let path = work.name_of(file).to_lowercase();
        let text = files::text(file);
        let is_main = file
            .file_stem()
            .is_some_and(|stem| stem.eq_ignore_ascii_case("main"));
        let reads = READING.iter().any(|words| text.contains(words));
        (path.contains("test"), !reads, !is_main, files::depth(file))
    };
    let main = candidates.iter().min_by_key(|file| rank(file));
    let main = main.ok_or_else(|| "It has no `main`, so there is nothing to run.".to_owned())?;
    let others: Vec<_> = candidates
        .iter()
        .filter(|other| !files::are_same(other, main))
        .collect();
    let name = work.name_of(main);
    let names = few(others.iter().map(|file| work.name_of(file)));
    if others.iter().any(|other| rank(other) == rank(main)) {
        return Err(Halt::Doubt(format!(
            "More than one file could be the program: {name}, or {names}. Name the right one main. \
             If these are several students' work, use --class."
        )));
    }
    if !others.is_empty() {
        work.findings
            .push(format!("{name} is taken for the program, and not {names}."));
    }
    Ok(main.clone())
}

/// The sources that go with a main file. Of several with one name, that is the nearest.
pub(super) fn companions(main: &Path, mut others: Vec<PathBuf>) -> Vec<PathBuf> {
    let distance = |file: &Path| {
        let shared = main
            .iter()
            .zip(file)
            .take_while(|(one, other)| one == other)
            .count();
        (std::cmp::Reverse(shared), files::depth(file))
    };
    others.retain(|file| file.file_name() != main.file_name());
    others.sort_by_key(|file| (files::name(file), distance(file)));
    others.dedup_by_key(|file| files::name(file));
    others
}

/// A source without its comments, in a language that writes them as C does.
pub(super) fn code_of(file: &Path) -> String {
    static COMMENT_OR_STRING: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"(?s)//[^\n]*|/\*.*?\*/|"(?:[^"\\\n]|\\.)*""#).expect("it is a pattern")
    });
    COMMENT_OR_STRING
        .replace_all(&files::text(file), " ")
        .into_owned()
}
