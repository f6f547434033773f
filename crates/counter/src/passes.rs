//! Carrying out a plan: the whole of it or a part, in as many passes as the memory asks for.
//!
//! A *job* is the join of one class with its partner. Parts and passes are runs of neighbouring jobs,
//! for which only the classes that lead to them are swept.

use std::sync::Arc;

use num_bigint::BigUint;
use rayon::prelude::*;

use crate::budget::Budget;
use crate::class::Class;
use crate::classes::Classes;
use crate::cost::Cost;
use crate::frontier::LayerBuilder;
use crate::join::Joiner;
use crate::layer::Layer;
use crate::plan::{Half, Plan};
use crate::repeats::Repeats;
use crate::step::{Step, find_each};
use crate::survey::Survey;
use crate::{Error, Part, Result};

/// More passes would repeat so much of the sweep that the count is not worth waiting for.
const MOST_PASSES: usize = 512;

/// Joining a state is so much more work than making it.
const WORK_OF_JOINING: f32 = 12.0;

/// The guess at the memory tends to be too high, and a pass that fails is only made again in pieces.
/// So a guess may pass what is free by the first factor, or if more passes do not help, by the second.
const OVERBOOKING: f64 = 1.2;
const HOPELESS_OVERBOOKING: f64 = 2.0;

/// If twice the passes still need this share of the memory, it is the early layers that take it.
const LEAST_SAVING: f64 = 0.95;

/// While a layer is made, part of the one before is still there.
const LAYER_OVERLAP: f64 = 1.25;

#[derive(Clone, Copy)]
struct Job {
    class: Class,
    /// The classes that it stands for.
    times: u8,
    work: f32,
}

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
}

