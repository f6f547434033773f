//! The random walk and the accessibility rule.

use tour_api::{Algorithm, Board, Moves, Square, Stream, TieBreak};

pub fn brute() -> Box<dyn Algorithm> {
    Box::new(Walk(|at, board: &dyn Board, stream: &mut Stream| {
        let mut free = [at; 8];
        let mut count = 0;
        for square in free_in_reach(board, at) {
            free[count] = square;
            count += 1;
        }
        stream.choose(&free[..count])
    }))
}

pub fn heuristic(tie_break: TieBreak) -> Option<Box<dyn Algorithm>> {
    let walk = Walk(|at, board: &dyn Board, _: &mut Stream| {
        free_in_reach(board, at).min_by_key(|&square| board.accessibility(square))
    });
    (tie_break == TieBreak::MoveOrder).then(|| Box::new(walk) as _)
}

fn free_in_reach(board: &dyn Board, at: Square) -> impl Iterator<Item = Square> {
    at.reach().filter(|&square| board.is_free(square))
}

/// Goes where its function says, until that finds no square.
struct Walk<Next>(Next);

impl<Next> Algorithm for Walk<Next>
where
    Next: Fn(Square, &dyn Board, &mut Stream) -> Option<Square> + Send + Sync,
{
    fn tour(&self, start: Square, board: &mut dyn Board, stream: &mut Stream) -> Moves {
        let mut at = start;
        let mut moves = Moves::NONE;
        while let Some(next) = self.0(at, board, stream) {
            board.visit(next);
            at = next;
            moves += 1;
        }
        moves
    }
}
