//! The caller's watcher, shared among the threads of a count.

use std::ops::ControlFlow;
use std::sync::{Mutex, MutexGuard};

use progress::{MeterOf, Stopped};

use crate::error::{Error, Result};

type Watch<'a> = Box<dyn FnMut(u64) -> ControlFlow<()> + Send + 'a>;

pub(crate) struct Watcher<'a>(Mutex<MeterOf<Watch<'a>>>);

impl<'a> Watcher<'a> {
    pub(crate) fn new(watch: impl FnMut(u64) -> ControlFlow<()> + Send + 'a) -> Self {
        Self(Mutex::new(MeterOf::new(Box::new(watch))))
    }

    /// A watcher that has panicked has stopped the count.
    pub(crate) fn meter(&self) -> Result<MutexGuard<'_, MeterOf<Watch<'a>>>> {
        self.0.lock().map_err(|_| Error::GaveUp)
    }

    /// Counts some work, and asks whether to go on.
    pub(crate) fn report(&self, work: f64) -> Result<()> {
        self.meter()?
            .spend(work as usize)
            .map_err(|Stopped| Error::GaveUp)
    }

    /// A watcher for work that keeps its own count of steps, which is added to this one.
    pub(crate) fn for_subtask(&self) -> impl FnMut(u64) -> ControlFlow<()> {
        let mut steps_so_far = 0;
        move |steps| {
            let new_steps = steps - steps_so_far;
            steps_so_far = steps;
            progress::go_on(self.report(new_steps as f64).map_err(|_| Stopped))
        }
    }
}
