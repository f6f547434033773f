//! `tour show`: the same tour in another notation, or as a picture.

use std::io::Write;

use clap::Args;
use geometry::Walk;

use crate::options::{tour_format, tour_source};
use crate::plumbing::failure::{Failure, note};

/// Write a tour in another notation, or as a picture.
///
/// A faulty or short walk is shown too. Its first fault goes to standard error, and a picture marks
/// it.
#[derive(Args)]
#[group(skip)]
pub(crate) struct Options {
    #[command(flatten)]
    source: tour_source::Options,

    #[command(flatten)]
    format: tour_format::Options,
}

impl Options {
    pub(crate) fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let notation::Reading { attempt, notes, .. } = self.source.read()?;
        let (style, destination) = self.format.open(attempt.shape().size())?;
        notes.iter().for_each(note);
        if let Some(fault) = attempt.fault() {
            let numbering = if attempt.base() == 0 { " (The file counts from 0.)" } else { "" };
            note(format_args!("Not a tour. {fault}{numbering}"));
        }
        destination.fill(out, |out| Ok(style.write(&attempt, attempt.fault(), out)?))
    }
}
