//! The options that say which tour to read.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use notation::{Notation, Reading};

use crate::plumbing::failure::Failure;
use crate::plumbing::source;

#[derive(Args)]
#[group(skip)]
pub(crate) struct Options {
    /// The tour, in any notation, of up to 25 million squares; - is standard input.
    #[arg(default_value = "-")]
    file: PathBuf,

    /// The board, where the notation does not give it: a size, or a board file, whose givens must
    /// be kept.
    #[arg(long)]
    board: Option<PathBuf>,

    /// How to read a file that can be read in two ways.
    #[arg(long)]
    notation: Option<NotationChoice>,
}

#[derive(Clone, Copy, ValueEnum)]
enum NotationChoice {
    /// Each square's number in the tour, row by row.
    Grid,
    /// Chess names, or pairs of row and column, in visiting order.
    Squares,
    /// Square numbers in visiting order. The squares are numbered row by row.
    Order,
    /// A digit per square: the number of the move out of it.
    Directions,
}

impl Options {
    pub(crate) fn read(self) -> Result<Reading, Failure> {
        let board = self.board.as_deref().map(source::board).transpose()?;
        let (board, givens) = board.map(|board| (board.shape, board.givens)).unzip();
        if let Some(board) = &board {
            board.size().holdable().map_err(|cause| Failure::about("--board", cause))?;
        }
        let notation = self.notation.map(|choice| match choice {
            NotationChoice::Grid => Notation::Grid,
            NotationChoice::Squares => Notation::Squares,
            NotationChoice::Order => Notation::Order,
            NotationChoice::Directions => Notation::Directions,
        });
        let mut reading = source::read(&self.file, |source| {
            notation::read_tour(source, board.as_ref(), notation)
        })?;
        reading.attempt = reading.attempt.with_givens(&givens.unwrap_or_default());
        Ok(reading)
    }
}
