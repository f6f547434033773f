//! The options that say which tour to read.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use geometry::{Question, Size};
use notation::{ErrorKind, Notation, Reading};

use crate::plumbing::failure::Failure;
use crate::plumbing::source::{self, Board};

#[derive(Args)]
#[group(skip)]
pub(crate) struct Options {
    /// The tour, in any notation, of up to 25 million squares; - is standard input.
    #[arg(default_value = "-")]
    file: PathBuf,

    /// The board, where the notation does not give it: a size, or a board file, which alone says
    /// where the holes are and whose givens must be kept.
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
        let board = self.board.as_deref().map(Board::read).transpose()?;
        let is_a_file = matches!(board, Some(Board::File(_)));
        let question = board.map(Board::into_question);
        let shape = question.as_ref().map(Question::shape);
        let size = shape.map(|shape| shape.size().holdable()).transpose();
        let size = size.map_err(|cause| Failure::about("--board", cause))?;
        let notation = self.notation.map(|choice| match choice {
            NotationChoice::Grid => Notation::Grid,
            NotationChoice::Squares => Notation::Squares,
            NotationChoice::Order => Notation::Order,
            NotationChoice::Directions => Notation::Directions,
        });
        let mut reading = source::read(&self.file, |source| {
            notation::read_tour(source, shape, notation).map_err(|error| with_remedy(&error, size))
        })?;
        if reading.board_is_assumed {
            reading.notes.push("If the board is another, name it with --board.".to_owned());
        }
        if let Some(question) = question.filter(|_| is_a_file) {
            let answer = reading.attempt.answering(&question);
            reading.attempt = answer.map_err(|cause| Failure::about("--board", cause))?;
        }
        Ok(reading)
    }
}

fn with_remedy(error: &notation::Error, board: Option<Size>) -> String {
    match (error.kind(), board) {
        (ErrorKind::Ambiguous(notations), _) => {
            let options: Vec<_> = notations.iter().map(|one| format!("--notation {one}")).collect();
            format!("{error}\nSay which is meant: choose {}.", options.join(" or "))
        }
        (ErrorKind::Board, Some(size)) => format!("{error}; --board is {size}"),
        (ErrorKind::Board, None) => format!("{error}; name the board with --board"),
        _ => error.to_string(),
    }
}
