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
mod grade;
mod handed_in;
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
pub use class::{Class, Site, site_of};
pub use confinement::Policy;
pub use files::safe_name;
pub use grade::{Decision, Grade, Mark};
pub use handed_in::{HandedIn, HandedInFile};
use intake::Work;
pub use intake::copy_work;
pub use modules::{judge_file, judge_probe};
use rayon::prelude::*;
pub use slots::Slot;
pub use submission::Submission;
pub use verdict::{Evidence, Judgement, Verdict};
use verdict::{Halt, Tried};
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
    /// Whether the grades are to hold the students' files and their programs' output.
    pub keeps_evidence: bool,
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
        let graded = (!must_stop())
            .then(|| grade_submission(&bench, assignment, submission, settings.keeps_evidence));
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

fn grade_submission(
    bench: &Workbench<'_>,
    assignment: &Assignment,
    submission: &Submission,
    keeps_evidence: bool,
) -> Grade {
    let (handed_in, tried, findings) = match Work::take(submission, bench.work()) {
        Ok(mut work) => {
            let handed_in = HandedIn::of(&work.root, keeps_evidence);
            (
                handed_in,
                try_all(bench, assignment, &mut work),
                work.findings,
            )
        }
        Err(error) => (
            HandedIn::default(),
            all_halted(assignment, &error.into()),
            submission.findings.clone(),
        ),
    };
    let mark = |tried: Tried| Mark {
        name: tried.name,
        judgement: bench.judgement(tried.outcome),
        out_of: tried.out_of,
        evidence: if keeps_evidence {
            bench.cleaned(tried.evidence)
        } else {
            Evidence::default()
        },
        decision: Decision::default(),
    };
    let rubric_mark = |item: &RubricItem| Mark {
        name: item.name.clone(),
        judgement: Judgement {
            verdict: Verdict::Review,
            findings: Vec::new(),
            tool_fault: None,
        },
        out_of: item.points.0,
        evidence: Evidence::default(),
        decision: Decision::default(),
    };
    Grade {
        findings: findings
            .iter()
            .map(|finding| wording::without_escapes(finding))
            .collect(),
        marks: tried.into_iter().map(mark).collect(),
        rubric: assignment.rubric.iter().map(rubric_mark).collect(),
        adjustment: Decision::default(),
        handed_in,
    }
}

fn try_all(bench: &Workbench<'_>, assignment: &Assignment, work: &mut Work) -> Vec<Tried> {
    let mut all = match work.doubt.clone() {
        Some(doubt) => all_halted(assignment, &Halt::Doubt(doubt)),
        None if assignment.cases.is_empty() => modules::grade(bench, assignment, work),
        None => programs::grade(bench, assignment, work)
            .unwrap_or_else(|halt| all_halted(assignment, &halt)),
    };
    for tried in &mut all {
        if work.has_unopened && matches!(tried.outcome, Err(Halt::Missing)) {
            tried.outcome = Err(Halt::Doubt(
                "It may be in what could not be opened.".to_owned(),
            ));
        }
    }
    work.check_hand_in(&assignment.hand_in);
    all
}

/// Every module or case, with the same reason why it was not seen to be right.
fn all_halted(assignment: &Assignment, halt: &Halt) -> Vec<Tried> {
    let halted = |(name, out_of): (&str, f64)| Tried {
        name: name.to_owned(),
        out_of,
        outcome: Err(halt.clone()),
        evidence: Evidence::default(),
    };
    assignment.judged_items().map(halted).collect()
}
