//! `tour puzzle`.

use std::io::Write;

use commands::names::PUZZLE_FORMATS;
use commands::{Error, Format, SetPuzzles};

use crate::output::Output;
use crate::plumbing::terminal::TERMINAL;

/// Make a puzzle: a board with givens that has exactly one solution.
///
/// Its grade is the reasoning that a person needs, which "tour solve --explain" shows. With --piece
/// king it is a Hidato, and with --piece wazir a Numbrix. The board may have 900 squares.
#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    #[command(flatten)]
    request: SetPuzzles,

    /// How to write it. Without it, the extension of -o FILE chooses, or else it is grid.
    #[arg(long, value_parser = PUZZLE_FORMATS.parser())]
    format: Option<Format>,

    #[command(flatten)]
    output: Output,
}

impl Options {
    pub(crate) fn run(self, out: &mut dyn Write) -> Result<(), Error> {
        let board = self.request.board(TERMINAL)?;
        let mut writer = self
            .request
            .writer(&board, self.format, self.output.file(), TERMINAL)?;
        self.output.fill(writer.format, out, |out| {
            self.request.run(&board, TERMINAL, &mut |puzzle| {
                Ok(writer.write(puzzle, out)?)
            })?;
            Ok(writer.finish(TERMINAL, out)?)
        })
    }
}
