//! The accessibility rule: go to the free square that is hardest to reach.
//!
//! ```
//! use tour_api::{Batch, Kernel, Moves, Outcome, Seed, Streams, TieBreak};
//! # let mut board = reference::board();
//!
//! let rule = heuristic::heuristic(TieBreak::MoveOrder).unwrap();
//! let batch = Batch::new(0, Streams { seed: Seed(7), family: 0 }, Kernel::widest());
//! let mut rounds = [[Outcome::default(); 64]];
//! rule.batch(batch, &mut *board, &mut rounds);
//! assert_eq!(rounds[0].iter().filter(|tour| tour.moves() == Moves::FULL).count(), 63);
//! ```

use simd::{Criterion, Ending, Rule};
use tour_api::{Algorithm, Batch, Board, Moves, Round, Square, Stream, TieBreak};

/// Fills the `heuristic` slot.
pub fn heuristic(tie_break: TieBreak) -> Option<Box<dyn Algorithm>> {
    Some(Box::new(Heuristic(tie_break)))
}

struct Heuristic(TieBreak);

impl Heuristic {
    /// The square to go to, unless the knight is stuck.
    fn choose(&self, at: Square, board: &dyn Board, stream: &mut Stream) -> Option<Square> {
        let free_around = |from: Square| from.reach().filter(|&square| board.is_free(square));
        let lowest_around =
            |from| free_around(from).map(|square| board.accessibility(square)).min();
        let lowest = lowest_around(at)?;
        let mut tied = free_around(at).filter(|&square| board.accessibility(square) == lowest);
        match self.0 {
            TieBreak::LookAhead => tied.min_by_key(|&square| lowest_around(square)),
            TieBreak::Random => tied.nth(stream.below(tied.clone().count())),
            _ => tied.next(),
        }
    }
}

impl Algorithm for Heuristic {
    fn tour(&self, start: Square, board: &mut dyn Board, stream: &mut Stream) -> Moves {
        let (mut at, mut moves) = (start, Moves::NONE);
        while let Some(next) = self.choose(at, board, stream) {
            board.visit(next);
            at = next;
            moves += 1;
        }
        moves
    }

    /// The same tours, many at once.
    fn batch(&self, batch: Batch, _: &mut dyn Board, rounds: &mut [Round]) {
        let mut rule = Rule { criteria: vec![Criterion::LOW_ACCESS], ending: Ending::MOVE_ORDER };
        match self.0 {
            TieBreak::LookAhead => rule.criteria.push(Criterion::LookAhead),
            TieBreak::Random => rule.ending = Ending::Random,
            _ => {}
        }
        rule.walk(batch, None, rounds.as_flattened_mut());
    }
}
