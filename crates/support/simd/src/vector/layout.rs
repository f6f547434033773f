//! Where the squares lie in the bytes of a lane.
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
//! bits. So the four planes, masked by the knight's reach, can be or-ed into one byte without loss.
//! That byte is called *folded*, and the choice of a move is made on it alone.

use tour_api::{HORIZONTAL, Square, VERTICAL};

use crate::bitboard::Bitboard;

/// The colour of the top left square.
pub(super) const LIGHT: usize = 0;
/// The other colour.
pub(super) const DARK: usize = 1;

/// The square of this colour that has this position, 0 to 31.
pub(super) const fn square_at(colour: usize, position: usize) -> Square {
    let row = position / 4;
    let diagonal = position % 4;
    Square::new(row * 8 + (8 + diagonal * 2 + colour - row) % 8)
}

/// A square as one byte: 32 × colour + position.
#[inline]
pub(super) fn colour_and_position(square: Square) -> u8 {
    let sum = square.row() + square.column();
    (32 * (sum % 2) + 4 * square.row() + sum % 8 / 2) as u8
}

/// The squares of a set that have this colour.
pub(super) const fn planes_of(squares: Bitboard, colour: usize) -> [u8; 4] {
    let mut planes = 0_u32;
    let mut position = 0;
    while position < 32 {
        planes |= (squares.contains(square_at(colour, position)) as u32) << position;
        position += 1;
    }
    planes.to_le_bytes()
}

/// What a move from this colour adds to the diagonal, modulo 4.
pub(super) const fn diagonal_step(colour: usize, number: usize) -> usize {
    (8 + colour as i8 + VERTICAL[number] + HORIZONTAL[number]) as usize / 2 % 4
}

/// Where the knights go.
pub(super) struct Landing<V> {
    /// The new position of a knight that moves, and the old one of any other.
    pub positions: V,
    /// The mask of the knights that do not move.
    pub stays: V,
}
