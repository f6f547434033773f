//! The search as the textbooks give it.

use progress::{Meter, Stopped};

use crate::position::Board;

/// Completes the tour on the board and returns `true`, or leaves the board as it was.
pub(crate) fn search(board: &mut Board, meter: &mut Meter<'_>) -> Result<bool, Stopped> {
    if board.is_full() {
        return Ok(true);
    }
    for next in board.untried() {
        board.advance(board.landing(next));
        meter.tick()?;
        if search(board, meter)? {
            return Ok(true);
        }
        board.retreat();
    }
    Ok(false)
}
