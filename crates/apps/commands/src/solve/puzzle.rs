//! Whether a puzzle has just one solution, and how a person would find it.

use geometry::{Naming, Square};
use puzzles::Grade;

use super::task::Search;
use crate::{Error, Result};

/// The path that solves a puzzle, if there is just one. Only the front end can stop the search.
#[cfg(feature = "interactive")]
pub(crate) fn only_solution(
    question: &geometry::Question,
    front: &dyn crate::Frontend,
) -> Result<Vec<Square>> {
    Search {
        question,
        seed: None,
        limit: crate::TimeLimit::NONE,
        front,
    }
    .only_solution()
}

impl Search<'_> {
    pub(super) fn only_solution(&self) -> Result<Vec<Square>> {
        let mut found = Vec::new();
        let answer = solver::list_two(self.question, self.seed, &mut self.watch(), &mut found);
        self.found(answer, &self.front.option("unique"))
            .map_err(|error| match error {
                Error::NoTour(_) => {
                    self.front.note("Solutions: none.");
                    error
                }
                Error::GaveUp(cause) if !found.is_empty() => Error::GaveUp(format!(
                    "there is a solution, but it is not known whether there \
                     is a second: {cause}"
                )),
                other => other,
            })?;
        let [one, other] = &found[..] else {
            return Ok(found.swap_remove(0));
        };
        let differences: Vec<_> = (0..one.len())
            .filter(|&index| one[index] != other[index])
            .collect();
        let count = differences.len();
        let first = differences[0];
        let [here, there] =
            [one, other].map(|tour| self.question.shape().name(tour[first], Naming::Full));
        Err(Error::No(format!(
            "Not unique: there are at least two solutions. They differ in {count} steps, first in \
             {}, which is on {here} in one and on {there} in the other.",
            first + 1
        )))
    }

    /// The deductions go to the front end as notes. Returns the grade, if they finish the puzzle.
    pub(super) fn explain(&self) -> Result<Option<Grade>> {
        let explanation =
            puzzles::explain(self.question, &mut self.watch()).map_err(|error| match error {
                puzzles::Error::TooLarge(most) => self
                    .front
                    .refusal("explain", format!("it takes up to {most} squares")),
                _ => Error::GaveUp(format!("the deductions reached {} unfinished.", self.limit)),
            })?;
        for deduction in &explanation.deductions {
            self.front.note(&deduction.text);
        }
        // The deductions use none of these, so only the search can say whether they are met.
        let has_unused_condition = self.question.symmetry().is_some()
            || self.question.is_magic()
            || self.question.is_ordered() && self.question.is_closed()
            || !self.question.required().is_empty();
        self.front.note(&match (explanation.grade(), &explanation.clash) {
            (Some(_), _) if has_unused_condition => {
                "That fills the board, so no other tour has these givens.".to_owned()
            }
            (Some(grade), _) => {
                format!("That solves it, so there is no other solution. Its grade is {grade}.")
            }
            (_, Some(clash)) if explanation.deductions.is_empty() => {
                format!("From the start, {clash}")
            }
            (_, Some(clash)) => format!("But now {clash}"),
            _ if explanation.is_ambiguous => format!(
                "There is more than one solution, so no deduction can finish it. {} squares are left to the search.",
                explanation.missing
            ),
            _ => format!(
                "No deduction or trial leads further. {} squares are left to the search.",
                explanation.missing
            ),
        });
        Ok(explanation.grade())
    }
}
