//! The first move of a set in some order, in every lane.

use super::layout::{DARK, LIGHT, Landing};
use super::move_table::{Entry, MoveTable};
use super::register::Vector;

/// A move order, as a table for each colour.
#[derive(Clone, Debug)]
pub(crate) struct FirstMoveTables([MoveTable; 2]);

impl FirstMoveTables {
    pub(crate) const fn new(order: [u8; 8]) -> Self {
        let entry = Entry::FirstMove(order);
        Self([MoveTable::new(entry, LIGHT), MoveTable::new(entry, DARK)])
    }

    /// The move to the first of the squares in a folded byte, as an [`Entry::FirstMove`].
    #[inline(always)]
    pub(super) fn lookup<V: Vector>(&self, colour: usize, positions: V, squares: V) -> V {
        let parts = self.0[colour].lookup(positions, squares);
        parts[0].max(parts[1]).max(parts[2].max(parts[3]))
    }
}

/// Makes the move that [`FirstMoveTables::lookup`] has found.
#[inline(always)]
pub(super) fn go<V: Vector>(positions: V, first: V) -> Landing<V> {
    Landing {
        positions: positions.add(first).and(V::splat(31)),
        stays: first.is_zero(),
    }
}
