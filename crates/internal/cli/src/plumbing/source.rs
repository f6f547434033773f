//! Where a command's input comes from: a file, standard input, or a size on the command line.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use geometry::{Grouped, Piece, Question, Size};
use notation::Hints;

use super::failure::{Failure, note};

/// What a BOARD argument names.
pub(crate) struct Board {
    pub question: Question,
    /// A bare size says nothing of holes.
    is_file: bool,
}

impl Board {
    /// A size, a board file, or `-` for standard input.
    pub(crate) fn read(argument: &Path, hints: Hints<'_>) -> Result<Self, Failure> {
        let refusal = |cause: &dyn Display| Failure::about(argument.display(), cause);
        match argument.to_str().map_or(Err(geometry::Error::NotASize), str::parse::<Size>) {
            Ok(size) => Ok(Self::rectangle(size, hints)),
            Err(geometry::Error::NotASize) if argument.exists() || argument.as_os_str() == "-" => {
                let board = read(argument, |source| notation::read_board_with(source, hints))?;
                board.notes.iter().for_each(note);
                if board.holes_are_assumed {
                    note("If that is not what is meant, name the marks for holes with --holes.");
                }
                Ok(Self {
                    question: board.question().map_err(|cause| refusal(&cause))?,
                    is_file: true,
                })
            }
            Err(cause @ geometry::Error::NotASize) => {
                Err(refusal(&format_args!("there is no such file; {cause}, or a board file")))
            }
            Err(cause) => Err(refusal(&cause)),
        }
    }

    pub(crate) fn rectangle(size: Size, hints: Hints<'_>) -> Self {
        let piece = hints.piece.cloned().unwrap_or(Piece::KNIGHT);
        let question = Question::new(size).with_moves(piece, hints.wrap.unwrap_or_default());
        Self { question, is_file: false }
    }

    /// A sentence on how a file was read, to go with a verdict that rests on it.
    pub(crate) fn how_it_was_read(&self) -> Option<String> {
        let question = self.is_file.then_some(&self.question)?;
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
