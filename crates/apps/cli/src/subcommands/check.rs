//! `tour check`.

use std::io::Write;

use commands::{Check, Error};

use crate::plumbing::status::conclude;
use crate::plumbing::terminal::TERMINAL;

/// Say whether a walk is a tour, or where it goes wrong.
///
/// For a tour, it prints the board, the ends, any magic sums and symmetry, and the turns and
/// crossings. For any other walk, it names the first fault and shows it on the board (status 1).
/// The file may be the whole output of a program: every walk in it is found and reported. If the
/// file cannot be read for certain, it is refused (status 2).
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
