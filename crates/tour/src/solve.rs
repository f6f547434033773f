//! `tour solve`: a tour on any board, or the reason why there is none.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use geometry::SquareName;
use solver::Request;

use crate::failure::Failure;
use crate::time_limit::TimeLimit;
use crate::{input, values, writing};

/// Find a tour on any board, or say why there is none.
///
/// With no tour, standard output stays empty and standard error gives the proof (status 1). A
/// rectangle of up to 1,000,000 squares a side is written as a stream. A board file, or a board with
/// both --from and --to, may have up to 25 million squares.
#[derive(Args)]
#[group(skip)]
pub(crate) struct Options {
    /// A size (8, or 5x6 for 5 rows and 6 columns), a board file, or - for standard input.
    board: PathBuf,

    /// The first square. Without it, the tour starts at the top left if one can.
    #[arg(long, value_name = "SQUARE")]
    from: Option<SquareName>,

    /// The last square.
    #[arg(long, value_name = "SQUARE")]
    to: Option<SquareName>,

    /// The last square must be a move from the first.
    #[arg(long)]
    closed: bool,

    /// Another tour for each N, where the board has many. Without it, always the same one.
    #[arg(long, value_name = "N", value_parser = values::count(0..=u64::MAX))]
    seed: Option<u64>,

    #[command(flatten)]
    writing: writing::Options,

    /// Give up the search after this long (status 3). 0 means never.
    #[arg(long, value_name = "SECONDS", default_value = "60")]
    time_limit: TimeLimit,
}

impl Options {
    pub(crate) fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let board = input::board(&self.board)?;
        if !board.givens.is_empty() {
            return Err(Failure::about(
                self.board.display(),
                "numbers in a board file are not supported; use --from",
            ));
        }
        let (from, to) = (
            input::open_square("--from", self.from, &board)?,
            input::open_square("--to", self.to, &board)?,
        );
        let writer = self.writing.open(board.shape.size())?;
        let request =
            Request::new(board.shape).from(from).to(to).closed(self.closed).seed(self.seed);
        let solved = request.solve_watched(&mut self.time_limit.watch("steps"));
        let tour = solved.map_err(|error| match error {
            solver::Error::NoTour(reason) => Failure::No(format!("No tour. {reason}")),
            solver::Error::Invalid(cause) => Failure::about("--from with --to", cause),
            _ => Failure::GaveUp(format!(
                "the search reached {} with the question still open. Raise --time-limit.",
                self.time_limit
            )),
        })?;
        writer.write(&tour, None, out)
    }
}
