//! For a puzzle without a solution: a few givens that cannot all hold.
//!
//! This is *delta debugging*. Half the givens are left out, then a quarter, and so on down to single
//! ones. Whenever a brief search proves that the rest still have no solution, they stay out.

use geometry::{Given, Question};
use progress::{Meter, Stopped};

use crate::find::has_tour;
use crate::problem::Problem;
use crate::reason::{Argument, Reason};

/// The steps for each puzzle with fewer givens. More would name fewer suspects, but the user has
/// the verdict already and is waiting for it. These settle a puzzle that deductions alone can refute.
const STEPS_PER_TRY: u64 = 20_000;
const STEPS_PER_TRY_AND_SQUARE: u64 = 50;

/// Most tries end early. All of them together get the steps of so many that do not.
const MOST_FULL_TRIES: u64 = 20;

/// The puzzle must have been proved, in so many steps, to have no solution.
pub(crate) fn clashing_givens(
    problem: Problem<'_>,
    proof_steps: u64,
    meter: &mut Meter<'_>,
) -> Reason {
    let budget = STEPS_PER_TRY + STEPS_PER_TRY_AND_SQUARE * problem.shape.len();
    let end = meter.spent() + MOST_FULL_TRIES * budget;
    let mut kept = problem.givens.to_vec();

    // Fewer givens are harder to refute than all, so a hard proof leaves no hope.
    let mut chunk = if proof_steps <= budget { kept.len() } else { 0 };
    while chunk > 1 {
        chunk = chunk.div_ceil(2).min(kept.len());
        for start in (0..kept.len()).step_by(chunk).rev() {
            let fewer = [&kept[..start], &kept[kept.len().min(start + chunk)..]].concat();
            if !fewer.is_empty()
                && meter.spent() < end
                && is_refuted(problem, &fewer, budget, meter)
            {
                kept = fewer;
            }
        }
    }
    let squares: Vec<_> = kept.iter().map(|given| given.square).collect();
    problem.reason(&squares, Argument::Misprint(kept))
}

/// Whether so many steps prove that the problem has no solution with just these givens.
fn is_refuted(problem: Problem<'_>, givens: &[Given], budget: u64, meter: &mut Meter<'_>) -> bool {
    let question = Question::new(problem.shape.clone())
        .closed(problem.closed)
        .requiring(problem.required.iter().copied())
        .and_then(|question| question.with_givens(givens.iter().copied()));
    let Ok(question) = question else { return false };
    let search =
        |meter: &mut Meter<'_>| has_tour(&question, &mut meter.watch()).map_err(|_| Stopped);
    meter.within(budget, search) == Ok(Some(false))
}
