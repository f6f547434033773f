//! A question about magic or symmetry, split into cases that the search can take.
//!
//! A magic tour is a puzzle for each first square. A symmetric one is a tour of a folded board, for
//! each motion and each way of folding; with givens, it is a puzzle for each motion.

use std::ops::ControlFlow;

use geometry::{Attempt, Given, Magic, Square};
use progress::{Meter, Stopped, Watch};

use crate::folded::{can_fold, fold, motions};
use crate::problem::Problem;
use crate::search::listing::{Visit, first, numberings};
use crate::{proofs, search};

/// A tour's squares in order, or `None` if there is none.
pub(crate) fn find(
    problem: Problem<'_>,
    meter: &mut Meter<Watch<'_>>,
) -> Result<Option<Vec<Square>>, Stopped> {
    if problem.is_about_ends() {
        return search::find(problem, meter);
    }
    if !can_fold(problem) {
        return first(|visit| list(problem, meter, visit));
    }
    // One way of folding may be hard to rule out while another has an easy tour, so they take turns.
    let mut undecided =
        Vec::from_iter(motions(problem).into_iter().flat_map(|motion| fold(problem, motion)));
    let mut allowance = 1_000_000 + 1000 * problem.shape.len();
    while !undecided.is_empty() {
        let steps = if undecided.len() == 1 { u64::MAX } else { allowance };
        for folded in std::mem::take(&mut undecided) {
            match meter.within(steps, |meter| folded.find(problem, meter))? {
                Some(Some(tour)) => return Ok(numberings(tour, problem).into_iter().next()),
                Some(None) => {}
                None => undecided.push(folded),
            }
        }
        allowance = allowance.saturating_mul(4);
    }
    Ok(None)
}

/// Hands over every tour once, until `visit` breaks.
pub(crate) fn list(
    problem: Problem<'_>,
    meter: &mut Meter<Watch<'_>>,
    visit: Visit<'_>,
) -> Result<ControlFlow<()>, Stopped> {
    if problem.magic && problem.givens.is_empty() {
        return each(problem.shape.squares(), |square| {
            let start =
                Problem { from: Some(square), givens: &[Given { step: 1, square }], ..problem };
            match proofs::at_a_glance(start) {
                Some(_) => Ok(ControlFlow::Continue(())),
                None => list(start, meter, visit),
            }
        });
    }
    if problem.symmetry.is_none() {
        return search::list(problem, meter, &mut |tour| match has_its_sums(problem, &tour) {
            true => visit(tour),
            false => ControlFlow::Continue(()),
        });
    }
    let motions = motions(problem);
    each(motions.iter(), |&motion| {
        // A tour with several mirrors is listed under the first.
        let visit: Visit<'_> = &mut |tour| {
            let drawn = drawn(problem, &tour);
            let is_due = motions.iter().find(|motion| motion.keeps(&drawn)) == Some(&motion);
            if is_due && has_its_sums(problem, &tour) {
                visit(tour)
            } else {
                ControlFlow::Continue(())
            }
        };
        if !can_fold(problem) {
            return search::list(Problem { motion: Some(motion), ..problem }, meter, visit);
        }
        each(fold(problem, motion), |folded| {
            folded.list(problem, meter, &mut |tour| {
                numberings(tour, problem).into_iter().try_for_each(&mut *visit)
            })
        })
    })
}

/// Lists the cases in turn, until one breaks.
fn each<T>(
    cases: impl IntoIterator<Item = T>,
    list: impl FnMut(T) -> Result<ControlFlow<()>, Stopped>,
) -> Result<ControlFlow<()>, Stopped> {
    let goes_on = Ok(ControlFlow::Continue(()));
    cases.into_iter().map(list).find(|ended| *ended != goes_on).unwrap_or(goes_on)
}

fn drawn(problem: Problem<'_>, tour: &[Square]) -> Attempt {
    Attempt::from_path(problem.shape.clone(), tour.to_vec()).expect("the search held this board")
}

/// The search settles the moves, of which a loop has a numbering in either direction.
fn has_its_sums(problem: Problem<'_>, tour: &[Square]) -> bool {
    !problem.magic || drawn(problem, tour).magic() != Magic::None
}
