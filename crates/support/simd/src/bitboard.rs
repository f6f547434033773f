//! Sets of squares as the bits of one number.

use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use tour_api::Square;

use crate::table;

/// A set of squares. The bit of a square is its number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bitboard(pub u64);

/// The squares a move from each square.
const REACH: [Bitboard; 64] = table!(Bitboard::EMPTY; 64, |from| {
    let mut reach = 0;
    let mut to = 0;
    while to < 64 {
        reach |= (Square::new(from).reaches(Square::new(to)) as u64) << to;
        to += 1;
    }
    Bitboard(reach)
});

/// The accessibility on the empty board less one, *bit-sliced*: the squares whose number has a 1 in
/// its lowest binary digit, in the middle one, and in the highest.
///
/// A square in the knight's reach has lost the way in that the knight stands on. With that one
/// taken off beforehand, three digits are enough, and the table can be reduced after the choice.
pub(crate) const INITIAL_ACCESS: [Bitboard; 3] = table!(Bitboard::EMPTY; 3, |digit| {
    let mut squares = 0;
    let mut square = 0;
    while square < 64 {
        let accessibility = REACH[square].0.count_ones() as u64;
        squares |= ((accessibility - 1) >> digit & 1) << square;
        square += 1;
    }
    Bitboard(squares)
});

impl Bitboard {
    pub(crate) const EMPTY: Self = Self(0);

    /// The set of one square.
    #[inline]
    pub(crate) fn of(square: Square) -> Self {
        Self(1 << square.number())
    }

    /// The squares a move from one square.
    #[inline]
    pub(crate) const fn reach_of(square: Square) -> Self {
        REACH[square.number()]
    }

    #[inline]
    pub(crate) const fn contains(self, square: Square) -> bool {
        self.0 >> square.number() & 1 == 1
    }

    #[inline]
    pub(crate) fn squares(self) -> impl Iterator<Item = Square> + Clone {
        set_bits(self.0).map(Square::new)
    }

    /// The squares a move from any of these.
    #[inline]
    pub(crate) fn reach(self) -> Self {
        self.squares()
            .map(Self::reach_of)
            .fold(Self::EMPTY, Self::bitor)
    }

    /// The squares that are also in `wanted`, or all of them if none is.
    #[inline]
    pub(crate) fn preferring(self, wanted: Self) -> Self {
        select_unpredictable(self & wanted == Self::EMPTY, self, self & wanted)
    }

    /// The squares that have the lowest number, given the numbers' binary digits, highest first.
    #[inline]
    pub(crate) fn lowest<const N: usize>(self, digits: [Self; N]) -> Self {
        digits
            .into_iter()
            .fold(self, |kept, digit| kept.preferring(!digit))
    }
}

/// The places of the bits that are 1, lowest first.
#[inline]
pub(crate) fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize % 64)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares
            .into_iter()
            .map(Self::of)
            .fold(Self::EMPTY, Self::bitor)
    }
}

impl BitAnd for Bitboard {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Bitboard {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitXor for Bitboard {
    type Output = Self;

    #[inline]
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Not for Bitboard {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0)
    }
}
