//! From a set of squares in one knight's reach to the move that leads to one of them.

use tour_api::{HORIZONTAL, Square, Stream, VERTICAL};

use crate::bitboard::Bitboard;
use crate::table;

/// What each move adds to the number of the knight's square.
const JUMPS: [i8; 8] = table!(0; 8, |number| 8 * VERTICAL[number] + HORIZONTAL[number]);

/// The first square from which no move would fall off the low end of a bitboard.
const MIDDLE: u32 = 17;

/// The bit on which each move lands, from [`MIDDLE`].
const LANDINGS: [u64; 8] =
    table!(0; 8, |number| 1 << MIDDLE.wrapping_add_signed(JUMPS[number] as i32));

/// Some jumps, by rising move number.
#[derive(Clone, Copy)]
struct JumpList {
    /// A byte for each, the first lowest. To shift one out takes less time than to load it.
    jumps: u64,
    length: u8,
}

/// The list for each set of landings, by its [`perfect_hash`].
static LISTS: [JumpList; 256] = {
    const EMPTY: JumpList = JumpList {
        jumps: 0,
        length: 0,
    };
    let mut lists = [EMPTY; 256];
    let mut moves = 0;
    while moves < 256 {
        let mut list = EMPTY;
        let mut landings = 0;
        let mut number = 0;
        while number < 8 {
            if moves >> number & 1 == 1 {
                list.jumps |= (JUMPS[number] as u8 as u64) << (8 * list.length);
                list.length += 1;
                landings |= LANDINGS[number];
            }
            number += 1;
        }
        lists[perfect_hash(landings)] = list;
        moves += 1;
    }
    lists
};

/// The factor was found by trial: it gives each of the 256 sets of landings another byte.
#[inline(always)]
const fn perfect_hash(landings: u64) -> usize {
    (landings.wrapping_mul(0x2002_0318_0200_0200) >> 56) as usize
}

/// At least one square in a knight's reach.
pub(super) struct Around {
    knight: Square,
    /// The squares, shifted as if the knight stood on [`MIDDLE`].
    landings: u64,
}

impl Around {
    #[inline(always)]
    pub(super) fn new(knight: Square, squares: Bitboard) -> Self {
        let shift = MIDDLE.wrapping_sub(knight.number() as u32);
        Self {
            knight,
            landings: squares.0.rotate_left(shift),
        }
    }

    /// Branches are quicker here than a table. Tours without chance repeat, so the processor learns
    /// to predict them, and need not wait for the set.
    #[inline(always)]
    pub(super) fn first(&self, order: [u8; 8]) -> Square {
        let mut numbers = order.into_iter().map(|number| usize::from(number % 8));
        let first = numbers.find(|&number| self.landings & LANDINGS[number] != 0);
        self.after(first.map_or(0, |number| JUMPS[number]))
    }

    #[inline(always)]
    pub(super) fn draw(&self, stream: &mut Stream) -> Square {
        let list = LISTS[perfect_hash(self.landings)];
        let drawn = stream.below(list.length.into());
        self.after((list.jumps >> (8 * drawn)) as i8)
    }

    #[inline(always)]
    fn after(&self, jump: i8) -> Square {
        Square::new(self.knight.number().wrapping_add_signed(jump.into()) % 64)
    }
}
