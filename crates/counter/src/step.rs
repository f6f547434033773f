//! One step of a sweep: the choice among some edges of one node.

use crate::change::Change;
use crate::class::{Class, Ends, ODD, Slot, full, one};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Step {
    pub node: Degrees,
    pub candidates: Vec<Candidate>,
    /// Whether the node is done with, so that another can take its slot.
    pub frees: bool,
    /// Whether classes may have the bit [`ODD`].
    pub has_parity: bool,
    /// Once every node has joined the frontier: the class in which all have both their moves. Only
    /// there may a loop be closed.
    pub finished: Option<Class>,
}

/// A node, and the degrees that leave it a chance of two moves after the step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Degrees {
    pub slot: Slot,
    pub least: u8,
    pub most: u8,
}

/// An edge that may be drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Candidate {
    pub to: Degrees,
    pub is_odd: bool,
    pub is_required: bool,
}

/// Up to two of the candidates. It takes classes to classes, and keeps their order.
#[derive(Clone, Copy, Default)]
pub(crate) struct Choice {
    /// It can be made where the bits under the mask have the value.
    mask: Class,
    value: Class,
    /// The low bits of the slots that get one move, and both bits of one that gets two.
    once: Class,
    twice: Class,
    freed: Class,
    flip: Class,
    /// The two ends of what it draws.
    path: Option<[Slot; 2]>,
    /// The indices of its candidates.
    taken: [Option<u16>; 2],
}

impl Step {
    pub(crate) fn choices(&self) -> Vec<Choice> {
        let candidates = self.candidates.len() as u16;
        let to = |at: u16| self.candidates[usize::from(at)].to;
        let singles = (0..candidates).map(|first| [Some(first), None]);
        let pairs = (0..candidates).flat_map(|first| {
            let others = (0..first).filter(move |&second| to(second) != to(first));
            others.map(move |second| [Some(first), Some(second)])
        });
        let all = [[None; 2]].into_iter().chain(singles).chain(pairs);
        let mut choices: Vec<_> = all.filter_map(|taken| self.choice(taken)).collect();
        // Turning the bit over would not keep the order, so each of its values has its own choices.
        if self.has_parity {
            for choice in choices.iter_mut() {
                choice.mask |= ODD;
            }
            let odd = choices.iter().map(|&even| Choice {
                value: even.value | ODD,
                ..even
            });
            choices.extend(Vec::from_iter(odd));
        }
        choices
    }

    /// What a choice does to the pairings on the way from one class to the next.
    #[inline]
    pub(crate) fn change(&self, choice: &Choice, source: Class, target: Class) -> Change {
        let old = Ends::of(source);
        let new = Ends::of(target);
        let closes_the_tour = self.finished == Some(target & !ODD) && old.len() == 2;
        let Some([a, b]) = choice.path.filter(|_| !closes_the_tour) else {
            return Change::Nothing;
        };
        let (a, b) = (a.min(b), a.max(b));
        match (old.has(a), old.has(b)) {
            (true, true) => Change::Join(old.number(a), old.number(b)),
            (true, false) => Change::Grow(old.number(a), new.number(b)),
            (false, true) => Change::Grow(old.number(b), new.number(a)),
            (false, false) => Change::Begin(new.number(a), new.number(b)),
        }
    }

    fn choice(&self, indices: [Option<u16>; 2]) -> Option<Choice> {
        let taken = || {
            indices
                .into_iter()
                .flatten()
                .map(|at| &self.candidates[usize::from(at)])
        };
        let is_required = |candidate: &&Candidate| candidate.is_required;
        if taken().filter(is_required).count() < self.candidates.iter().filter(is_required).count()
        {
            return None;
        }
        let mut far_ends = taken().map(|candidate| candidate.to.slot);
        let mut choice = Choice {
            freed: if self.frees { full(self.node.slot) } else { 0 },
            flip: taken()
                .filter(|candidate| candidate.is_odd)
                .fold(0, |flip, _| flip ^ ODD),
            path: far_ends
                .next()
                .map(|end| [end, far_ends.next().unwrap_or(self.node.slot)]),
            taken: indices,
            ..Choice::default()
        };
        choice.give(self.node, taken().count() as u8)?;
        for candidate in &self.candidates {
            choice.give(
                candidate.to,
                taken().any(|taken| taken.to == candidate.to).into(),
            )?;
        }
        Some(choice)
    }
}

impl Choice {
    /// Gives a node so many moves; `None` if no degree allows it.
    fn give(&mut self, Degrees { slot, least, most }: Degrees, moves: u8) -> Option<()> {
        let bits = |degree: u8| [0, one(slot), full(slot)][usize::from(degree)];
        let least = least.saturating_sub(moves);
        let most = most.checked_sub(moves)?;
        self.mask |= bits(least) | full(slot) & !bits(most);
        self.value |= bits(least);
        *if moves == 2 {
            &mut self.twice
        } else {
            &mut self.once
        } |= bits(moves);
        (least <= most).then_some(())
    }

    /// Whether it can be made in a class, and the class that it then leads to.
    #[inline]
    pub(crate) fn after(&self, class: Class) -> (bool, Class) {
        let drawn = class | (class & self.once) << 1 | self.once | self.twice;
        (
            class & self.mask == self.value,
            drawn & !self.freed ^ self.flip,
        )
    }

    /// Whether it can lead to a class, and the class that it then comes from.
    #[inline]
    pub(crate) fn before(&self, class: Class) -> (bool, Class) {
        let drawn = (class | self.freed) ^ self.flip;
        let source = drawn & !((3 * self.once) | self.twice) | drawn >> 1 & self.once;
        let (is_allowed, target) = self.after(source);
        (is_allowed & (target == class), source)
    }

    pub(crate) fn candidates(&self) -> impl Iterator<Item = usize> {
        self.taken.into_iter().flatten().map(usize::from)
    }

    /// Fills `sources` with the classes from which it leads to these, each with its target's index.
    pub(crate) fn sources(&self, targets: &[Class], sources: &mut Vec<(Class, u32)>) {
        sources.resize(targets.len(), (0, 0));
        let mut kept = 0;
        for (index, &target) in (0..).zip(targets) {
            let (is_possible, source) = self.before(target);
            sources[kept] = (source, index);
            kept += usize::from(is_possible);
        }
        sources.truncate(kept);
    }
}

/// Looks up sorted classes in a sorted list, and hands over the index of each that is there.
#[inline]
pub(crate) fn find_each(
    wanted: &[(Class, u32)],
    list: &[Class],
    mut found: impl FnMut(u32, usize),
) {
    const WINDOW: usize = 8;
    let (Some(&first), Some(&last)) = (list.first(), list.last()) else {
        return;
    };
    let wanted = &wanted[wanted.partition_point(|&(class, _)| class < first)..];
    let mut at = 0;
    for &(class, tag) in wanted.iter().take_while(|&&(class, _)| class <= last) {
        // It is nearly always close by, and counting takes no branches.
        let mut reach = WINDOW;
        while list.get(at + reach).is_some_and(|&ahead| ahead < class) {
            at += reach;
            reach *= 2;
        }
        at += match list[at..]
            .first_chunk::<WINDOW>()
            .filter(|_| reach == WINDOW)
        {
            Some(window) => window.iter().map(|&other| usize::from(other < class)).sum(),
            None => list[at..list.len().min(at + reach)].partition_point(|&other| other < class),
        };
        if list[at] == class {
            found(tag, at);
        }
    }
}
