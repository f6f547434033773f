//! A set of squares, for when the board is not known yet.

use bits::BitSet;
use rustc_hash::FxHashMap;

use crate::Square;

/// A set of squares. Each 64 of a row share a word, so that millions of them still fit the cache.
#[derive(Clone, Debug, Default)]
pub struct SquareSet(FxHashMap<(u32, u32), BitSet<u64>>);

impl SquareSet {
    /// Adds a square, and says whether it is new.
    #[inline]
    pub fn insert(&mut self, square: Square) -> bool {
        let (key, bit) = place(square);
        let word = self.0.entry(key).or_default();
        let is_new = !word.contains(bit);
        word.insert(bit);
        is_new
    }

    /// Whether the square is in the set.
    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        let (key, bit) = place(square);
        self.0.get(&key).is_some_and(|word| word.contains(bit))
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::default();
        for square in squares {
            set.insert(square);
        }
        set
    }
}

/// The key of a square's word, and its bit there.
fn place(Square { row, col }: Square) -> ((u32, u32), usize) {
    ((row, col / u64::BITS), (col % u64::BITS) as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn squares_that_share_a_word_or_a_bit_stay_apart() {
        let squares = [(0, 0), (0, 63), (0, 64), (1, 0), (u32::MAX, u32::MAX)];
        let mut set = SquareSet::default();
        for square in squares.map(|(row, col)| Square::new(row, col)) {
            assert!(!set.contains(square) && set.insert(square));
            assert!(set.contains(square) && !set.insert(square));
        }
    }
}
