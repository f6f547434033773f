//! The squares from which the next move reaches the lowest accessibility.
//!
//! No square is looked at on its own. All the squares beyond them are found as one set, the least accessible of
//! those are kept, and a move back from these gives the answer.

use crate::bitboard::REACH;
use crate::knights::{Planes, Reach};
use crate::layout::{planes_of, square_at};
use crate::side::{Side, without_if_any_left};
use crate::{Vector, table};

/// The squares a move from any in a set of one row: `[its colour][row][plane reached][nibble]`.
const REACH_OF_ROW: [[[[u8; 16]; 4]; 8]; 2] = table!([[[0; 16]; 4]; 8]; 2, |colour| {
    table!([[0; 16]; 4]; 8, |row| table!([0; 16]; 4, |plane| table!(0; 16, |nibble| {
        let (mut reached, mut bit) = (0, 0);
        while bit < 4 {
            reached |= REACH[square_at(colour, 4 * row + bit).number()] * (nibble >> bit & 1) as u64;
            bit += 1;
        }
        planes_of(reached, 1 - colour)[plane]
    })))
});

/// `squares` are in reach of knights on `colour`, which is that of `home`, and are or-ed into one byte.
#[inline(always)]
pub(crate) fn look_ahead<V: Vector>(
    colour: usize,
    [home, away]: [&Side<V>; 2],
    reach: Reach<V>,
    squares: V,
) -> V {
    let mut beyond = reach_of(1 - colour, reach.only(squares));
    for (plane, free) in beyond.iter_mut().zip(home.free) {
        *plane = plane.and(free);
    }
    for digit in home.access.iter().rev() {
        let mut lower = V::splat(0);
        for (plane, digit) in beyond.iter().zip(digit) {
            lower = lower.or(plane.without(*digit));
        }
        let has_no_lower = lower.is_zero();
        for (plane, digit) in beyond.iter_mut().zip(digit) {
            *plane = plane.without(digit.without(has_no_lower));
        }
    }
    let [low, middle, high] = &away.access;
    let leading_on = reach.gather(low).or(reach.gather(middle)).or(reach.gather(high));
    let best = reach.gather(&reach_of(colour, beyond)).or(leading_on.not());
    without_if_any_left(squares.and(best), leading_on)
}

/// The squares a move from any in a set of this colour.
#[inline(always)]
fn reach_of<V: Vector>(colour: usize, set: Planes<V>) -> Planes<V> {
    let mut reached = [V::splat(0); 4];
    for (own, plane) in set.into_iter().enumerate() {
        let (upper, lower) = plane.nibbles();
        for (other, reached) in reached.iter_mut().enumerate() {
            if own.abs_diff(other) <= 1 {
                let rows = &REACH_OF_ROW[colour][2 * own..];
                *reached =
                    reached.or(upper.lookup(&rows[0][other])).or(lower.lookup(&rows[1][other]));
            }
        }
    }
    reached
}
