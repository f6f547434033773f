//! The longest walk or loop in which no two moves cross or touch, but at their common square.
//!
//! The method is frontier dynamic programming, with *beam search*. A *sweep* passes the squares row by row, and at
//! each it decides the moves to later squares. Drawings that leave the same choices for the rest are one
//! [`state`], of which only the longest is kept.
//!
//! The first sweep keeps only the most promising states at each square: a narrow *beam*. Each later sweep has a wider
//! one. A sweep that drops no state is a proof.

mod labels;
mod state;
mod sweep;
mod window;

use geometry::Question;
use progress::{Meter, Outcome, Schedule, Stopped};

use super::backtracking;
use super::best::Best;
use window::Window;

/// The states that the first sweep keeps at a square. That gives some walk within a few milliseconds.
const FIRST_BEAM: u64 = 100;

/// At this growth, the earlier sweeps together take a seventh of the last one's time.
const GROWTH: f64 = 8.0;

/// A state takes about 200 bytes at the present square, and four at each earlier one. So these keep
/// a sweep within about 3 GB and 1.6 GB.
const MOST_AT_A_SQUARE: usize = 16_000_000;
const MOST_IN_ALL: usize = 400_000_000;

/// Near the start and the end of a sweep there are far fewer states than the beam allows. So many squares are
/// not counted when the memory is shared out, which lets the proof for 9x9 fit.
const SPARSE_SQUARES: usize = 64;

/// Returns once the best walk is proved to be the longest. Without the memory for a proof, it stops by itself.
pub(super) fn search(
    best: &mut Best<'_>,
    question: &Question,
    meter: &mut Meter<'_>,
) -> Result<(), Stopped> {
    let wanted = best.wanted;
    // A sweep can hold a walk to its ends, but not to a particular move.
    let has_named_move = !question.required().is_empty() || wanted.closed && wanted.to.is_some();
    let is_one_square = wanted.to.is_some() && wanted.from == wanted.to;
    match Window::new(question) {
        Some(window) if !has_named_move && !is_one_square => sweep_ever_wider(best, &window, meter),
        _ => backtracking::search(best, meter),
    }
}

fn sweep_ever_wider(
    best: &mut Best<'_>,
    window: &Window<'_>,
    meter: &mut Meter<'_>,
) -> Result<(), Stopped> {
    // A sweep finds only walks that have a move.
    let wanted = best.wanted;
    best.offer(wanted.from.or(wanted.graph.nodes().next()).as_slice());

    let crowded_squares = window.squares().saturating_sub(SPARSE_SQUARES).max(1);
    let widest = MOST_AT_A_SQUARE.min(MOST_IN_ALL / crowded_squares) as u64;
    let is_proof = Schedule {
        first: FIRST_BEAM,
        growth: GROWTH,
        most: widest,
    }
    .repeat(|turn| {
        let has_kept_all = sweep::run(best, window, turn.budget as usize, meter)?;
        Ok(if has_kept_all {
            Outcome::Answer(window.covers_board)
        } else if turn.budget == widest {
            Outcome::Withdrawn
        } else {
            Outcome::Unfinished
        })
    })?;
    if is_proof == Some(true) {
        Ok(())
    } else {
        Err(Stopped)
    }
}
