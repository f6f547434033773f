//! The options that say which tour to read.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use geometry::{Attempt, FaultKind, Piece, Question, Shape, Size, Square, Walk, Wrap};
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
            let answering = |mut reading: Reading| {
                // The file may name the moves itself.
                let own = reading.attempt.shape();
                let question = question.clone().with_moves(own.piece().clone(), own.wrap());
                reading.attempt = reading.attempt.answering(&question)?;
                Ok(reading)
            };
            let answers =
                readings.into_iter().map(answering).collect::<Result<_, geometry::Error>>();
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

/// The notes of all readings, each once.
pub(crate) fn notes(readings: &[Reading]) -> impl Iterator<Item = &String> {
    let mut seen = std::collections::HashSet::new();
    readings.iter().flat_map(|reading| &reading.notes).filter(move |&note| seen.insert(note))
}

/// For a walk with a wrong move: the options that may have been forgotten.
fn other_moves(attempt: &Attempt) -> Option<String> {
    // So many moves fit no piece by chance.
    const CONVINCING: usize = 9;
    let (shape, path) = (attempt.shape(), attempt.path());
    attempt.fault().filter(|fault| fault.kind == FaultKind::NoMove && path.len() >= CONVINCING)?;
    let fits = |(piece, wrap): &(Piece, Wrap)| {
        let board = Shape::from(shape.size()).with_moves(piece.clone(), *wrap);
        let is_wrong = |pair: &&[Square]| !shape.joins(pair[0], pair[1]);
        // One wrong move is a slip, though it may happen to cross an edge.
        path.windows(2).all(|pair| board.joins(pair[0], pair[1]))
            && path.windows(2).filter(is_wrong).nth(1).is_some()
    };
    let pieces = || std::iter::once(shape.piece().clone()).chain(Piece::named());
    let wraps = [shape.wrap(), Wrap::Cylinder, Wrap::Torus].into_iter();
    let (piece, wrap) =
        wraps.flat_map(|wrap| pieces().map(move |piece| (piece, wrap))).find(fits)?;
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
