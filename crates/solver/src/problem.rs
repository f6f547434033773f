//! A question as the search sees it.

use geometry::{Given, Motion, Question, Shape, Square, Symmetry};
use graph::Network;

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
    pub symmetry: Option<Symmetry>,
    /// The one motion that is to keep the figure of a puzzle's solution.
    pub motion: Option<Motion>,
    pub magic: bool,
    /// The links, if the board is folded. `shape` then has one square of each node.
    pub folded: Option<&'a Network<'a>>,
}

impl<'a> Problem<'a> {
    pub(crate) fn new(question: &'a Question, seed: Option<u64>) -> Result<Self, Error> {
        let (shape, closed) = (question.shape(), question.is_closed());
        let (magic, is_puzzle) = (question.is_magic(), question.is_puzzle() || question.is_magic());
        if is_puzzle && shape.size().area() > LARGEST_PUZZLE {
            return Err(Error::PuzzleTooLarge);
        }
        if !shape.has_plain_moves() || question.symmetry().is_some() {
            shape.size().holdable()?;
        }
        Ok(Self {
            shape,
            from: question.first(),
            to: question.last(),
            givens: if is_puzzle { question.givens() } else { &[] },
            closed,
            required: &[],
            seed,
            symmetry: question.symmetry().filter(|&wanted| !graph::holds_anyway(shape, wanted)),
            motion: None,
            magic,
            folded: None,
        })
    }

    /// Whether it is a knight on a flat board without holes.
    pub(crate) fn is_plain_rectangle(&self) -> bool {
        self.shape.is_rectangle() && self.shape.has_plain_moves()
    }

    /// Whether no more is asked than a tour's ends, and that it closes.
    pub(crate) fn is_about_ends(&self) -> bool {
        self.givens.is_empty() && self.symmetry.is_none() && !self.magic
    }

    /// The numbers of light and dark squares, if every move changes colour. No argument from colours
    /// holds otherwise.
    pub(crate) fn colours(&self) -> Option<(u64, u64)> {
        self.shape.alternates_colours().then(|| self.shape.light_and_dark())
    }

    /// The move from the last square to the first, where both are named.
    pub(crate) fn closing_move(&self) -> Option<[Square; 2]> {
        Some([self.from?, self.to?]).filter(|_| self.closed)
    }

    /// The squares named as first or last.
    pub(crate) fn ends(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        self.from.into_iter().chain(self.to)
    }
}
