//! Givens with consecutive steps, called a *run*, as required moves.
//!
//! The givens 1 on a1, 2 on b3 and 3 on c5 say no more than "start on a1, and make the moves a1-b3
//! and b3-c5". In that form the question is no puzzle, and is far quicker to answer.

use std::borrow::Cow;
use std::collections::HashSet;

use crate::{Given, Question, Square};

/// A question with the same tours as another, which if possible is no puzzle.
pub struct WithoutRuns<'q> {
    /// The question to answer instead.
    pub question: Cow<'q, Question>,
    /// By how many steps a closed tour of that question is ahead of the original's numbering.
    steps_ahead: usize,
}

impl WithoutRuns<'_> {
    /// Makes a tour of this question one of the original.
    pub fn renumbered(&self, mut tour: Vec<Square>) -> Vec<Square> {
        tour.rotate_right(self.steps_ahead);
        tour
    }

    /// Makes a tour of the original one of this question.
    pub fn own_numbering(&self, mut tour: Vec<Square>) -> Vec<Square> {
        tour.rotate_left(self.steps_ahead);
        tour
    }
}

impl Question {
    /// Whether the steps of the givens run on from the ends of an open tour, or are one run of a closed one.
    pub fn has_only_runs(&self) -> bool {
        let is_anchored = self.is_closed() || self.first().or(self.last()).is_some();
        let breaks = self
            .neighbouring_givens()
            .filter(|&[one, next]| !self.follows(one, next));
        breaks.count() <= 1 && is_anchored
    }

    /// Where the givens are [only runs](Self::has_only_runs) that a tour could make, turns them into
    /// ends and required moves. Any other question stays as it is.
    pub fn without_runs(&self) -> WithoutRuns<'_> {
        if self.is_puzzle()
            && !self.is_magic()
            && self.has_only_runs()
            && let Some(converted) = self.runs_as_moves()
        {
            return converted;
        }
        WithoutRuns {
            question: Cow::Borrowed(self),
            steps_ahead: 0,
        }
    }

    /// Whether two givens share a square or a step, or a step is out of range.
    fn has_clashing_givens(&self) -> bool {
        let givens = self.givens();
        let squares: HashSet<_> = givens.iter().map(|given| given.square).collect();
        squares.len() < givens.len()
            || givens.windows(2).any(|pair| pair[0].step == pair[1].step)
            || givens
                .iter()
                .any(|given| !(1..=self.shape().len()).contains(&given.step))
    }

    fn runs_as_moves(&self) -> Option<WithoutRuns<'_>> {
        if self.has_clashing_givens() {
            return None;
        }
        let givens = self.givens();
        let last_step = self.shape().len();
        let pairs = self
            .neighbouring_givens()
            .filter(|&[one, next]| self.follows(one, next));
        let pairs: Vec<_> = pairs
            .filter(|[one, _]| self.is_closed() || one.step < last_step)
            .collect();
        let (first, last, steps_ahead) = match (self.is_closed(), pairs.first()) {
            (false, _) => (self.first(), self.last(), 0),
            // A closed tour is opened at one of the moves, which settles its direction too.
            (true, Some([one, next])) => (Some(next.square), Some(one.square), next.step - 1),
            (true, None) => (Some(givens[0].square), None, givens[0].step - 1),
        };
        let moves = pairs.iter().map(|pair| pair.map(|given| given.square));
        let question = self
            .without_givens()
            .from(first)
            .ok()?
            .to(last)
            .ok()?
            .requiring(moves)
            .ok()?;
        Some(WithoutRuns {
            question: Cow::Owned(question),
            steps_ahead: steps_ahead as usize,
        })
    }

    /// Each given with the next, and the last with the first.
    fn neighbouring_givens(&self) -> impl Iterator<Item = [Given; 2]> {
        let later = self.givens().iter().cycle().skip(1);
        self.givens()
            .iter()
            .zip(later)
            .map(|(&one, &next)| [one, next])
    }

    /// The first step counts as following the last.
    fn follows(&self, one: Given, next: Given) -> bool {
        next.step
            == if one.step == self.shape().len() {
                1
            } else {
                one.step.saturating_add(1)
            }
    }
}
