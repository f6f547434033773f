//! `tour replay`: one tour of an experiment, on its board.

mod steps;

use std::io::Write;

use clap::{ArgGroup, Args};
use experiment::{Algorithm, Settings};
use geometry::{Size, SquareName};
use tour_api::{Modules, Seed};

use super::experiment::fresh_seed;
use crate::options::{sizes, values};
use crate::plumbing::failure::{Failure, note};

/// Print one tour of an experiment on its board.
///
/// Squares are numbered from 1, and a dot marks those where the knight never came.
#[derive(Args)]
#[group(skip)]
#[command(group = ArgGroup::new("tour").args(["index", "from"]).required(true).multiple(true))]
pub(crate) struct Options {
    /// What walks the tour: brute, heuristic, look-ahead, random-ties, or a rule such as
    /// access,random.
    #[arg(value_parser = algorithm)]
    algorithm: Algorithm,

    /// The seed of the experiment. A random algorithm needs it with --index.
    #[arg(long, value_name = "N", value_parser = values::count(0..=u64::MAX))]
    seed: Option<u64>,

    /// The tour's number in the experiment, from 0. On the chessboard it starts on square I % 64.
    #[arg(long, value_name = "I", value_parser = values::count(0..=u64::MAX))]
    index: Option<u64>,

    /// In place of --index: the experiment's first tour from this square. With --index: that tour of
    /// an experiment that had this --from.
    #[arg(long, value_name = "SQUARE")]
    from: Option<SquareName>,

    /// The board, of up to a million squares: 20, or 6x9.
    #[arg(long, default_value = "8", value_parser = sizes::one)]
    size: Size,

    /// Show every move: the board, the squares in reach with their measures, and what settled the
    /// choice.
    #[arg(long)]
    steps: bool,
}

impl Options {
    pub(crate) fn run(self, modules: &Modules, out: &mut dyn Write) -> Result<(), Failure> {
        let Self { algorithm, size, .. } = &self;
        let from = self.from.map(|name| values::place("--from", name, *size)).transpose()?;
        let index = self.index.or(from.map(|square| size.index(square) as u64)).unwrap_or(0);
        let seed = self.seed.map_or_else(fresh_seed, Seed);
        if self.seed.is_none() && algorithm.rule.has_chance() {
            if self.index.is_some() {
                return Err(Failure::about(
                    "--index",
                    "add the --seed that the experiment printed",
                ));
            }
            note(format_args!("Seed {}.", seed.0));
        }
        let settings = Settings {
            size: *size,
            from: from.filter(|_| self.index.is_some()),
            ..Settings::new(seed)
        };
        // A module does not say why it chose a move, so --steps always follows the rule.
        let mut walked = algorithm.clone();
        walked.named = walked.named.filter(|_| !self.steps);
        if let Some(bypass) = settings.bypass(std::slice::from_ref(&walked), modules) {
            note(format_args!("Note: {bypass}"));
        }
        if self.steps {
            return Ok(steps::write(algorithm, &settings, index, out)?);
        }
        let board = experiment::replay(algorithm, modules, settings, index, self.index.is_some())?;
        Ok(out.write_all(board.as_bytes())?)
    }
}

fn algorithm(text: &str) -> Result<Algorithm, String> {
    text.parse().map_err(|cause| {
        format!("expected brute, heuristic, look-ahead, random-ties or a rule: {cause}")
    })
}
