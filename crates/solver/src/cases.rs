//! A question about sums or symmetry, split into cases that the search can take.
//!
//! | Question | Cases |
//! |---|---|
//! | A magic tour | A puzzle for each first square. |
//! | A symmetric tour | The folded board, for each motion and each way of folding. |
//! | A symmetric puzzle | The whole board, for each motion. |
//! | An open tour | The open tour itself, and a closed one. |

use std::ops::ControlFlow;
use std::sync::Arc;

use geometry::{Attempt, Given, Magic, Motion, Square};
use graph::Graph;
use progress::{Meter, Outcome, Schedule, Stopped};

use crate::folded::Folded;
use crate::problem::Problem;
use crate::proofs;
use crate::visit::{Listed, Visit, first_tour, list_each};

/// The steps of each case's first turn. A case starts afresh on each turn, so a short one wastes work; a
/// long one keeps an easy case waiting. An easy case takes under a hundred steps a square.
const FIRST_TURN: u64 = 1_000_000;
const FIRST_TURN_PER_SQUARE: u64 = 1000;

/// At this growth, the turns that a case wastes add up to a third of its last.
const GROWTH: f64 = 4.0;

/// The search for a closed tour gets so many times the steps of that for an open one. Once the open
/// search has failed at first, the closed one is the likelier to succeed.
const CLOSED_SHARE: u64 = 16;

fn schedule(problem: Problem<'_>) -> Schedule {
    Schedule::new(
        FIRST_TURN + FIRST_TURN_PER_SQUARE * problem.shape.len(),
        GROWTH,
    )
}

/// A tour's squares in order, or `None` if there is none.
pub(crate) fn find(
    problem: Problem<'_>,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<Square>>, Stopped> {
    if problem.is_about_moves() {
        find_open_or_closed(problem, meter)
    } else if problem.can_fold() {
        find_folded(problem, meter)
    } else {
        first_tour(|visit| list(problem, meter, visit))
    }
}

/// A closed tour is an open one too, and on a hard graph it may be far easier to find: free ends undo
/// every forced move and widen every cut. So the two searches take turns.
fn find_open_or_closed(
    problem: Problem<'_>,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<Square>>, Stopped> {
    enum Case {
        AsAsked,
        Closed,
    }
    let closed = Problem {
        closed: true,
        ..problem
    };
    let could_close = !problem.closed
        && problem.ends().count() < 2
        && problem.required.is_empty()
        && proofs::quick_reason(closed).is_none();
    let cases = [Case::AsAsked]
        .into_iter()
        .chain(could_close.then_some(Case::Closed));

    let answer = schedule(problem).take_turns(cases, |case, turn| match case {
        Case::AsAsked => meter
            .within(turn.budget_unless_alone(), |meter| problem.search(meter))
            .map(Outcome::from),
        Case::Closed => {
            let budget = turn.budget.saturating_mul(CLOSED_SHARE);
            Ok(match meter.within(budget, |meter| closed.search(meter))? {
                Some(Some(tour)) => Outcome::Answer(Some(tour)),
                Some(None) => Outcome::Withdrawn,
                None => Outcome::Unfinished,
            })
        }
    })?;
    Ok(answer.flatten())
}

/// One way of folding may be hard to rule out while another has an easy tour, so they take turns.
fn find_folded(
    problem: Problem<'_>,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<Square>>, Stopped> {
    let graph = Arc::new(Graph::compact(problem.shape, meter)?);
    let mut cases = Vec::new();
    for motion in problem.motions() {
        cases.extend(Folded::all(problem, &graph, motion, meter)?);
    }
    let tour = schedule(problem).take_turns(cases, |folded, turn| {
        Ok(
            match meter.within(turn.budget_unless_alone(), |meter| folded.find(meter))? {
                Some(Some(tour)) => Outcome::Answer(tour),
                Some(None) => Outcome::Withdrawn,
                None => Outcome::Unfinished,
            },
        )
    })?;
    let Some(tour) = tour else { return Ok(None) };
    let numberings = problem.task(&graph).numberings(tour);
    Ok(numberings.first().map(|tour| graph.squares(tour)))
}

/// Hands over every tour once, until `visit` breaks.
pub fn list(problem: Problem<'_>, meter: &mut Meter<'_>, visit: Visit<'_, Square>) -> Listed {
    if problem.magic && problem.givens.is_empty() {
        return list_from_each_start(problem, meter, visit);
    }
    // The search settles only the moves. Of a loop's two directions, just one may have the sums.
    let visit: Visit<'_, Square> = &mut |tour| {
        if problem.magic && as_attempt(problem, &tour).magic() == Magic::None {
            return ControlFlow::Continue(());
        }
        visit(tour)
    };
    if problem.symmetry.is_none() {
        return problem.search_all(meter, visit);
    }

    // A tour with several mirrors is listed under the first.
    let motions = problem.motions();
    list_each(&motions, |&motion| {
        list_kept_by(motion, problem, meter, &mut |tour| {
            let attempt = as_attempt(problem, &tour);
            let first = motions
                .iter()
                .find(|motion| motion.keeps(&attempt, problem.closed));
            if first == Some(&motion) {
                visit(tour)
            } else {
                ControlFlow::Continue(())
            }
        })
    })
}

fn list_from_each_start(
    problem: Problem<'_>,
    meter: &mut Meter<'_>,
    visit: Visit<'_, Square>,
) -> Listed {
    list_each(problem.shape.squares(), |square| {
        let case = Problem {
            from: Some(square),
            givens: &[Given { step: 1, square }],
            ..problem
        };
        match proofs::quick_reason(case) {
            Some(_) => Ok(ControlFlow::Continue(())),
            None => list(case, meter, visit),
        }
    })
}

/// Lists the tours whose figure one motion keeps.
fn list_kept_by(
    motion: Motion,
    problem: Problem<'_>,
    meter: &mut Meter<'_>,
    visit: Visit<'_, Square>,
) -> Listed {
    if !problem.can_fold() {
        return Problem {
            motion: Some(motion),
            ..problem
        }
        .search_all(meter, visit);
    }
    let graph = Arc::new(Graph::compact(problem.shape, meter)?);
    let task = problem.task(&graph);
    list_each(Folded::all(problem, &graph, motion, meter)?, |folded| {
        folded.list(meter, &mut |tour| {
            for numbering in task.numberings(tour) {
                visit(graph.squares(&numbering))?;
            }
            ControlFlow::Continue(())
        })
    })
}

fn as_attempt(problem: Problem<'_>, tour: &[Square]) -> Attempt {
    Attempt::from_path(problem.shape.clone(), tour.to_vec()).expect("the search held this board")
}
