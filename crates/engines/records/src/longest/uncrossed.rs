//! The longest walk or loop in which no two moves cross or touch, but at their common square.
//!
//! The main method is frontier dynamic programming, with *beam search*. A *sweep* passes the squares row by row, and at
//! each it decides the moves to later squares. Drawings that leave the same choices for the rest are one
//! [`state`], of which only the longest is kept.
//!
//! The first sweep keeps only the most promising states at each square: a narrow *beam*. Each later sweep has a wider
//! one. A sweep that drops no state is a proof.
//!
//! A long leap blocks so many others that there are few walks, but very many states. So [`backtracking`] takes turns
//! with the sweeps, and its end is a proof too.

mod drawing;
mod expansion;
mod moves;
mod state;
mod sweep;
mod window;

use geometry::Question;
use progress::{Meter, Outcome, Schedule, Stopped, Turn};

use super::backtracking;
use super::best::Best;
use window::Layout;

/// The states that the first sweep keeps at a square. That gives some walk within a few milliseconds.
const FIRST_BEAM: u64 = 100;

/// At this growth, the earlier rounds together take a third of the last one's time.
const GROWTH: f64 = 4.0;

/// The steps of backtracking in a round, for each state that the round's sweep may keep. With a knight's short leaps
/// the sweep nearly always ends first, and backtracking gets a few percent of the time. With longer ones it gets half.
const BACKTRACKING_FOR_SHORT_LEAPS: f64 = 0.1;
const BACKTRACKING_FOR_LONG_LEAPS: f64 = 8.0;
const LONGEST_SHORT_LEAP: i32 = 2;

enum Method<'a> {
    Sweep(Layout<'a>),
    Backtracking,
}

/// Returns once the best walk is proved to be the longest.
pub(super) fn search(
    best: &mut Best<'_>,
    question: &Question,
    meter: &mut Meter<'_>,
) -> Result<(), Stopped> {
    // A sweep finds only walks that have a move.
    let wanted = best.wanted;
    best.offer(wanted.from.or(wanted.graph.nodes().next()).as_slice());

    let sweep = Layout::new(question, sweep::LARGEST).map(Method::Sweep);
    let methods = sweep.into_iter().chain([Method::Backtracking]);
    Schedule::new(FIRST_BEAM, GROWTH).take_turns(methods, |method, turn| match method {
        _ if best.is_proved() => Ok(Outcome::Answer(())),
        Method::Sweep(layout) => sweep::take_turn(best, layout, turn.budget as usize, meter),
        Method::Backtracking => {
            let steps = steps_of_backtracking(question, turn);
            meter
                .within(steps, |meter| backtracking::search(best, meter))
                .map(Outcome::from)
        }
    })?;
    Ok(())
}

fn steps_of_backtracking(question: &Question, turn: Turn) -> u64 {
    let board = question.shape();
    let has_long_leap = board
        .piece()
        .moves()
        .iter()
        .any(|&(down, _)| down > LONGEST_SHORT_LEAP);
    let per_state = if has_long_leap {
        BACKTRACKING_FOR_LONG_LEAPS
    } else {
        BACKTRACKING_FOR_SHORT_LEAPS
    };
    (per_state * turn.budget_unless_alone() as f64 * board.len() as f64) as u64
}
