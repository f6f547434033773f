//! The random walk: any free square in reach, each equally likely.
//!
//! ```
//! use tour_api::{Batch, Kernel, Moves, Outcome, Seed, Streams};
//! # let mut board = reference::board();
//!
//! let batch = Batch::new(0, Streams { seed: Seed(7), family: 0 }, Kernel::widest());
//! let mut rounds = [[Outcome::default(); 64]; 10];
//! brute::brute().batch(batch, &mut *board, &mut rounds);
//! // No knight can be trapped in fewer than three moves.
//! assert!(rounds.as_flattened().iter().all(|tour| tour.moves() >= Moves(3)));
//! ```

mod scalar;
mod vector;

use tour_api::{Algorithm, Batch, Board, Moves, Round, Square, Stream};

/// Fills the `brute` slot.
pub fn brute() -> Box<dyn Algorithm> {
    Box::new(Brute)
}

struct Brute;

impl Algorithm for Brute {
    fn tour(&self, start: Square, board: &mut dyn Board, stream: &mut Stream) -> Moves {
        scalar::walk(start, stream, |square| board.visit(square)).moves()
    }

    fn batch(&self, batch: Batch, _: &mut dyn Board, rounds: &mut [Round]) {
        if !simd::run(batch.kernel, vector::Walks { batch, rounds }) {
            batch.one_by_one(rounds, |start, stream| scalar::walk(start, stream, |_| ()));
        }
    }
}
