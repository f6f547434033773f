//! `replay`: one tour of an experiment, on its board.

mod steps;

use std::io::Write;

use clap::{ArgGroup, Args};

use experiment::Settings;
use geometry::{Size, SquareName, parse_count};
use rules::Algorithm;
use tour_api::{Modules, Seed};

use crate::values::fresh_seed;
use crate::{Error, Frontend, Sizes};

/// A request for one tour of an experiment.
#[derive(Args)]
#[group(skip)]
#[command(group = ArgGroup::new("tour").args(["index", "from"]).required(true).multiple(true))]
pub struct Replay {
    /// What walks the tour: brute, heuristic, look-ahead, random-ties, or a rule such as
    /// access,random.
    #[arg(value_parser = algorithm)]
    algorithm: Algorithm,

    /// The seed of the experiment. A random algorithm needs it with --index.
    #[arg(long, value_name = "N", value_parser = parse_count)]
    seed: Option<u64>,

    /// The tour's number in the experiment, from 0. On the chessboard it starts on square I % 64.
    #[arg(long, value_name = "I", value_parser = parse_count)]
    index: Option<u64>,

    /// The tour's start square.
    ///
    /// Alone, it picks the experiment's first tour from this square. With --index, it says that the
    /// experiment had this --from.
    #[arg(long, value_name = "SQUARE")]
    from: Option<SquareName>,

    /// The board, of up to a million squares: 20, or 6x9.
    #[arg(long, default_value = "8", value_parser = Sizes::one)]
    size: Size,

    /// Show every move: the board, the squares in reach with their measures, and what settled the
    /// choice.
    #[arg(long)]
    steps: bool,
}

impl Replay {
    pub fn run(
        &self,
        modules: &Modules,
        front: &dyn Frontend,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let Self {
            algorithm, size, ..
        } = self;
        let from = front.square("from", self.from, *size)?;
        let index = self
            .index
            .or(from.map(|square| size.index(square) as u64))
            .unwrap_or(0);
        let seed = Seed(self.seed.unwrap_or_else(fresh_seed));
        if self.seed.is_none() && algorithm.rule.has_chance() {
            if self.index.is_some() {
                return Err(front.refusal(
                    "index",
                    format!(
                        "add the {} that the experiment printed",
                        front.option("seed")
                    ),
                ));
            }
            front.note(&format!("Seed {}.", seed.0));
        }
        let settings = rules::settings_on(
            *size,
            from.filter(|_| self.index.is_some()),
            Settings::new(seed),
        );
        // A module does not say why it chose a move, so --steps always follows the rule.
        let mut walked = algorithm.clone();
        walked.named = walked.named.filter(|_| !self.steps);
        if let Some(bypass) = rules::bypass(&settings, std::slice::from_ref(&walked), modules) {
            front.note(&format!("Note: {bypass}"));
        }
        if self.steps {
            return Ok(steps::write(algorithm, &settings, index, out)?);
        }
        let board = rules::replay(algorithm, modules, settings, index, self.index.is_some())?;
        Ok(out.write_all(board.as_bytes())?)
    }
}

fn algorithm(text: &str) -> Result<Algorithm, String> {
    text.parse().map_err(|cause| {
        format!("expected brute, heuristic, look-ahead, random-ties or a rule: {cause}")
    })
}
