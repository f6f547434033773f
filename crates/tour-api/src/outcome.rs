//! What is kept of a finished tour.

use std::fmt;
use std::ops::AddAssign;

use crate::Square;

/// A count of moves. Standing on the start square is not a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moves(pub u8);

impl Moves {
    /// The count before the first move.
    pub const NONE: Self = Self(0);
    /// The moves of a tour that visits every square.
    pub const FULL: Self = Self(63);
}

impl AddAssign<u8> for Moves {
    #[inline]
    fn add_assign(&mut self, more: u8) {
        self.0 = self.0.saturating_add(more);
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A tour's length and whether it is closed, in one byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome(u8);

impl Outcome {
    /// A closed tour counts its way home as a 64th move.
    pub(crate) const CLOSED: Self = Self(64);

    /// The outcome of a tour that went from `start` to `end`.
    #[inline]
    pub fn new(start: Square, end: Square, moves: Moves) -> Self {
        if moves < Moves::FULL {
            Self(moves.0)
        } else {
            Self(Moves::FULL.0 + u8::from(end.reaches(start)))
        }
    }

    /// The tour's length.
    #[inline]
    pub fn moves(self) -> Moves {
        Moves(self.0).min(Moves::FULL)
    }

    /// Whether the tour is full and ends a move from its start.
    pub fn is_closed(self) -> bool {
        self == Self::CLOSED
    }

    /// The length, or 64 for a closed tour.
    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}
