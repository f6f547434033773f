//! From a request to its count.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Mutex;

use geometry::Square;
use num_bigint::BigUint;
use solver::Request;

use crate::join::{Side, join};
use crate::number::Number;
use crate::plan::{Frame, Plan, Task, TooWide};
use crate::state::State;
use crate::sweep::{Pulse, sweep};
use crate::table::{Halt, Memory};

/// Wider rectangles need more memory than any common machine has, so they are not begun.
const WIDEST_RECTANGLE: u32 = 8;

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
    /// The request is not one that the solver takes.
    #[error("{0}")]
    Invalid(solver::Error),
}

/// Counts tours within limits.
#[must_use]
pub struct Counter<'a> {
    threads: Option<NonZeroUsize>,
    memory: usize,
    /// The watcher, and the steps that it was last told.
    watch: Mutex<(Watch<'a>, u64)>,
}

type Watch<'a> = Box<dyn FnMut(u64) -> ControlFlow<()> + Send + 'a>;

impl Default for Counter<'_> {
    fn default() -> Self {
        Self {
            threads: None,
            memory: usize::MAX,
            watch: Mutex::new((Box::new(|_| ControlFlow::Continue(())), 0)),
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
        Self { watch: Mutex::new((Box::new(watch), 0)), ..self }
    }

    /// The number of tours that [`Request::for_each`] would list.
    pub fn count(&self, request: &Request) -> Result<BigUint, Error> {
        let (shape, closed) = (request.shape(), request.is_closed());
        let frame = Frame::around(shape);
        // Givens cannot be swept, and the smallest boards have no two halves.
        let Some((from, to)) = request.ends().filter(|_| frame.length >= 4) else {
            let mut tours = 0_u64;
            let listed = request.for_each(&mut self.relay(u64::MAX), &mut |_| {
                tours += 1;
                ControlFlow::Continue(())
            });
            return match listed {
                Ok(()) | Err(solver::Error::NoTour(_)) => Ok(tours.into()),
                Err(solver::Error::GaveUp) => Err(Error::GaveUp),
                Err(other) => Err(Error::Invalid(other)),
            };
        };
        match request.has_tour(&mut self.relay(20_000_000)) {
            Ok(false) => return Ok(BigUint::ZERO),
            Ok(true) | Err(solver::Error::GaveUp) => {}
            Err(other) => return Err(Error::Invalid(other)),
        }
        if shape.is_rectangle() && frame.width > WIDEST_RECTANGLE {
            return Err(Error::OutOfReach);
        }

        let named: Vec<Square> = from.into_iter().chain(to).collect();
        // How many of the wanted tours each loop or undirected path stands for.
        let (ends, each) = match (closed, named.len()) {
            (true, 0) => (None, 1_u8),
            (true, 1) => (None, 2),
            (false, 0) => (Some(&named[..]), 2),
            _ => (Some(&named[..]), 1),
        };
        let plan = Plan::new(Task { shape, ends }, frame).map_err(|TooWide| Error::OutOfReach)?;
        Ok(self.run(&plan)? * each)
    }

    /// The count with each square in turn as the start, in reading order; `None` for a hole.
    pub fn by_start(&self, request: &Request) -> Result<Vec<Option<BigUint>>, Error> {
        let (shape, size) = (request.shape(), request.shape().size());
        size.holdable().map_err(|cause| Error::Invalid(cause.into()))?;
        let is_unconstrained = request.ends() == Some((None, None));
        // Starts that are known to have equal counts are counted once.
        let stand_in = |Square { row, col }| {
            let (near_row, near_col) =
                (row.min(size.rows() - 1 - row), col.min(size.cols() - 1 - col));
            match (is_unconstrained, shape.is_rectangle()) {
                (true, _) if request.is_closed() => (0, 0),
                (true, true) if size.rows() == size.cols() => {
                    (near_row.min(near_col), near_row.max(near_col))
                }
                (true, true) => (near_row, near_col),
                _ => (row, col),
            }
        };
        let mut known: HashMap<(u32, u32), BigUint> = HashMap::new();
        let count_from = |start: Square| {
            if !shape.is_open(start) {
                return Ok(None);
            }
            Ok(Some(match known.entry(stand_in(start)) {
                Entry::Occupied(count) => count.get().clone(),
                Entry::Vacant(place) => {
                    place.insert(self.count(&request.clone().given(start, 1))?).clone()
                }
            }))
        };
        size.squares().map(count_from).collect()
    }

    fn run(&self, plan: &Plan) -> Result<BigUint, Error> {
        let threads = self.threads.map_or(0, NonZeroUsize::get);
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .map_err(|_| Error::OutOfMemory)?;
        let pulse = |steps| self.pulse(steps as u64).continue_value().ok_or(Halt::Stopped);
        let widths = [sweep_and_join::<u64>, sweep_and_join::<u128>, sweep_and_join::<BigUint>];
        let mut attempts = widths
            .into_iter()
            .map(|count| pool.install(|| count(plan, &Memory::new(self.memory), &pulse)));
        match attempts.find(|result| *result != Err(Halt::Overflow)) {
            Some(Ok(count)) => Ok(count),
            Some(Err(Halt::Stopped)) => Err(Error::GaveUp),
            _ => Err(Error::OutOfMemory),
        }
    }

    fn pulse(&self, steps: u64) -> ControlFlow<()> {
        let Ok(mut guard) = self.watch.lock() else {
            return ControlFlow::Break(());
        };
        let (watch, total) = &mut *guard;
        *total += steps;
        watch(*total)
    }

    /// Passes the solver's steps on to the watcher, and stops the solver after `most` of them.
    fn relay(&self, most: u64) -> impl FnMut(u64) -> ControlFlow<()> {
        let mut told = 0;
        move |steps| {
            if steps > most {
                ControlFlow::Break(())
            } else {
                self.pulse(steps - std::mem::replace(&mut told, steps))
            }
        }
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
