//! A question as the search sees it.

use geometry::{Given, Question, Shape, Square};

use crate::Error;

/// A puzzle keeps a bit for every square and step.
pub(crate) const LARGEST_PUZZLE: u64 = 10_000;

/// A view of a question, which is cheap to vary: for a block of the board, or from another start.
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

impl<'a> Problem<'a> {
    pub(crate) fn new(question: &'a Question, seed: Option<u64>) -> Result<Self, Error> {
        let (shape, closed) = (question.shape(), question.is_closed());
        let givens = if question.is_puzzle() { question.givens() } else { &[] };
        if !givens.is_empty() && shape.size().area() > LARGEST_PUZZLE {
            return Err(Error::PuzzleTooLarge);
        }
        let (from, to) = (question.first(), question.last());
        Ok(Self { shape, from, to, givens, closed, required: &[], seed })
    }

    /// The squares named as first or last.
    pub(crate) fn ends(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        self.from.into_iter().chain(self.to)
    }
}
