//! How long work reports its progress, and learns that it must stop.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! let mut meter = progress::MeterOf::new(|steps| match steps {
//!     ..100 => ControlFlow::Continue(()),
//!     _ => ControlFlow::Break(()),
//! });
//! // The end of an allowance leaves a side question open, and the work goes on.
//! assert_eq!(meter.within(10, |meter| meter.spend(20)), Ok(None));
//! // The watcher's stop ends everything.
//! assert_eq!(meter.within(500, |meter| meter.spend(90)), Err(progress::Stopped));
//! ```

pub mod memory;
mod turns;

use std::ops::ControlFlow;

pub use turns::{Outcome, Schedule, Turn};

/// A call of the watcher may read a clock, which takes as long as some ten short steps. With these
/// intervals it costs a few percent at most, and still comes many times a second.
const TICKS_PER_CALL: u64 = 256;
const ITEMS_PER_CALL: usize = 1 << 16;

/// Called often during long work with the steps taken so far. `Break` makes the work give up.
pub type Watch<'a> = &'a mut dyn FnMut(u64) -> ControlFlow<()>;

/// A [`Watch`] for work on several threads.
pub type SendWatch<'a> = &'a mut (dyn FnMut(u64) -> ControlFlow<()> + Send);

/// The work was stopped before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// A count of steps, and the watcher that is told of it.
pub type Meter<'a> = MeterOf<Watch<'a>>;

/// A [`Meter`] that owns its watcher, and so can be copied or sent to another thread.
#[derive(Clone)]
pub struct MeterOf<W> {
    watch: W,
    spent: u64,
    /// The count at which the present allowance ends.
    limit: u64,
    is_stopped_by_watcher: bool,
}

impl<W: FnMut(u64) -> ControlFlow<()>> MeterOf<W> {
    pub fn new(watch: W) -> Self {
        Self {
            watch,
            spent: 0,
            limit: u64::MAX,
            is_stopped_by_watcher: false,
        }
    }

    /// The steps taken.
    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Counts some steps, and asks the watcher whether to go on.
    pub fn spend(&mut self, steps: usize) -> Result<(), Stopped> {
        self.spent += steps as u64;
        self.is_stopped_by_watcher = (self.watch)(self.spent).is_break();
        if self.is_stopped_by_watcher || self.spent > self.limit {
            Err(Stopped)
        } else {
            Ok(())
        }
    }

    /// Counts a step that is too short to ask the watcher each time.
    #[inline]
    pub fn tick(&mut self) -> Result<(), Stopped> {
        self.spent += 1;
        if self.spent.is_multiple_of(TICKS_PER_CALL) {
            self.spend(0)
        } else {
            Ok(())
        }
    }

    /// For a pass over very many items, which counts no steps: asks the watcher now and then.
    #[inline]
    pub fn pass(&mut self, item: usize) -> Result<(), Stopped> {
        if item % ITEMS_PER_CALL == ITEMS_PER_CALL - 1 {
            self.spend(0)
        } else {
            Ok(())
        }
    }

    /// Allows a side question so many steps; `None` if they do not suffice. Counting steps and not
    /// time keeps the answer the same on every machine.
    pub fn within<T>(
        &mut self,
        steps: u64,
        work: impl FnOnce(&mut Self) -> Result<T, Stopped>,
    ) -> Result<Option<T>, Stopped> {
        let outer_limit = self.limit;
        self.limit = outer_limit.min(self.spent.saturating_add(steps));
        let answer = work(self);
        self.limit = outer_limit;
        match answer {
            Ok(answer) => Ok(Some(answer)),
            Err(Stopped) if self.is_stopped_by_watcher || self.spent > outer_limit => Err(Stopped),
            Err(Stopped) => Ok(None),
        }
    }

    /// A watcher for work that keeps its own count, which is added to this one.
    pub fn watch(&mut self) -> impl FnMut(u64) -> ControlFlow<()> {
        let mut steps_so_far = 0;
        move |steps| {
            let new_steps = steps - steps_so_far;
            steps_so_far = steps;
            go_on(self.spend(new_steps as usize))
        }
    }
}

/// What a watcher answers, given what a meter did.
pub fn go_on(spent: Result<(), Stopped>) -> ControlFlow<()> {
    spent.map_or(ControlFlow::Break(()), ControlFlow::Continue)
}

/// Does work that is known to be short, or that nobody could stop.
pub fn unwatched<T>(work: impl FnOnce(&mut Meter<'_>) -> Result<T, Stopped>) -> T {
    work(&mut Meter::new(&mut |_| ControlFlow::Continue(()))).expect("nothing stops it")
}
