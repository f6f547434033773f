//! One question for the search.

use geometry::{Shape, Square};

/// A tour that is wanted. The named squares are open.
#[derive(Clone, Copy)]
pub(crate) struct Problem<'a> {
    pub shape: &'a Shape,
    pub from: Option<Square>,
    pub to: Option<Square>,
    pub closed: bool,
    /// Moves that the tour must make, in either direction.
    pub required: &'a [[Square; 2]],
    pub seed: Option<u64>,
}

impl Problem<'_> {
    /// The squares named as first or last.
    pub(crate) fn ends(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        self.from.into_iter().chain(self.to)
    }
}
