//! What a count would take, without making it.
//!
//! The plan and the survey are made and timed as for the count itself. A short [trial](crate::trial) then turns the
//! survey's guesses into seconds and bytes.

use std::time::Duration;

use geometry::Question;
use progress::{MeterOf, Stopped};

use crate::budget::{Budget, Memory};
use crate::cost::Calibration;
use crate::counter::Counter;
use crate::error::{Error, Result};
use crate::jobs::{Job, jobs, share};
use crate::listing;
use crate::method::{Method, Options};
use crate::part::Part;
use crate::passes::{FEW_PASSES, LAYER_OVERLAP, LEAST_SAVING, MOST_PASSES, Run, cost_of_surveys};
use crate::plan::{Cut, Plan};
use crate::survey::Survey;
use crate::trial::{self, Clock};
use crate::watcher::Watcher;

/// The program itself with its tables, and the graph and the plans. A count's limit on memory leaves room for both.
const BYTES_OF_PROGRAM: u64 = 20_000_000;
const BYTES_PER_SQUARE: u64 = 350;

/// A listing that takes no more steps than this, which is a second or two, is simply timed.
const STEPS_OF_SHORT_LISTING: u64 = 20_000_000;

const IN_PARTS: Options = Options {
    cut: Cut::Anywhere,
    in_parts: true,
};

/// What a count would take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Needs {
    /// The CPU time on this machine: of the counter's [part](Counter::part) if it has one, or else of all the `parts`.
    pub cpu_seconds: f64,
    /// The most memory that such a part takes.
    pub bytes: u64,
    /// The fewest parts that each fit the counter's memory in a single pass. If there are none, `bytes` is the least that would do.
    pub parts: Option<u32>,
    /// Whether even the survey was too large, so that the figures rest on the plan alone.
    pub is_rough: bool,
}

/// What a plan alone says of a count that is too large for one machine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoughNeeds {
    /// The memory for the count in one piece.
    pub bytes: u64,
    /// Whether a part would need much less.
    pub is_less_in_parts: bool,
}

/// What one part takes.
#[derive(Clone, Copy, Default)]
struct Price {
    seconds: f64,
    bytes: f64,
}

/// A plan whose survey has been made.
struct Surveyed<'a> {
    run: &'a Run<'a>,
    /// The CPU seconds for a unit of work.
    pace: f64,
    /// What every part pays before its sweep.
    overhead: Price,
    /// The memory that every part holds for the list of all jobs.
    bytes_of_jobs: f64,
}

