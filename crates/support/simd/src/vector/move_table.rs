//! Tables that turn a folded byte into something about its moves.
//!
//! Which move a bit stands for depends on the knight's diagonal, and on whether its row is even.
//! That is three bits of its position, which with the folded byte would make 2,048 entries. A vector
//! can look up only 16 entries, or 128 at best. So the byte is cut into parts, and each part has a
//! table of its own.

use tour_api::VERTICAL;

use super::layout::diagonal_step;
use super::register::Vector;
use crate::table;

/// What a table says of the moves in one part of a folded byte.
#[derive(Clone, Copy)]
pub(super) enum Entry {
    /// Which they are, with move 0 in bit 0.
    AllMoves,
    /// The first in this order, as 32 × its priority + what it adds to the position, modulo 32. So
    /// the greatest entry of all the parts is the first move of all. With no move it is 0.
    FirstMove([u8; 8]),
}

impl Entry {
    /// `nibble` holds the squares in reach that are `rows_away` rows above or below the knight.
    const fn of(self, colour: usize, diagonal: usize, rows_away: i8, nibble: usize) -> u8 {
        let mut entry = 0;
        let mut place = 0;
        while place < 8 {
            let number = match self {
                Self::AllMoves => place,
                Self::FirstMove(order) => order[place] as usize,
            };
            let new_diagonal = (diagonal + diagonal_step(colour, number)) % 4;
            if VERTICAL[number].abs() == rows_away && nibble >> new_diagonal & 1 == 1 {
                if let Self::FirstMove(_) = self {
                    let step = 4 * VERTICAL[number] + new_diagonal as i8 - diagonal as i8;
                    return 32 * (7 - place as u8) + step.rem_euclid(32) as u8;
                }
                entry |= 1 << number;
            }
            place += 1;
        }
        entry
    }
}

/// The entries for knights on one colour.
#[derive(Clone, Debug)]
// No load of a table then straddles two cache lines.
#[repr(C, align(64))]
pub(crate) struct MoveTable {
    /// For each nibble. The index is 16 × (position % 8) + the nibble.
    by_nibble: [[u8; 128]; 2],
    /// For each pair of bits, once the nibble of the squares two rows away has been put first. The
    /// index has the pair where it lies in its nibble, and the diagonal in the other two bits.
    by_pair: [[u8; 16]; 4],
}

impl MoveTable {
    pub(super) const fn new(entry: Entry, colour: usize) -> Self {
        let by_nibble = table!([0; 128]; 2, |row_parity| {
            table!(0; 128, |index| {
                let rows_away = if index / 64 == row_parity { 2 } else { 1 };
                entry.of(colour, index / 16 % 4, rows_away, index % 16)
            })
        });
        let by_pair = table!([0; 16]; 4, |pair| {
            table!(0; 16, |index| {
                let rows_away = if pair < 2 { 2 } else { 1 };
                if pair % 2 == 0 {
                    entry.of(colour, index / 4, rows_away, index & 0b0011)
                } else {
                    entry.of(colour, index % 4, rows_away, index & 0b1100)
                }
            })
        });
        Self { by_nibble, by_pair }
    }

    /// The entry of each part of a folded byte. If there are only two parts, the rest are 0.
    #[inline(always)]
    pub(super) fn lookup<V: Vector>(&self, positions: V, folded: V) -> [V; 4] {
        let even_rows = folded;
        let odd_rows = folded.shift_nibble_down();
        if V::HAS_LONG_LOOKUP {
            let knight = positions.shift_nibble_up();
            return [
                even_rows
                    .merge_bits(0b1111, knight)
                    .long_lookup(&self.by_nibble[0]),
                odd_rows
                    .merge_bits(0b1111, knight)
                    .long_lookup(&self.by_nibble[1]),
                V::splat(0),
                V::splat(0),
            ];
        }

        const FOUR_TIMES_DIAGONAL: [u8; 16] = table!(0; 16, |position| (position % 4 * 4) as u8);
        let diagonal_above = positions.lookup_modulo_16(&FOUR_TIMES_DIAGONAL);
        let diagonal_below = positions.and(V::splat(3));
        let is_on_even_row = positions.lacks(4);
        let two_rows_away = is_on_even_row.select(even_rows, odd_rows);
        let one_row_away = is_on_even_row.select(odd_rows, even_rows);
        [
            two_rows_away
                .and(V::splat(0b0011))
                .or(diagonal_above)
                .lookup(&self.by_pair[0]),
            two_rows_away
                .and(V::splat(0b1100))
                .or(diagonal_below)
                .lookup(&self.by_pair[1]),
            one_row_away
                .and(V::splat(0b0011))
                .or(diagonal_above)
                .lookup(&self.by_pair[2]),
            one_row_away
                .and(V::splat(0b1100))
                .or(diagonal_below)
                .lookup(&self.by_pair[3]),
        ]
    }
}
