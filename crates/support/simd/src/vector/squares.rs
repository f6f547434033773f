//! Sets of squares of one colour, in every lane. [`layout`](super::layout) shows how they are held.

use super::layout::{planes_of, square_at};
use super::register::Vector;
use crate::bitboard::{Bitboard, INITIAL_ACCESS};
use crate::table;

/// The square of each position: `[plane][position]`.
const SQUARE: [[u8; 32]; 4] = table!([0; 32]; 4, |plane| {
    table!(0; 32, |position| (1_u32 << position).to_le_bytes()[plane])
});

/// The squares in reach: `[knight's colour][plane][knight's position]`.
const REACH: [[[u8; 32]; 4]; 2] = table!([[0; 32]; 4]; 2, |colour| {
    table!([0; 32]; 4, |plane| {
        table!(0; 32, |position| {
            planes_of(Bitboard::reach_of(square_at(colour, position)), 1 - colour)[plane]
        })
    })
});

/// The squares a move from any in a set of one row: `[its colour][row][plane reached][nibble]`.
const REACH_OF_ROW: [[[[u8; 16]; 4]; 8]; 2] = table!([[[0; 16]; 4]; 8]; 2, |colour| {
    table!([[0; 16]; 4]; 8, |row| {
        table!([0; 16]; 4, |plane| {
            table!(0; 16, |nibble| {
                let mut reached = 0;
                let mut diagonal = 0;
                while diagonal < 4 {
                    if nibble >> diagonal & 1 == 1 {
                        reached |= REACH[colour][plane][4 * row + diagonal];
                    }
                    diagonal += 1;
                }
                reached
            })
        })
    })
});

/// A set of squares of one colour, as its four planes.
#[derive(Clone, Copy)]
pub(super) struct Planes<V>(pub [V; 4]);

impl<V: Vector> Planes<V> {
    #[inline(always)]
    pub(super) fn empty() -> Self {
        Self([V::splat(0); 4])
    }

    /// The square with each lane's position. It is empty where the position is a set mask.
    #[inline(always)]
    pub(super) fn square(positions: V) -> Self {
        let [top, second, third, bottom] = &SQUARE;
        Self([
            positions.lookup_first_half(top),
            positions.lookup_first_half(second),
            positions.lookup_second_half(third),
            positions.lookup_second_half(bottom),
        ])
    }

    /// The squares in reach of knights on this colour. It is empty where the position is a set mask.
    #[inline(always)]
    pub(super) fn in_reach(colour: usize, positions: V) -> Self {
        let [top, second, third, bottom] = &REACH[colour];
        // Only the top half of the board reaches the top two rows, and likewise at the bottom.
        Self([
            positions.lookup_first_half(top),
            positions.lookup_32(second),
            positions.lookup_32(third),
            positions.lookup_second_half(bottom),
        ])
    }

    /// The squares a move from any of these, which have this colour.
    #[inline(always)]
    pub(super) fn reach(self, colour: usize) -> Self {
        let mut reach = Self::empty();
        for (index, plane) in self.0.into_iter().enumerate() {
            let (upper_row, lower_row) = plane.nibbles();
            let upper_tables = &REACH_OF_ROW[colour][2 * index];
            let lower_tables = &REACH_OF_ROW[colour][2 * index + 1];
            for (other, reached) in reach.0.iter_mut().enumerate() {
                if index.abs_diff(other) <= 1 {
                    *reached = reached.or(upper_row.lookup(&upper_tables[other]));
                    *reached = reached.or(lower_row.lookup(&lower_tables[other]));
                }
            }
        }
        reach
    }

    /// The squares that are also in `other`.
    #[inline(always)]
    pub(super) fn and(mut self, other: Self) -> Self {
        for (plane, other) in self.0.iter_mut().zip(other.0) {
            *plane = plane.and(other);
        }
        self
    }

    /// The squares that are not in `other`.
    #[inline(always)]
    pub(super) fn without(mut self, other: Self) -> Self {
        for (plane, other) in self.0.iter_mut().zip(other.0) {
            *plane = plane.without(other);
        }
        self
    }

    /// The squares whose bit is in `bits`, which is a folded byte or a mask.
    #[inline(always)]
    pub(super) fn only(self, bits: V) -> Self {
        self.and(Self([bits; 4]))
    }

