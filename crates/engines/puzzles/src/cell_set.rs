//! A set of cells, as bits.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use bits::BitSet;

/// The most squares of a puzzle that is set or explained. The time for that grows about as the cube of this.
pub const MOST_SQUARES: u64 = 900;

/// A node of the board's graph, as an index.
pub(crate) type Cell = usize;

const WORDS: usize = MOST_SQUARES.div_ceil(64) as usize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellSet([BitSet<u64>; WORDS]);

impl CellSet {
    pub(crate) fn insert(&mut self, cell: Cell) {
        self.0[cell / 64].insert(cell % 64);
    }

    pub(crate) fn remove(&mut self, cell: Cell) {
        self.0[cell / 64].remove(cell % 64);
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.0[cell / 64].contains(cell % 64)
    }

    pub(crate) fn len(&self) -> usize {
        // Most words are empty, and to test one is quicker than to count it.
        self.0
            .iter()
            .filter(|word| !word.is_empty())
            .map(|word| word.len())
            .sum()
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = Cell> {
        let mut index = 0;
        let mut word = self.0[0];
        std::iter::from_fn(move || {
            while word.is_empty() {
                index += 1;
                word = *self.0.get(index)?;
            }
            Some(64 * index + word.pop_first()?)
        })
    }

    fn combined(
        self,
        other: Self,
        operation: impl Fn(BitSet<u64>, BitSet<u64>) -> BitSet<u64>,
    ) -> Self {
        Self(std::array::from_fn(|index| {
            operation(self.0[index], other.0[index])
        }))
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<Cells: IntoIterator<Item = Cell>>(cells: Cells) -> Self {
        let mut set = Self::default();
        for cell in cells {
            set.insert(cell);
        }
        set
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combined(other, |a, b| a & b)
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combined(other, |a, b| a | b)
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combined(other, |a, b| a - b)
    }
}
