//! One tour, by whichever method suits the problem. A "no" is not explained here.

use geometry::Question;
use progress::{Meter, Stopped, Watch};

use crate::blocks::Tour;
use crate::error::Error;
use crate::problem::Problem;
use crate::{cases, proofs};

/// Whether there is a tour, without the work of explaining a "no".
pub fn has_tour(question: &Question, watch: Watch<'_>) -> Result<bool, Error> {
    let simplified = question.without_runs();
    let problem = Problem::new(&simplified.question, None)?;
    Ok(find(problem, &mut Meter::new(watch))?.is_some())
}

/// A tour, or `None` if it is proved that there is none.
pub fn find(problem: Problem<'_>, meter: &mut Meter<'_>) -> Result<Option<Tour>, Stopped> {
    if proofs::quick_reason(problem).is_some() {
        return Ok(None);
    }
    let can_be_held = problem.shape.size().holdable().is_ok();
    // The core block spans both ends, and is held whole.
    let can_hold_core = can_be_held || problem.ends().count() < 2;
    if problem.suits_blocks()
        && can_hold_core
        && let Some(tour) = Tour::in_blocks(problem, meter)?
    {
        return Ok(Some(tour));
    }
    // That the blocks do not fit proves nothing: only a search of the whole board can say no.
    if !can_be_held {
        return Err(Stopped);
    }
    let path = cases::find(problem, meter)?;
    Ok(path.map(|path| Tour::whole(problem.shape.clone(), path)))
}
