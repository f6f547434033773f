//! How a knight chooses its move.

use tour_api::{Batch, Outcome, Square};

use crate::bitboard::Bitboard;
use crate::lanes::Walks;
use crate::{arch, scalar};

/// Each criterion in turn keeps the best of the free squares in reach, and the ending picks one.
#[derive(Clone, Debug)]
pub struct Rule {
    pub criteria: Vec<Criterion>,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug)]
pub enum Criterion {
    /// The lowest accessibility, or the highest.
    Access { is_high: bool },
    /// The square from which the next move reaches the lowest accessibility. A dead end comes first.
    LookAhead,
    /// The lowest rank, where each square keeps its rank all through a tour. The ranks are bit-sliced, the
    /// highest digit first.
    Fixed([Bitboard; 4]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    /// The first of these move numbers.
    Order([u8; 8]),
    /// What [`tour_api::Stream::choose`] draws from the moves, by rising number.
    Random,
}

impl Criterion {
    pub const LOW_ACCESS: Self = Self::Access { is_high: false };

    /// The square with the lowest key.
    ///
    /// # Panics
    ///
    /// If there are more than 16 different keys. One that has the board's symmetry has at most 10.
    pub fn lowest<K: Ord>(key: impl Fn(Square) -> K) -> Self {
        let keys = std::collections::BTreeSet::from_iter(Square::all().map(&key));
        assert!(keys.len() <= 16, "a rank has four binary digits");
        let rank = |square| keys.range(..key(square)).count() as Bitboard;
        let with =
            |digit: u32| Square::all().map(|at| (rank(at) >> digit & 1) << at.number()).sum();
        Self::Fixed([3, 2, 1, 0].map(with))
    }
}

impl Ending {
    pub const MOVE_ORDER: Self = Self::Order([0, 1, 2, 3, 4, 5, 6, 7]);

    /// The move numbers, in the order in which they are looked at.
    pub(crate) fn order(self) -> [u8; 8] {
        match self {
            Self::Order(order) => order,
            Self::Random => Self::MOVE_ORDER.order(),
        }
    }
}

impl Rule {
    /// Walks a tour for each of the `outcomes`, with the batch's kernel if this processor has it. They all
    /// start on `from`; without that, the squares take turns.
    pub fn walk(&self, batch: Batch, from: Option<Square>, outcomes: &mut [Outcome]) {
        let starts = &std::array::from_fn(|number| from.unwrap_or(Square::new(number)));
        if !arch::run(batch.kernel, Walks { rule: self, batch, starts, outcomes }) {
            scalar::walk_all(Walks { rule: self, batch, starts, outcomes });
        }
    }
}
