//! One step of a sweep: the choice among some edges of one node.

use crate::change::Change;
use crate::class::{Class, Degrees, Position, Transition};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Step {
    pub node: Degrees,
    pub candidates: Vec<Candidate>,
    /// Whether the node leaves the frontier, so that another can take its position.
    pub frees: bool,
    /// Whether classes keep count of odd edges.
    pub has_parity: bool,
    /// Once every node has joined the frontier: the class in which all have both their edges. Only
    /// there may a cycle be closed.
    pub finished: Option<Class>,
}

/// An edge that may be drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Candidate {
    pub to: Degrees,
    pub is_odd: bool,
    pub is_required: bool,
}

/// Up to two of the candidates, drawn together.
#[derive(Clone, Copy)]
pub(crate) struct Choice {
    pub transition: Transition,
    /// The two ends of the path that its edges make, the lower first.
    path: Option<[Position; 2]>,
    /// The indices of its candidates.
    taken: [Option<u16>; 2],
}

impl Step {
    pub(crate) fn choices(&self) -> Vec<Choice> {
        let count = self.candidates.len() as u16;
        let mut subsets = vec![[None, None]];
        subsets.extend((0..count).map(|only| [Some(only), None]));
        for first in 0..count {
            // Two edges to one node would be a cycle of their own.
            let leads_elsewhere =
                |&second: &u16| self.candidate(second).to != self.candidate(first).to;
            subsets.extend(
                (0..first)
                    .filter(leads_elsewhere)
                    .map(|second| [Some(first), Some(second)]),
            );
        }
        let choices: Vec<_> = subsets
            .into_iter()
            .filter_map(|taken| self.choice(taken))
            .collect();
        if !self.has_parity {
            return choices;
        }
        let for_parity = |is_odd| {
            choices.iter().map(move |choice| Choice {
                transition: choice.transition.for_parity(is_odd),
                ..*choice
            })
        };
        for_parity(false).chain(for_parity(true)).collect()
    }

    /// What a choice does to the pairings on the way from one class to the next.
    #[inline]
    pub(crate) fn change(&self, choice: &Choice, source: Class, target: Class) -> Change {
        let (old, new) = (source.ends(), target.ends());
        let closes_tour = self.finished == Some(target.without_parity()) && old.len() == 2;
        let Some([a, b]) = choice.path.filter(|_| !closes_tour) else {
            return Change::Nothing;
        };
        match (old.contains(a), old.contains(b)) {
            (true, true) => Change::Join(old.number(a), old.number(b)),
            (true, false) => Change::Grow(old.number(a), new.number(b)),
            (false, true) => Change::Grow(old.number(b), new.number(a)),
            (false, false) => Change::Begin(new.number(a), new.number(b)),
        }
    }

    fn candidate(&self, index: u16) -> &Candidate {
        &self.candidates[usize::from(index)]
    }

    /// `None` if it leaves a required edge out, or no class allows it.
    fn choice(&self, indices: [Option<u16>; 2]) -> Option<Choice> {
        let taken = || {
            indices
                .into_iter()
                .flatten()
                .map(|index| self.candidate(index))
        };
        let is_required = |candidate: &&Candidate| candidate.is_required;
        if taken().filter(is_required).count() < self.candidates.iter().filter(is_required).count()
        {
            return None;
        }

        let mut transition = Transition::default();
        transition.give(self.node, taken().count() as u8)?;
        for candidate in &self.candidates {
            let is_taken = taken().any(|taken| taken.to == candidate.to);
            transition.give(candidate.to, is_taken.into())?;
        }
        if self.frees {
            transition.free(self.node.position);
        }
        if taken().filter(|candidate| candidate.is_odd).count() == 1 {
            transition.flip_parity();
        }

        let mut far_ends = taken().map(|candidate| candidate.to.position);
        let path = far_ends.next().map(|one| {
            let other = far_ends.next().unwrap_or(self.node.position);
            [one.min(other), one.max(other)]
        });
        Some(Choice {
            transition,
            path,
            taken: indices,
        })
    }
}

impl Choice {
    /// The indices of the candidates that it draws.
    pub(crate) fn candidates(&self) -> impl Iterator<Item = usize> {
        self.taken.into_iter().flatten().map(usize::from)
    }

    /// Fills `sources` with the classes from which it leads to these, each with its target's index.
    pub(crate) fn sources(&self, targets: &[Class], sources: &mut Vec<(Class, u32)>) {
        // Every source is written, and an invalid one is then written over. That takes no branch.
        sources.resize(targets.len(), (Class::EMPTY, 0));
        let mut kept = 0;
        for (index, &target) in (0..).zip(targets) {
            let source = self.transition.before(target);
            sources[kept] = (source.class, index);
            kept += usize::from(source.is_valid);
        }
        sources.truncate(kept);
    }
}
