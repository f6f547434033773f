//! One question for the search.

use geometry::{Shape, Square};

/// A tour that is wanted. The named squares are open.
#[derive(Clone, Copy)]
pub(crate) struct Problem<'a> {
    pub shape: &'a Shape,
    pub from: Option<Square>,
    pub to: Option<Square>,
    /// For a puzzle, everything that is fixed, by rising step; else nothing.
    pub givens: &'a [Given],
    pub closed: bool,
    /// Moves that the tour must make, in either direction.
    pub required: &'a [[Square; 2]],
    pub seed: Option<u64>,
}

/// The knight stands on this square at this step, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Given {
    pub step: u64,
    pub square: Square,
}

impl Problem<'_> {
    /// The squares named as first or last.
    pub(crate) fn ends(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        self.from.into_iter().chain(self.to)
    }
}
