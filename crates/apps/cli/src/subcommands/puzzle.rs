//! `tour puzzle`.

use std::io::Write;

use commands::names::PUZZLE_FORMATS;
use commands::{Error, Format, PageOptions, SetPuzzles};

use crate::output::Output;
use crate::plumbing::terminal::TERMINAL;

/// Make a puzzle that has exactly one solution.
///
/// Some squares show the step at which the piece stands there, and the player finds the rest. The
/// grade says what reasoning that takes, and "tour solve --explain" shows the reasoning. With
/// --piece king the puzzle is a Hidato, with --piece wazir a Numbrix, and with --piece wazir
/// --ordered a Zip. The board may have 900 squares.
#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    #[command(flatten)]
    request: SetPuzzles,

    /// How to write the puzzle.
    ///
    /// The default follows the extension of -o FILE, or else is grid.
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
