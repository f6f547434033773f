//! The options that say which tour to read.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use geometry::{Attempt, Question, Size, Walk};
use notation::{ErrorKind, Notation, Reading};

use crate::options::{board, tour_format};
use crate::plumbing::failure::Failure;
use crate::plumbing::source::{self, Board};

#[derive(Args)]
#[group(skip)]
pub(crate) struct Options {
    /// Any text that holds tours, in any notation, of up to 25 million squares; - is standard input.
    #[arg(default_value = "-")]
    file: PathBuf,

    /// The board, where the notation does not give it: a size, or a board file, which alone says
    /// where the holes are and whose givens must be kept.
    #[arg(long)]
    board: Option<PathBuf>,

    /// How to read a file that can be read in two ways.
    #[arg(long)]
    notation: Option<NotationChoice>,

    #[command(flatten)]
    board_options: board::Options,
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
    pub(crate) fn read(&self) -> Result<Vec<Reading>, Failure> {
        let is_directions = matches!(self.notation, Some(NotationChoice::Directions));
        let mut hints = self.board_options.hints();
        if let Some(piece) = hints.piece.filter(|_| is_directions) {
            tour_format::has_directions("--notation directions", piece)?;
        }
        let board =
            self.board.as_deref().map(|board| self.board_options.read(board)).transpose()?;
        let how_it_was_read = board.as_ref().and_then(Board::how_it_was_read);
        let question = board.map(|board| board.question);
        let shape = question.as_ref().map(Question::shape);
        let size = shape.map(|shape| shape.size().holdable()).transpose();
        let size = size.map_err(|cause| Failure::about("--board", cause))?;
        let notation = self.notation.map(|choice| match choice {
            NotationChoice::Grid => Notation::Grid,
            NotationChoice::Squares => Notation::Squares,
            NotationChoice::Order => Notation::Order,
            NotationChoice::Directions => Notation::Directions,
        });
        (hints.board, hints.notation) = (shape, notation);
        let mut readings = source::read(&self.file, |source| {
            notation::read_tours(source, hints).map_err(|error| with_remedy(&error, size))
        })?;
        if let Some(question) = question.as_ref().filter(|_| how_it_was_read.is_some()) {
            let answers = remarks::answering(readings, question);
            readings = answers.map_err(|cause| Failure::about("--board", cause))?;
        }
        for reading in &mut readings {
            reading.notes.extend(other_moves(&reading.attempt));
        }
        let is_assumed = readings.iter().any(|reading| reading.board_is_assumed);
        let remedy =
            is_assumed.then(|| "If the board is another, name it with --board.".to_owned());
        if let Some(last) = readings.last_mut() {
            last.notes.extend(remedy.or(how_it_was_read));
        }
        Ok(readings)
    }
}

/// For a walk with a wrong move: the options that may have been forgotten.
fn other_moves(attempt: &Attempt) -> Option<String> {
    let (shape, (piece, wrap)) = (attempt.shape(), remarks::fitting_moves(attempt)?);
    let piece = if piece == *shape.piece() { String::new() } else { format!(" --piece {piece}") };
    let wrap = if wrap == shape.wrap() { String::new() } else { format!(" --wrap {wrap}") };
    Some(format!("Every move would be right with{piece}{wrap}."))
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
