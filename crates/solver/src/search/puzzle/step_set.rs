//! A set of steps, as bits.

use std::ops::{BitAnd, BitOr, Sub};

use bits::BitSet;

pub(super) const BITS_PER_WORD: usize = u128::BITS as usize;

/// The number of words is part of the type, so that the sets of a small board stay in registers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct StepSet<const WORDS: usize>([u128; WORDS]);

impl<const WORDS: usize> StepSet<WORDS> {
    pub(super) const EMPTY: Self = Self([0; WORDS]);

    pub(super) fn of(bits: impl IntoIterator<Item = usize>) -> Self {
        let mut set = Self::EMPTY;
        for bit in bits {
            set.0[bit / BITS_PER_WORD] |= 1 << (bit % BITS_PER_WORD);
        }
        set
    }

    /// The bits from 0 up to `end`, without `end` itself.
    pub(super) fn below(end: usize) -> Self {
        let bits_in = |word: usize| end.saturating_sub(word * BITS_PER_WORD).min(BITS_PER_WORD);
        Self(std::array::from_fn(|word| BitSet::below(bits_in(word)).0))
    }

    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    /// Whether two sets have a member in common.
    #[inline(always)]
    pub(super) fn meets(&self, other: &Self) -> bool {
        self.0
            .iter()
            .zip(&other.0)
            .any(|(own, other)| own & other != 0)
    }

    /// Whether there are two members or more.
    #[inline(always)]
    pub(super) fn has_several(&self) -> bool {
        match self.0[..] {
            [word] => BitSet(word).has_several(),
            _ => self.iter().nth(1).is_some(),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.0.iter().map(|&word| BitSet(word).len()).sum()
    }

    /// The members, in rising order.
    pub(super) fn iter(&self) -> impl Iterator<Item = usize> {
        let members = |(index, &word)| {
            BitSet::<u128>(word)
                .iter()
                .map(move |bit| index * BITS_PER_WORD + bit)
        };
        self.0.iter().enumerate().flat_map(members)
    }

    pub(super) fn last(&self) -> Option<usize> {
        let index = self.0.iter().rposition(|&word| word != 0)?;
        Some(index * BITS_PER_WORD + self.0[index].ilog2() as usize)
    }

    /// Each member plus 1.
    #[inline(always)]
    pub(super) fn shifted_up(&self) -> Self {
        let carry = |index: usize| {
            if index > 0 {
                self.0[index - 1] >> (BITS_PER_WORD - 1)
            } else {
                0
            }
        };
        Self(std::array::from_fn(|index| {
            self.0[index] << 1 | carry(index)
        }))
    }

    /// Each member but 0, minus 1.
    #[inline(always)]
    pub(super) fn shifted_down(&self) -> Self {
        let carry = |index: usize| {
            self.0
                .get(index + 1)
                .map_or(0, |above| above << (BITS_PER_WORD - 1))
        };
        Self(std::array::from_fn(|index| {
            self.0[index] >> 1 | carry(index)
        }))
    }

    #[inline(always)]
    fn combined(mut self, other: Self, operation: impl Fn(u128, u128) -> u128) -> Self {
        for (own, other) in self.0.iter_mut().zip(other.0) {
            *own = operation(*own, other);
        }
        self
    }
}

impl<const WORDS: usize> BitAnd for StepSet<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.combined(other, |own, other| own & other)
    }
}

impl<const WORDS: usize> BitOr for StepSet<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.combined(other, |own, other| own | other)
    }
}

impl<const WORDS: usize> Sub for StepSet<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.combined(other, |own, other| own & !other)
    }
}
