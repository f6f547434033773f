//! For a puzzle without a solution: a few givens that cannot all hold.

use geometry::{Given, Question};
use progress::{Meter, Stopped};

use crate::problem::Problem;
use crate::reason::{Argument, Reason};

/// The steps for each puzzle with fewer givens, and for all of them: about a second.
const EACH: u64 = 30_000;
const EACH_PER_SQUARE: u64 = 20;
const IN_ALL: u64 = 1_000_000;

/// Leaves givens out, long runs first, for as long as a brief search still proves that there is no
/// solution. The puzzle must be known to have none.
pub(super) fn culprits(problem: Problem<'_>, meter: &mut Meter<'_>) -> Reason {
    let (mut kept, stop_at) = (problem.givens.to_vec(), meter.spent() + IN_ALL);
    let mut run = kept.len();
    while run > 1 {
        run = run.div_ceil(2).min(kept.len());
        for start in (0..kept.len()).step_by(run).rev() {
            let fewer = [&kept[..start], &kept[kept.len().min(start + run)..]].concat();
            if !fewer.is_empty() && meter.spent() < stop_at && has_none(problem, &fewer, meter) {
                kept = fewer;
            }
        }
    }
    let squares = Vec::from_iter(kept.iter().map(|given| given.square));
    problem.reason(&squares, Argument::Misprint(kept))
}

fn has_none(problem: Problem<'_>, givens: &[Given], meter: &mut Meter<'_>) -> bool {
    let Ok(question) = Question::new(problem.shape.clone())
        .closed(problem.closed)
        .requiring(problem.required.iter().copied())
        .and_then(|question| question.with_givens(givens.iter().copied()))
    else {
        return false;
    };
    let steps = EACH + EACH_PER_SQUARE * problem.shape.len();
    let has_tour =
        |meter: &mut Meter<'_>| crate::has_tour(&question, &mut meter.watch()).map_err(|_| Stopped);
    meter.within(steps, has_tour) == Ok(Some(false))
}
