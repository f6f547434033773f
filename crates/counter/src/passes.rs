//! Carrying out a plan: the whole of it or a part, in as many passes as the memory asks for.
//!
//! A pass does some of the [jobs](crate::jobs), and sweeps only the classes that lead to those. More passes take less
//! memory, but each repeats the early steps of the sweep.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use num_bigint::BigUint;
use rayon::prelude::*;

use crate::budget::Budget;
use crate::classes::Classes;
use crate::cost::{Calibration, Census, Cost};
use crate::error::{Error, Result};
use crate::frontier::LayerBuilder;
use crate::jobs::{Job, jobs, share, work_of};
use crate::join::Joiner;
use crate::layer::Layer;
use crate::part::Part;
use crate::plan::{Half, Plan};
use crate::repeats::Repeats;
use crate::step::Step;
use crate::survey::Survey;
use crate::trial;

/// More passes would repeat so much of the sweep that the count is not worth waiting for.
pub(crate) const MOST_PASSES: usize = 512;

/// A pass that runs out of memory is made again in so many.
const SPLIT: usize = 4;

/// The guess at the memory tends to be too high, and a pass that fails is only made again in pieces.
/// So a guess may pass what is free by the first factor, or if more passes do not help, by the second.
const OVERBOOKING: f64 = 1.2;
const HOPELESS_OVERBOOKING: f64 = 2.0;

/// If twice the passes still need this share of the memory, it is the early layers that take it. With few passes,
/// that may just be chance.
pub(crate) const LEAST_SAVING: f64 = 0.95;
pub(crate) const FEW_PASSES: usize = 8;

/// While a layer is made, part of the one before is still there.
pub(crate) const LAYER_OVERLAP: f64 = 1.25;

/// A thread joins so many jobs between two reports.
const JOBS_PER_REPORT: usize = 64;

/// The start of a sweep, from which a longer board of the same kind can go on.
#[derive(Clone)]
pub(crate) struct Prefix {
    steps: Vec<Step>,
    classes: Arc<Classes>,
    layer: Layer,
}

pub(crate) struct Run<'a> {
    pub plan: &'a Plan,
    pub budget: Budget<'a>,
    /// Told what the count is expected to cost, before the long work begins.
    pub on_forecast: &'a (dyn Fn(Cost) + Sync),
    /// Where prefixes are kept, if longer boards are to follow.
    pub prefixes: Option<&'a mut Vec<Prefix>>,
    /// Set by a trial, which is worth its time only if the memory seems too little.
    pub calibration: OnceLock<Calibration>,
}

