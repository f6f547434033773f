//! For a puzzle without a solution: a few givens that cannot all hold.

use geometry::{Given, Question};
use progress::{Meter, Stopped};

use crate::problem::Problem;
use crate::reason::{Argument, Reason};

/// The steps for each puzzle with fewer givens. All together get as many as so many of those.
const EACH: u64 = 20_000;
const EACH_PER_SQUARE: u64 = 50;
const TRIES_IN_FULL: u64 = 20;

/// Leaves givens out, long runs first, for as long as a brief search still proves that there is no
/// solution. The puzzle must have been proved, in so many steps, to have none.
pub(super) fn culprits(problem: Problem<'_>, proof_steps: u64, meter: &mut Meter<'_>) -> Reason {
    let mut kept = problem.givens.to_vec();
    let stop_at = meter.spent() + TRIES_IN_FULL * steps_for_each(problem);
    // Fewer givens are harder to refute than all.
    let mut run = if proof_steps <= steps_for_each(problem) {
        kept.len()
    } else {
        0
    };
    while run > 1 {
        run = run.div_ceil(2).min(kept.len());
        for start in (0..kept.len()).step_by(run).rev() {
            let fewer = [&kept[..start], &kept[kept.len().min(start + run)..]].concat();
            if !fewer.is_empty() && meter.spent() < stop_at && has_none(problem, &fewer, meter) {
                kept = fewer;
            }
        }
    }
    let squares: Vec<_> = kept.iter().map(|given| given.square).collect();
    problem.reason(&squares, Argument::Misprint(kept))
}

fn steps_for_each(problem: Problem<'_>) -> u64 {
    EACH + EACH_PER_SQUARE * problem.shape.len()
}

fn has_none(problem: Problem<'_>, givens: &[Given], meter: &mut Meter<'_>) -> bool {
    let Ok(question) = Question::new(problem.shape.clone())
        .closed(problem.closed)
        .requiring(problem.required.iter().copied())
        .and_then(|question| question.with_givens(givens.iter().copied()))
    else {
        return false;
    };
    let has_tour =
        |meter: &mut Meter<'_>| crate::has_tour(&question, &mut meter.watch()).map_err(|_| Stopped);
    meter.within(steps_for_each(problem), has_tour) == Ok(Some(false))
}
