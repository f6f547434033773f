//! The board and the conditions on its tours, which `solve` and `count` share.

use std::path::PathBuf;

use clap::Args;
use geometry::SquareName;
use solver::Request;

use crate::options::values;
use crate::plumbing::failure::Failure;
use crate::plumbing::source;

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
}

impl Options {
    pub(crate) fn request(&self) -> Result<Request, Failure> {
        let board = source::board(&self.board)?;
        let open_square = |option, name| {
            let square = values::place(option, name, board.shape.size())?;
            board.shape.check(square).map_err(|cause| Failure::about(option, cause))
        };
        let from = self.from.map(|name| open_square("--from", name)).transpose()?;
        let to = self.to.map(|name| open_square("--to", name)).transpose()?;
        let request = Request::new(board.shape).from(from).to(to).closed(self.closed);
        Ok(board
            .givens
            .into_iter()
            .fold(request, |request, (square, step)| request.given(square, step.into())))
    }
}
