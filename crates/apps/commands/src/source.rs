//! Where a board or a walk comes from, and what is said if it cannot be read.

use std::ffi::OsString;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use geometry::listed;
use notation::ErrorKind;

use crate::{Error, Frontend, Result};

/// Some input. Where a board is wanted, either kind may also be a size.
#[derive(Clone, Debug)]
pub enum Source {
    /// A file, or `-` for standard input.
    Path(PathBuf),
    /// What a file would hold.
    Text(String),
}

impl Source {
    pub(crate) fn is_standard_input(&self) -> bool {
        matches!(self, Self::Path(path) if path == Path::new("-"))
    }
}

impl From<OsString> for Source {
    fn from(argument: OsString) -> Self {
        Self::Path(argument.into())
    }
}

impl Default for Source {
    fn default() -> Self {
        Self::Text(String::new())
    }
}

/// A source, and the option that gave it.
#[derive(Clone, Copy)]
pub(crate) struct Input<'a> {
    pub source: &'a Source,
    pub option: &'static str,
    pub front: &'a dyn Frontend,
}

impl Input<'_> {
    /// What the user typed, if that may be a size.
    pub(crate) fn typed(&self) -> Option<&str> {
        match self.source {
            Source::Path(path) => path.to_str(),
            Source::Text(text) => Some(text),
        }
    }

    /// Whether there is anything to read.
    pub(crate) fn exists(self) -> bool {
        self.source.is_standard_input()
            || !matches!(self.source, Source::Path(path) if !path.exists())
    }

    pub(crate) fn read<T>(
        self,
        parse: impl FnOnce(&mut dyn Read) -> Result<T, notation::Error>,
    ) -> Result<T> {
        let contents = match self.source {
            Source::Text(text) => parse(&mut text.as_bytes()),
            source if source.is_standard_input() => {
                if io::stdin().is_terminal() {
                    self.front
                        .note("Reading from the terminal. End with Ctrl-D on a line of its own.");
                }
                parse(&mut io::stdin().lock())
            }
            Source::Path(path) => {
                parse(&mut File::open(path).map_err(|cause| self.refusal(cause))?)
            }
        };
        contents.map_err(|error| self.unreadable(error))
    }

    pub(crate) fn refusal(self, cause: impl Display) -> Error {
        match self.source {
            Source::Text(_) => self.front.refusal(self.option, cause),
            source if source.is_standard_input() => Error::about("standard input", cause),
            Source::Path(path) => Error::about(path.display(), cause),
        }
    }

    /// Names the cause, and the option that would settle it.
    pub(crate) fn unreadable(self, error: notation::Error) -> Error {
        let front = self.front;
        let remedy = match error.kind {
            ErrorKind::Holes => {
                let [dot, number, blank, hash] =
                    [".", "-1", " ", "#"].map(|marks| front.setting("holes", marks));
                format!(
                    "\nIf it has holes, name their marks: {dot} or {number}, say, or {blank} for \
                     blanks and empty cells. With {hash}, every other mark is an open square."
                )
            }
            ErrorKind::Board => format!("\nName the right board with {}.", front.option("board")),
            ErrorKind::NoWalk => {
                let options = ["piece", "wrap", "board", "notation"].map(|name| front.option(name));
                format!("\nIf there is one, name its {}.", listed(options, "or"))
            }
            ErrorKind::Graph => format!("\nGive it with {}.", front.option("graph")),
            ErrorKind::Unreadable => String::new(),
        };
        self.refusal(format_args!("{error}.{remedy}"))
    }
}
