//! `tour check`.

use std::io::Write;

use commands::{Check, Error};

use crate::plumbing::status::conclude;
use crate::plumbing::terminal::TERMINAL;

/// Say whether a walk is a tour, and if not, where it goes wrong.
///
/// A tour is described: its board, its ends, its magic sums, its symmetry, and its turns and
/// crossings. Otherwise the first fault is named in the file's own numbering and shown on the board
/// (status 1). The file may be a program's whole output: each walk in it is found and reported. What
/// cannot be read for certain is refused (status 2).
#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    #[command(flatten)]
    request: Check,

    /// How to write the verdict.
    #[arg(long, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// A few lines.
    Text,
    /// One object a line for each walk: valid, legal, stuck, rows, cols, visited, closed, magic,
    /// symmetries, turns, crossings and fault. A box adds layers, and a graph has vertices for its size.
    /// With --partial or --uncrossed, valid says whether the walk passes, and moves is its length.
    Json,
}

impl Options {
    pub(crate) fn run(self, out: &mut dyn Write) -> Result<(), Error> {
        let walks = self.request.run(TERMINAL)?;
        let written = match self.format {
            Format::Text => walks.write_text(out),
            Format::Json => {
                for note in walks.notes.iter() {
                    TERMINAL.note(note);
                }
                walks.write_json(out)
            }
        };
        conclude(
            written,
            if walks.passed() == walks.readings.len() {
                Ok(())
            } else {
                Err(Error::NO_AS_SHOWN)
            },
        )
    }
}
