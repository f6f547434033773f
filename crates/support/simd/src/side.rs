//! The free squares of one colour and their accessibility, in every lane of a vector.

use crate::bitboard::INITIAL_ACCESS;
use crate::knights::{Planes, Reach};
use crate::layout::planes_of;
use crate::{Vector, table};

/// The squares of one colour, in every lane.
#[derive(Clone, Copy)]
pub(crate) struct Side<V> {
    pub free: Planes<V>,
    /// The binary digits of the accessibility, as in [`INITIAL_ACCESS`].
    pub access: [Planes<V>; 3],
}

impl<V: Vector> Side<V> {
    /// Gives the lanes of a mask the accessibility of the empty board.
    #[inline(always)]
    pub(crate) fn init_access(&mut self, colour: usize, lanes: V) {
        const PLANES: [[[u8; 4]; 3]; 2] = table!([[0; 4]; 3]; 2, |colour| table!([0; 4]; 3, |digit| planes_of(INITIAL_ACCESS[digit], colour)));
        for (plane, &bits) in
            self.access.as_flattened_mut().iter_mut().zip(PLANES[colour].as_flattened())
        {
            *plane = lanes.select(V::splat(bits), *plane);
        }
    }

    /// Subtracts one from the accessibility of these squares.
    #[inline(always)]
    pub(crate) fn reduce(&mut self, mut borrow: Planes<V>) {
        for digit in &mut self.access {
            for (plane, borrow) in digit.iter_mut().zip(&mut borrow) {
                *plane = plane.xor(*borrow);
                *borrow = borrow.and(*plane);
            }
        }
    }

    /// Of some squares in reach, or-ed into one byte, those with the lowest or the highest accessibility.
    #[inline(always)]
    pub(crate) fn best_access(&self, reach: Reach<V>, mut squares: V, is_high: bool) -> V {
        let flip = V::splat(if is_high { 0xFF } else { 0 });
        // From the highest digit down, those with the worse digit go.
        for digit in self.access.iter().rev() {
            squares = without_if_any_left(squares, reach.gather(digit).xor(flip));
        }
        squares
    }
}

#[inline(always)]
pub(crate) fn without_if_any_left<V: Vector>(squares: V, worse: V) -> V {
    let better = squares.without(worse);
    better.is_zero().select(squares, better)
}