    /// `yes` where the mask is set, and `no` elsewhere.
    #[inline(always)]
    pub(super) fn select(mask: V, mut yes: Self, no: Self) -> Self {
        for (plane, no) in yes.0.iter_mut().zip(no.0) {
            *plane = mask.select(*plane, no);
        }
        yes
    }

    /// The number of squares.
    #[inline(always)]
    pub(super) fn len(self) -> V {
        let [top, second, third, bottom] = self.0;
        top.count_ones()
            .add(second.count_ones())
            .add(third.count_ones())
            .add(bottom.count_ones())
    }

    /// The planes or-ed into one byte. Nothing is lost if all the squares are in a knight's reach.
    #[inline(always)]
    pub(super) fn fold(self) -> V {
        let [top, second, third, bottom] = self.0;
        top.or(second).or(third).or(bottom)
    }
}

/// The folded byte of the square with each lane's position, or 0 where the position is a set mask.
#[inline(always)]
pub(super) fn folded_square<V: Vector>(positions: V) -> V {
    const BIT: [u8; 16] = table!(0; 16, |position| 1 << (position % 8));
    positions.lookup_modulo_16(&BIT)
}

/// The squares of one colour.
#[derive(Clone, Copy)]
pub(super) struct HalfBoard<V> {
    pub free: Planes<V>,
    pub accessibility: Accessibility<V>,
}

/// The accessibility of the squares of one colour, as in [`INITIAL_ACCESS`]: a set for each binary
/// digit, lowest first.
#[derive(Clone, Copy)]
pub(super) struct Accessibility<V>(pub [Planes<V>; 3]);

impl<V: Vector> Accessibility<V> {
    /// Gives the lanes of a mask the accessibility of the empty board.
    #[inline(always)]
    pub(super) fn reset(&mut self, colour: usize, lanes: V) {
        const INITIAL: [[[u8; 4]; 3]; 2] = table!([[0; 4]; 3]; 2, |colour| {
            table!([0; 4]; 3, |digit| planes_of(INITIAL_ACCESS[digit], colour))
        });
        for (digit, initial) in self.0.iter_mut().zip(INITIAL[colour]) {
            for (plane, bits) in digit.0.iter_mut().zip(initial) {
                *plane = lanes.select(V::splat(bits), *plane);
            }
        }
    }

    /// Returns the digits of the squares in a knight's reach, folded, and then subtracts one from
    /// each of these squares. Doing both in one pass loads each plane once.
    #[inline(always)]
    pub(super) fn fold_and_reduce(&mut self, reach: Planes<V>) -> [V; 3] {
        let mut folded = [V::splat(0); 3];
        for (plane, in_reach) in reach.0.into_iter().enumerate() {
            let [low, middle, high] = &mut self.0;
            let before = [low.0[plane], middle.0[plane], high.0[plane]];
            for (folded, bits) in folded.iter_mut().zip(before) {
                *folded = folded.or(bits.and(in_reach));
            }
            // A digit flips where the one below it goes from 0 to 1.
            low.0[plane] = before[0].xor(in_reach);
            middle.0[plane] = before[1].flip(in_reach, before[0]);
            high.0[plane] = before[2].flip(middle.0[plane], before[1]);
        }
        folded
    }

    /// Adds one to each of these squares.
    #[inline(always)]
    pub(super) fn raise(&mut self, squares: Planes<V>) {
        for (plane, mut carry) in squares.0.into_iter().enumerate() {
            for digit in &mut self.0 {
                let bits = digit.0[plane];
                digit.0[plane] = bits.xor(carry);
                carry = carry.and(bits);
            }
        }
    }
}

/// The part of a fixed set that is in a knight's reach, folded: `[knight's colour][its position]`.
#[derive(Clone, Debug)]
pub(crate) struct InReachTable([[u8; 32]; 2]);

impl InReachTable {
    pub(crate) fn new(squares: Bitboard) -> Self {
        Self(table!([0; 32]; 2, |colour| {
            table!(0; 32, |position| {
                let in_reach = squares & Bitboard::reach_of(square_at(colour, position));
                let [top, second, third, bottom] = planes_of(in_reach, 1 - colour);
                top | second | third | bottom
            })
        }))
    }

    #[inline(always)]
    pub(super) fn lookup<V: Vector>(&self, colour: usize, positions: V) -> V {
        positions.lookup_32(&self.0[colour])
    }
}
