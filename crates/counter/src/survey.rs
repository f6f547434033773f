//! The sweep of the degrees alone, without pairings or counts.
//!
//! It is quick, and tells which classes there are, which of them lead to a wanted one, and about how
//! many states each will have.

use std::sync::Arc;

use crate::budget::Budget;
use crate::class::Class;
use crate::classes::Classes;
use crate::cost::Cost;
use crate::packed::PackedClasses;
use crate::repeats::Repeats;
use crate::step::Step;
use crate::{Error, Result};

/// Looking at a class again, in the units of [`Cost::work`].
const WORK_OF_NARROWING: f64 = 6.0;

/// A count is refused before its sweep only if the guess at its memory is too high by this factor.
const DOUBT_OF_GUESS: f64 = 3.0;

/// The classes of one half, from the end of its prefix on.
#[derive(Clone)]
pub(crate) struct Survey {
    /// The number of steps in the prefix, which are too far from the middle to tell which classes are wanted.
    prefix: usize,
    prefix_cost: Cost,
    /// The classes after each further step.
    pub layers: Vec<PackedClasses>,
    /// The classes after the last step.
    pub last: Arc<Classes>,
}

impl Survey {
    /// `last` has the classes after `done` steps, which must be part of the prefix.
    pub(crate) fn new(
        steps: &[Step],
        prefix: usize,
        done: usize,
        mut last: Arc<Classes>,
        budget: Budget<'_>,
    ) -> Result<Self> {
        let mut prefix_cost = Cost::default();
        let mut layers = Vec::new();
        let mut repeats = Repeats::default();
        for (index, step) in steps.iter().enumerate().skip(done) {
            last = repeats.after(&last, step, budget)?;
            if index >= prefix {
                layers.push(PackedClasses::new(&last, index, budget.memory)?);
                continue;
            }
            prefix_cost = prefix_cost.then(Cost::of(&last.sizes, index));
            // Passes cannot thin out the prefix.
            if prefix_cost.bytes > DOUBT_OF_GUESS * budget.memory.free() as f64 {
                return Err(Error::OutOfMemory);
            }
        }
        Ok(Self {
            prefix,
            prefix_cost,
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
            *layer = PackedClasses::new(&later, self.prefix + index, memory)?;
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

    pub(crate) fn cost_of_sweep(&self) -> Cost {
        self.layers
            .iter()
            .map(|layer| layer.cost)
            .fold(self.prefix_cost, Cost::then)
    }
}
