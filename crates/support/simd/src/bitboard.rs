//! Sets of squares as the bits of one number.

use tour_api::Square;

use crate::table;

/// The bit of a square is its number.
pub(crate) type Bitboard = u64;

/// The squares a move from each.
pub(crate) const REACH: [Bitboard; 64] = table!(0; 64, |from| {
    let (mut reach, mut to) = (0, 0);
    while to < 64 {
        reach |= (Square::new(from).reaches(Square::new(to)) as Bitboard) << to;
        to += 1;
    }
    reach
});

/// The accessibility on the empty board less one, *bit-sliced*: the squares whose number has a 1 in its lowest
/// binary digit, in the middle one, and in the highest.
///
/// A square in the knight's reach has lost the way in that the knight stands on. With that one taken off
/// beforehand, three digits are enough, and the table can be reduced after the choice.
pub(crate) const INITIAL_ACCESS: [Bitboard; 3] = table!(0; 3, |digit| {
    let (mut squares, mut square) = (0, 0);
    while square < 64 {
        squares |= ((REACH[square].count_ones() - 1) as Bitboard >> digit & 1) << square;
        square += 1;
    }
    squares
});

/// The numbers of the squares in a set.
pub(crate) fn members(squares: Bitboard) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(squares), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}
