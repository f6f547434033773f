//! A fair draw from a set of moves, in every lane.
//!
//! It is the method of [`tour_api::Stream::below`]. The random byte times the number of moves has
//! the *rank* of the chosen move as its high byte, and is rejected if its low byte is too small.

use tour_api::VERTICAL;

use super::layout::{DARK, LIGHT, Landing, diagonal_step};
use super::move_table::{Entry, MoveTable};
use super::register::{BITS_SET, Vector};
use crate::table;

/// For each colour, the moves that lead to the squares of a folded byte.
const MOVES: [MoveTable; 2] = [
    MoveTable::new(Entry::AllMoves, LIGHT),
    MoveTable::new(Entry::AllMoves, DARK),
];

/// The least low byte that is accepted, for each number of moves. With no move, none is.
const LEAST_ACCEPTED: [u8; 16] =
    table!(0; 16, |count| if count == 0 { 1 } else { (256 % count) as u8 });

/// The set bits of every nibble, lowest first, occur as a run in this list.
const BIT_RUNS: [u8; 16] = [0, 1, 2, 3, 0, 1, 3, 0, 2, 3, 0, 3, 0, 0, 0, 0];

/// Where each nibble's run begins.
const RUN_OF: [u8; 16] = table!(0; 16, |nibble| {
    let mut begin = 0;
    while !has_run_at(nibble, begin) {
        begin += 1;
    }
    begin as u8
});

const fn has_run_at(nibble: usize, begin: usize) -> bool {
    let mut next = begin;
    let mut bit = 0;
    while bit < 4 {
        if nibble >> bit & 1 == 1 {
            if BIT_RUNS[next] != bit {
                return false;
            }
            next += 1;
        }
        bit += 1;
    }
    true
}

/// What each move adds to 4 × row.
const ROW_STEP: [u8; 16] = table!(0; 16, |number| (4 * VERTICAL[number % 8]) as u8);

/// What each move adds to the diagonal, modulo 4: `[knight's colour][move number]`.
const DIAGONAL_STEP: [[u8; 16]; 2] = table!([0; 16]; 2, |colour| {
    table!(0; 16, |number| diagonal_step(colour, number % 8) as u8)
});

/// The moves that lead to the squares of a folded byte, move 0 in bit 0.
#[inline(always)]
pub(super) fn moves_to<V: Vector>(colour: usize, positions: V, squares: V) -> V {
    let parts = MOVES[colour].lookup(positions, squares);
    parts[0].or(parts[1]).or(parts[2]).or(parts[3])
}

/// Makes one of the moves. A knight whose random byte is rejected stays.
#[inline(always)]
pub(super) fn go<V: Vector>(colour: usize, positions: V, moves: V, random: V) -> Landing<V> {
    // Moves 0 to 3 go up the board, and 4 to 7 go down.
    let (upward, downward) = moves.nibbles();
    let upward_count = upward.lookup(&BITS_SET);
    let count = upward_count.add(downward.lookup(&BITS_SET));
    let (fraction, rank) = random.widening_mul(count);
    let stays = fraction
        .equals(fraction.max(count.lookup(&LEAST_ACCEPTED)))
        .not();

    let goes_up = rank.is_below(upward_count);
    let rank_in_nibble = goes_up.select(rank, rank.sub(upward_count));
    let run = goes_up.select(upward, downward).lookup(&RUN_OF);
    let bit = run.add(rank_in_nibble).lookup(&BIT_RUNS);
    // A lookup gives 0 where the index is a set mask.
    let number = goes_up.select(bit, bit.add(V::splat(4))).or(stays);

    let row = positions.add(number.lookup(&ROW_STEP));
    let diagonal = positions.add(number.lookup(&DIAGONAL_STEP[colour]));
    Landing {
        positions: diagonal.merge_bits(0b11, row),
        stays,
    }
}
