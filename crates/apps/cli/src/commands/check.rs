//! `tour check`: what a tour is, or its first fault.

mod json;
mod text;

use std::io::Write;

use clap::{Args, ValueEnum};
use notation::Caveat;

use crate::options::{ends, tour_source};
use crate::plumbing::failure::{Failure, conclude, note};

/// Say whether a walk is a tour, and if not, where it goes wrong.
///
/// A tour is described: its board, its ends, its magic sums, its symmetry, and its turns and crossings. Otherwise the first
/// fault is named in the file's own numbering and shown on the board (status 1). The file may be
/// a program's whole output: each walk in it is found and reported. What cannot be read for certain
/// is refused (status 2).
#[derive(Args)]
#[group(skip)]
pub(crate) struct Options {
    #[command(flatten)]
    source: tour_source::Options,

    #[command(flatten)]
    ends: ends::Options,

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
        let tour_source::Walks { readings, notes } = self.source.read(&self.ends)?;
        if let Some(board) = readings.iter().find(|it| it.caveat == Some(Caveat::NoWalk)) {
            let (line, what) = (board.line, commands::NO_WALK);
            return Err(self.source.refusal(format!("line {line}: {what} tour solve takes it.")));
        }
        let written = match self.format {
            Format::Text => text::write(&readings, &notes, out),
            Format::Json => {
                notes.iter().for_each(note);
                readings.iter().try_for_each(|reading| json::write(&reading.attempt, out))
            }
        };
        let are_tours = readings.iter().all(|reading| reading.attempt.fault().is_none());
        conclude(written, if are_tours { Ok(()) } else { Err(Failure::NoAsShown) })
    }
}
