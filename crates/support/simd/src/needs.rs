//! Finds out what a rule needs, so that a walk keeps up nothing else.
//!
//! A rule cannot see its lanes, so it calls the same operations at every move. One dry run shows
//! them all, and the compiler works that run out beforehand.

use std::cell::Cell;

use crate::{Lanes, MoveOrder, Ranking, Rule};

/// What a walk must keep up for a rule, besides the free squares.
#[derive(Clone, Copy)]
pub(crate) struct Needs {
    pub accessibility: bool,
    pub random_bytes: bool,
}

impl Needs {
    #[inline(always)]
    pub(crate) fn of(rule: &impl Rule) -> Self {
        rule.choose(DryRun {
            reads_accessibility: Cell::new(false),
        })
    }
}

struct DryRun {
    reads_accessibility: Cell<bool>,
}

impl Lanes for DryRun {
    type Squares = ();
    type Beyond = ();
    type Move = Needs;

    #[inline]
    fn free_in_reach(&self) {}

    #[inline]
    fn least_accessible(&self, (): ()) {
        self.reads_accessibility.set(true);
    }

    #[inline]
    fn most_accessible(&self, (): ()) {
        self.reads_accessibility.set(true);
    }

    #[inline]
    fn lowest_ranked(&self, (): (), _: &Ranking) {}

    #[inline]
    fn prefer_dead_ends(&self, (): ()) {
        self.reads_accessibility.set(true);
    }

    #[inline]
    fn free_beyond(&self, (): ()) {}

    #[inline]
    fn least_accessible_beyond(&self, (): ()) {
        self.reads_accessibility.set(true);
    }

    #[inline]
    fn prefer_leading_to(&self, (): (), (): ()) {}

    #[inline]
    fn go_to_first(self, (): (), _: &MoveOrder) -> Needs {
        Needs {
            accessibility: self.reads_accessibility.get(),
            random_bytes: false,
        }
    }

    #[inline]
    fn go_to_random(self, (): ()) -> Needs {
        Needs {
            accessibility: self.reads_accessibility.get(),
            random_bytes: true,
        }
    }
}
