//! The way from a question to a tour or a reason.

use std::ops::ControlFlow;

use geometry::{Given, Question, Square, Walk};
use progress::{Meter, Stopped, Watch};

use crate::distinct::Classes;
use crate::problem::Problem;
use crate::{Error, Reason, Tour, cases, proofs, quartes};

/// A few seconds' worth of steps. Those of a puzzle are the dearer by far.
const BRIEF_STEPS: u64 = 50_000_000;
const BRIEF_PUZZLE_STEPS: u64 = 2_000_000;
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
/// Unless its start is given, the tour starts at the top left if a brief search finds that it can,
/// but a magic one anywhere.
/// Each seed gives another tour, where the board has many. A knight's rectangle with no more than
/// its start given needs only searches of a bounded size, which the watcher is not asked about.
pub fn solve(
    question: &Question,
    seed: Option<u64>,
    watch: Watch<'_>,
) -> Result<Answer<Tour>, Error> {
    let asked = Problem::new(question, seed)?;
    let plainer = question.without_runs();
    let problem = Problem::new(&plainer.question, seed)?;
    if problem.ends().count() == 2 {
        problem.shape.size().holdable()?;
    }
    let is_bounded = problem.suits_blocks() && (problem.to.is_none() || problem.closed);
    let mut watch = |steps| {
        if is_bounded {
            ControlFlow::Continue(())
        } else {
            watch(steps)
        }
    };
    let meter = &mut Meter::new(&mut watch as Watch<'_>);
    if problem.magic
        && proofs::quick_reason(problem).is_none()
        && let Some(path) = quartes::find(question, seed, meter)?
    {
        return Ok(Answer::Yes(Tour::whole(problem.shape.clone(), path)));
    }
    let from_the_corner = from_the_corner(problem, meter)?;
    let before = meter.spent();
    let found = if from_the_corner.is_some() {
        from_the_corner
    } else {
        find(problem, meter)?
    };
    Ok(match found {
        Some(tour) if question.is_puzzle() => Answer::Yes(Tour::whole(
            asked.shape.clone(),
            plainer.renumbered(tour.squares().collect()),
        )),
        Some(tour) => Answer::Yes(tour),
        None => Answer::No(reason(asked, meter.spent() - before, meter)),
    })
}

/// Whether there is a tour, without the work of explaining a "no".
pub fn has_tour(question: &Question, watch: Watch<'_>) -> Result<bool, Error> {
    let plainer = question.without_runs();
    Ok(find(
        Problem::new(&plainer.question, None)?,
        &mut Meter::new(watch),
    )?
    .is_some())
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
    let asked = Problem::new(question, seed)?;
    let plainer = question.without_runs();
    let problem = Problem::new(&plainer.question, seed)?;
    let meter = &mut Meter::new(watch);
    let mut found = false;
    if proofs::quick_reason(problem).is_none() {
        problem.shape.size().holdable()?;
        let classes = question.is_distinct().then(|| Classes::new(question));
        let _ = cases::list(problem, meter, &mut |path| {
            let path = plainer.renumbered(path);
            if classes
                .as_ref()
                .is_some_and(|classes| !classes.is_stood_for_by(&path))
            {
                return ControlFlow::Continue(());
            }
            found = true;
            visit(&Tour::whole(problem.shape.clone(), path))
        })?;
    }
    Ok(if found {
        Answer::Yes(())
    } else {
        Answer::No(reason(asked, meter.spent(), meter))
    })
}

/// A tour from the top left, if the start is free and such a tour is soon found.
fn from_the_corner(problem: Problem<'_>, meter: &mut Meter<'_>) -> Result<Option<Tour>, Stopped> {
    let corner = Square::new(0, 0);
    let is_puzzle = !problem.givens.is_empty() || problem.magic;
    // A loop can be begun anywhere, so the search itself starts it at the top left.
    let is_loop = problem.closed && problem.to.is_none() && !is_puzzle;
    let is_too_large = problem.to.is_some() && problem.shape.size().holdable().is_err();
    // A graph has no corner.
    let has_corner = problem.shape.is_open(corner) && problem.shape.vertices().is_none();
    if problem.from.is_some() || is_loop || is_too_large || !has_corner {
        return Ok(None);
    }
    let mut givens = problem.givens.to_vec();
    if is_puzzle {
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

/// A tour, or `None` if it is proved that there is none.
pub(crate) fn find(problem: Problem<'_>, meter: &mut Meter<'_>) -> Result<Option<Tour>, Stopped> {
    if proofs::quick_reason(problem).is_some() {
        return Ok(None);
    }
    let can_be_held = problem.shape.size().holdable().is_ok();
    if problem.suits_blocks()
        && (can_be_held || problem.ends().count() < 2)
        && let Some(tour) = Tour::in_blocks(problem, meter)?
    {
        return Ok(Some(tour));
    }
    // That the blocks do not fit proves nothing: only a search of the whole board can say no.
    if !can_be_held {
        return Err(Stopped);
    }
    Ok(cases::find(problem, meter)?.map(|path| Tour::whole(problem.shape.clone(), path)))
}

/// A tour, if a few seconds' worth of steps find one, or more on a large board.
fn find_briefly(problem: Problem<'_>, meter: &mut Meter<'_>) -> Result<Option<Tour>, Stopped> {
    let steps = if problem.givens.is_empty() && !problem.magic {
        BRIEF_STEPS
    } else {
        BRIEF_PUZZLE_STEPS
    };
    let found = meter.within(
        steps + BRIEF_STEPS_PER_SQUARE * problem.shape.len(),
        |meter| find(problem, meter),
    )?;
    Ok(found.flatten())
}

/// The reason for a proved "no", which stands even if the watcher cuts its details short.
fn reason(problem: Problem<'_>, proof_steps: u64, meter: &mut Meter<'_>) -> Reason {
    let mut reason = proofs::explain(problem, proof_steps, meter);
    if problem.from.is_some()
        && problem.is_about_ends()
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
