//! How a search reports its work, and learns that it must stop.

use std::ops::ControlFlow;

/// Called often during a search with the steps taken so far. `Break` makes the search give up.
pub type Watch<'a> = &'a mut dyn FnMut(u64) -> ControlFlow<()>;

/// The search was stopped before it had an answer.
#[derive(Debug)]
pub(crate) struct GaveUp;

/// A count of steps, each about one look at one square.
pub(crate) struct Budget<'a> {
    watch: Option<Watch<'a>>,
    spent: u64,
    limit: u64,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(watch: Option<Watch<'a>>) -> Self {
        Self { watch, spent: 0, limit: u64::MAX }
    }

    pub(crate) fn spend(&mut self, steps: usize) -> Result<(), GaveUp> {
        self.spent += steps as u64;
        let stopped = self.watch.as_mut().is_some_and(|watch| watch(self.spent).is_break());
        if stopped || self.spent > self.limit { Err(GaveUp) } else { Ok(()) }
    }

    /// Gives a side question a few seconds' worth of steps, or more on a large board. Counting
    /// steps and not time keeps the answer the same on every machine.
    pub(crate) fn briefly<T>(&mut self, squares: u64, ask: impl FnOnce(&mut Self) -> T) -> T {
        let limit = self.limit;
        self.limit = limit.min(self.spent + 50_000_000 + 200 * squares);
        let answer = ask(self);
        self.limit = limit;
        answer
    }
}
