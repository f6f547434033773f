//! `tour replay`: one tour of an experiment, on its board.

use std::io::Write;

use clap::{ArgGroup, Args};
use experiment::{Name, Walker};
use geometry::{Size, SquareName};
use tour_api::{Modules, Seed};

use super::experiment::{algorithm, fresh_seed};
use crate::options::values;
use crate::plumbing::failure::{Failure, note};

/// Print one tour of an experiment on its board.
///
/// Squares are numbered from 1, and a dot marks those where the knight never came.
#[derive(Args)]
#[group(skip)]
#[command(group = ArgGroup::new("tour").args(["index", "from"]).required(true))]
pub(crate) struct Options {
    /// The algorithm that walks the tour.
    #[arg(value_parser = algorithm())]
    algorithm: Name,

    /// The seed of the experiment. A random algorithm needs it with --index.
    #[arg(long, value_name = "N", value_parser = values::count(0..=u64::MAX))]
    seed: Option<u64>,

    /// The tour's number in the experiment, from 0. It starts on square I % 64.
    #[arg(long, value_name = "I", value_parser = values::count(0..=u64::MAX))]
    index: Option<u64>,

    /// In place of --index: the experiment's first tour from this square.
    #[arg(long, value_name = "SQUARE")]
    from: Option<SquareName>,
}

impl Options {
    pub(crate) fn run(self, modules: &Modules, out: &mut dyn Write) -> Result<(), Failure> {
        let index = match self.from {
            Some(name) => Size::CHESS.index(values::place("--from", name, Size::CHESS)?) as u64,
            None => self.index.expect("clap requires --index or --from"),
        };
        let seed = self.seed.map_or_else(fresh_seed, Seed);
        if self.seed.is_none() && matches!(self.algorithm, Name::Brute | Name::RandomTies) {
            if self.index.is_some() {
                return Err(Failure::about(
                    "--index",
                    "add the --seed that the experiment printed",
                ));
            }
            note(format_args!("Seed {}.", seed.0));
        }
        let walk = if self.index.is_some() { Walker::repeat } else { Walker::walk };
        let tour = walk(&Walker::new(self.algorithm, modules, seed)?, modules, index)?;
        let unseen =
            || Failure::about(self.algorithm, "the module does not number its steps on chessBoard");
        Ok(out.write_all(tour.board.ok_or_else(unseen)?.as_bytes())?)
    }
}
