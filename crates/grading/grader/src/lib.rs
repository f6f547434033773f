//! Grades submissions against an [`Assignment`].
//!
//! A submission goes one way. `class` finds it in a course site's export, and `intake` copies or
//! unpacks it into a scratch folder. Then `modules` judges its modules one by one, or `programs` has
//! its `language` build it and judges what it prints. Every process is run by `child`, within limits,
//! and students' code under a `confinement`.

mod assignment;
mod cargo;
mod child;
mod class;
mod confinement;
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
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};

pub use assignment::{
    Assignment, Case, Expect, MODULES, RubricItem, SHIPPED, read_assignment, rule_in_words,
    rule_name,
};
pub use child::MustStop;
pub use class::{Class, site_of};
pub use confinement::Policy;
pub use files::safe_name;
use intake::Work;
pub use intake::copy_work;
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
    /// Why this machine could not confine the code, if the policy let it run all the same.
    pub not_confined: Option<io::Error>,
}

/// How a grading is run.
pub struct Settings {
    pub threads: NonZeroUsize,
    pub policy: Policy,
    /// The teacher's files, which students' code must not read even if they lie among the system's.
    pub private: Vec<PathBuf>,
}

/// Why nothing was graded.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("this machine cannot confine students' code: {0}")]
    CannotConfine(io::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// The watcher is told often how many are done. If it breaks, the error is `Interrupted`.
pub fn grade_all(
    submissions: &[Submission],
    assignment: &Assignment,
    settings: &Settings,
    watch: &(dyn Fn(u64) -> ControlFlow<()> + Sync),
) -> Result<Grades, Error> {
    let done = AtomicU64::new(0);
    let must_stop = &|| watch(done.load(Ordering::Relaxed)).is_break();
    let mut bench = Workbench::new(must_stop)?;
    let mut not_confined = None;
    if settings.policy != Policy::Unconfined {
        let lines = assignment.build.iter().chain(&assignment.run);
        let lent = lines.flat_map(|line| confinement::named_in(line)).collect();
        not_confined = bench.confine(lent, &settings.private).err();
    }
    if let Some(cause) = not_confined.take_if(|_| settings.policy == Policy::Required) {
        return Err(Error::CannotConfine(cause));
    }

    let grade_one = |submission| {
        let graded = (!must_stop()).then(|| grade(&bench, assignment, submission));
        done.fetch_add(1, Ordering::Relaxed);
        graded
            .filter(|_| !must_stop())
            .ok_or(io::Error::from(io::ErrorKind::Interrupted))
    };
    let threads = settings.threads.get().min(submissions.len());
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
    let grades = pool.build().map_err(io::Error::other)?.install(|| {
        submissions
            .par_iter()
            .with_max_len(1)
            .map(grade_one)
            .collect::<Result<_, _>>()
    })?;
    Ok(Grades {
        grades,
        are_repeatable: bench.repeatable_library().is_some(),
        not_confined,
    })
}

fn grade(bench: &Workbench<'_>, assignment: &Assignment, submission: &Submission) -> Grade {
    let all_alike = |halt: Halt| {
        let modules = assignment
            .modules
            .iter()
            .map(|(slot, terms)| (slot.to_string(), terms.points));
        let cases = assignment
            .cases
            .iter()
            .map(|case| (case.name.clone(), case.points));
        modules
            .chain(cases)
            .map(|(name, points)| (name, points.0, Err(halt.clone())))
            .collect()
    };
    let (findings, outcomes): (_, Vec<_>) = match Work::take(submission, bench.work()) {
        Err(error) => (submission.findings.clone(), all_alike(error.into())),
        Ok(mut work) => {
            let mut outcomes = match work.doubt.clone() {
                Some(doubt) => all_alike(Halt::Doubt(doubt)),
                None if assignment.cases.is_empty() => modules::grade(bench, assignment, &mut work),
                None => programs::grade(bench, assignment, &mut work).unwrap_or_else(all_alike),
            };
            for (.., outcome) in &mut outcomes {
                if work.has_unopened && matches!(outcome, Err(Halt::Missing)) {
                    *outcome = Err(Halt::Doubt(
                        "It may be in what could not be opened.".to_owned(),
                    ));
                }
            }
            work.check_hand_in(&assignment.hand_in);
            (work.findings, outcomes)
        }
    };
    let mark = |(name, out_of, outcome)| Mark {
        name,
        out_of,
        judgement: bench.judgement(outcome),
    };
    Grade {
        findings: findings
            .iter()
            .map(|finding| wording::without_escapes(finding))
            .collect(),
        marks: outcomes.into_iter().map(mark).collect(),
        rubric: assignment.rubric.iter().map(|item| item.points.0).sum(),
    }
}
