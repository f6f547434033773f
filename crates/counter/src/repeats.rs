//! The steps of a long board repeat, and soon their classes do too. Each list is then made only once.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::Result;
use crate::budget::Budget;
use crate::classes::{BYTES_PER_CLASS, Classes};
use crate::step::Step;

/// The longest period that is noticed, in steps.
const MOST_STEPS: usize = 256;

/// Longer lists belong to boards that are too wide to be counted at such a length.
const MOST_CLASSES: usize = 20_000;

/// Lists are kept only if so many times their size is free.
const FREE_MEMORY_PER_BYTE: usize = 16;

/// The latest steps, the last first.
#[derive(Default)]
pub(crate) struct Repeats(VecDeque<Remembered>);

struct Remembered {
    step: Step,
    before: Arc<Classes>,
    after: Arc<Classes>,
}

impl Repeats {
    /// What [`Classes::after`] gives.
    pub(crate) fn after(
        &mut self,
        classes: &Arc<Classes>,
        step: &Step,
        budget: Budget<'_>,
    ) -> Result<Arc<Classes>> {
        let is_same = |other: &Arc<Classes>| {
            Arc::ptr_eq(other, classes)
                || (other.sizes == classes.sizes && other.list == classes.list)
        };
        if let Some(known) = self
            .0
            .iter()
            .find(|known| known.step == *step && is_same(&known.before))
        {
            (budget.report)(0.0)?;
            return Ok(Arc::clone(&known.after));
        }
        let after = Arc::new(classes.after(step, budget)?);
        let len = after.list.len().max(classes.list.len());
        let bytes = MOST_STEPS * BYTES_PER_CLASS * len;
        if len <= MOST_CLASSES && FREE_MEMORY_PER_BYTE * bytes < budget.memory.free() {
            self.0.truncate(MOST_STEPS - 1);
            self.0.push_front(Remembered {
                step: step.clone(),
                before: Arc::clone(classes),
                after: Arc::clone(&after),
            });
        }
        Ok(after)
    }
}
