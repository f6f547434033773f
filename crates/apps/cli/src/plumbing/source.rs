//! Where a command's input comes from: a file, standard input, or a size on the command line.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use commands::{Index, Refusal};
use geometry::{Question, Size};
use notation::{BoardFile, ErrorKind, Hints};

use super::failure::{Failure, note};

/// What a BOARD argument names.
pub(crate) enum Boards<'a> {
    Rectangle(Question),
    File(&'a Path, Vec<Result<BoardFile, notation::Error>>),
}

impl<'a> Boards<'a> {
    /// A size, a board file, or `-` for standard input.
    pub(crate) fn read(argument: &'a Path, hints: Hints<'_>) -> Result<Self, Failure> {
        let refusal = |cause: &dyn Display| Failure::about(argument.display(), cause);
        match argument.to_str().map_or(Err(geometry::Error::NotASize), str::parse::<Size>) {
            Ok(size) => Ok(Self::Rectangle(Question::new(hints.with_moves(size)))),
            Err(geometry::Error::NotASize) if argument.exists() || argument.as_os_str() == "-" => {
                let boards = read(argument, |source| Ok(notation::read_boards(source, hints)?))?;
                Ok(Self::File(argument, boards))
            }
            Err(cause @ geometry::Error::NotASize) => {
                Err(refusal(&format_args!("there is no such file; {cause}, or a board file")))
            }
            Err(cause) => Err(refusal(&cause)),
        }
    }

    /// The board with this index. Standard error says how a file was read.
    pub(crate) fn pick(self, index: Option<Index>) -> Result<Question, Failure> {
        match self {
            Self::Rectangle(question) if index.is_none() => Ok(question),
            Self::Rectangle(_) => Err(Failure::about("--index", "it picks a board of a file")),
            Self::File(path, boards) => {
                let board =
                    commands::choose_board(boards, index).map_err(|error| refusal(path, &error))?;
                note(commands::how_it_was_read(&board));
                Ok(board.question)
            }
        }
    }
}

/// Reads a file, or standard input for `-`.
pub(crate) fn read<T>(
    path: &Path,
    parse: impl FnOnce(&mut dyn Read) -> Result<T, Refusal>,
) -> Result<T, Failure> {
    let parsed = if path.as_os_str() == "-" {
        if io::stdin().is_terminal() {
            note("Reading from the terminal. End with Ctrl-D on a line of its own.");
        }
        parse(&mut io::stdin().lock())
    } else {
        parse(&mut File::open(path).map_err(|cause| Failure::about(path.display(), cause))?)
    };
    parsed.map_err(|error| refusal(path, &error))
}

/// Names the file, the cause, and the option that would settle it.
fn refusal(path: &Path, refusal: &Refusal) -> Failure {
    let remedy = match refusal {
        Refusal::Unread(error) => match error.kind {
            ErrorKind::Holes => {
                "\nIf it has holes, name their marks: --holes . or --holes=-1, say, or --holes ' ' \
                 for blanks and empty cells. With --holes '#', every other mark is an open square."
            }
            ErrorKind::Board => "\nName the right board with --board.",
            ErrorKind::NoWalk => {
                "\nIf there is one, name its --piece, --wrap, --board or --notation."
            }
            _ => "",
        },
        _ => "\nPick one with --index N or --index last.",
    };
    Failure::about(name(path), format_args!("{refusal}.{remedy}"))
}

/// What a message calls a file.
pub(crate) fn name(path: &Path) -> impl Display {
    if path.as_os_str() == "-" { Path::new("standard input") } else { path }.display()
}
