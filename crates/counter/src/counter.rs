//! From a question to its count.

use geometry::Question;
use num_bigint::{BigInt, BigUint};
use progress::{MeterOf, Stopped};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::OnceLock;

use crate::budget::{Budget, Memory};
use crate::cost::Cost;
use crate::error::{Error, Result};
use crate::method::{Method, Options};
use crate::part::Part;
use crate::passes::{Prefix, Run};
use crate::plan::{Cut, Plan};
use crate::watcher::Watcher;
use crate::{listing, terms};

/// The solver's steps that are spent on ruling out a count of 0, which is far quicker than a sweep that finds
/// nothing. They take about a second.
const FIRST_LOOK: u64 = 20_000_000;

/// The same for a puzzle. Its steps are slow, and the listing that may follow would take them again.
const FIRST_LOOK_AT_A_PUZZLE: u64 = 200_000;

/// A range of boards shares the start of its sweeps only if more than so many boards are left. With fewer, the
/// halves of each are cheaper.
const FEWEST_TO_SHARE: usize = 4;

/// The room that a thread works in. All threads together may take one part in so many of the memory.
const BYTES_PER_THREAD: usize = 4 << 20;
const MEMORY_PER_THREADS_SHARE: usize = 16;

/// What a count is expected to take. It is known soon after the count begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// The steps that the watcher has been told of so far.
    pub steps_done: u64,
    /// The steps that are still to come.
    pub steps_left: u64,
    /// The most memory at any time.
    pub bytes: u64,
}

/// Counts tours within limits.
#[must_use]
pub struct Counter<'a> {
    threads: Option<NonZeroUsize>,
    pub(crate) memory: usize,
    pub(crate) part: Option<Part>,
    pub(crate) watcher: Watcher<'a>,
    on_forecast: Box<dyn Fn(Forecast) + Send + Sync + 'a>,
    on_listing: Box<dyn Fn() + Send + Sync + 'a>,
}

impl Default for Counter<'_> {
    fn default() -> Self {
        Self {
            threads: None,
            memory: usize::MAX,
            part: None,
            watcher: Watcher::new(|_| ControlFlow::Continue(())),
            on_forecast: Box::new(|_| ()),
            on_listing: Box::new(|| ()),
        }
    }
}

impl<'a> Counter<'a> {
    /// A counter that uses all cores, and any memory that it can get.
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of threads. Fewer are used if they would take much of the memory.
    pub fn threads(self, threads: impl Into<Option<NonZeroUsize>>) -> Self {
        Self {
            threads: threads.into(),
            ..self
        }
    }

    /// The bytes that the states may take. A count that needs more is made in passes.
    pub fn memory(self, bytes: usize) -> Self {
        Self {
            memory: bytes,
            ..self
        }
    }

    /// Counts only a share of the tours. Wider boards are then within reach.
    pub fn part(self, part: impl Into<Option<Part>>) -> Self {
        Self {
            part: part.into(),
            ..self
        }
    }

    /// A watcher, which is told the steps taken and can stop the count.
    pub fn watch(self, watch: impl FnMut(u64) -> ControlFlow<()> + Send + 'a) -> Self {
        Self {
            watcher: Watcher::new(watch),
            ..self
        }
    }

    /// A listener, which is told what each sweep is expected to take.
    pub fn on_forecast(self, listen: impl Fn(Forecast) + Send + Sync + 'a) -> Self {
        Self {
            on_forecast: Box::new(listen),
            ..self
        }
    }

    /// A listener, which is told if the tours are to be listed one by one. There is no forecast for that.
    pub fn on_listing(self, listen: impl Fn() + Send + Sync + 'a) -> Self {
        Self {
            on_listing: Box::new(listen),
            ..self
        }
    }

    /// The number of tours that [`solver::list`] would list.
    pub fn tours(&self, question: &Question) -> Result<BigUint> {
        self.tours_with(question, &Memory::new(self.memory), None)
    }

