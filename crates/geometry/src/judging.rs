//! The search for the first fault of an attempt.

use crate::fault::Detail;
use crate::{Attempt, Fault, FaultKind, Given, Magic, Question, Square};

impl Attempt {
    /// The first step that breaks the rules of a tour.
    pub(crate) fn wrong_step(&self) -> Option<Fault> {
        let path = &self.path;
        let size = self.shape.size();
        let step_at = |index| {
            path.get(index)
                .map(|&square| self.steps[size.index(square)] as usize)
        };

        // In a right walk, the square with each index in the path has that index as its step.
        let mut next_step = step_at(0);
        for (index, &here) in path.iter().enumerate() {
            let step = next_step?;
            next_step = step_at(index + 1);
            let before = index.checked_sub(1).map(|index| path[index]);
            let fault = |kind, squares, detail| self.fault_at(index, kind, squares, detail);
            if step > index {
                let squares = before.into_iter().chain([here]).collect();
                return fault(
                    FaultKind::MissingNumber,
                    squares,
                    Detail::NextNumber(self.label(here)?),
                );
            }
            if step < index {
                return fault(
                    FaultKind::Revisit,
                    vec![here],
                    Detail::FirstVisit(self.written(step)),
                );
            }
            if self.is_numbered && next_step == Some(index) {
                return fault(
                    FaultKind::RepeatedNumber,
                    vec![here, path[index + 1]],
                    Detail::None,
                );
            }
            if !self.shape.is_open(here) {
                return fault(FaultKind::Hole, vec![here], Detail::None);
            }
            if let Some(before) = before
                && !self.shape.joins(before, here)
            {
                let is_wall = self.shape.forbids(before, here);
                let kind = if is_wall {
                    FaultKind::Forbidden
                } else {
                    FaultKind::NoMove
                };
                return fault(kind, vec![before, here], Detail::None);
            }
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
        let reached = self.fault().map_or(self.path.len(), |fault| fault.reached);

        // The walk is on another square at a given's step.
        let elsewhere = givens.iter().filter_map(|given| {
            let index = usize::try_from(given.step).ok()?.checked_sub(1)?;
            let actual = *self.path[..reached].get(index)?;
            (actual != given.square).then_some((index, given.square, actual))
        });
        if let Some((index, given, actual)) = elsewhere.min() {
            return self.fault_at(
                index,
                FaultKind::MissedGiven,
                vec![given, actual],
                Detail::None,
            );
        }

        // The walk does not get as far as a given's step, but has used up its square.
        let used_up = givens.iter().filter_map(|given| {
            let index = self.step(given.square)? as usize;
            (index < reached && index as u64 + 1 != given.step).then_some((index, given))
        });
        let (index, given) = used_up.min()?;
        self.fault_at(
            index,
            FaultKind::MissedGiven,
            vec![given.square],
            Detail::Given(given.step),
        )
    }

    /// For a walk without a wrong step: the first of the question's other conditions that it fails.
    pub(crate) fn unmet_condition(&self, question: &Question) -> Option<Fault> {
        let fault = |kind, squares, detail| self.fault_at(self.path.len(), kind, squares, detail);
        if let Some(fault) = self.early_waypoint(question.waypoints()) {
            return Some(fault);
        }
        let is_closed = question.is_closed();
        if is_closed && !self.ends_are_joined() {
            return fault(
                FaultKind::NotClosed,
                vec![*self.path.last()?, self.path[0]],
                Detail::None,
            );
        }
        if let Some(missed) = question
            .required()
            .iter()
            .find(|&&ends| !self.makes(ends, is_closed))
        {
            return fault(FaultKind::MissedMove, missed.to_vec(), Detail::None);
        }
        if let Some(symmetry) = question.symmetry()
            && !self
                .shape
                .motions(symmetry)
                .iter()
                .any(|motion| motion.keeps(self, is_closed))
        {
            return fault(
                FaultKind::NotSymmetric,
                Vec::new(),
                Detail::Symmetry(symmetry),
            );
        }
        if question.is_magic() && self.magic() == Magic::None {
            return fault(FaultKind::NotMagic, Vec::new(), Detail::None);
        }
        None
    }

    /// The first waypoint that is passed before the one below it.
    fn early_waypoint(&self, waypoints: &[Given]) -> Option<Fault> {
        let too_early = waypoints.windows(2).filter_map(|pair| {
            let step = self.step(pair[1].square)?;
            self.step(pair[0].square)
                .is_none_or(|due| due > step)
                .then_some((step, pair))
        });
        let (step, pair) = too_early.min()?;
        let detail = Detail::Waypoints([pair[0].step, pair[1].step]);
        self.fault_at(
            step as usize,
            FaultKind::OutOfOrder,
            vec![pair[0].square, pair[1].square],
            detail,
        )
    }

    /// Whether the walk makes a move, in either direction. If it `is_closed`, the closing move counts.
    fn makes(&self, [a, b]: [Square; 2], is_closed: bool) -> bool {
        let (Some(a), Some(b)) = (self.step(a), self.step(b)) else {
            return false;
        };
        let steps_apart = a.abs_diff(b) as usize;
        steps_apart == 1 || is_closed && steps_apart + 1 == self.path.len()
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
