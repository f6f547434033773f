//! The random walk: list the free squares in reach, and draw one.

use tour_api::{Algorithm, Board, Moves, Square, Stream};

/// Fills the `brute` slot.
pub fn brute() -> Box<dyn Algorithm> {
    Box::new(PlainBrute)
}

struct PlainBrute;

impl Algorithm for PlainBrute {
    fn tour(&self, start: Square, board: &mut dyn Board, stream: &mut Stream) -> Moves {
        let mut at = start;
        let mut moves = Moves::NONE;
        loop {
            let free: Vec<Square> = at.reach().filter(|&square| board.is_free(square)).collect();
            let Some(next) = stream.choose(&free) else {
                return moves;
            };
            board.visit(next);
            at = next;
            moves += 1;
        }
    }
}
