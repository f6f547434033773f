//! A puzzle, and what is written in it.

use std::collections::BTreeMap;

use geometry::{Question, Square};
use notation::Words;
use puzzles::Rating;

/// A puzzle with its solution.
pub struct Puzzle {
    /// The board with its givens.
    pub question: Question,
    pub path: Vec<Square>,
    pub(super) kind: Kind,
}

pub(super) enum Kind {
    /// A puzzle from elsewhere may be past the deductions, and then has no rating.
    Numbers(Option<Rating>),
    Words(Words),
}

/// What is written on the squares of a puzzle.
pub(super) type Clues = BTreeMap<Square, String>;

/// The clues and the walls.
pub(super) type Identity = (Clues, Vec<[Square; 2]>);

impl Puzzle {
    pub(crate) fn of_words(question: Question, path: Vec<Square>, words: Words) -> Self {
        Self {
            question,
            path,
            kind: Kind::Words(words),
        }
    }

    pub(crate) fn unrated(question: Question, path: Vec<Square>) -> Self {
        Self {
            question,
            path,
            kind: Kind::Numbers(None),
        }
    }

    /// What tells it from another puzzle.
    pub(super) fn identity(&self) -> Identity {
        (self.clues(), self.question.shape().walls().to_vec())
    }

    pub(super) fn rating(&self) -> Option<Rating> {
        match self.kind {
            Kind::Numbers(rating) => rating,
            Kind::Words(_) => None,
        }
    }

    pub(super) fn words(&self) -> Option<&Words> {
        match &self.kind {
            Kind::Numbers(_) => None,
            Kind::Words(words) => Some(words),
        }
    }

    pub(super) fn clues(&self) -> Clues {
        match &self.kind {
            Kind::Numbers(_) => {
                let givens = self.question.numbers().iter();
                givens
                    .map(|given| (given.square, given.step.to_string()))
                    .collect()
            }
            Kind::Words(words) => self.path.iter().copied().zip(words.cells.clone()).collect(),
        }
    }
}
