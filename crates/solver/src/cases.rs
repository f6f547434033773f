//! A question about magic or symmetry, split into cases that the search can take.
//!
//! A magic tour is a puzzle for each first square. A symmetric one is a tour of a folded board, for
//! each motion and each way of folding; with givens, it is a puzzle for each motion. An open tour may
//! be a closed one.

use std::ops::ControlFlow;
use std::sync::Arc;

use geometry::{Attempt, Given, Magic, Square};
use graph::Graph;
use progress::{Meter, Stopped};

use crate::folded::Folded;
use crate::problem::Problem;
use crate::proofs;
use crate::search::listing::{Visit, first};

/// The steps of each case's first turn, and more for each square. Each later turn is four times as long.
const FIRST_TURN: u64 = 1_000_000;
const FIRST_TURN_PER_SQUARE: u64 = 1000;

/// The search for a closed tour gets so many times the steps of that for an open one.
const CLOSED_SHARE: u64 = 16;

/// A tour's squares in order, or `None` if there is none.
pub(crate) fn find(
    problem: Problem<'_>,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<Square>>, Stopped> {
    if problem.is_about_ends() {
        return find_open_or_closed(problem, meter);
    }
    if !problem.can_fold() {
        return first(|visit| list(problem, meter, visit));
    }
    let graph = Arc::new(Graph::compact(problem.shape, meter)?);
    let task = problem.task(&graph);
    // One way of folding may be hard to rule out while another has an easy tour, so they take turns.
    let mut undecided = Vec::new();
    for motion in problem.motions() {
        undecided.extend(Folded::all(problem, &graph, motion, meter)?);
    }
    let mut allowance = FIRST_TURN + FIRST_TURN_PER_SQUARE * problem.shape.len();
    while !undecided.is_empty() {
        let steps = if undecided.len() == 1 {
            u64::MAX
        } else {
            allowance
        };
        for folded in std::mem::take(&mut undecided) {
            match meter.within(steps, |meter| folded.find(meter))? {
                Some(Some(tour)) => {
                    return Ok(task
                        .numberings(tour)
                        .first()
                        .map(|tour| graph.squares(tour)));
                }
                Some(None) => {}
                None => undecided.push(folded),
            }
        }
        allowance = allowance.saturating_mul(4);
    }
    Ok(None)
}

/// A closed tour is an open one too, and on a hard graph it may be far easier to find: free ends undo
/// every forced move and widen every cut. So the two searches take turns.
fn find_open_or_closed(
    problem: Problem<'_>,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<Square>>, Stopped> {
    let closed = Problem {
        closed: true,
        ..problem
    };
    let could_close = !problem.closed && problem.ends().count() < 2 && problem.required.is_empty();
    if could_close && proofs::quick_reason(closed).is_none() {
        let mut allowance = FIRST_TURN + FIRST_TURN_PER_SQUARE * problem.shape.len();
        loop {
            if let Some(answer) = meter.within(allowance, |meter| problem.search(meter))? {
                return Ok(answer);
            }
            match meter.within(allowance.saturating_mul(CLOSED_SHARE), |meter| {
                closed.search(meter)
            })? {
                Some(None) => break,
                Some(tour) => return Ok(tour),
                None => allowance = allowance.saturating_mul(4),
            }
        }
    }
    problem.search(meter)
}

/// Hands over every tour once, until `visit` breaks.
pub(crate) fn list(
    problem: Problem<'_>,
    meter: &mut Meter<'_>,
    visit: Visit<'_, Square>,
) -> Result<ControlFlow<()>, Stopped> {
    if problem.magic && problem.givens.is_empty() {
        return each(problem.shape.squares(), |square| {
            let start = Problem {
                from: Some(square),
                givens: &[Given { step: 1, square }],
                ..problem
            };
            match proofs::quick_reason(start) {
                Some(_) => Ok(ControlFlow::Continue(())),
                None => list(start, meter, visit),
            }
        });
    }
    if problem.symmetry.is_none() {
        return problem.search_all(meter, &mut |tour| {
            if has_its_sums(problem, &tour) {
                visit(tour)
            } else {
                ControlFlow::Continue(())
            }
        });
    }
    let motions = problem.motions();
    each(motions.iter(), |&motion| {
        // A tour with several mirrors is listed under the first.
        let visit: Visit<'_, Square> = &mut |tour| {
            let drawn = drawn(problem, &tour);
            let is_due = motions
                .iter()
                .find(|motion| motion.keeps(&drawn, problem.closed))
                == Some(&motion);
            if is_due && has_its_sums(problem, &tour) {
                visit(tour)
            } else {
                ControlFlow::Continue(())
            }
        };
        if !problem.can_fold() {
            return Problem {
                motion: Some(motion),
                ..problem
            }
            .search_all(meter, visit);
        }
        let graph = Arc::new(Graph::compact(problem.shape, meter)?);
        let task = problem.task(&graph);
        each(Folded::all(problem, &graph, motion, meter)?, |folded| {
            folded.list(meter, &mut |tour| {
                task.numberings(tour)
                    .iter()
                    .try_for_each(|tour| visit(graph.squares(tour)))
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
    cases
        .into_iter()
        .map(list)
        .find(|ended| *ended != goes_on)
        .unwrap_or(goes_on)
}

fn drawn(problem: Problem<'_>, tour: &[Square]) -> Attempt {
    Attempt::from_path(problem.shape.clone(), tour.to_vec()).expect("the search held this board")
}

/// The search settles the moves, of which a loop has a numbering in either direction.
fn has_its_sums(problem: Problem<'_>, tour: &[Square]) -> bool {
    !problem.magic || drawn(problem, tour).magic() != Magic::None
}
