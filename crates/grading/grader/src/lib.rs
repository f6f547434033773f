//! Grades submissions against an [`Assignment`].
//!
//! A submission goes one way. `class` finds it in a course site's export, and `intake` copies or
//! unpacks it into a scratch folder. Then `modules` judges its modules one by one, or `programs` has
//! its `language` build it and judges what it prints. Every process is run by `child`, within limits.

mod assignment;
mod cargo;
mod child;
mod class;
mod cxx;
mod files;
mod intake;
mod language;
mod modules;
mod programs;
mod submission;
mod verdict;
mod wording;
mod workbench;

use std::io;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};

pub use assignment::{Assignment, Case, Expect, SHIPPED, read_assignment};
pub use child::MustStop;
pub use class::{Class, site_of};
pub use files::safe_name;
use intake::Work;
pub use intake::copy_sources;
pub use modules::{judge_file, judge_probe};
use rayon::prelude::*;
pub use slots::Slot;
pub use submission::Submission;
use verdict::Halt;
pub use verdict::{Grade, Judgement, Mark, Verdict};
use workbench::Workbench;

/// The grades of some submissions, in their order.
pub struct Grades {
    pub grades: Vec<Grade>,
    /// Whether this machine let the grader fix the programs' clocks and randomness.
    pub are_repeatable: bool,
}

/// The watcher is told often how many are done. If it breaks, the error is `Interrupted`.
pub fn grade_all(
    submissions: &[Submission],
    assignment: &Assignment,
    threads: NonZeroUsize,
    watch: &(dyn Fn(u64) -> ControlFlow<()> + Sync),
) -> io::Result<Grades> {
    let done = AtomicU64::new(0);
    let must_stop = &|| watch(done.load(Ordering::Relaxed)).is_break();
    let bench = Workbench::new(must_stop)?;
    let grade_one = |submission| {
        let graded = (!must_stop()).then(|| grade(&bench, assignment, submission));
        done.fetch_add(1, Ordering::Relaxed);
        graded.filter(|_| !must_stop()).ok_or(io::ErrorKind::Interrupted)
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.get().min(submissions.len()));
    let grades = pool.build().map_err(io::Error::other)?.install(|| {
        submissions.par_iter().with_max_len(1).map(grade_one).collect::<Result<_, _>>()
    })?;
    Ok(Grades { grades, are_repeatable: bench.repeatable_library().is_some() })
}

fn grade(bench: &Workbench<'_>, assignment: &Assignment, submission: &Submission) -> Grade {
    let all_alike = |halt: Halt| {
        let modules = assignment.modules.iter().map(|(slot, it)| (slot.to_string(), it.points));
        let cases = assignment.cases.iter().map(|case| (case.name.clone(), case.points));
        modules.chain(cases).map(|(name, points)| (name, points.0, Err(halt.clone()))).collect()
    };
    let (findings, outcomes): (_, Vec<_>) = match Work::take(submission, bench.folder()) {
        Err(error) => (submission.findings.clone(), all_alike(error.into())),
        Ok(mut work) => {
            let mut outcomes = match work.doubt.clone() {
                Some(doubt) => all_alike(Halt::Doubt(doubt)),
                None if assignment.cases.is_empty() => modules::grade(bench, assignment, &mut work),
                None => programs::grade(bench, assignment, &mut work).unwrap_or_else(all_alike),
            };
            for (.., outcome) in &mut outcomes {
                if work.has_unopened && matches!(outcome, Err(Halt::Missing)) {
                    *outcome =
                        Err(Halt::Doubt("It may be in what could not be opened.".to_owned()));
                }
            }
            work.check_hand_in(&assignment.hand_in);
            (work.findings, outcomes)
        }
    };
    let mark = |(name, out_of, outcome)| Mark { name, out_of, judgement: bench.judgement(outcome) };
    Grade { findings, marks: outcomes.into_iter().map(mark).collect() }
}
