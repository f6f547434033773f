//! `tour show`.

use std::io::Write;

use commands::{Error, TourFormat, WalkSource};
use geometry::Walk;

use crate::output::Output;
use crate::plumbing::terminal::TERMINAL;

/// Write a tour in another notation, or as a picture.
///
/// A faulty or short walk is shown too. Its first fault goes to standard error, and a picture marks
/// it. A format that would hide the fault is refused. A puzzle is drawn as a grid with its givens,
/// also from its JSON, which holds the solution too.
#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    #[command(flatten)]
    source: WalkSource,

    #[command(flatten)]
    format: TourFormat,

    #[command(flatten)]
    output: Output,
}

impl Options {
    pub(crate) fn run(self, out: &mut dyn Write) -> Result<(), Error> {
        let walks = self.source.read(TERMINAL)?;
        let board = walks.readings[0].attempt.shape();
        let mut writer = self.format.writer(board, self.output.file(), TERMINAL)?;
        for note in walks.notes.iter() {
            TERMINAL.note(note);
        }
        self.output.fill(writer.format, out, |out| {
            writer.show(&walks.readings, TERMINAL, out)
        })
    }
}
