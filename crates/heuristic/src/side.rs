//! The free squares of one colour and their accessibility, in every lane of a vector.
//!
//! The accessibility table is *bit-sliced*: one set of planes holds the lowest bit of every
//! square's number, the next the middle bit, the last the highest. Three bits are enough, because a
//! square in the knight's reach has already lost the way in that the knight stands on; an 8 is kept
//! as 0.

use simd::{Planes, Reach, Vector, square_at, table};

/// The table of the empty board: `[colour][binary digit][plane]`.
const INITIAL_ACCESS: [[[u8; 4]; 3]; 2] = table!([[0; 4]; 3]; 2, |colour| {
    table!([0; 4]; 3, |digit| table!(0; 4, |plane| {
        let (mut bits, mut bit) = (0, 0);
        while bit < 8 {
            let access = simd::INITIAL_ACCESS[square_at(colour, plane * 8 + bit).number()];
            bits |= (access >> digit & 1) << bit;
            bit += 1;
        }
        bits
    }))
});

/// The squares of one colour, in every lane.
pub(crate) struct Side<V> {
    pub free: Planes<V>,
    /// The binary digits of the accessibility, lowest first.
    access: [Planes<V>; 3],
}

impl<V: Vector> Side<V> {
    #[inline(always)]
    pub(crate) fn new(colour: usize, free: Planes<V>) -> Self {
        let mut access = [free; 3];
        let initial = INITIAL_ACCESS[colour].as_flattened();
        for (plane, &bits) in access.as_flattened_mut().iter_mut().zip(initial) {
            *plane = V::splat(bits);
        }
        Self { free, access }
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

    /// The free squares in reach that have the lowest accessibility, or-ed into one byte.
    #[inline(always)]
    pub(crate) fn least_accessible(&self, reach: Reach<V>) -> V {
        let mut best = reach.gather(&self.free);
        // From the highest digit down, keep the squares that have a 0 there, if there are any.
        for digit in self.access.iter().rev() {
            let lower = best.without(reach.gather(digit));
            best = lower.is_zero().select(best, lower);
        }
        best
    }
}
