//! The count with each square in turn as the start.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use geometry::{Question, Square, Wrap};
use num_bigint::BigUint;

use crate::{Counter, Error};

/// The numberings from each square of a board.
#[derive(Clone, Debug)]
pub struct ByStart<'q> {
    question: &'q Question,
    /// Starts that are known to have equal counts share an entry. A start without one has no tour.
    counts: HashMap<Square, BigUint>,
}

impl ByStart<'_> {
    /// The count from a square; `None` unless it is open.
    pub fn get(&self, start: Square) -> Option<&BigUint> {
        static NONE: BigUint = BigUint::ZERO;
        let is_open = self.question.shape().is_open(start);
        is_open.then(|| self.counts.get(&self.stand_in(start)).unwrap_or(&NONE))
    }

    /// The square that stands for all that are alike.
    fn stand_in(&self, start: Square) -> Square {
        let (question, shape) = (self.question, self.question.shape());
        if !question.givens().is_empty() {
            return start;
        }
        if question.is_closed() && !question.is_magic() {
            return Square::new(0, 0);
        }
        // Rolling the board round changes neither the moves nor the sums.
        let (size, wrap) = (shape.size(), shape.wrap());
        let Square { row, col } = start;
        let row = if wrap == Wrap::Torus { 0 } else { row.min(size.rows() - 1 - row) };
        let col = if wrap == Wrap::None { col.min(size.cols() - 1 - col) } else { 0 };
        match shape.is_rectangle() && (wrap == Wrap::None || question.symmetry().is_none()) {
            false => start,
            true if size.rows() == size.cols() && wrap == Wrap::None => {
                Square::new(row.min(col), row.max(col))
            }
            true => Square::new(row, col),
        }
    }
}

impl Counter<'_> {
    /// Counts the tours from each square.
    pub fn tours_by_start<'q>(&self, question: &'q Question) -> Result<ByStart<'q>, Error> {
        let invalid = |cause: geometry::Error| Error::Invalid(cause.into());
        question.shape().size().holdable().map_err(invalid)?;
        let mut found = ByStart { question, counts: HashMap::new() };
        if self.plainly_has_none(question)? {
            return Ok(found);
        }
        let first = question.first();
        for start in question.shape().squares().filter(|&at| first.is_none_or(|first| first == at))
        {
            if let Entry::Vacant(place) = found.counts.entry(found.stand_in(start)) {
                place.insert(self.tours(&question.clone().from(start).map_err(invalid)?)?);
            }
        }
        Ok(found)
    }
}
