//! Where the squares lie in the bytes of a lane, and the tables that follow from it.
//!
//! A knight changes colour at every move, so each step concerns only the 32 squares of one colour.
//! Each has a *position*, 4 × row + diagonal, where diagonal = (row + column) % 8 / 2:
//!
//! ```text
//!    light squares                the bit, position % 8, of the squares around a knight
//!  0  .  1  .  2  .  3  .         0  .  1  . [2] . [3] .      plane 0
//!  .  5  .  6  .  7  .  4         .  5  . [6] .  7  . [4]
//!  9  . 10  . 11  .  8  .         1  .  2  .  3  N  0  .      plane 1
//!  . 14  . 15  . 12  . 13         .  6  . [7] .  4  . [5]
//! 18  . 19  . 16  . 17  .         2  .  3  . [0] . [1] .      plane 2
//!  and so on
//! ```
//!
//! A set of such squares is four bytes, called *planes*: position / 8 is the plane and position % 8
//! the bit. Numbering along diagonals gives the eight squares around any knight eight different
//! bits. So the four planes, masked by the knight's reach, can be or-ed into one byte without loss,
//! and the choice of a move is made on that byte alone.

use tour_api::{HORIZONTAL, Square, VERTICAL};

use crate::bitboard::{self, Bitboard};
use crate::table;

/// The colour of the top left square.
pub const LIGHT: usize = 0;
/// The other colour.
pub const DARK: usize = 1;

/// The square of this colour that has this position, 0 to 31.
#[inline]
pub const fn square_at(colour: usize, position: usize) -> Square {
    const SQUARES: [[u8; 32]; 2] = table!([0; 32]; 2, |colour| table!(0; 32, |position| {
        let (row, diagonal) = (position / 4, position % 4);
        (row * 8 + (8 + diagonal * 2 + colour - row) % 8) as u8
    }));
    Square::start_of(SQUARES[colour][position % 32] as u64)
}

/// The colour and the position of a square.
pub fn place_of(square: Square) -> (usize, u8) {
    let (row, column) = (square.row(), square.column());
    ((row + column) % 2, (4 * row + (row + column) % 8 / 2) as u8)
}

/// The squares of a set that have this colour.
pub const fn planes_of(squares: Bitboard, colour: usize) -> [u8; 4] {
    let (mut planes, mut position) = (0_u32, 0);
    while position < 32 {
        planes |= ((squares >> square_at(colour, position).number() & 1) as u32) << position;
        position += 1;
    }
    planes.to_le_bytes()
}

/// The planes of the squares in reach: `[knight's colour][plane][knight's position]`.
pub(crate) const REACH: [[[[u8; 16]; 2]; 4]; 2] = table!([[[0; 16]; 2]; 4]; 2, |colour| {
    table!([[0; 16]; 2]; 4, |plane| table!([0; 16]; 2, |half| table!(0; 16, |entry| {
        let knight = square_at(colour, half * 16 + entry);
        planes_of(bitboard::REACH[knight.number()], 1 - colour)[plane]
    })))
});

/// What each move adds to 4 × row.
pub(crate) const ROW_STEP: [u8; 16] = table!(0; 16, |number| (4 * VERTICAL[number % 8]) as u8);

/// What each move adds to the diagonal, modulo 4: `[knight's colour][move number]`.
pub(crate) const DIAGONAL_STEP: [[u8; 16]; 2] = table!([0; 16]; 2, |colour| {
    table!(0; 16, |number| {
        ((8 + colour as i8 + VERTICAL[number % 8] + HORIZONTAL[number % 8]) / 2 % 4) as u8
    })
});

/// Turns two bits of the or-ed byte into a set of move numbers:
/// `[knight's colour][rows of the other parity?][pair of bits]`.
///
/// The index holds the pair where it lies in its nibble, and the knight's diagonal in the other two
/// bits.
pub(crate) const MOVES_OF_PAIR: [[[[u8; 16]; 2]; 2]; 2] = table!([[[0; 16]; 2]; 2]; 2, |colour| {
    table!([[0; 16]; 2]; 2, |other_parity| table!([0; 16]; 2, |pair| table!(0; 16, |index| {
        let (nibble, diagonal) = if pair == 0 { (index & 3, index / 4) } else { (index & 12, index % 4) };
        let (mut moves, mut number) = (0, 0);
        while number < 8 {
            let bit = (diagonal + DIAGONAL_STEP[colour][number] as usize) % 4;
            if (VERTICAL[number] & 1) as usize == other_parity {
                moves |= ((nibble >> bit & 1) as u8) << number;
            }
            number += 1;
        }
        moves
    })))
});
