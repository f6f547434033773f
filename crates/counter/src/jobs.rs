//! The work of joining the halves, cut into pieces.
//!
//! A *job* is the join of one class with its partner. Parts and passes are runs of neighbouring jobs.

use rayon::prelude::*;

use crate::class::Class;
use crate::classes::Classes;
use crate::plan::Plan;
use crate::sorted::find_each;

/// Joining a state takes about so many times as long as making it.
const WORK_OF_JOINING: f32 = 12.0;

/// Setting a job up takes as long as joining so many states.
const STATES_PER_JOB: f32 = 4.0;

#[derive(Clone, Copy)]
pub(crate) struct Job {
    /// Of the left half.
    pub class: Class,
    /// How many classes it stands for, by symmetry.
    pub times: u8,
    work: f32,
}

/// One job for each set of equal classes that have a partner.
pub(crate) fn jobs(plan: &Plan, left: &Classes, right: &Classes) -> Vec<Job> {
    let job = |(&class, &size): (&Class, &f32)| {
        Some(Job {
            class,
            times: classes_stood_for(plan, class)?,
            work: size,
        })
    };
    let mut jobs: Vec<Job> = left
        .list
        .par_iter()
        .zip(&left.sizes)
        .filter_map(job)
        .collect();

    let partner = |(index, job): (usize, &Job)| (plan.to_partner.of(job.class), index as u32);
    let mut partners: Vec<_> = jobs.par_iter().enumerate().map(partner).collect();
    partners.par_sort_unstable();
    let mut has_partner = vec![false; jobs.len()];
    find_each(&partners, &right.list, |index, partner| {
        let job = &mut jobs[index as usize];
        job.work = WORK_OF_JOINING * (STATES_PER_JOB + job.work + right.sizes[partner]);
        has_partner[index as usize] = true;
    });
    jobs.into_iter()
        .zip(has_partner)
        .filter_map(|(job, is_kept)| is_kept.then_some(job))
        .collect()
}

/// Of classes that symmetry makes equal, the lowest stands for all. `None` for any other.
fn classes_stood_for(plan: &Plan, class: Class) -> Option<u8> {
    let mut motions_that_keep_it = 1;
    for image in plan.to_equals.iter().map(|renaming| renaming.of(class)) {
        if image < class {
            return None;
        }
        motions_that_keep_it += u8::from(image == class);
    }
    let motions = 1 + plan.to_equals.len() as u8;
    Some(motions / motions_that_keep_it)
}

pub(crate) fn work_of(jobs: &[Job]) -> f64 {
    jobs.iter().map(|job| f64::from(job.work)).sum()
}

/// One of so many runs of jobs that are about as much work. The index is from 0.
pub(crate) fn share(jobs: &[Job], index: usize, shares: usize) -> &[Job] {
    let work_per_share = work_of(jobs) / shares as f64;
    let start_of = |index: usize| {
        if index == shares {
            return jobs.len();
        }
        let mut work_before = 0.0;
        for (position, job) in jobs.iter().enumerate() {
            if work_before >= work_per_share * index as f64 {
                return position;
            }
            work_before += f64::from(job.work);
        }
        jobs.len()
    };
    &jobs[start_of(index)..start_of(index + 1)]
}
