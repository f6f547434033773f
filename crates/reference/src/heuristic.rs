//! The accessibility rule: list the least accessible free squares in reach, and break the tie.

use tour_api::{Algorithm, Board, Moves, Square, Stream, TieBreak};

/// Fills the `heuristic` slot.
pub fn heuristic(tie_break: TieBreak) -> Option<Box<dyn Algorithm>> {
    Some(Box::new(PlainHeuristic(tie_break)))
}

struct PlainHeuristic(TieBreak);

impl Algorithm for PlainHeuristic {
    fn tour(&self, start: Square, board: &mut dyn Board, stream: &mut Stream) -> Moves {
        let mut at = start;
        let mut moves = Moves::NONE;
        while let Some(lowest) = lowest_in_reach(board, at) {
            let tied: Vec<Square> = at
                .reach()
                .filter(|&square| board.is_free(square) && board.accessibility(square) == lowest)
                .collect();
            at = match self.0 {
                // `min_by_key` keeps the first of equals, which has the lowest move number.
                TieBreak::LookAhead => tied
                    .into_iter()
                    .min_by_key(|&square| lowest_in_reach(board, square))
                    .expect("some square has the lowest accessibility"),
                TieBreak::Random => tied[stream.below(tied.len())],
                _ => tied[0],
            };
            board.visit(at);
            moves += 1;
        }
        moves
    }
}

/// The lowest accessibility among the free squares a move from `from`.
fn lowest_in_reach(board: &dyn Board, from: Square) -> Option<u8> {
    let free = from.reach().filter(|&square| board.is_free(square));
    free.map(|square| board.accessibility(square)).min()
}
