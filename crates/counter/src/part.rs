//! One share of a count.

use std::fmt;

/// The Kth of N shares of a count, for N machines. Their counts add up to the whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    number: u32,
    of: u32,
}

impl Part {
    pub(crate) const WHOLE: Self = Self { number: 1, of: 1 };

    /// `None` unless the number is from 1 to `of`.
    pub fn new(number: u32, of: u32) -> Option<Self> {
        (1..=of).contains(&number).then_some(Self { number, of })
    }

    /// From 0.
    pub(crate) fn index(self) -> usize {
        self.number as usize - 1
    }

    pub(crate) fn shares(self) -> usize {
        self.of as usize
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}
