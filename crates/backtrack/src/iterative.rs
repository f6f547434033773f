//! The search on an explicit stack.
//!
//! The stack holds what the recursion keeps in its calls: for each square of the path, the moves
//! from it that have yet to be tried.

use meter::{Meter, Stopped, Watch};

use crate::position::Board;
use crate::prune::Pruner;

/// Completes the tour on the board and returns `true`, or proves that there is none.
pub(crate) fn search(
    board: &mut Board,
    meter: &mut Meter<Watch<'_>>,
    prune: bool,
) -> Result<bool, Stopped> {
    let mut pruner = prune.then(|| Pruner::new(board));
    if pruner.as_ref().is_some_and(|pruner| !pruner.colours_allow(board)) {
        return Ok(false);
    }
    let mut stack = vec![board.untried()];
    while !board.is_full() {
        // The moves of the path that may still lead to a tour; `None` if not even the start does.
        let keep = match stack[board.moves()].next() {
            None => board.moves().checked_sub(1),
            Some(next) => {
                board.advance(board.landing(next));
                meter.tick()?;
                stack.push(board.untried());
                match &mut pruner {
                    Some(pruner) => pruner.judge(board, meter)?,
                    None => continue,
                }
            }
        };
        while board.moves() > keep.unwrap_or(0) {
            board.retreat();
            stack.pop();
        }
        if keep.is_none() {
            return Ok(false);
        }
    }
    Ok(true)
}
