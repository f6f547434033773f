//! The eight cells in the knight's reach, handled at once in one machine word.
//!
//! They lie in four rows, two in each. Eight bytes are taken from each row, beginning where that
//! puts its two cells into bytes that no other row needs:
//!
//! ```text
//!  the moves      byte  0 1 2 3 4 5 6 7
//!  . 2 . 1 .            . 2 . 1 . . . .
//!  3 . . . 0            3 . . . 0 . . .
//!  . . N . .
//!  4 . . . 7            . . 4 . . . 7 .
//!  . 5 . 6 .            . . . . . 5 . 6
//! ```

use std::hint::select_unpredictable;

/// A cell holds its square's access, plus this if it is not free.
pub(crate) const TAKEN: u8 = 0x80;

/// The left and the right move of each row, and the byte of each move.
const ROWS: [[usize; 2]; 4] = [[2, 1], [3, 0], [4, 7], [5, 6]];
const BYTE: [usize; 8] = [4, 3, 1, 0, 2, 5, 7, 6];

/// Multiplying by this brings the lowest bit of each move's byte to bit 56 + its number.
const GATHER: u64 = {
    let mut gather = 0;
    let mut number = 0;
    while number < 8 {
        gather |= 1 << (56 + number - 8 * BYTE[number]);
        number += 1;
    }
    gather
};

#[derive(Clone, Copy, Default)]
pub(crate) struct Around(u64);

impl Around {
    /// Takes one from each cell in reach of `place`, and returns them.
    #[inline(always)]
    pub(crate) fn reduce(cells: &mut [u8], place: usize, jumps: &[usize; 8]) -> Self {
        let mut around = 0;
        for [left, right] in ROWS {
            let ones: u64 = 1 << (8 * BYTE[left]) | 1 << (8 * BYTE[right]);
            let first = place.wrapping_add(jumps[left]) - BYTE[left];
            let bytes = cells[first..]
                .first_chunk_mut()
                .expect("the border is wide enough");
            let word = u64::from_le_bytes(*bytes) - ones;
            *bytes = word.to_le_bytes();
            around |= word & (0xff * ones);
        }
        Self(around)
    }

    /// The moves whose cell has this bit set.
    #[inline(always)]
    fn with_bit(self, bit: u32) -> u8 {
        ((self.0 >> bit & 0x0101_0101_0101_0101).wrapping_mul(GATHER) >> 56) as u8
    }

    #[inline(always)]
    pub(crate) fn open(self) -> u8 {
        !self.with_bit(TAKEN.trailing_zeros())
    }

    /// The best of these moves by access, which is below 8 next to the knight. From the highest
    /// digit down, those with the better digit are kept, if there are any: no branch to guess.
    #[inline(always)]
    pub(crate) fn best_access(self, moves: u8, is_high: bool) -> u8 {
        [2, 1, 0].into_iter().fold(moves, |kept, bit| {
            let better = kept & (self.with_bit(bit) ^ if is_high { 0 } else { u8::MAX });
            select_unpredictable(better == 0, kept, better)
        })
    }
}
