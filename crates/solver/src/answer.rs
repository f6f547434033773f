//! The way from a question to a tour or a reason.

use std::ops::ControlFlow;

use geometry::{Given, Question, Square, Walk};
use progress::{Meter, Stopped, Watch};

use crate::blocks::Tour;
use crate::distinct::Representatives;
use crate::error::Error;
use crate::find::find;
use crate::problem::Problem;
use crate::reason::{Argument, Reason};
use crate::{cases, misprint, proofs};

/// The steps for a side question, such as whether a tour can start in the corner. They trade the user's
/// wait for a tidier answer, and come to a few seconds. A step costs far more where numbers matter.
const BRIEF_STEPS: u64 = 50_000_000;
const BRIEF_STEPS_WITH_NUMBERS: u64 = 2_000_000;

/// On a huge board even an easy search passes over every square many times.
const BRIEF_STEPS_PER_SQUARE: u64 = 200;

/// What a search has proved.
#[derive(Clone, Debug)]
#[must_use]
pub enum Answer<T> {
    /// There is a tour.
    Yes(T),
    /// There is none.
    No(Reason),
}

impl<T> Answer<T> {
    pub(crate) fn or_error(self) -> Result<T, Error> {
        match self {
            Self::Yes(found) => Ok(found),
            Self::No(reason) => Err(Error::NoTour(reason.to_string())),
        }
    }
}

/// Finds a tour, or proves that there is none.
///
/// Unless its start is given, the tour starts at the top left if a brief search finds that it can.
/// Each seed gives another tour, where the board has many. A knight's rectangle with no more than
/// its start given needs only searches of a bounded size, which the watcher is not asked about.
pub fn solve(
    question: &Question,
    seed: Option<u64>,
    watch: Watch<'_>,
) -> Result<Answer<Tour>, Error> {
    let as_asked = Problem::new(question, seed)?;
    let simplified = question.without_runs();
    let problem = Problem::new(&simplified.question, seed)?;
    if problem.ends().count() == 2 {
        problem.shape.size().holdable()?;
    }
    let is_bounded = problem.suits_blocks() && (problem.to.is_none() || problem.closed);
    let mut unwatched = |_| ControlFlow::Continue(());
    let meter = &mut Meter::new(if is_bounded { &mut unwatched } else { watch });

    let mut found = find_from_corner(problem, meter)?;
    let steps_before_proof = meter.spent();
    if found.is_none() {
        found = find(problem, meter)?;
    }
    Ok(match found {
        Some(tour) if question.is_puzzle() => {
            let path = simplified.renumbered(tour.squares().collect());
            Answer::Yes(Tour::whole(question.shape().clone(), path))
        }
        Some(tour) => Answer::Yes(tour),
        None => Answer::No(explain(as_asked, meter.spent() - steps_before_proof, meter)),
    })
}

/// Hands over every tour once, until `visit` breaks. The seed sets their order.
///
/// A tour and its reverse are two. Only for a closed tour with no square fixed is each loop one,
/// without start or direction. For [distinct](Question::distinct) tours, one stands for its images too.
pub fn list(
    question: &Question,
    seed: Option<u64>,
    watch: Watch<'_>,
    visit: &mut dyn FnMut(&Tour) -> ControlFlow<()>,
) -> Result<Answer<()>, Error> {
    let as_asked = Problem::new(question, seed)?;
    let simplified = question.without_runs();
    let problem = Problem::new(&simplified.question, seed)?;
    let meter = &mut Meter::new(watch);

    let mut has_tour = false;
    if proofs::quick_reason(problem).is_none() {
        problem.shape.size().holdable()?;
        let representatives = Representatives::of(question);
        let _ = cases::list(problem, meter, &mut |path| {
            let path = simplified.renumbered(path);
            if !representatives.include(&path) {
                return ControlFlow::Continue(());
            }
            has_tour = true;
            visit(&Tour::whole(problem.shape.clone(), path))
        })?;
    }
    Ok(if has_tour {
        Answer::Yes(())
    } else {
        Answer::No(explain(as_asked, meter.spent(), meter))
    })
}

/// Lists tours into `found` until there are two, which tells whether there is just one. If the search gives up,
/// `found` keeps any that it had.
pub fn list_two(
    question: &Question,
    seed: Option<u64>,
    watch: Watch<'_>,
    found: &mut Vec<Vec<Square>>,
) -> Result<Answer<()>, Error> {
    list(question, seed, watch, &mut |tour| {
        found.push(tour.squares().collect());
        if found.len() < 2 {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    })
}

/// A tour from the top left, if the start is free and such a tour is soon found.
fn find_from_corner(problem: Problem<'_>, meter: &mut Meter<'_>) -> Result<Option<Tour>, Stopped> {
    let corner = Square::new(0, 0);
    let has_corner = problem.shape.is_open(corner) && problem.shape.vertices().is_none();
    // A loop can be begun anywhere, so the search itself starts it at the top left.
    let is_loop = problem.closed && problem.to.is_none() && !problem.needs_numbers();
    let is_too_large_for_two_ends =
        problem.to.is_some() && problem.shape.size().holdable().is_err();
    if problem.from.is_some() || !has_corner || is_loop || is_too_large_for_two_ends {
        return Ok(None);
    }
    let mut givens = problem.givens.to_vec();
    if problem.needs_numbers() {
        givens.push(Given {
            step: 1,
            square: corner,
        });
        givens.sort_unstable();
    }
    find_briefly(
        Problem {
            from: Some(corner),
            givens: &givens,
            ..problem
        },
        meter,
    )
}

/// A tour, if a brief search finds one.
fn find_briefly(problem: Problem<'_>, meter: &mut Meter<'_>) -> Result<Option<Tour>, Stopped> {
    let steps = if problem.needs_numbers() {
        BRIEF_STEPS_WITH_NUMBERS
    } else {
        BRIEF_STEPS
    };
    let budget = steps + BRIEF_STEPS_PER_SQUARE * problem.shape.len();
    Ok(meter
        .within(budget, |meter| find(problem, meter))?
        .flatten())
}

/// The reason for a "no" that was proved in so many steps. It stands even if the watcher cuts its
/// details short.
fn explain(problem: Problem<'_>, proof_steps: u64, meter: &mut Meter<'_>) -> Reason {
    let magic = problem.magic;
    let symmetric = problem.symmetry.is_some();
    let mut reason = match proofs::simple_reason(problem, meter) {
        Some(reason) => reason,
        None if problem.needs_numbers() && problem.waypoints.is_empty() && !magic && !symmetric => {
            misprint::clashing_givens(problem, proof_steps, meter)
        }
        None => problem.reason(&[], Argument::Search { magic, symmetric }),
    };
    if problem.from.is_some()
        && problem.is_about_moves()
        && let Ok(Some(tour)) = find_briefly(
            Problem {
                from: None,
                ..problem
            },
            meter,
        )
    {
        reason.working_start = tour.squares().next();
    }
    reason
}
