//! What is judged, and what is said of it.

use std::{fmt, io};

/// A place for a module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    Brute,
    Heuristic,
    Driver,
    Board,
    Timing,
}

impl Slot {
    pub const ALL: [Self; 5] =
        [Self::Brute, Self::Heuristic, Self::Driver, Self::Board, Self::Timing];

    /// The slots that the assignment asks for. Only these can be filled in C++.
    pub const ASSIGNED: [Self; 3] = [Self::Brute, Self::Heuristic, Self::Driver];

    /// The name of the Rust function that fills it.
    pub fn name(self) -> &'static str {
        ["brute", "heuristic", "driver", "board", "timing"][self as usize]
    }

    /// The name of its C++ file, without the extension.
    pub fn stem(self) -> &'static str {
        if self == Self::Driver { "tour" } else { self.name() }
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// The contract is `tour.h`.
    Cxx,
    /// The contract is `tour-api`.
    Rust,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Pass,
    /// It meets the assignment as far as can be seen, with a remark.
    Warn,
    Fail,
    Missing,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["pass", "warn", "fail", "missing"][*self as usize])
    }
}

/// A verdict with its grounds.
#[derive(Clone, Debug)]
pub struct Judgement {
    pub verdict: Verdict,
    /// The first fault, or the remarks. Each may have several lines.
    pub findings: Vec<String>,
}

impl Judgement {
    pub fn new(verdict: Verdict, findings: impl IntoIterator<Item = String>) -> Self {
        let trimmed = findings.into_iter().map(|finding| finding.trim_end().to_owned());
        Self { verdict, findings: trimmed.collect() }
    }

    pub fn failed(fault: String) -> Self {
        Self::new(Verdict::Fail, [fault])
    }
}

/// Asked often while a program runs. If it answers yes, the program is ended, and there is no verdict.
pub type MustStop<'a> = &'a (dyn Fn() -> bool + Sync);

/// Why there is no verdict. It is not the student's doing.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the work was stopped")]
    Stopped,
    /// The machine lacks something.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Why the judging of a module ends early.
pub(crate) enum Halt {
    Fault(String),
    Error(Error),
}

impl From<String> for Halt {
    fn from(fault: String) -> Self {
        Self::Fault(fault)
    }
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        Self::Error(error.into())
    }
}
