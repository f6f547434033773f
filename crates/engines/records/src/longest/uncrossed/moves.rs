//! A set of the window's moves, as the bits of a few words.

use std::ops::{BitOrAssign, SubAssign};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Moves<const WORDS: usize>([u64; WORDS]);

pub(super) const MOVES_PER_WORD: usize = u64::BITS as usize;

impl<const WORDS: usize> Moves<WORDS> {
    pub(super) const NONE: Self = Self([0; WORDS]);

    pub(super) fn insert(&mut self, bit: usize) {
        self.0[bit / MOVES_PER_WORD] |= 1 << (bit % MOVES_PER_WORD);
    }

    pub(super) fn contains(&self, bit: usize) -> bool {
        self.0[bit / MOVES_PER_WORD] >> (bit % MOVES_PER_WORD) & 1 == 1
    }

    pub(super) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(super) fn common(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & other.0[index]))
    }

    /// Whether two sets have a move in common.
    pub(super) fn meets(&self, other: &Self) -> bool {
        self.0
            .iter()
            .zip(&other.0)
            .fold(0, |common, (a, b)| common | a & b)
            != 0
    }

    pub(super) fn includes(&self, other: &Self) -> bool {
        self.0
            .iter()
            .zip(&other.0)
            .fold(0, |missing, (a, b)| missing | !a & b)
            == 0
    }
}

impl<const WORDS: usize> BitOrAssign<&Self> for Moves<WORDS> {
    fn bitor_assign(&mut self, other: &Self) {
        for (word, other) in self.0.iter_mut().zip(&other.0) {
            *word |= other;
        }
    }
}

impl<const WORDS: usize> SubAssign<&Self> for Moves<WORDS> {
    fn sub_assign(&mut self, other: &Self) {
        for (word, other) in self.0.iter_mut().zip(&other.0) {
            *word &= !other;
        }
    }
}
