//! One random walk, on a bitboard.

use simd::landings;
use tour_api::{Moves, Outcome, Square, Stream};

/// Walks from `start` until the knight is stuck, and tells `visit` of every move.
pub(crate) fn walk(start: Square, stream: &mut Stream, mut visit: impl FnMut(Square)) -> Outcome {
    let (mut at, mut moves) = (start, Moves::NONE);
    // A bit for each square.
    let mut free = !(1_u64 << start.number());
    loop {
        // Every square is written down, but only a free one is kept: there is no branch to guess.
        let (mut choices, mut count) = ([at; 8], 0);
        for &landing in landings(at) {
            choices[count] = landing;
            count += (free >> landing.number() & 1) as usize;
        }
        let Some(next) = stream.choose(&choices[..count]) else {
            return Outcome::new(start, at, moves);
        };
        visit(next);
        free &= !(1 << next.number());
        at = next;
        moves += 1;
    }
}
