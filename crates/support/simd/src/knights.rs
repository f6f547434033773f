//! A knight in every lane: what it reaches, and how it moves. See [`layout`](crate::layout).

use crate::layout::{DIAGONAL_STEP, MOVES_OF_PAIR, REACH, ROW_STEP};
use crate::{Vector, table};

/// A set of squares of one colour, in every lane.
pub type Planes<V> = [V; 4];

/// The bit of each position, modulo 8.
const BIT: [u8; 16] = table!(0; 16, |position| 1 << (position % 8));

/// The position of each lane's knight.
#[derive(Clone, Copy)]
pub struct Knights<V>(pub V);

/// The squares that each lane's knight reaches.
#[derive(Clone, Copy)]
pub struct Reach<V>(pub Planes<V>);

impl<V: Vector> Knights<V> {
    /// The square that each stands on.
    #[inline(always)]
    pub fn own_square(self) -> Planes<V> {
        let mut planes = [self.0; 4];
        for (index, plane) in planes.iter_mut().enumerate() {
            let is_here = self.0.and(V::splat(!7)).equals(V::splat(8 * index as u8));
            *plane = self.bit().and(is_here);
        }
        planes
    }

    /// The squares in reach of knights that stand on `colour`.
    #[inline(always)]
    pub fn reach(self, colour: usize) -> Reach<V> {
        let mut planes = [self.0; 4];
        for (plane, table) in planes.iter_mut().zip(&REACH[colour]) {
            *plane = self.0.lookup_32(table);
        }
        Reach(planes)
    }

    /// The moves that lead to the squares in a byte from [`Reach::gather`], move 0 in bit 0.
    #[inline(always)]
    pub fn moves_to(self, colour: usize, squares: V) -> V {
        const DIAGONAL_HIGH: [u8; 16] = table!(0; 16, |diagonal| (diagonal % 4 * 4) as u8);
        let (even_rows, odd_rows) = squares.nibbles();
        let on_even_row = self.0.lacks(4);
        let nibbles =
            [on_even_row.select(even_rows, odd_rows), on_even_row.select(odd_rows, even_rows)];
        let diagonal = self.0.and(V::splat(3));
        let mut moves = V::splat(0);
        for (nibble, tables) in nibbles.into_iter().zip(&MOVES_OF_PAIR[colour]) {
            let low_pair = nibble.and(V::splat(3)).or(diagonal.lookup(&DIAGONAL_HIGH));
            let high_pair = nibble.and(V::splat(12)).or(diagonal);
            moves = moves.or(low_pair.lookup(&tables[0])).or(high_pair.lookup(&tables[1]));
        }
        moves
    }

    /// Makes the numbered move in the lanes of the mask `moving`, and takes the new square out of
    /// `free`. The other knights stay.
    #[inline(always)]
    pub fn jump(
        &mut self,
        colour: usize,
        number: V,
        moving: V,
        reach: Reach<V>,
        free: &mut Planes<V>,
    ) {
        let number = number.or(moving.not());
        let row = self.0.add(number.lookup(&ROW_STEP));
        let diagonal = self.0.add(number.lookup(&DIAGONAL_STEP[colour]));
        self.0 = row.and(V::splat(!3)).or(diagonal.and(V::splat(3)));
        let bit = self.bit().and(moving);
        for (free, reach) in free.iter_mut().zip(reach.0) {
            *free = free.without(reach.and(bit));
        }
    }

    #[inline(always)]
    fn bit(self) -> V {
        self.0.and(V::splat(15)).lookup(&BIT)
    }
}

impl<V: Vector> Reach<V> {
    /// The squares in reach that are in a byte from [`gather`](Self::gather), or in the lanes of a mask.
    #[inline(always)]
    pub fn only(mut self, squares: V) -> Planes<V> {
        for plane in &mut self.0 {
            *plane = plane.and(squares);
        }
        self.0
    }

    /// The squares of the set that are in reach, or-ed into one byte.
    #[inline(always)]
    pub fn gather(self, set: &Planes<V>) -> V {
        let mut squares = V::splat(0);
        for (reach, plane) in self.0.into_iter().zip(set) {
            squares = squares.or(reach.and(*plane));
        }
        squares
    }
}