impl Run<'_> {
    /// The loops in a part.
    pub(crate) fn count(mut self, part: Part) -> Result<BigUint> {
        let surveys = self.surveys()?;
        let all_jobs = self.jobs(&surveys);
        let _claim = self.budget.memory.claim(size_of_val(&all_jobs[..]))?;
        let jobs = share(&all_jobs, part.index(), part.shares());
        if jobs.is_empty() {
            return Ok(BigUint::ZERO);
        }
        let mut surveys = self.narrowed(surveys, jobs)?;
        let mut passes = self.passes(&surveys, jobs, 1)?;
        // Wherever memory runs out from here on, the guess was too low.
        if passes == 1 {
            match self.pass(surveys, jobs) {
                Err(Error::OutOfMemory) => surveys = self.narrowed(self.surveys()?, jobs)?,
                loops => return loops,
            }
            passes = self.passes(&surveys, jobs, 4)?;
        }
        let mut total = BigUint::ZERO;
        let mut waiting: Vec<_> = (0..passes)
            .rev()
            .map(|at| share(jobs, at, passes))
            .collect();
        while let Some(some) = waiting.pop() {
            match self
                .narrowed(surveys.clone(), some)
                .and_then(|own| self.pass(own, some))
            {
                Err(Error::OutOfMemory) if some.len() > 1 + jobs.len() / MOST_PASSES => {
                    waiting.extend(some.chunks(some.len().div_ceil(4)).rev());
                }
                loops => total += loops?,
            }
        }
        Ok(total)
    }

    fn surveys(&self) -> Result<Vec<Survey>> {
        let surveys = self.plan.halves.iter().map(|half| {
            let Prefix { steps, classes, .. } = self.prefix_of(half)?;
            Survey::new(
                &half.steps,
                half.prefix(),
                (steps.len(), classes),
                self.budget,
            )
        });
        surveys.collect()
    }

    /// One job for each set of equal classes that have a partner.
    fn jobs(&self, surveys: &[Survey]) -> Vec<Job> {
        let left = &surveys[0].last;
        let right = &surveys[surveys.len() - 1].last;
        // Of equal classes, the lowest stands for all.
        let times = |class: Class| {
            let mut kept_by = 1;
            for image in self
                .plan
                .to_equals
                .iter()
                .map(|renaming| renaming.of(class))
            {
                kept_by += (image >= class).then_some(u8::from(image == class))?;
            }
            Some((1 + self.plan.to_equals.len() as u8) / kept_by)
        };
        let job = |(&class, &size): (&Class, &f32)| {
            Some(Job {
                class,
                times: times(class)?,
                work: size,
            })
        };
        let mut jobs: Vec<Job> = left
            .list
            .par_iter()
            .zip(&left.sizes)
            .filter_map(job)
            .collect();
        let partner =
            |(index, job): (usize, &Job)| (self.plan.to_partner.of(job.class), index as u32);
        let mut partners: Vec<_> = jobs.par_iter().enumerate().map(partner).collect();
        partners.par_sort_unstable();
        let mut has_partner = vec![false; jobs.len()];
        find_each(&partners, &right.list, |index, partner| {
            let job = &mut jobs[index as usize];
            job.work = WORK_OF_JOINING * (4.0 + job.work + right.sizes[partner]);
            has_partner[index as usize] = true;
        });
        jobs.into_iter()
            .zip(has_partner)
            .filter_map(|(job, is_kept)| is_kept.then_some(job))
            .collect()
    }

    fn narrowed(&self, mut surveys: Vec<Survey>, jobs: &[Job]) -> Result<Vec<Survey>> {
        let halves = surveys.len();
        for (index, (survey, half)) in surveys.iter_mut().zip(&self.plan.halves).enumerate() {
            let left = jobs.iter().map(|job| job.class);
            let right = left.clone().map(|class| self.plan.to_partner.of(class));
            let wanted = left
                .filter(|_| index == 0)
                .chain(right.filter(|_| index == halves - 1));
            survey.narrow(&half.steps, wanted, self.budget)?;
        }
        Ok(surveys)
    }

    /// The fewest passes that are expected to fit, judged by two of them.
    fn passes(&self, surveys: &[Survey], jobs: &[Job], least: usize) -> Result<usize> {
        let own = |surveys: &[Survey]| {
            let add = |a: Cost, b: Cost| Cost {
                work: a.work + b.work,
                bytes: a.bytes + b.bytes,
            };
            surveys
                .iter()
                .map(Survey::own_cost)
                .fold(Cost::default(), add)
        };
        let free = self.budget.memory.free() as f64;
        let mut passes = 1;
        let mut cost = self.cost(surveys, jobs);
        // A pass gives back the memory of its survey as it goes.
        cost.bytes -= own(surveys).bytes / 2.0;
        while (cost.bytes > OVERBOOKING * free || passes < least)
            && 2 * passes <= MOST_PASSES.min(jobs.len())
        {
            let more = 2 * passes;
            let mut two = Cost::default();
            for index in [more / 4, 3 * more / 4] {
                let some = share(jobs, index, more);
                let narrowed = self.narrowed(surveys.to_vec(), some)?;
                let Cost { work, bytes } = self.cost(&narrowed, some);
                let work = work + own(surveys).work;
                let bytes = bytes + own(&narrowed).bytes / 2.0;
                two = two.then(Cost { work, bytes });
            }
            if more > 8 && two.bytes > LEAST_SAVING * cost.bytes {
                break;
            }
            (passes, cost) = (
                more,
                Cost {
                    work: two.work * passes as f64,
                    bytes: two.bytes,
                },
            );
        }
        if cost.bytes > HOPELESS_OVERBOOKING * free {
            return Err(Error::OutOfMemory);
        }
        (self.on_forecast)(cost);
        Ok(passes)
    }

    fn cost(&self, surveys: &[Survey], jobs: &[Job]) -> Cost {
        // The last layer of the left half waits while the right one is swept.
        let mut all = Cost {
            work: work_of(jobs),
            bytes: 0.0,
        };
        let mut waiting = 0.0;
        for (survey, half) in surveys.iter().zip(&self.plan.halves) {
            let Cost { work, bytes } = survey.cost();
            all = all.then(Cost {
                work,
                bytes: waiting + LAYER_OVERLAP * bytes,
            });
            waiting += Cost::of(&survey.last.sizes, half.steps.len()).bytes;
        }
        all
    }

    fn pass(&mut self, surveys: Vec<Survey>, jobs: &[Job]) -> Result<BigUint> {
        let halves = self.plan.halves.iter().zip(surveys);
        let layers = halves.map(|(half, survey)| self.sweep(half, survey));
        let layers = layers.collect::<Result<Vec<_>, _>>()?;
        let left = &layers[0];
        let right = &layers[layers.len() - 1];
        let to_partner = &self.plan.to_partner;
        let report = self.budget.report;
        let join = |joiner: &mut Joiner, jobs: &[Job]| {
            for &Job { class, times, .. } in jobs {
                if let Some(sides) = left.get(class).zip(right.get(to_partner.of(class))) {
                    joiner.add(class, sides.into(), to_partner, times);
                }
            }
            report(work_of(jobs)).map(|()| joiner.take())
        };
        jobs.par_chunks(64)
            .with_max_len(64)
            .map_init(Joiner::default, join)
            .sum()
    }

    fn sweep(&mut self, half: &Half, survey: Survey) -> Result<Layer> {
        let builder = LayerBuilder::default();
        let budget = self.budget;
        let Prefix {
            steps: done,
            mut classes,
            mut layer,
        } = self.prefix_of(half)?;
        if let Some(prefixes) = self.prefixes.as_mut().filter(|_| survey.prefix > 0) {
            // Boards of odd and of even length may each need their own.
            prefixes.retain(|prefix| prefix.steps != done);
            prefixes.truncate(1);
        }
        let mut steps = half.steps.iter().enumerate().skip(done.len());
        let mut repeats = Repeats::default();
        for step in steps.by_ref().take(survey.prefix - done.len()) {
            classes = repeats.after(&classes, step.1, budget)?;
            layer = builder.advance(layer, step, &classes, budget)?;
        }
        if let Some(prefixes) = self.prefixes.as_mut().filter(|_| survey.prefix > 0) {
            let steps = half.steps[..survey.prefix].to_vec();
            prefixes.insert(
                0,
                Prefix {
                    steps,
                    classes,
                    layer: layer.clone(),
                },
            );
        }
        drop(survey.last);
        steps
            .zip(survey.layers)
            .try_fold(layer, |layer, (step, classes)| {
                builder.advance(layer, step, &*classes.open(budget.memory)?, budget)
            })
    }

    /// As much of a half's prefix as has been swept already.
    fn prefix_of(&self, half: &Half) -> Result<Prefix> {
        let mut kept = self.prefixes.iter().flat_map(|prefixes| prefixes.iter());
        if let Some(prefix) =
            kept.find(|prefix| half.steps[..half.prefix()].starts_with(&prefix.steps))
        {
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

fn work_of(jobs: &[Job]) -> f64 {
    jobs.iter().map(|job| f64::from(job.work)).sum()
}

/// One of so many runs of jobs that are about as much work, from 0.
fn share(jobs: &[Job], index: usize, shares: usize) -> &[Job] {
    let each = work_of(jobs) / shares as f64;
    let start_of = |index: usize| {
        let mut before = jobs.iter().scan(0.0, |sum, job| {
            Some(std::mem::replace(sum, *sum + f64::from(job.work)))
        });
        before
            .position(|sum| index < shares && sum >= each * index as f64)
            .unwrap_or(jobs.len())
    };
    &jobs[start_of(index)..start_of(index + 1)]
}
