//! The count with each square in turn as the start.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use geometry::{Question, Square};
use num_bigint::BigUint;

use crate::counter::Counter;
use crate::error::{Error, Result};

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
        is_open.then(|| {
            self.counts
                .get(&self.question.equivalent_start(start))
                .unwrap_or(&NONE)
        })
    }
}

impl Counter<'_> {
    /// Counts the tours from each square.
    pub fn tours_by_start<'q>(&self, question: &'q Question) -> Result<ByStart<'q>> {
        let invalid = |cause: geometry::Error| Error::Invalid(cause.into());
        question.shape().size().holdable().map_err(invalid)?;
        let mut found = ByStart {
            question,
            counts: HashMap::new(),
        };
        if self.plainly_has_none(question)? {
            return Ok(found);
        }
        let first = question.first();
        for start in question
            .shape()
            .squares()
            .filter(|&at| first.is_none_or(|first| first == at))
        {
            if let Entry::Vacant(entry) = found.counts.entry(question.equivalent_start(start)) {
                entry.insert(self.tours(&question.clone().from(start).map_err(invalid)?)?);
            }
        }
        Ok(found)
    }
}