    /// The counts for boards that grow in length. Each goes on from the sweep of an earlier one,
    /// where that is cheaper.
    pub fn series(&self, questions: &[Question]) -> impl Iterator<Item = Result<BigUint>> {
        let memory = Memory::new(self.memory);
        let mut prefixes = Vec::new();
        questions.iter().enumerate().map(move |(index, question)| {
            // The halves of a shorter board have far fewer states than a whole sweep has.
            let size = question.shape().size();
            let is_long = size.longer_side() >= 2 * size.shorter_side() + 2;
            let has_many_left = questions.len() - index > FEWEST_TO_SHARE;
            let shares_sweeps = !prefixes.is_empty() || is_long && has_many_left;
            self.tours_with(question, &memory, shares_sweeps.then_some(&mut prefixes))
        })
    }

    /// `prefixes` has the starts of earlier sweeps, if longer boards are to go on from this one's.
    fn tours_with(
        &self,
        question: &Question,
        memory: &Memory,
        prefixes: Option<&mut Vec<Prefix>>,
    ) -> Result<BigUint> {
        if self.plainly_has_none(question)? {
            return Ok(BigUint::ZERO);
        }
        let budget = Budget {
            memory,
            report: &|work| self.watcher.report(work),
        };
        let options = Options {
            cut: if prefixes.is_some() {
                Cut::NowhereLengthwise
            } else {
                Cut::Anywhere
            },
            in_parts: self.part.is_some(),
        };
        let method = Method::of(question, options, budget)?;

        // A count that cannot be shared out is all in the first part.
        let part = self.part.unwrap_or(Part::WHOLE);

        match method {
            Method::Sweep(plans) if Method::can_share(question, &plans) => {
                self.sweep(&plans, part, budget, prefixes)
            }
            _ if part.index() > 0 => Ok(BigUint::ZERO),
            Method::Sweep(plans) => {
                let sum = self.sweep(&plans, Part::WHOLE, budget, prefixes)?;
                Ok(sum / terms::motions(question).len())
            }
            Method::List => {
                (self.on_listing)();
                Ok(listing::count(question, memory, &self.watcher)?.into())
            }
        }
    }

    /// The sum of the plans' cycles, each taken so many times.
    fn sweep(
        &self,
        plans: &[(Plan, i32)],
        part: Part,
        budget: Budget<'_>,
        mut prefixes: Option<&mut Vec<Prefix>>,
    ) -> Result<BigUint> {
        let pool = self.thread_pool()?;
        let on_forecast = |cost| self.announce(cost, budget.memory);
        let mut sum = BigInt::ZERO;
        for (plan, times) in plans {
            let run = Run {
                plan,
                budget,
                on_forecast: &on_forecast,
                prefixes: prefixes.as_deref_mut(),
                calibration: OnceLock::new(),
            };
            let cycles = pool.install(|| run.count(part))?;
            sum += BigInt::from(cycles) * times;
        }
        Ok(sum
            .try_into()
            .expect("only what was counted twice is taken away"))
    }

    /// Tells the listener what a sweep is expected to cost.
    fn announce(&self, cost: Cost, memory: &Memory) {
        let bytes_in_use = memory.in_use();
        (self.on_forecast)(Forecast {
            steps_done: self.watcher.meter().map_or(0, |meter| meter.spent()),
            steps_left: cost.work as u64,
            bytes: (cost.bytes + bytes_in_use as f64).min(self.memory as f64) as u64,
        });
    }

    /// Whether the solver soon proves that there is no tour.
    pub(crate) fn plainly_has_none(&self, question: &Question) -> Result<bool> {
        let needs_numbers = question.is_puzzle() || question.has_order() || question.is_magic();
        let budget = if needs_numbers {
            FIRST_LOOK_AT_A_PUZZLE
        } else {
            FIRST_LOOK
        };
        let ask_solver =
            |meter: &mut MeterOf<_>| match solver::has_tour(question, &mut meter.watch()) {
                Err(solver::Error::GaveUp) => Err(Stopped),
                answer => Ok(answer),
            };
        match self.watcher.meter()?.within(budget, ask_solver) {
            Ok(Some(has_tour)) => Ok(!has_tour?),
            Ok(None) => Ok(false),
            Err(Stopped) => Err(Error::GaveUp),
        }
    }

    pub(crate) fn thread_pool(&self) -> Result<rayon::ThreadPool> {
        let wanted = self.threads.or(std::thread::available_parallelism().ok());
        let affordable = self.memory / MEMORY_PER_THREADS_SHARE / BYTES_PER_THREAD;
        let threads = wanted.map_or(1, NonZeroUsize::get).min(affordable.max(2));
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .map_err(|_| Error::OutOfMemory)
    }
}
