//! The goals that ask for plain tours: one, all, or a random draw.

use puzzles::Sampler;
use solver::Tour;

use super::task::{Lister, Search, Visit};
use crate::values::fresh_seed;
use crate::{Error, Result, Solution};

impl Search<'_> {
    pub(super) fn one(&self) -> Result<Tour> {
        let watch = &mut self.watch();
        let answer = if self.question.is_magic() {
            records::solve_magic(self.question, self.seed, watch)
        } else {
            solver::solve(self.question, self.seed, watch)
        };
        self.found(answer, &self.options_that_hold_the_board())
    }

    /// A plain rectangle's tour is streamed. These are the options that rule that out.
    fn options_that_hold_the_board(&self) -> String {
        let option = |name| self.front.option(name);
        let shape = self.question.shape();
        if !shape.walls().is_empty() || !self.question.required().is_empty() {
            format!("{} and {}", option("require"), option("forbid"))
        } else if !shape.has_plain_moves() {
            format!("{} and {}", option("piece"), option("wrap"))
        } else if self.question.symmetry().is_some() {
            option("symmetry")
        } else {
            format!("{} with {}", option("from"), option("to"))
        }
    }

    pub(super) fn list(&self, limit: Option<u64>, visit: Visit<'_>) -> Result<()> {
        let mut lister = Lister::new(limit, visit);
        let answer = solver::list(self.question, self.seed, &mut self.watch(), &mut |tour| {
            lister.take(Solution::of(tour))
        });
        lister.outcome?;
        self.found(answer, "a list of tours")
    }

    pub(super) fn draw(&self, draws: u64, visit: Visit<'_>) -> Result<()> {
        let failure = |error| match error {
            puzzles::Error::NoTour(reason) => Error::NoTour(reason),
            puzzles::Error::Search(error) => self.failure(error, &self.front.option("random")),
            puzzles::Error::TooLarge(_) => self.front.refusal("random", error),
            _ => Error::GaveUp(format!(
                "no tour can be drawn evenly at random: {error}. A seed \
             alone gives other tours, but not evenly."
            )),
        };
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let watch = &mut self.watch();
        let mut sampler = Sampler::new(self.question, seed, watch).map_err(failure)?;
        let kind = if sampler.is_exact() {
            "exact: every tour is equally likely"
        } else {
            "from a Markov chain"
        };
        self.front
            .note(&format!("The draw is {kind}. Seed {seed}."));
        for _ in 0..draws {
            let path = sampler.draw(watch).map_err(failure)?;
            visit(Solution::of(&self.walk(path)))?;
        }
        Ok(())
    }
}
