//! Makes a course module of a [`Rule`].

use tour_api::{Algorithm, Batch, Board, Moves, Outcome, Round, Square, Stream};

use crate::vector::InstructionSet;
use crate::{Rule, single, vector};

/// The algorithm that follows this rule, for one tour and for a batch alike.
pub fn algorithm(rule: impl Rule + Send + Sync + 'static) -> Box<dyn Algorithm> {
    Box::new(Following(rule))
}

struct Following<R>(R);

impl<R: Rule + Send + Sync> Algorithm for Following<R> {
    fn tour(&self, start: Square, board: &mut dyn Board, stream: &mut Stream) -> Moves {
        single::walk_on_board(&self.0, start, board, stream)
    }

    fn batch(&self, batch: Batch, _: &mut dyn Board, rounds: &mut [Round]) {
        walk_batch(&self.0, batch, None, rounds.as_flattened_mut());
    }

    fn uses_kernels(&self) -> bool {
        true
    }
}

/// Walks a tour for each of the `outcomes`, with the batch's kernel if this processor has it. All
/// tours start on `from`; without that, the squares take turns.
pub fn walk_batch(rule: &impl Rule, batch: Batch, from: Option<Square>, outcomes: &mut [Outcome]) {
    let starts = std::array::from_fn(|number| from.unwrap_or(Square::new(number)));
    match InstructionSet::of(batch.kernel) {
        Some(instructions) => vector::walk_batch(rule, instructions, batch, &starts, outcomes),
        None => single::walk_batch(rule, batch, &starts, outcomes),
    }
}
