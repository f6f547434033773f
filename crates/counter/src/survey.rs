//! The sweep of the degrees alone, without pairings or counts.
//!
//! It is quick, and tells which classes there are, which of them lead to a wanted one, and about how
//! many states each will have.

use std::sync::Arc;

use crate::budget::Budget;
use crate::class::Class;
use crate::classes::Classes;
use crate::cost::{Calibration, Census, Cost};
use crate::packed::PackedClasses;

use crate::Result;
use crate::step::Step;

/// Looking at a class again, in the units of [`Cost::work`].
const WORK_OF_NARROWING: f64 = 6.0;

/// Two layers with the same classes are taken as equal if the guesses at their states differ by less than this share.
const SAME_STATES: f64 = 0.01;

/// The classes of one half, from the end of its prefix on.
#[derive(Clone)]
pub(crate) struct Survey {
    /// The number of steps in the prefix, which are too far from the middle to tell which classes are wanted.
    prefix: usize,
    /// The size of the layer after each of those. It is 0 for a step that was done already.
    prefix_layers: Arc<[Census]>,
    /// The classes after each further step.
    pub layers: Vec<PackedClasses>,
    /// The classes after the last step.
    pub last: Arc<Classes>,
}

impl Survey {
    /// `last` has the classes after `done` steps, which must be part of the prefix. `check` is shown each layer of the
    /// prefix, with the index of its step, and may end the survey.
    pub(crate) fn new(
        steps: &[Step],
        prefix: usize,
        done: usize,
        mut last: Arc<Classes>,
        budget: Budget<'_>,
        check: impl Fn(Census, usize) -> Result<()>,
    ) -> Result<Self> {
        let mut prefix_layers = vec![Census::of(&[]); done];
        // On a long board the steps repeat, and soon the classes do too. Brent's cycle detection finds the period.
        let mut checkpoint = (done, Arc::clone(&last));
        while let Some(step) = steps[..prefix].get(prefix_layers.len()) {
            last = Arc::new(last.after(step, budget)?);
            let census = Census::of(&last.sizes);
            check(census, prefix_layers.len())?;
            prefix_layers.push(census);

            let (steps_then, classes_then) = &checkpoint;
            let period = prefix_layers.len() - steps_then;
            if are_alike(&last, classes_then) {
                skip_periods(&mut prefix_layers, period, &steps[..prefix]);
            }
            if prefix_layers.len() - done > 2 * (steps_then - done) {
                checkpoint = (prefix_layers.len(), Arc::clone(&last));
            }
        }
        drop(checkpoint);

        let mut layers = Vec::new();
        for step in &steps[prefix..] {
            last = Arc::new(last.after(step, budget)?);
            layers.push(PackedClasses::new(&last, budget.memory)?);
        }
        Ok(Self {
            prefix,
            prefix_layers: prefix_layers.into(),
            layers,
            last,
        })
    }

    /// Keeps only what leads to some of the last classes.
    pub(crate) fn narrow(
        &mut self,
        steps: &[Step],
        wanted: impl Iterator<Item = Class>,
        Budget { memory, report }: Budget<'_>,
    ) -> Result<()> {
        self.last = Arc::new(self.last.among(wanted, memory)?);
        let mut later = Arc::clone(&self.last);
        for (index, layer) in self.layers.iter_mut().enumerate().rev() {
            report(WORK_OF_NARROWING * layer.len as f64)?;
            if let Some(step) = steps.get(self.prefix + index + 1) {
                later = Arc::new(layer.open(memory)?.leading_to(&later.list, step, memory)?);
            }
            *layer = PackedClasses::new(&later, memory)?;
        }
        Ok(())
    }

    /// The work of [`narrow`](Self::narrow), and the memory that the survey itself takes.
    pub(crate) fn own_cost(&self) -> Cost {
        let classes: usize = self.layers.iter().map(|layer| layer.len).sum();
        let bytes = self.layers.iter().map(PackedClasses::bytes).sum();
        Cost {
            work: WORK_OF_NARROWING * classes as f64,
            bytes,
        }
    }

    pub(crate) fn cost_of_sweep(&self, calibration: Calibration) -> Cost {
        let later_layers = self.layers.iter().map(|layer| layer.census);
        calibration.cost_of_sweep(self.prefix_layers.iter().copied().chain(later_layers))
    }
}

fn are_alike(one: &Classes, other: &Classes) -> bool {
    let states = |classes: &Classes| Census::of(&classes.sizes).states;
    one.list == other.list && (states(one) - states(other)).abs() <= SAME_STATES * states(one)
}

/// Repeats the last period of the layers, for as long as the steps repeat theirs.
fn skip_periods(layers: &mut Vec<Census>, period: usize, steps: &[Step]) {
    let last_period = layers.len() - period..layers.len();
    while steps[layers.len()..].starts_with(&steps[last_period.clone()]) {
        layers.extend_from_within(last_period.clone());
    }
}
