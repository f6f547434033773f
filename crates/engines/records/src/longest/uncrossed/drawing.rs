//! What a sweep keeps of the drawings that have one state.

use bits::BitSet;

#[derive(Clone, Copy, Default)]
pub(super) struct Drawing {
    /// The most moves of any.
    pub moves: u16,
    /// The most squares of any in the first half of the board.
    pub in_first_half: u16,
    /// That of one with the most moves.
    pub origin: Origin,
}

/// How a drawing came from one at the square before. One is kept for every state at every square, so it is packed:
///
/// ```text
/// | index of the earlier state: 24 bits | steps drawn from that square: 8 bits |
/// ```
#[derive(Clone, Copy, Default)]
pub(super) struct Origin(u32);

impl Origin {
    pub(super) const MOST_STATES: usize = 1 << (u32::BITS - u8::BITS);

    pub(super) fn of_state(index: usize) -> Self {
        Self((index as u32) << u8::BITS)
    }

    pub(super) fn with_step(self, step: usize) -> Self {
        Self(self.0 | 1 << step)
    }

    pub(super) fn earlier_state(self) -> usize {
        (self.0 >> u8::BITS) as usize
    }

    pub(super) fn steps(self) -> BitSet<u8> {
        BitSet(self.0 as u8)
    }
}

impl Drawing {
    pub(super) fn merge(&mut self, other: Self) {
        let in_first_half = self.in_first_half.max(other.in_first_half);
        if other.moves > self.moves {
            *self = other;
        }
        self.in_first_half = in_first_half;
    }
}
