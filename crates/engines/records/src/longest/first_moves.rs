//! Givens that are the first moves of a walk. What remains is a walk over the other squares.

use std::collections::HashSet;

use geometry::{Naming, Question, Square};

pub(super) struct FirstMoves {
    /// The given squares, in order. It is empty if there are no first moves.
    begun: Vec<Square>,
    /// How the walk goes on from the last of them. For a loop, it must end on the first.
    pub rest: Question,
    is_loop: bool,
}

impl FirstMoves {
    pub(super) fn none(question: &Question) -> Self {
        Self {
            begun: Vec::new(),
            rest: question.clone(),
            is_loop: question.is_closed(),
        }
    }

    /// `None` if the first moves make a required move impossible.
    pub(super) fn of(question: &Question) -> Result<Option<Self>, geometry::Error> {
        let shape = question.shape();
        let begun: Vec<_> = question.givens().iter().map(|given| given.square).collect();
        let are_first_moves = question.is_puzzle()
            && (1..)
                .zip(question.givens())
                .all(|(step, given)| given.step == step)
            && HashSet::<_>::from_iter(&begun).len() == begun.len();
        if !are_first_moves || question.is_magic() || question.symmetry().is_some() {
            return Ok(Some(Self::none(question)));
        }

        let mut still_required = question.required().to_vec();
        for pair in begun.windows(2) {
            let (from, to) = (pair[0], pair[1]);
            if !shape.joins(from, to) {
                let [from, to] = [from, to].map(|square| shape.name(square, Naming::Full));
                return Err(geometry::Error::NoSuchMove(from, to));
            }
            still_required.retain(|&ends| ends != [from.min(to), from.max(to)]);
        }
        // The squares that are left behind become holes, at which no move can be required.
        let rest = Question::after(&begun, shape, question.is_closed())?.requiring(still_required);
        Ok(rest.ok().map(|rest| Self {
            begun,
            rest,
            is_loop: question.is_closed(),
        }))
    }

    /// The whole walk, given an answer to [`rest`](Self::rest).
    pub(super) fn followed_by(&self, onward: &[Square]) -> Vec<Square> {
        let new_squares = match onward {
            _ if self.begun.is_empty() => onward,
            [_, between @ .., _] if self.is_loop => between,
            _ => &onward[1..],
        };
        [&self.begun, new_squares].concat()
    }

    /// The squares of an answer to [`rest`](Self::rest), if the whole walk has so many.
    pub(super) fn squares_to_go(&self, whole: usize) -> usize {
        match self.begun.len() {
            0 => whole,
            begun => whole - (begun - 1) + usize::from(self.is_loop),
        }
    }
}
