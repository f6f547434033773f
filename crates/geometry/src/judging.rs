//! The search for the first fault of an attempt.

use crate::fault::Detail;
use crate::{Attempt, Fault, FaultKind, Given, Magic, Motion, Question, Square};

impl Attempt {
    /// The first step that breaks the rules of a tour.
    pub(crate) fn wrong_step(&self) -> Option<Fault> {
        let path = &self.path;
        let size = self.shape.size();
        let step_at = |index| {
            path.get(index)
                .map(|&square| self.steps[size.index(square)] as usize)
        };
        let mut next_step = step_at(0);
        for (index, &here) in path.iter().enumerate() {
            let before = index.checked_sub(1).map(|at| path[at]);
            let claimed = std::mem::replace(&mut next_step, step_at(index + 1))?;
            let (kind, squares, detail) = if claimed > index {
                let squares = before.into_iter().chain([here]).collect();
                (
                    FaultKind::MissingNumber,
                    squares,
                    Detail::NextNumber(self.label(here)?),
                )
            } else if claimed < index {
                (
                    FaultKind::Revisit,
                    vec![here],
                    Detail::FirstVisit(self.written(claimed)),
                )
            } else if self.is_numbered && next_step == Some(index) {
                (
                    FaultKind::RepeatedNumber,
                    vec![here, path[index + 1]],
                    Detail::None,
                )
            } else if !self.shape.is_open(here) {
                (FaultKind::Hole, vec![here], Detail::None)
            } else if let Some(before) = before.filter(|&before| !self.shape.joins(before, here)) {
                let is_walled = self.shape.forbids(before, here);
                let kind = if is_walled {
                    FaultKind::Forbidden
                } else {
                    FaultKind::NoMove
                };
                (kind, vec![before, here], Detail::None)
            } else {
                continue;
            };
            return self.fault_at(index, kind, squares, detail);
        }
        None
    }

    /// For a walk without a wrong step: how it falls short of the board.
    pub(crate) fn early_end(&self) -> Option<Fault> {
        let Some(&end) = self.path.last() else {
            return self.fault_at(0, FaultKind::Short, Vec::new(), Detail::None);
        };
        if self.path.len() as u64 == self.shape.len() {
            return None;
        }
        let (kind, detail) = match self
            .shape
            .reach(end)
            .find(|&next| self.step(next).is_none())
        {
            Some(next) => (FaultKind::Short, Detail::Onward(next)),
            None => (FaultKind::Stuck, Detail::None),
        };
        self.fault_at(self.path.len(), kind, vec![end], detail)
    }

    /// A given that the squares rightly visited so far contradict.
    pub(crate) fn missed_given(&self, givens: &[Given]) -> Option<Fault> {
        let right = &self.path[..self.fault().map_or(self.path.len(), |fault| fault.reached)];
        let elsewhere = givens.iter().filter_map(|given| {
            let index = usize::try_from(given.step).ok()?.checked_sub(1)?;
            Some((
                index,
                given.square,
                *right.get(index).filter(|&&at| at != given.square)?,
            ))
        });
        if let Some((index, given, actual)) = elsewhere.min() {
            return self.fault_at(
                index,
                FaultKind::MissedGiven,
                vec![given, actual],
                Detail::None,
            );
        }
        // The walk does not get as far as these givens, but has used up their squares.
        let used_up = givens.iter().filter_map(|given| {
            let index = self.step(given.square)? as usize;
            (index < right.len() && index as u64 + 1 != given.step).then_some((index, given))
        });
        let (index, given) = used_up.min()?;
        self.fault_at(
            index,
            FaultKind::MissedGiven,
            vec![given.square],
            Detail::Given(given.step),
        )
    }

    /// For a walk without a wrong step: that it lacks a move, or is not closed, symmetric or magic, as the question asks.
    pub(crate) fn unmet_condition(&self, question: &Question) -> Option<Fault> {
        let keeps = |motion: &Motion| motion.keeps(self, question.is_closed());
        let lacking = question
            .symmetry()
            .filter(|&wanted| !self.shape.motions(wanted).iter().any(keeps));
        let is_made = |[a, b]: [Square; 2]| {
            let apart = self
                .step(a)
                .zip(self.step(b))
                .map_or(0, |(a, b)| a.abs_diff(b) as usize);
            apart == 1 || question.is_closed() && apart + 1 == self.path.len()
        };
        let (kind, squares, detail) = if question.is_closed() && !self.ends_are_joined() {
            (
                FaultKind::NotClosed,
                vec![*self.path.last()?, self.path[0]],
                Detail::None,
            )
        } else if let Some(missed) = question.required().iter().find(|&&ends| !is_made(ends)) {
            (FaultKind::MissedMove, missed.to_vec(), Detail::None)
        } else if let Some(wanted) = lacking {
            (
                FaultKind::NotSymmetric,
                Vec::new(),
                Detail::Symmetry(wanted),
            )
        } else if question.is_magic() && self.magic() == Magic::None {
            (FaultKind::NotMagic, Vec::new(), Detail::None)
        } else {
            return None;
        };
        self.fault_at(self.path.len(), kind, squares, detail)
    }

    /// The number of the square with this index in the path, in the walk's own numbering.
    fn written(&self, index: usize) -> u64 {
        index as u64 + u64::from(self.base())
    }

    #[cold]
    pub(crate) fn fault_at(
        &self,
        reached: usize,
        kind: FaultKind,
        squares: Vec<Square>,
        detail: Detail,
    ) -> Option<Fault> {
        let step = self.written(reached);
        let shape = self.shape.clone().into();
        Some(Fault {
            kind,
            step,
            reached,
            squares,
            detail,
            shape,
        })
    }
}
