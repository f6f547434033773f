//! `tour puzzle`.

use std::io::Write;

use commands::names::PUZZLE_FORMATS;
use commands::{Error, Format, PageOptions, SetPuzzles};

use crate::output::Output;
use crate::plumbing::terminal::TERMINAL;

/// Make a puzzle: a board with givens that has exactly one solution.
///
/// Its grade is the reasoning that a person needs, which "tour solve --explain" shows. With --piece
/// king it is a Hidato, with --piece wazir a Numbrix, and with --ordered too a Zip.
/// The board may have 900 squares.
#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    #[command(flatten)]
    request: SetPuzzles,

    /// How to write it. Without it, the extension of -o FILE chooses, or else it is grid.
    #[arg(long, value_parser = PUZZLE_FORMATS.parser())]
    format: Option<Format>,

    #[command(flatten)]
    pages: PageOptions,

    #[command(flatten)]
    output: Output,
}

impl Options {
    pub(crate) fn run(self, out: &mut dyn Write) -> Result<(), Error> {
        let blanks = self.request.blanks(TERMINAL)?;
        let mut writer = self.request.writer(
            &blanks,
            self.format,
            self.output.file(),
            self.pages,
            TERMINAL,
        )?;
        self.output.fill(writer.format, out, |out| {
            self.request.run(&blanks, TERMINAL, &mut |puzzle| {
                Ok(writer.write(puzzle, out)?)
            })?;
            writer.finish(TERMINAL, out)
        })
    }
}
