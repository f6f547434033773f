//! The board and the conditions on its tours, which `solve` and `count` share.

use std::path::PathBuf;

use clap::Args;
use geometry::{Question, SquareName};

use crate::plumbing::failure::Failure;
use crate::plumbing::source::Board;

#[derive(Args)]
#[group(skip)]
pub(crate) struct Options {
    /// A size (8, or 5x6 for 5 rows and 6 columns), a board file, or - for standard input. A number
    /// in a board file is a given: the knight stands there at that step, from 1.
    board: PathBuf,

    /// The first square.
    #[arg(long, value_name = "SQUARE")]
    from: Option<SquareName>,

    /// The last square.
    #[arg(long, value_name = "SQUARE")]
    to: Option<SquareName>,

    /// The last square must be a move from the first.
    #[arg(long)]
    closed: bool,

    /// The characters that are holes. Any other mark is then an open or unvisited square.
    #[arg(long, value_name = "MARKS", allow_hyphen_values = true)]
    holes: Option<String>,
}

impl Options {
    /// With it, how a board file was read, which is to be said if the answer is no.
    pub(crate) fn question(&self) -> Result<(Question, Option<String>), Failure> {
        let board = Board::read(&self.board, self.holes.as_deref())?;
        let (how, question) = (board.how_it_was_read(), board.into_question().closed(self.closed));
        let size = question.shape().size();
        let place = |name: Option<SquareName>| name.map(|name| name.on(size)).transpose();
        let question = place(self.from).and_then(|square| question.from(square));
        let question = question.map_err(|cause| Failure::about("--from", cause))?;
        let question = place(self.to).and_then(|square| question.to(square));
        Ok((question.map_err(|cause| Failure::about("--to", cause))?, how))
    }
}
