//! The options that say which tour to read.

use std::fmt::Display;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use commands::Note;
use geometry::Question;
use notation::{Notation, Reading};

use crate::options::{board, ends, tour_format};
use crate::plumbing::failure::Failure;
use crate::plumbing::source::{self, Boards};

#[derive(Args)]
#[group(skip)]
pub(crate) struct Options {
    /// Any text that holds tours, in any notation, of up to 25 million squares; - is standard input.
    #[arg(default_value = "-")]
    file: PathBuf,

    /// The board. A size is the whole rectangle, unless --holes is given too. A board file alone says
    /// where the holes are, and its givens must be kept.
    #[arg(long)]
    board: Option<PathBuf>,

    /// Look for walks in this notation only.
    #[arg(long)]
    notation: Option<NotationChoice>,

    #[command(flatten)]
    board_options: board::Options,
}

#[derive(Clone, Copy, ValueEnum)]
enum NotationChoice {
    /// Each square's number in the tour, row by row.
    Grid,
    /// Chess names, or pairs of row and column: in visiting order, or as moves in any order.
    Squares,
    /// Square numbers in visiting order. The squares are numbered row by row.
    Order,
    /// A digit per square: the number of the move out of it.
    Directions,
}

/// The walks that were read, and what there is to say of the reading.
pub(crate) struct Walks {
    pub readings: Vec<Reading>,
    pub notes: Vec<String>,
}

impl Options {
    /// The walks, each held to the board file's givens and to these ends.
    pub(crate) fn read(&self, ends: &ends::Options) -> Result<Walks, Failure> {
        let mut hints = self.board_options.hints();
        hints.notation = self.notation.map(Notation::from);
        if let (Some(Notation::Directions), Some(piece)) = (hints.notation, hints.piece) {
            tour_format::has_directions("--notation directions", piece)?;
        }
        let boards = self.board.as_deref().map(|board| Boards::read(board, hints)).transpose()?;
        let is_file = matches!(boards, Some(Boards::File(..)));
        // The index is for whichever of the two files has several.
        let has_several = matches!(&boards, Some(Boards::File(_, boards)) if boards.len() > 1);
        let index = self.board_options.index;
        let board = boards.map(|boards| boards.pick(index.filter(|_| has_several))).transpose()?;
        hints.board = board.as_ref().map(Question::shape);
        if let Some(board) = hints.board {
            board.size().holdable().map_err(|cause| Failure::about("--board", cause))?;
        }
        let readings = source::read(&self.file, |source| {
            let walks = commands::each_once(notation::read_walks(source, hints)?);
            let index = index.filter(|_| walks.len() > 1 || !has_several);
            commands::choose_walks(walks, index)
        })?;

        let board_file = board.as_ref().filter(|_| is_file);
        let judge = |reading: Reading| {
            if board_file.is_none() && ends.are_free() {
                return Ok(reading);
            }
            let question = ends.apply(commands::question_for(&reading, board_file))?;
            commands::answering(reading, &question)
                .map_err(|cause| Failure::about("--board", cause))
        };
        let readings = readings.into_iter().map(judge).collect::<Result<Vec<_>, _>>()?;
        let are_holes_settled = is_file || hints.holes.is_some();
        let notes =
            commands::notes(&readings, are_holes_settled).into_iter().map(wording).collect();
        Ok(Walks { readings, notes })
    }

    /// The refusal of what the file holds.
    pub(crate) fn refusal(&self, cause: impl Display) -> Failure {
        Failure::about(source::name(&self.file), cause)
    }
}

impl From<NotationChoice> for Notation {
    fn from(choice: NotationChoice) -> Self {
        match choice {
            NotationChoice::Grid => Self::Grid,
            NotationChoice::Squares => Self::Squares,
            NotationChoice::Order => Self::Order,
            NotationChoice::Directions => Self::Directions,
        }
    }
}

/// A note with the options that act on it.
fn wording(note: Note) -> String {
    match &note {
        Note::AssumedBoard(_) => format!("{note} If it is another, name it with --board."),
        Note::PossibleHoles(mark) => {
            format!("{note} If they are holes, add --holes '{}'.", mark.replace('\'', ""))
        }
        Note::OtherMoves(piece, wrap) => {
            let piece = piece.as_ref().map(|piece| format!(" --piece {piece}")).unwrap_or_default();
            let wrap = wrap.map(|wrap| format!(" --wrap {wrap}")).unwrap_or_default();
            format!("Every move would be right with{piece}{wrap}.")
        }
        Note::Order => note.to_string(),
    }
}
