//! Where a command's input comes from: a file, standard input, or a size on the command line.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use geometry::{Grouped, Question, Size};

use super::failure::{Failure, note};

/// What a BOARD argument names.
pub(crate) enum Board {
    /// A bare size, which says nothing of holes.
    Size(Size),
    File(Question),
}

impl Board {
    /// A size, a board file, or `-` for standard input.
    pub(crate) fn read(argument: &Path, holes: Option<&str>) -> Result<Self, Failure> {
        let refusal = |cause: &dyn Display| Failure::about(argument.display(), cause);
        match argument.to_str().map_or(Err(geometry::Error::NotASize), str::parse) {
            Ok(size) => Ok(Self::Size(size)),
            Err(geometry::Error::NotASize) if argument.exists() || argument.as_os_str() == "-" => {
                let board =
                    read(argument, |source| notation::read_board_with_holes(source, holes))?;
                board.notes.iter().for_each(note);
                if board.holes_are_assumed {
                    note("If that is not what is meant, name the marks for holes with --holes.");
                }
                board.question().map(Self::File).map_err(|cause| refusal(&cause))
            }
            Err(cause @ geometry::Error::NotASize) => {
                Err(refusal(&format_args!("there is no such file; {cause}, or a board file")))
            }
            Err(cause) => Err(refusal(&cause)),
        }
    }

    /// A sentence on how a file was read, to go with a verdict that rests on it.
    pub(crate) fn how_it_was_read(&self) -> Option<String> {
        let Self::File(question) = self else { return None };
        let (size, open) = (question.shape().size(), question.shape().len());
        let some = |count, thing| {
            format!("{} {thing}{}", Grouped(count), if count == 1 { "" } else { "s" })
        };
        Some(format!(
            "The board was read as {size}: {}, {} and {}.",
            some(open, "open square"),
            some(size.area() - open, "hole"),
            some(question.givens().len() as u64, "given")
        ))
    }

    pub(crate) fn into_question(self) -> Question {
        match self {
            Self::Size(size) => Question::new(size),
            Self::File(question) => question,
        }
    }
}

/// Reads a file, or standard input for `-`. An error names the file.
pub(crate) fn read<T, E: Display>(
    path: &Path,
    parse: impl FnOnce(&mut dyn Read) -> Result<T, E>,
) -> Result<T, Failure> {
    if path.as_os_str() != "-" {
        let mut file = File::open(path).map_err(|cause| Failure::about(path.display(), cause))?;
        return parse(&mut file).map_err(|cause| Failure::about(path.display(), cause));
    }
    if io::stdin().is_terminal() {
        note("Reading from the terminal. End with Ctrl-D on a line of its own.");
    }
    parse(&mut io::stdin().lock()).map_err(|cause| Failure::about("standard input", cause))
}
