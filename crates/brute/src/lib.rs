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

use simd::{Ending, Rule};
use tour_api::{Algorithm, Batch, Board, Moves, Round, Square, Stream};

/// Fills the `brute` slot.
pub fn brute() -> Box<dyn Algorithm> {
    Box::new(Brute)
}

struct Brute;

impl Algorithm for Brute {
    fn tour(&self, start: Square, board: &mut dyn Board, stream: &mut Stream) -> Moves {
        let (mut at, mut moves) = (start, Moves::NONE);
        loop {
            let (mut choices, mut count) = ([at; 8], 0);
            for square in at.reach().filter(|&square| board.is_free(square)) {
                choices[count] = square;
                count += 1;
            }
            let Some(next) = stream.choose(&choices[..count]) else { return moves };
            board.visit(next);
            at = next;
            moves += 1;
        }
    }

    /// The same tours, many at once.
    fn batch(&self, batch: Batch, _: &mut dyn Board, rounds: &mut [Round]) {
        let rule = Rule { criteria: Vec::new(), ending: Ending::Random };
        rule.walk(batch, None, rounds.as_flattened_mut());
    }
}
