//! `--random`.

use geometry::{Question, Square};
use puzzles::sampler::Lottery;

use crate::commands::experiment::fresh_seed;
use crate::options::time_limit::TimeLimit;
use crate::plumbing::failure::{Failure, note};

/// Hands over so many tours, each drawn on its own.
pub(super) fn draw(
    question: &Question,
    (seed, draws): (Option<u64>, u64),
    watch: &mut (dyn FnMut(u64) -> std::ops::ControlFlow<()> + Send),
    time_limit: TimeLimit,
    mut visit: impl FnMut(Vec<Square>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let failure = |error| match error {
        puzzles::sampler::Error::NoTour(reason) => Failure::no_tour(reason),
        puzzles::sampler::Error::Search(error) => super::failure(error, time_limit, "--random"),
        puzzles::sampler::Error::TooLarge => Failure::about("--random", error),
        _ => Failure::GaveUp(format!("no even draw is within reach: {error}.")),
    };
    let drawn_from = seed.unwrap_or_else(|| fresh_seed().0);
    let mut lottery = Lottery::new(question, drawn_from, watch).map_err(failure)?;
    let kind = match lottery.is_exact() {
        true => "The draw is exact: every tour is equally likely.",
        false => "The draw is from a Markov chain.",
    };
    note(format_args!("{kind} Seed {drawn_from}."));
    (0..draws).try_for_each(|_| visit(lottery.draw(&mut |steps| watch(steps)).map_err(failure)?))
}
