//! Sets of small numbers, as the bits of one machine word.
//!
//! ```
//! use bits::BitSet;
//!
//! let odd: BitSet<u8> = [1, 3, 5, 7].into_iter().collect();
//! let low = BitSet::below(4);
//! assert!((odd & low).into_iter().eq([1, 3]));
//! assert_eq!((odd - low).first(), Some(5));
//! ```

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Sub, SubAssign};

/// An unsigned integer that can hold a [`BitSet`].
pub trait Word:
    Copy + Eq + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    const ZERO: Self;

    /// The word in which only this bit is set.
    fn bit(index: usize) -> Self;

    /// The word in which the lowest `count` bits are set.
    fn low_bits(count: usize) -> Self;

    fn without_lowest_bit(self) -> Self;
    fn lowest_bit(self) -> usize;
    fn count_bits(self) -> usize;
}

macro_rules! words {
    ($($word:ty),*) => {$(
        impl Word for $word {
            const ZERO: Self = 0;

            #[inline(always)]
            fn bit(index: usize) -> Self {
                1 << index
            }

            #[inline(always)]
            fn low_bits(count: usize) -> Self {
                Self::MAX.checked_shr(Self::BITS - count as u32).unwrap_or(0)
            }

            #[inline(always)]
            fn without_lowest_bit(self) -> Self {
                self & self.wrapping_sub(1)
            }

            #[inline(always)]
            fn lowest_bit(self) -> usize {
                self.trailing_zeros() as usize
            }

            #[inline(always)]
            fn count_bits(self) -> usize {
                self.count_ones() as usize
            }
        }
    )*};
}

words!(u8, u16, u32, u64, u128);

/// A set of numbers below the width of `W`. Number `n` is a member if bit `n` is set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BitSet<W>(pub W);

impl<W: Word> BitSet<W> {
    pub const EMPTY: Self = Self(W::ZERO);

    /// The set with one member.
    #[inline(always)]
    pub fn only(member: usize) -> Self {
        Self(W::bit(member))
    }

    /// The numbers from 0 up to `end`, without `end` itself.
    #[inline(always)]
    pub fn below(end: usize) -> Self {
        Self(W::low_bits(end))
    }

    #[inline(always)]
    pub fn insert(&mut self, member: usize) {
        *self |= Self::only(member);
    }

    #[inline(always)]
    pub fn remove(&mut self, member: usize) {
        *self -= Self::only(member);
    }

    /// Removes a member, or inserts it if it was none.
    #[inline(always)]
    pub fn toggle(&mut self, member: usize) {
        *self = *self ^ Self::only(member);
    }

    #[inline(always)]
    pub fn contains(self, member: usize) -> bool {
        self.meets(Self::only(member))
    }

    /// Whether two sets have a member in common.
    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.count_bits()
    }

    /// Whether there are two members or more. This is quicker than to count them.
    #[inline(always)]
    pub fn has_several(self) -> bool {
        !self.without_first().is_empty()
    }

    /// The lowest member.
    #[inline(always)]
    pub fn first(self) -> Option<usize> {
        (!self.is_empty()).then(|| self.0.lowest_bit())
    }

    #[inline(always)]
    #[must_use]
    pub fn without_first(self) -> Self {
        Self(self.0.without_lowest_bit())
    }

    /// Removes the lowest member, and returns it.
    #[inline(always)]
    pub fn pop_first(&mut self) -> Option<usize> {
        let first = self.first()?;
        *self = self.without_first();
        Some(first)
    }

    /// The members, in rising order.
    #[inline(always)]
    pub fn iter(self) -> Members<W> {
        Members(self)
    }
}

/// The members of a [`BitSet`], in rising order.
#[derive(Clone)]
pub struct Members<W>(BitSet<W>);

impl<W: Word> Iterator for Members<W> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        self.0.pop_first()
    }
}

impl<W: Word> IntoIterator for BitSet<W> {
    type Item = usize;
    type IntoIter = Members<W>;

    #[inline(always)]
    fn into_iter(self) -> Members<W> {
        self.iter()
    }
}

impl<W: Word> FromIterator<usize> for BitSet<W> {
    #[inline(always)]
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        members
            .into_iter()
            .map(Self::only)
            .fold(Self::EMPTY, Self::bitor)
    }
}

/// The intersection.
impl<W: Word> BitAnd for BitSet<W> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// The union.
impl<W: Word> BitOr for BitSet<W> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// The numbers that are in just one of two sets.
impl<W: Word> BitXor for BitSet<W> {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

/// The difference.
impl<W: Word> Sub for BitSet<W> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 ^ (self.0 & other.0))
    }
}

impl<W: Word> BitAndAssign for BitSet<W> {
    #[inline(always)]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<W: Word> BitOrAssign for BitSet<W> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<W: Word> SubAssign for BitSet<W> {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ends_of_a_word_can_be_members() {
        assert!(BitSet::<u16>::below(0).is_empty());
        assert!(BitSet::<u16>::below(16).iter().eq(0..16));

        let mut ends = BitSet::<u128>::from_iter([0, 127]);
        assert!(ends.has_several());
        ends.remove(0);
        assert!(!ends.has_several());
        assert_eq!(ends.first(), Some(127));
    }
}