impl Counter<'_> {
    /// What [`tours`](Self::tours) would take. To find that out may take `own_bytes`, whatever the counter's
    /// memory is. `cpu_time` reads the process's clock.
    pub fn needs(
        &self,
        question: &Question,
        own_bytes: usize,
        cpu_time: impl Fn() -> Duration + Sync,
    ) -> Result<Needs> {
        let began = cpu_time();
        let budget = Budget {
            memory: &Memory::with_hard_limit(self.memory, own_bytes),
            report: &|work| self.watcher.report(work),
        };
        let mut plans = Vec::new();
        if !self.plainly_has_none(question)? {
            match Method::of(question, IN_PARTS, budget)? {
                Method::Sweep(terms) => plans = terms,
                Method::List => self.list_briefly(question, budget.memory)?,
            }
        }
        let can_be_shared = Method::can_share(question, &plans);
        let part = self.part.filter(|_| can_be_shared);
        let seconds_to_plan = (cpu_time() - began).as_secs_f64();

        let mut all = Needs {
            cpu_seconds: 0.0,
            bytes: budget.memory.take_peak() as u64,
            parts: Some(1),
            is_rough: false,
        };
        let pool = self.thread_pool()?;
        for (plan, _) in &plans {
            let needs = pool.install(|| needs_of_plan(plan, part, budget, &cpu_time))?;
            all.cpu_seconds += needs.cpu_seconds;
            all.bytes = all.bytes.max(needs.bytes);
            // What cannot be shared out is made in passes instead.
            all.parts = all
                .parts
                .zip(needs.parts)
                .map(|(a, b)| if can_be_shared { a.max(b) } else { 1 });
            all.is_rough |= needs.is_rough;
        }
        let plannings = all.parts.filter(|_| part.is_none()).unwrap_or(1);
        all.cpu_seconds += seconds_to_plan * f64::from(plannings);
        all.bytes += BYTES_OF_PROGRAM;
        if !plans.is_empty() {
            all.bytes += BYTES_PER_SQUARE * question.shape().len();
        }
        Ok(all)
    }

    /// For a count that is [out of reach](Error::OutOfReach). `None` if it is so even in [parts](Self::part).
    pub fn rough_needs(question: &Question) -> Option<RoughNeeds> {
        let budget = Budget {
            memory: &Memory::new(0),
            report: &|_| Ok(()),
        };
        let Ok(Method::Sweep(plans)) = Method::of(question, IN_PARTS, budget) else {
            return None;
        };
        let bytes = plans
            .iter()
            .map(|(plan, _)| plan.rough_cost(Calibration::KNIGHT).bytes);
        Method::can_share(question, &plans).then(|| RoughNeeds {
            bytes: (LAYER_OVERLAP * bytes.fold(0.0, f64::max)) as u64,
            is_less_in_parts: plans.iter().all(|(plan, _)| plan.can_be_thinned()),
        })
    }

    fn list_briefly(&self, question: &Question, memory: &Memory) -> Result<()> {
        let list = |meter: &mut MeterOf<_>| match listing::count(
            question,
            memory,
            &Watcher::new(meter.watch()),
        ) {
            Err(Error::GaveUp) => Err(Stopped),
            listed => Ok(listed),
        };
        match self.watcher.meter()?.within(STEPS_OF_SHORT_LISTING, list) {
            Ok(Some(listed)) => listed.map(drop),
            Ok(None) => Err(Error::NoForecast),
            Err(Stopped) => Err(Error::GaveUp),
        }
    }
}

fn needs_of_plan(
    plan: &Plan,
    part: Option<Part>,
    budget: Budget<'_>,
    clock: Clock<'_>,
) -> Result<Needs> {
    let trial = trial::run(&plan.halves[0], budget, clock)?;
    let run = Run {
        plan,
        budget,
        on_forecast: &|_| (),
        prefixes: None,
        calibration: trial.calibration.into(),
    };
    let least_bytes = match needs_by_survey(&run, trial.pace, part, clock) {
        Err(Error::TooLittleMemory(bytes)) => bytes,
        Err(Error::OutOfMemory) => budget.memory.hard_limit() as u64,
        needs => return needs,
    };
    let cost = plan.rough_cost(trial.calibration);
    let bytes = least_bytes.max((LAYER_OVERLAP * cost.bytes) as u64);
    let fits = bytes <= budget.memory.limit() as u64;
    Ok(Needs {
        cpu_seconds: trial.pace * cost.work,
        bytes,
        parts: fits.then_some(1),
        is_rough: true,
    })
}

fn needs_by_survey(
    run: &Run<'_>,
    pace: f64,
    part: Option<Part>,
    clock: Clock<'_>,
) -> Result<Needs> {
    let memory = run.budget.memory;
    let began = clock();
    memory.take_peak();
    let surveys = run.surveys()?;
    let jobs = jobs(run.plan, &surveys[0].last, &surveys[surveys.len() - 1].last);
    let bytes_of_jobs = size_of_val(&jobs[..]) as f64;
    let overhead = Price {
        seconds: (clock() - began).as_secs_f64() + pace * cost_of_surveys(&surveys).work,
        bytes: memory.take_peak() as f64 + bytes_of_jobs,
    };
    let surveyed = Surveyed {
        run,
        pace,
        overhead,
        bytes_of_jobs,
    };

    let (parts, mut price) = surveyed.fewest_parts(&surveys, &jobs)?;
    let fits = price.bytes <= memory.limit() as f64;
    price.seconds *= parts as f64;
    if let Some(part) = part {
        price = surveyed.price_of_part(surveys, share(&jobs, part.index(), part.shares()))?;
    }
    Ok(Needs {
        cpu_seconds: price.seconds,
        bytes: price.bytes as u64,
        parts: fits.then_some(parts as u32),
        is_rough: false,
    })
}

