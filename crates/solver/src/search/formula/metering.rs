//! Counting the SAT solver's work as it goes, and stopping it.
//!
//! The solver consults a *theory* after each round of propagation. This one never objects, and is only
//! there to bring the meter in. It stops the solver through a flag that the two share.

use std::cell::Cell;
use std::rc::Rc;

use batsat::{Callbacks, Lit, Theory, TheoryArg};
use progress::Meter;

/// The watcher is asked after so many assignments, which take about a millisecond.
const BATCH: usize = 20_000;

#[derive(Clone, Default)]
pub(super) struct StopFlag(Rc<Cell<bool>>);

impl Callbacks for StopFlag {
    fn stop(&self) -> bool {
        self.0.get()
    }
}

pub(super) struct Metering<'a, 'w> {
    meter: &'a mut Meter<'w>,
    assignments_per_step: usize,
    must_stop: StopFlag,
    /// How many variables were assigned at the last call.
    assigned: usize,
    /// The same before each of the solver's decisions.
    assigned_before: Vec<usize>,
    /// The assignments that the meter has not been told of.
    uncounted: usize,
}

impl<'a, 'w> Metering<'a, 'w> {
    pub(super) fn new(
        meter: &'a mut Meter<'w>,
        assignments_per_step: usize,
        flag: &StopFlag,
    ) -> Self {
        flag.0.set(false);
        Self {
            meter,
            assignments_per_step,
            must_stop: flag.clone(),
            assigned: 0,
            assigned_before: Vec::new(),
            uncounted: 0,
        }
    }
}

impl Theory for Metering<'_, '_> {
    fn partial_check(&mut self, solver: &mut TheoryArg<'_>) {
        let before = std::mem::replace(&mut self.assigned, solver.model().len());
        self.uncounted += 1 + self.assigned.saturating_sub(before);
        if self.uncounted > BATCH && !self.must_stop.stop() {
            let steps = std::mem::take(&mut self.uncounted) / self.assignments_per_step;
            self.must_stop.0.set(self.meter.spend(steps).is_err());
        }
    }

    fn final_check(&mut self, _: &mut TheoryArg<'_>) {}

    fn create_level(&mut self) {
        self.assigned_before.push(self.assigned);
    }

    fn pop_levels(&mut self, levels: usize) {
        let kept = self.n_levels() - levels;
        self.assigned = self
            .assigned_before
            .drain(kept..)
            .next()
            .unwrap_or(self.assigned);
    }

    fn n_levels(&self) -> usize {
        self.assigned_before.len()
    }

    fn explain_propagation(&mut self, _: Lit) -> &[Lit] {
        unreachable!("this theory propagates nothing")
    }
}
