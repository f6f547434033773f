//! A rank for each square that stays the same all through a tour.

use std::collections::BTreeSet;

use tour_api::Square;

use crate::bitboard::Bitboard;
use crate::vector::InReachTable;

/// The squares in order of some key, such as their distance from the centre.
#[derive(Clone, Debug)]
pub struct Ranking {
    /// For each binary digit of the rank, highest first, the squares that have a 1 there.
    pub(crate) digits: [Bitboard; 4],
    /// The same sets, as the vector kernels look them up.
    pub(crate) tables: [InReachTable; 4],
}

impl Ranking {
    /// Gives the squares with the lowest key the lowest rank.
    ///
    /// # Panics
    ///
    /// If there are more than 16 different keys. A key with the board's symmetry has at most 10.
    pub fn by<K: Ord>(key: impl Fn(Square) -> K) -> Self {
        let keys = BTreeSet::from_iter(Square::all().map(&key));
        assert!(keys.len() <= 16, "a rank has four binary digits");
        let rank = |square| keys.range(..key(square)).count();
        let digits = [8, 4, 2, 1].map(|digit| {
            Bitboard::from_iter(Square::all().filter(|&square| rank(square) & digit != 0))
        });
        Self {
            digits,
            tables: digits.map(InReachTable::new),
        }
    }
}
