//! From a question to its count.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::{Mutex, MutexGuard};

use geometry::Question;
use num_bigint::{BigInt, BigUint};
use progress::{Meter, MeterOf, Stopped, go_on};

use crate::budget::{Budget, Memory};
use crate::cost::Cost;
use crate::method::{Method, Options};
use crate::passes::{Prefix, Run};
use crate::plan::Cut;
use crate::subsets::Subsets;
use crate::{Error, Part, Result, terms};

/// The solver's steps that are spent on ruling out a count of 0 before the sweep.
const FIRST_LOOK: u64 = 20_000_000;

/// From so many solutions on, subsets are tried, each time for about as long as the listing has taken.
const MANY_SOLUTIONS: u64 = 16;
const SUBSETS_PER_SOLUTION: u64 = 2000;

/// The room that a thread works in.
const BYTES_PER_THREAD: usize = 4 << 20;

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
    memory: usize,
    part: Option<Part>,
    meter: Mutex<MeterOf<Watch<'a>>>,
    on_forecast: Box<dyn Fn(Forecast) + Send + Sync + 'a>,
}

type Watch<'a> = Box<dyn FnMut(u64) -> ControlFlow<()> + Send + 'a>;

impl Default for Counter<'_> {
    fn default() -> Self {
        Self {
            threads: None,
            memory: usize::MAX,
            part: None,
            meter: Mutex::new(MeterOf::new(Box::new(|_| ControlFlow::Continue(())))),
            on_forecast: Box::new(|_| ()),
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
            meter: Mutex::new(MeterOf::new(Box::new(watch))),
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
            // Until then, the halves are too short to have as many states as a whole sweep has.
            let size = question.shape().size();
            let is_long = size.longer_side() >= 2 * size.shorter_side() + 2;
            let goes_on = !prefixes.is_empty() || (is_long && questions.len() - index > 4);
            self.tours_with(question, &memory, goes_on.then_some(&mut prefixes))
        })
    }

    /// Whether a count that is [out of reach](Error::OutOfReach) could be made in [parts](Self::part).
    pub fn reaches_in_parts(question: &Question) -> bool {
        let budget = Budget {
            memory: &Memory::new(0),
            report: &|_| Ok(()),
        };
        Method::of(
            question,
            Options {
                cut: Cut::Anywhere,
                in_parts: true,
            },
            budget,
        )
        .is_ok()
    }

    fn tours_with(
        &self,
        question: &Question,
        memory: &Memory,
        mut prefixes: Option<&mut Vec<Prefix>>,
    ) -> Result<BigUint> {
        if self.plainly_has_none(question)? {
            return Ok(BigUint::ZERO);
        }
        let report = |work| {
            self.meter()?
                .spend(work as usize)
                .map_err(|Stopped| Error::GaveUp)
        };
        let budget = Budget {
            memory,
            report: &report,
        };
        let cut = if prefixes.is_some() {
            Cut::NowhereLengthwise
        } else {
            Cut::Anywhere
        };
        let options = Options {
            cut,
            in_parts: self.part.is_some(),
        };
        let Method::Frontier(plans) = Method::of(question, options, budget)? else {
            return self.in_first_part(|| self.list(question, memory));
        };
        let on_forecast = |Cost { work, bytes }| {
            let steps_done = self.meter().map_or(0, |meter| meter.spent());
            let bytes = (bytes + (self.memory - memory.free()) as f64).min(self.memory as f64);
            (self.on_forecast)(Forecast {
                steps_done,
                steps_left: work as u64,
                bytes: bytes as u64,
            });
        };
        let pool = self.pool()?;
        let mut sum = |part| -> Result<BigUint> {
            let mut sum = BigInt::ZERO;
            for (plan, times) in &plans {
                let run = Run {
                    plan,
                    budget,
                    on_forecast: &on_forecast,
                    prefixes: prefixes.as_deref_mut(),
                };
                sum += BigInt::from(pool.install(|| run.count(part))?) * times;
            }
            Ok(sum
                .try_into()
                .expect("only what was counted twice is taken away"))
        };
        if plans.iter().all(|&(_, times)| times > 0) && !question.is_distinct() {
            sum(self.part.unwrap_or(Part::WHOLE))
        } else {
            self.in_first_part(|| Ok(sum(Part::WHOLE)? / terms::motions(question).len()))
        }
    }

    /// A count that cannot be shared out is all in the first part.
    fn in_first_part(&self, count: impl FnOnce() -> Result<BigUint>) -> Result<BigUint> {
        if self.part.is_none_or(|part| part.index() == 0) {
            count()
        } else {
            Ok(BigUint::ZERO)
        }
    }

    /// Listing suits a puzzle with few solutions. Once it has found many, it takes turns with counting by
    /// subsets.
    fn list(&self, question: &Question, memory: &Memory) -> Result<BigUint> {
        let watcher = || {
            let mut told = 0;
            move |steps: u64| {
                let more = (steps - std::mem::replace(&mut told, steps)) as usize;
                go_on(
                    self.meter()
                        .map_err(|_| Stopped)
                        .and_then(|mut meter| meter.spend(more)),
                )
            }
        };
        let mut subsets = None;
        let mut listed = 0_u64;
        let mut counted = Ok(None);
        let _ = solver::list(question, None, &mut watcher(), &mut |_| {
            listed += 1;
            if listed >= MANY_SOLUTIONS
                && listed.is_power_of_two()
                && let Some(subsets) = subsets.get_or_insert_with(|| Subsets::new(question, memory))
            {
                let steps = listed.saturating_mul(SUBSETS_PER_SOLUTION);
                counted = Meter::new(&mut watcher()).within(steps, |meter| subsets.count(meter));
            }
            if counted == Ok(None) {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })?;
        Ok(counted
            .map_err(|Stopped| Error::GaveUp)?
            .unwrap_or(listed)
            .into())
    }

    /// Whether the solver soon proves that there is no tour.
    pub(crate) fn plainly_has_none(&self, question: &Question) -> Result<bool> {
        let ask = |meter: &mut MeterOf<_>| match solver::has_tour(question, &mut meter.watch()) {
            Err(solver::Error::GaveUp) => Err(Stopped),
            answer => Ok(answer),
        };
        // Those steps are slow, and the listing that may follow would take them again.
        let steps = FIRST_LOOK
            / if question.is_puzzle() || question.is_magic() {
                100
            } else {
                1
            };
        let has_tour = self
            .meter()?
            .within(steps, ask)
            .map_err(|Stopped| Error::GaveUp)?;
        Ok(has_tour.transpose()? == Some(false))
    }

    fn pool(&self) -> Result<rayon::ThreadPool> {
        let wanted = self.threads.or(std::thread::available_parallelism().ok());
        let affordable = self.memory / 16 / BYTES_PER_THREAD;
        let threads = wanted.map_or(1, NonZeroUsize::get).min(affordable.max(2));
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .map_err(|_| Error::OutOfMemory)
    }

    /// A watcher that has panicked has stopped the count.
    fn meter(&self) -> Result<MutexGuard<'_, MeterOf<Watch<'a>>>> {
        self.meter.lock().map_err(|_| Error::GaveUp)
    }
}
