//! A fair draw from a set of moves, in every lane.

use crate::{Vector, table};

const BITS_SET: [u8; 16] = table!(0; 16, |nibble| nibble.count_ones() as u8);

/// Lemire's threshold for each number of choices. With no choice, every byte is rejected.
const REJECTED: [u8; 16] = table!(0; 16, |count| if count == 0 { 1 } else { (256 % count) as u8 });

/// The set bits of every nibble, lowest first, occur as a run in this list.
const BIT_RUNS: [u8; 16] = [0, 1, 2, 3, 0, 1, 3, 0, 2, 3, 0, 3, 0, 0, 0, 0];

/// Where each nibble's run begins.
const RUN_OF: [u8; 16] = table!(0; 16, |nibble| {
    let (mut begin, mut matched, mut rest) = (0, 0, nibble);
    while rest != 0 {
        (begin, matched, rest) = if BIT_RUNS[begin + matched] as u32 == rest.trailing_zeros() {
            (begin, matched + 1, rest & (rest - 1))
        } else {
            (begin + 1, 0, nibble)
        };
    }
    begin as u8
});

/// Draws one of a set of moves, as [`tour_api::Stream::choose`] would from their list. Returns its
/// number, and the mask of the lanes where the draw holds.
#[inline(always)]
pub fn draw<V: Vector>(moves: V, random: V) -> (V, V) {
    let (upward, downward) = moves.nibbles();
    let upward_count = upward.lookup(&BITS_SET);
    let count = upward_count.add(downward.lookup(&BITS_SET));
    let (fraction, rank) = random.widening_mul(count);

    let goes_down = rank.at_least(upward_count);
    let rank_in_nibble = rank.sub(upward_count.and(goes_down));
    let run = goes_down.select(downward, upward).lookup(&RUN_OF);
    let number = run.add(rank_in_nibble).lookup(&BIT_RUNS).or(goes_down.and(V::splat(4)));
    (number, fraction.at_least(count.lookup(&REJECTED)))
}
