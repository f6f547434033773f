//! `tour check`: what a tour is, or its first fault.

mod json;
mod text;

use std::io::Write;

use clap::{Args, ValueEnum};

use crate::options::tour_source;
use crate::plumbing::failure::{Failure, conclude, note};

/// Say whether a walk is a tour, and if not, where it goes wrong.
///
/// A tour is described: its board, its ends, its magic sums, its symmetry, and its turns and crossings. Otherwise the first
/// fault is named in the file's own numbering and shown on the board (status 1). The file may be
/// a program's whole output: each walk in it is found and reported.
#[derive(Args)]
#[group(skip)]
pub(crate) struct Options {
    #[command(flatten)]
    source: tour_source::Options,

    /// How to write the verdict.
    #[arg(long, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// A few lines.
    Text,
    /// One object a line for each walk: valid, legal, stuck, rows, cols, visited, closed, magic,
    /// symmetries, turns, crossings and fault.
    Json,
}

impl Options {
    pub(crate) fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let readings = self.source.read()?;
        let written = match self.format {
            Format::Text => text::write(&readings, out),
            Format::Json => {
                remarks::notes(&readings).for_each(note);
                readings.iter().try_for_each(|reading| json::write(&reading.attempt, out))
            }
        };
        let are_tours = readings.iter().all(|reading| reading.attempt.fault().is_none());
        conclude(written, if are_tours { Ok(()) } else { Err(Failure::NoAsShown) })
    }
}
