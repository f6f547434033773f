//! `--unique` and `--explain`.

use std::ops::ControlFlow;

use geometry::{Question, Square, Walk};
use solver::Tour;

use super::yes;
use crate::options::time_limit::TimeLimit;
use crate::plumbing::failure::{Failure, note};

pub(super) fn only_solution(
    question: &Question,
    seed: Option<u64>,
    time_limit: TimeLimit,
) -> Result<Vec<Square>, Failure> {
    let mut found: Vec<Vec<Square>> = Vec::new();
    let searched =
        solver::list(question, seed, &mut time_limit.watch("steps"), &mut |tour: &Tour| {
            found.push(tour.squares().collect());
            if found.len() < 2 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
    yes(searched, time_limit, "--unique").map_err(|failure| match failure {
        Failure::No(reason) => Failure::No(format!("Solutions: none. {reason}")),
        Failure::GaveUp(cause) if !found.is_empty() => {
            Failure::GaveUp(format!("there is a solution, but as for a second, {cause}"))
        }
        other => other,
    })?;
    let [one, other] = &found[..] else { return Ok(found.swap_remove(0)) };
    let differences = Vec::from_iter((1..).zip(one.iter().zip(other)).filter(|(_, (a, b))| a != b));
    let (size, (step, (&here, &there))) = (question.shape().size(), differences[0]);
    Err(Failure::No(format!(
        "Not unique: there are at least two solutions. They differ in {} steps, first in {step}, which is on {} in one and on {} in the other.",
        differences.len(),
        size.describe(here),
        size.describe(there)
    )))
}

pub(super) fn explain(question: &Question, time_limit: TimeLimit) -> Result<(), Failure> {
    if question.givens().is_empty() {
        return Err(Failure::about("--explain", "it is for a puzzle: a board file with givens"));
    }
    let explained = puzzles::explain(question, &mut time_limit.watch("steps"));
    let explanation = explained.map_err(|error| match error {
        solver::Error::GaveUp => {
            Failure::GaveUp(format!("the deductions reached {time_limit} unfinished."))
        }
        _ => {
            Failure::about("--explain", format!("it takes up to {} squares", puzzles::MOST_SQUARES))
        }
    })?;
    explanation.deductions.iter().for_each(|deduction| note(&deduction.text));
    note(match (explanation.grade(), &explanation.clash) {
        // The deductions use neither condition, so only the search can say whether it is met.
        (Some(_), _) if question.symmetry().is_some() || question.is_magic() => {
            "That fills the board, so no other tour has these givens.".to_owned()
        }
        (Some(grade), _) => {
            format!("That solves it, so there is no other solution. Its grade is {grade}.")
        }
        (_, Some(clash)) if explanation.deductions.is_empty() => {
            format!("From the start, {clash}")
        }
        (_, Some(clash)) => format!("But now {clash}"),
        _ => format!(
            "No deduction or short trial leads further. {} numbers are left to the search.",
            explanation.missing
        ),
    });
    Ok(())
}
