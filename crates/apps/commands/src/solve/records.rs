//! `--longest` and `--uncrossed`: walks that may leave squares out.

use geometry::Grouped;
use solver::Longest;

use super::Search;
use crate::{Error, Result, wording};

impl Search<'_> {
    /// A note says how long it is, and whether that is proved. `option` is the one that asked for it.
    pub(super) fn longest(&self, option: &str, is_uncrossed: bool) -> Result<Longest> {
        let question = self.question;
        let watch = &mut self.watch();
        let found = if is_uncrossed {
            solver::longest_uncrossed(question, watch)
        } else {
            solver::longest(question, self.seed, watch)
        };
        let found = found.map_err(|error| match error {
            solver::Error::NeedsATour | solver::Error::NotInThePlane => {
                self.front.refusal(option, error)
            }
            _ => self.failure(error, &self.front.option(option)),
        })?;
        let kind = format!(
            "{}{}",
            if is_uncrossed { "uncrossed " } else { "" },
            if question.is_closed() { "loop" } else { "walk" }
        );
        let ends = match question.givens() {
            [] => "",
            _ if question.is_puzzle() => " with those first moves",
            _ => " with those ends",
        };
        let longest =
            found.ok_or_else(|| Error::No(format!("There is no {kind}{ends}, of any length.")))?;
        let standing = match longest.most_moves {
            most if most == longest.moves => "It is proved that this is the longest.".to_owned(),
            _ if is_uncrossed => {
                "This is the longest that was found; a longer one may exist.".to_owned()
            }
            most => {
                format!(
                    "This is the longest that was found; none has more than {}.",
                    Grouped(most)
                )
            }
        };
        self.front.note(&format!(
            "The {kind} has {}. {standing}",
            wording::some(longest.moves, "move")
        ));
        Ok(longest)
    }
}