impl Surveyed<'_> {
    /// The fewest parts that fit the memory, or else those beyond which more do not help. The price is that of one.
    ///
    /// The number is doubled until they fit. It is judged by one part, which is half of the one before, since a
    /// survey that is narrow already is quick to narrow again.
    fn fewest_parts(&self, surveys: &[Survey], all_jobs: &[Job]) -> Result<(usize, Price)> {
        let limit = self.run.budget.memory.limit() as f64;
        let mut parts = 1;
        let mut jobs = all_jobs;
        let mut surveys = self.run.narrowed(surveys.to_vec(), jobs)?;
        let mut price = self.price(&surveys, jobs);
        while price.bytes > limit.max(self.overhead.bytes)
            && 2 * parts <= MOST_PASSES.min(all_jobs.len())
        {
            // The halves alternate, since the parts at either end are not typical.
            jobs = share(jobs, parts.ilog2() as usize % 2, 2);
            surveys = self.run.narrowed(surveys, jobs)?;
            let with_more = self.price(&surveys, jobs);
            if with_more.bytes <= limit {
                return Ok(interpolate(parts, [price, with_more], limit));
            }
            if 2 * parts > FEW_PASSES && with_more.bytes > LEAST_SAVING * price.bytes {
                break;
            }
            parts *= 2;
            price = with_more;
        }
        Ok((parts, price))
    }

    /// The price of some jobs in a single pass. The surveys have been narrowed to them.
    fn price(&self, surveys: &[Survey], jobs: &[Job]) -> Price {
        let cost = self.run.cost_of_only_pass(surveys, jobs);
        Price {
            seconds: self.overhead.seconds + self.pace * cost.work,
            bytes: self
                .overhead
                .bytes
                .max(self.bytes_of_jobs + cost_of_surveys(surveys).bytes + cost.bytes),
        }
    }

    /// The price of a part that is made in as many passes as it needs.
    fn price_of_part(&self, surveys: Vec<Survey>, jobs: &[Job]) -> Result<Price> {
        let surveys = self.run.narrowed(surveys, jobs)?;
        match self.run.choose_passes(&surveys, jobs, 1) {
            Ok((1, _)) | Err(Error::TooLittleMemory(_)) => Ok(self.price(&surveys, jobs)),
            Ok((_, cost)) => Ok(Price {
                seconds: self.overhead.seconds + self.pace * cost.work,
                bytes: self
                    .overhead
                    .bytes
                    .max(self.run.budget.memory.limit() as f64),
            }),
            Err(error) => Err(error),
        }
    }
}

/// The fewest parts that fit a limit, which lies between the memory of so many parts and that of twice as many.
fn interpolate(parts: usize, [fewer, more]: [Price; 2], limit: f64) -> (usize, Price) {
    let between = |share: f64, from: f64, to: f64| from * (to / from).powf(share);
    let share_needed = (fewer.bytes / limit).ln() / (fewer.bytes / more.bytes).ln();
    let needed = (between(share_needed, parts as f64, 2.0 * parts as f64).ceil() as usize)
        .clamp(parts + 1, 2 * parts);
    let share = (needed as f64 / parts as f64).log2();
    let price = Price {
        seconds: between(share, fewer.seconds, more.seconds),
        bytes: between(share, fewer.bytes, more.bytes).min(limit),
    };
    (needed, price)
}
