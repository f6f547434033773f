//! The goals that ask for a record: `--fewest`, `--longest` and `--uncrossed`.

use geometry::{Grouped, Partial, Walk};
use records::{Longest, Objective};
use solver::{Answer, Tour};

use super::task::{Lister, Search, Visit};
use crate::{Error, Result, Solution, wording};

impl Search<'_> {
    /// A note says how few they are, and whether that is proved.
    pub(super) fn fewest(&self, objective: Objective) -> Result<Tour> {
        let answer = records::fewest(self.question, objective, self.seed, &mut self.watch());
        let best = match answer.map_err(|error| self.record_failure(error, "fewest"))? {
            Answer::Yes(best) => best,
            Answer::No(reason) => return Err(Error::NoTour(reason)),
        };
        let name = match objective {
            Objective::Turns => "Turns",
            Objective::Crossings => "Crossings",
        };
        let standing = if best.is_least {
            "It is proved that this is the least."
        } else {
            "This is the best that was found; a tour with fewer may exist."
        };
        self.front
            .note(&format!("{name}: {}. {standing}", Grouped(best.cost)));
        if best.tour.is_closed() && !self.question.is_closed() {
            self.front.note(
                "The ends are a move apart. That move is not counted, but tour check counts it.",
            );
        }
        Ok(best.tour)
    }

    /// A note says how long it is, and whether that is proved.
    pub(super) fn longest(&self, kind: Partial, visit: Visit<'_>) -> Result<()> {
        let found = records::longest(self.question, kind, self.seed, &mut self.watch());
        let found = found.map_err(|error| self.record_failure(error, option_for(kind)))?;
        let longest = found.ok_or_else(|| self.no_walk(kind))?;
        let standing = match kind {
            _ if longest.is_proved() => "It is proved that this is the longest.".to_owned(),
            Partial::Uncrossed => {
                "This is the longest that was found; a longer one may exist.".to_owned()
            }
            Partial::Legal => {
                let most = Grouped(longest.most_moves);
                format!("This is the longest that was found; none has more than {most}.")
            }
        };
        let moves = wording::some(longest.moves, "move");
        self.front
            .note(&format!("The {} has {moves}. {standing}", self.noun(kind)));
        visit(with_length(&longest))
    }

    pub(super) fn list_longest(
        &self,
        kind: Partial,
        limit: Option<u64>,
        visit: Visit<'_>,
    ) -> Result<()> {
        let mut lister = Lister::new(limit, visit);
        let found = records::list_longest(self.question, kind, &mut self.watch(), &mut |longest| {
            lister.take(with_length(longest))
        });
        lister.outcome?;
        let found = found.map_err(|error| self.record_failure(error, option_for(kind)))?;
        let moves = wording::some(found.ok_or_else(|| self.no_walk(kind))?, "move");
        self.front.note(&format!(
            "Each {} has {moves}. It is proved that none is longer.",
            self.noun(kind)
        ));
        Ok(())
    }

    fn noun(&self, kind: Partial) -> &'static str {
        match (kind, self.question.is_closed()) {
            (Partial::Legal, false) => "walk",
            (Partial::Legal, true) => "loop",
            (Partial::Uncrossed, false) => "uncrossed walk",
            (Partial::Uncrossed, true) => "uncrossed loop",
        }
    }

    fn no_walk(&self, kind: Partial) -> Error {
        let question = self.question;
        let has_ends = !question.givens().is_empty() && !question.is_puzzle();
        let conditions = [
            question.is_puzzle().then_some("those first moves"),
            has_ends.then_some("those ends"),
            (!question.required().is_empty()).then_some("those required moves"),
        ];
        let conditions =
            geometry::listed(conditions.into_iter().flatten().map(str::to_owned), "and");
        let with = if conditions.is_empty() { "" } else { " with " };
        Error::No(format!(
            "There is no {}{with}{conditions}, of any length.",
            self.noun(kind)
        ))
    }

    fn record_failure(&self, error: records::Error, option: &str) -> Error {
        match error {
            records::Error::Search(error) => self.failure(error, &self.front.option(option)),
            refusal => self.front.refusal(option, refusal),
        }
    }
}

fn option_for(kind: Partial) -> &'static str {
    match kind {
        Partial::Legal => "longest",
        Partial::Uncrossed => "uncrossed",
    }
}

fn with_length(longest: &Longest) -> Solution<'_> {
    Solution {
        walk: longest,
        facts: vec![
            ("moves", longest.moves.into()),
            ("proved", longest.is_proved().into()),
        ],
    }
}
