//! The files and boards that commands are given.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use geometry::Size;
use notation::BoardFile;

use crate::plumbing::failure::{Failure, note};

/// BOARD: a size, a board file, or `-` for standard input.
pub(crate) fn board(argument: &Path) -> Result<BoardFile, Failure> {
    match argument.to_str().map_or(Err(geometry::Error::NotASize), str::parse::<Size>) {
        Ok(size) => Ok(size.into()),
        Err(geometry::Error::NotASize) if argument.exists() || argument.as_os_str() == "-" => {
            let board = read(argument, |source| notation::read_board(source))?;
            board.notes.iter().for_each(note);
            Ok(board)
        }
        Err(cause @ geometry::Error::NotASize) => Err(Failure::about(
            argument.display(),
            format!("there is no such file; {cause}, or a board file"),
        )),
        Err(cause) => Err(Failure::about(argument.display(), cause)),
    }
}

/// Reads a file, or standard input for `-`. An error names the file.
pub(crate) fn read<T>(
    path: &Path,
    parse: impl FnOnce(&mut dyn Read) -> Result<T, notation::Error>,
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