impl Run<'_> {
    /// The cycles in a part.
    pub(crate) fn count(mut self, part: Part) -> Result<BigUint> {
        let surveys = self.surveys()?;
        let all_jobs = jobs(
            self.plan,
            &surveys[0].last,
            &surveys[surveys.len() - 1].last,
        );
        let _claim = self.budget.memory.claim(size_of_val(&all_jobs[..]))?;
        let jobs = share(&all_jobs, part.index(), part.shares());
        if jobs.is_empty() {
            return Ok(BigUint::ZERO);
        }
        let surveys = self.narrowed(surveys, jobs)?;
        let (passes, cost) = self.choose_passes(&surveys, jobs, 1)?;
        (self.on_forecast)(cost);
        if passes > 1 {
            return self.count_in_passes(&surveys, jobs, passes);
        }

        // A single pass uses its surveys up. If the guess was too low, they must be made again.
        match self.pass(surveys, jobs) {
            Err(Error::OutOfMemory) => {
                let surveys = self.narrowed(self.surveys()?, jobs)?;
                let (passes, cost) = self.choose_passes(&surveys, jobs, SPLIT)?;
                (self.on_forecast)(cost);
                self.count_in_passes(&surveys, jobs, passes)
            }
            cycles => cycles,
        }
    }

    fn count_in_passes(
        &mut self,
        surveys: &[Survey],
        jobs: &[Job],
        passes: usize,
    ) -> Result<BigUint> {
        let smallest_pass = 1 + jobs.len() / MOST_PASSES;
        let mut total = BigUint::ZERO;
        let mut waiting: Vec<_> = (0..passes)
            .rev()
            .map(|index| share(jobs, index, passes))
            .collect();
        while let Some(jobs) = waiting.pop() {
            match self
                .narrowed(surveys.to_vec(), jobs)
                .and_then(|surveys| self.pass(surveys, jobs))
            {
                Err(Error::OutOfMemory) if jobs.len() > smallest_pass => {
                    waiting.extend(jobs.chunks(jobs.len().div_ceil(SPLIT)).rev());
                }
                cycles => total += cycles?,
            }
        }
        Ok(total)
    }

    /// One for each half that is swept.
    pub(crate) fn surveys(&self) -> Result<Vec<Survey>> {
        let survey = |half: &Half| {
            let swept = self.swept_prefix(half)?;
            let check = |layer, index| self.check_prefix(layer, index);
            Survey::new(
                &half.steps,
                half.prefix_len(),
                swept.steps.len(),
                swept.classes,
                self.budget,
                check,
            )
        };
        self.plan.halves.iter().map(survey).collect()
    }

    /// Passes cannot thin out the prefix. So if one of its layers is far too large, the survey need not go on.
    fn check_prefix(&self, layer: Census, index: usize) -> Result<()> {
        let bytes = || self.calibration().cost(layer, index).bytes;
        let hopeless = HOPELESS_OVERBOOKING * self.budget.memory.hard_limit() as f64;
        if bytes() > hopeless {
            self.calibrate()?;
        }
        if bytes() <= hopeless {
            return Ok(());
        }
        let largest_layer = bytes().max(self.plan.rough_cost(self.calibration()).bytes);
        Err(Error::TooLittleMemory(
            (LAYER_OVERLAP * largest_layer) as u64,
        ))
    }

    fn calibrate(&self) -> Result<()> {
        if self.calibration.get().is_none() {
            let trial = trial::run(&self.plan.halves[0], self.budget, &Duration::default)?;
            self.calibration.get_or_init(|| trial.calibration);
        }
        Ok(())
    }

    fn calibration(&self) -> Calibration {
        self.calibration
            .get()
            .copied()
            .unwrap_or(Calibration::KNIGHT)
    }

    /// The surveys, with only the classes that lead to these jobs.
    pub(crate) fn narrowed(&self, mut surveys: Vec<Survey>, jobs: &[Job]) -> Result<Vec<Survey>> {
        let left = jobs.iter().map(|job| job.class);
        let right = left.clone().map(|class| self.plan.to_partner.of(class));
        let halves = &self.plan.halves;
        if let [left_survey, right_survey] = &mut surveys[..] {
            left_survey.narrow(&halves[0].steps, left, self.budget)?;
            right_survey.narrow(&halves[1].steps, right, self.budget)?;
        } else {
            surveys[0].narrow(&halves[0].steps, left.chain(right), self.budget)?;
        }
        Ok(surveys)
    }

    /// The fewest passes, and at least `least`, that are expected to fit, and what they will cost.
    pub(crate) fn choose_passes(
        &self,
        surveys: &[Survey],
        jobs: &[Job],
        least: usize,
    ) -> Result<(usize, Cost)> {
        let free = self.budget.memory.free() as f64;
        let mut cost = self.cost_of_only_pass(surveys, jobs);
        if cost.bytes > OVERBOOKING * free {
            self.calibrate()?;
            cost = self.cost_of_only_pass(surveys, jobs);
        }
        let mut passes = 1;
        while (cost.bytes > OVERBOOKING * free || passes < least)
            && 2 * passes <= MOST_PASSES.min(jobs.len())
        {
            let with_more = self.cost_in_passes(surveys, jobs, 2 * passes)?;
            if 2 * passes > FEW_PASSES && with_more.bytes > LEAST_SAVING * cost.bytes {
                break;
            }
            passes *= 2;
            cost = with_more;
        }
        if cost.bytes > HOPELESS_OVERBOOKING * free {
            return Err(Error::TooLittleMemory(
                cost.bytes as u64 + self.budget.memory.in_use() as u64,
            ));
        }
        Ok((passes, cost))
    }

    /// A single pass gives back the memory of its surveys as it goes.
    pub(crate) fn cost_of_only_pass(&self, surveys: &[Survey], jobs: &[Job]) -> Cost {
        let mut cost = self.cost_of_pass(surveys, jobs);
        cost.bytes -= cost_of_surveys(surveys).bytes / 2.0;
        cost
    }

    /// The cost of so many passes, judged by two of them.
    fn cost_in_passes(&self, surveys: &[Survey], jobs: &[Job], passes: usize) -> Result<Cost> {
        let mut of_two = Cost::default();
        for index in [passes / 4, 3 * passes / 4] {
            let jobs = share(jobs, index, passes);
            let narrowed = self.narrowed(surveys.to_vec(), jobs)?;
            let of_narrowing = Cost {
                work: cost_of_surveys(surveys).work,
                bytes: cost_of_surveys(&narrowed).bytes / 2.0,
            };
            of_two = of_two.then(self.cost_of_pass(&narrowed, jobs).beside(of_narrowing));
        }
        Ok(Cost {
            work: of_two.work * (passes / 2) as f64,
            bytes: of_two.bytes,
        })
    }

    fn cost_of_pass(&self, surveys: &[Survey], jobs: &[Job]) -> Cost {
        let calibration = self.calibration();
        let share_of_guess = calibration.share_of_guess(Census::of(&surveys[0].last.sizes));
        let mut cost = Cost {
            work: share_of_guess * work_of(jobs),
            bytes: 0.0,
        };
        // The last layer of the left half waits while the right one is swept.
        let mut bytes_waiting = 0.0;
        for (survey, half) in surveys.iter().zip(&self.plan.halves) {
            let Cost { work, bytes } = survey.cost_of_sweep(calibration);
            cost = cost.then(Cost {
                work,
                bytes: bytes_waiting + LAYER_OVERLAP * bytes,
            });
            bytes_waiting += calibration
                .cost(Census::of(&survey.last.sizes), half.steps.len())
                .bytes;
        }
        cost
    }

    /// Sweeps the halves, and joins them for some jobs.
    fn pass(&mut self, surveys: Vec<Survey>, jobs: &[Job]) -> Result<BigUint> {
        let mut layers = Vec::new();
        for (half, survey) in self.plan.halves.iter().zip(surveys) {
            layers.push(self.sweep(half, survey)?);
        }
        let (left, right) = (&layers[0], &layers[layers.len() - 1]);
        let to_partner = &self.plan.to_partner;
        let report = self.budget.report;
        let join = |joiner: &mut Joiner, jobs: &[Job]| {
            for job in jobs {
                if let Some(sides) = left.get(job.class).zip(right.get(to_partner.of(job.class))) {
                    joiner.add(job.class, sides.into(), to_partner, job.times);
                }
            }
            report(work_of(jobs))?;
            Ok(joiner.take())
        };
        jobs.par_chunks(JOBS_PER_REPORT)
            .with_max_len(JOBS_PER_REPORT)
            .map_init(Joiner::default, join)
            .sum()
    }

    /// The last layer of a half.
    fn sweep(&mut self, half: &Half, survey: Survey) -> Result<Layer> {
        let builder = LayerBuilder::default();
        let mut layer = self.sweep_prefix(half, &builder)?;
        drop(survey.last);
        let later_steps = half.steps.iter().enumerate().skip(half.prefix_len());
        for ((index, step), classes) in later_steps.zip(survey.layers) {
            layer = builder.advance(
                layer,
                index,
                step,
                &*classes.open(self.budget.memory)?,
                self.budget,
            )?;
        }
        Ok(layer)
    }

    /// The layer after a half's prefix. It is kept if longer boards are to follow.
    fn sweep_prefix(&mut self, half: &Half, builder: &LayerBuilder) -> Result<Layer> {
        let Prefix {
            steps: swept,
            mut classes,
            mut layer,
        } = self.swept_prefix(half)?;
        let steps = &half.steps[..half.prefix_len()];
        let mut prefixes = self.prefixes.as_deref_mut().filter(|_| !steps.is_empty());
        if let Some(prefixes) = &mut prefixes {
            // One other is kept, since boards of odd and of even length may each need their own.
            prefixes.retain(|prefix| prefix.steps != swept);
            prefixes.truncate(1);
        }
        let mut repeats = Repeats::default();
        for (index, step) in steps.iter().enumerate().skip(swept.len()) {
            classes = repeats.after(&classes, step, self.budget)?;
            layer = builder.advance(layer, index, step, &classes, self.budget)?;
        }
        if let Some(prefixes) = prefixes {
            prefixes.insert(
                0,
                Prefix {
                    steps: steps.to_vec(),
                    classes,
                    layer: layer.clone(),
                },
            );
        }
        Ok(layer)
    }

    /// As much of a half's prefix as has been swept already.
    fn swept_prefix(&self, half: &Half) -> Result<Prefix> {
        let wanted = &half.steps[..half.prefix_len()];
        let mut kept = self.prefixes.iter().flat_map(|prefixes| prefixes.iter());
        if let Some(prefix) = kept.find(|prefix| wanted.starts_with(&prefix.steps)) {
            return Ok(prefix.clone());
        }
        let classes = Arc::new(Classes::first(self.budget.memory)?);
        Ok(Prefix {
            steps: Vec::new(),
            classes,
            layer: Layer::first(),
        })
    }
}

pub(crate) fn cost_of_surveys(surveys: &[Survey]) -> Cost {
    surveys
        .iter()
        .map(Survey::own_cost)
        .fold(Cost::default(), Cost::beside)
}
