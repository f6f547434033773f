//! From a question to its count.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::{Mutex, MutexGuard};

use geometry::{Question, Square};
use meter::{Meter, Stopped};
use num_bigint::BigUint;
use solver::Request;

use crate::join::{Side, join};
use crate::number::Number;
use crate::plan::{Frame, Plan, Task};
use crate::state::State;
use crate::sweep::{Pulse, sweep};
use crate::table::{Halt, Memory};

/// Wider rectangles need more memory than any common machine has, so they are not begun.
const WIDEST_RECTANGLE: u32 = 8;

/// The solver's steps that are spent on ruling out a count of 0 before the sweep.
const FIRST_LOOK: u64 = 20_000_000;

/// Why there is no count.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The board has tours, but is too wide to count.
    #[error(
        "the board is out of reach: the shorter side may be 8 at most, or 11 if the board has many holes"
    )]
    OutOfReach,
    /// The states would pass the limit on memory.
    #[error("the count needs more memory than it may take")]
    OutOfMemory,
    /// The watcher stopped the count.
    #[error("the count was stopped")]
    GaveUp,
    /// The question is not one that the solver takes.
    #[error("{0}")]
    Invalid(solver::Error),
}

impl From<solver::Error> for Error {
    fn from(error: solver::Error) -> Self {
        match error {
            solver::Error::GaveUp => Self::GaveUp,
            other => Self::Invalid(other),
        }
    }
}

impl From<Halt> for Error {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Stopped => Self::GaveUp,
            Halt::TooWide => Self::OutOfReach,
            Halt::OutOfMemory | Halt::Overflow => Self::OutOfMemory,
        }
    }
}

/// Counts tours within limits.
#[must_use]
pub struct Counter<'a> {
    threads: Option<NonZeroUsize>,
    memory: usize,
    meter: Mutex<Meter<Watch<'a>>>,
}

type Watch<'a> = Box<dyn FnMut(u64) -> ControlFlow<()> + Send + 'a>;

impl Default for Counter<'_> {
    fn default() -> Self {
        Self {
            threads: None,
            memory: usize::MAX,
            meter: Mutex::new(Meter::new(Box::new(|_| ControlFlow::Continue(())))),
        }
    }
}

impl<'a> Counter<'a> {
    /// A counter that uses all cores, and any memory that it can get.
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of threads.
    pub fn threads(self, threads: impl Into<Option<NonZeroUsize>>) -> Self {
        Self { threads: threads.into(), ..self }
    }

    /// The bytes that the states may take.
    pub fn memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// A watcher, which is told the steps taken and can stop the count.
    pub fn watch(self, watch: impl FnMut(u64) -> ControlFlow<()> + Send + 'a) -> Self {
        Self { meter: Mutex::new(Meter::new(Box::new(watch))), ..self }
    }

    /// The same as [`tours`](Self::tours), for a request.
    pub fn count(&self, request: &Request) -> Result<BigUint, Error> {
        self.tours(&request.question()?)
    }

    /// The number of tours that [`solver::list`] would list.
    pub fn tours(&self, question: &Question) -> Result<BigUint, Error> {
        let (shape, closed) = (question.shape(), question.is_closed());
        let frame = Frame::around(shape);
        // Givens cannot be swept, and the smallest boards have no two halves.
        if question.is_puzzle() || frame.length < 4 {
            let mut tours = 0_u64;
            let _ = solver::list(question, None, &mut self.meter()?.watch(), &mut |_| {
                tours += 1;
                ControlFlow::Continue(())
            })?;
            return Ok(tours.into());
        }
        if self.plainly_has_none(question)? {
            return Ok(BigUint::ZERO);
        }
        if shape.is_rectangle() && frame.width > WIDEST_RECTANGLE {
            return Err(Error::OutOfReach);
        }

        let named: Vec<Square> = question.givens().iter().map(|given| given.square).collect();
        // How many of the wanted tours each loop or undirected path stands for.
        let (ends, each) = match (closed, named.len()) {
            (true, 0) => (None, 1_u8),
            (true, 1) => (None, 2),
            (false, 0) => (Some(&named[..]), 2),
            _ => (Some(&named[..]), 1),
        };
        let pulse = |steps| self.meter()?.spend(steps).map_err(|Stopped| Halt::Stopped);
        let plan = Plan::new(Task { shape, ends }, frame, &pulse)?;
        Ok(self.run(&plan, &pulse)? * each)
    }

    /// Whether the solver soon proves that there is no tour.
    pub(crate) fn plainly_has_none(&self, question: &Question) -> Result<bool, Error> {
        let ask = |meter: &mut Meter<_>| match solver::has_tour(question, &mut meter.watch()) {
            Err(solver::Error::GaveUp) => Err(Stopped),
            answer => Ok(answer),
        };
        let has_tour = self.meter()?.within(FIRST_LOOK, ask).map_err(|Stopped| Error::GaveUp)?;
        Ok(has_tour.transpose()? == Some(false))
    }

    fn run(&self, plan: &Plan, pulse: Pulse<'_>) -> Result<BigUint, Halt> {
        let threads = self.threads.map_or(0, NonZeroUsize::get);
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .map_err(|_| Halt::OutOfMemory)?;
        let widths = [sweep_and_join::<u64>, sweep_and_join::<u128>, sweep_and_join::<BigUint>];
        let mut attempts = widths
            .into_iter()
            .map(|count| pool.install(|| count(plan, &Memory::new(self.memory), pulse)));
        attempts.find(|result| *result != Err(Halt::Overflow)).unwrap_or(Err(Halt::Overflow))
    }

    /// A watcher that has panicked has stopped the count.
    fn meter(&self) -> Result<MutexGuard<'_, Meter<Watch<'a>>>, Halt> {
        self.meter.lock().map_err(|_| Halt::Stopped)
    }
}

fn sweep_and_join<N: Number>(
    plan: &Plan,
    memory: &Memory,
    pulse: Pulse<'_>,
) -> Result<BigUint, Halt> {
    let [left, right] = &plan.halves;
    let sides = [
        Side { names: &left.names, completes: None },
        Side { names: &right.names, completes: Some(State::mask(0..plan.middle)) },
    ];
    let mut swept = sweep::<N>(&left.steps, memory, pulse)?;
    let states = swept.len();
    let left_table = sides[0].sort(swept.shards.iter(), states, memory)?;
    // A symmetric board is swept only once.
    if right.steps != left.steps {
        drop(swept);
        swept = sweep(&right.steps, memory, pulse)?;
    }
    let right_table = sides[1].sort(swept.shards.into_iter(), states, memory)?;
    join(&sides, [left_table, right_table], pulse)
}
