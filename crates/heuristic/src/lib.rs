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

mod scalar;
mod side;
mod vector;
mod vector_ties;

use tour_api::{Algorithm, Batch, Board, Moves, Round, Square, Stream, TieBreak};

/// Fills the `heuristic` slot.
pub fn heuristic(tie_break: TieBreak) -> Option<Box<dyn Algorithm>> {
    Some(Box::new(Heuristic(tie_break)))
}

struct Heuristic(TieBreak);

impl Algorithm for Heuristic {
    fn tour(&self, start: Square, board: &mut dyn Board, stream: &mut Stream) -> Moves {
        scalar::walk(self.0, start, board, stream).moves()
    }

    fn batch(&self, batch: Batch, _: &mut dyn Board, rounds: &mut [Round]) {
        let is_done = match self.0 {
            TieBreak::MoveOrder => simd::run(batch.kernel, vector::Walks(rounds)),
            TieBreak::Random => simd::run(batch.kernel, vector_ties::Walks { batch, rounds }),
            _ => false,
        };
        if !is_done {
            batch.one_by_one(rounds, |start, stream| {
                scalar::walk(self.0, start, &mut scalar::Table::with_knight_on(start), stream)
            });
        }
    }
}
