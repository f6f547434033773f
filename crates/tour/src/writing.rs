//! The options that say how and where a tour is written.

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use geometry::Walk;

use crate::failure::Failure;
use crate::output::OutputFile;

#[derive(Args)]
#[group(skip)]
pub(crate) struct Options {
    /// How to write the tour. Without it, the extension of -o FILE chooses, or else it is grid.
    #[arg(long)]
    format: Option<Format>,

    /// Write to this file, which is replaced only when the whole result has been written.
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The number of the first square: 0 or 1.
    #[arg(long, value_name = "0|1", default_value = "1", value_parser = clap::value_parser!(u8).range(0..=1))]
    base: u8,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// A line per row, the numbers right-aligned, # for a hole.
    Grid,
    /// Chess names in visiting order, one a line.
    Moves,
    /// The grid with commas.
    Csv,
    /// The size, the path as pairs of row and column, and any holes.
    Json,
    /// A line per row, a digit per square: the number of the move out of it, or * for the last square.
    Directions,
}

/// The options, checked.
pub(crate) struct Writer {
    format: Format,
    base: u8,
    file: Option<OutputFile>,
}

impl Options {
    pub(crate) fn open(self) -> Result<Writer, Failure> {
        let path = self.output.filter(|path| path != "-");
        let by_extension = || Format::from_str(path.as_ref()?.extension()?.to_str()?, true).ok();
        let format = self.format.or_else(by_extension).unwrap_or(Format::Grid);
        Ok(Writer {
            format,
            base: self.base,
            file: path.as_deref().map(OutputFile::open).transpose()?,
        })
    }
}

impl Writer {
    pub(crate) fn write(self, walk: &dyn Walk, out: &mut dyn Write) -> Result<(), Failure> {
        let format = match self.format {
            Format::Grid => notation::Format::Grid { base: self.base },
            Format::Csv => notation::Format::Csv { base: self.base },
            Format::Moves => notation::Format::Moves,
            Format::Json => notation::Format::Json,
            Format::Directions => notation::Format::Directions,
        };
        let write = |out: &mut dyn Write| Ok(notation::write(walk, format, out)?);
        match self.file {
            Some(file) => file.fill(write),
            None => write(out),
        }
    }
}
