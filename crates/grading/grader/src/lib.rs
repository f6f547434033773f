//! Grades submissions.
//!
//! A submission goes one way: `intake` copies or unpacks it into a scratch folder, `sources` finds
//! its modules, `cxx` or `rust` links each with a probe, and `judge` judges that. `papers`
//! looks at the report and the manual page.

mod cxx;
mod files;
mod intake;
pub mod judge;
mod papers;
mod rust;
mod sources;
mod workbench;

use std::collections::BTreeMap;
use std::io;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

pub use cxx::{CXX_FLAGS, compiler};
pub use files::is_cxx;
pub use judge::{Error, Judgement, Language, MustStop, Slot, Verdict};
use rayon::prelude::*;
use sources::{Found, Source};
use workbench::Workbench;

/// What is said of one submission.
pub struct Grade {
    /// What concerns it as a whole.
    pub findings: Vec<String>,
    /// The three slots of the assignment, and any other that it fills.
    pub modules: BTreeMap<Slot, Judgement>,
}

impl Grade {
    /// Whether it holds a module, and none fails.
    pub fn is_accepted(&self) -> bool {
        let verdicts = || self.modules.values().map(|module| module.verdict);
        verdicts().any(|verdict| verdict != Verdict::Missing)
            && verdicts().all(|verdict| verdict != Verdict::Fail)
    }
}

/// Grades each path as one submission. The watcher is told often how many are done.
pub fn grade_all(
    paths: &[PathBuf],
    threads: NonZeroUsize,
    watch: &(dyn Fn(u64) -> ControlFlow<()> + Sync),
) -> Result<Vec<Grade>, Error> {
    let (done, idle) = (AtomicU64::new(0), Mutex::new(Vec::new()));
    let must_stop = &|| watch(done.load(Ordering::Relaxed)).is_break();
    // A workbench is used again, since it keeps what it has compiled.
    let grade_one = |path: &PathBuf| {
        let spare = idle.lock().ok().and_then(|mut idle| idle.pop());
        let bench = spare.map_or_else(|| Workbench::new(must_stop), Ok)?;
        let graded = grade(&bench, path, None);
        if let Ok(mut idle) = idle.lock() {
            idle.push(bench);
        }
        done.fetch_add(1, Ordering::Relaxed);
        graded
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.get().min(paths.len())).build();
    pool.map_err(io::Error::other)?
        .install(|| paths.par_iter().with_max_len(1).map(grade_one).collect())
}

/// Judges a C++ file as the module of a slot, whatever its name.
pub fn judge_file(file: &Path, slot: Slot, stop: MustStop<'_>) -> Result<Judgement, Error> {
    let mut grade = grade(&Workbench::new(stop)?, file, Some(slot))?;
    Ok(grade.modules.remove(&slot).unwrap_or_else(|| Judgement::failed(grade.findings.concat())))
}

fn grade(bench: &Workbench<'_>, path: &Path, slot: Option<Slot>) -> Result<Grade, Error> {
    let scratch = tempfile::tempdir_in(bench.folder())?;
    let (root, mut findings) = (scratch.path().join("submission"), Vec::new());
    let missing = Slot::ASSIGNED.map(|slot| (slot, Judgement::new(Verdict::Missing, [])));
    let mut modules = BTreeMap::from(missing);
    let is_single = path.is_file() && files::is_source(path);
    let found = match (intake::take(path, &root, &mut findings), slot, path.file_name()) {
        (Err(cause), ..) => {
            return Ok(Grade { findings: vec![format!("It cannot be read: {cause}.")], modules });
        }
        (_, Some(slot), Some(name)) => Found::from([(slot, Ok(Source::Cxx(root.join(name))))]),
        _ => sources::find(&root, is_single, &mut findings),
    };
    if !is_single && !found.is_empty() {
        findings.extend(papers::check(&root));
    }

    let mut objects = cxx::Objects::new(scratch.path(), path.parent().filter(|_| is_single));
    for (slot, source) in found {
        let (language, built) = match source {
            Ok(Source::Cxx(file)) => (Language::Cxx, objects.build(bench, slot, &file)?),
            Ok(Source::Rust(place)) => (Language::Rust, rust::build(bench, slot, &root, &place)?),
            Err(doubt) => (Language::Cxx, Err(doubt)),
        };
        let mut judgement = match built {
            Ok(probe) => {
                judge::judge(&judge::Module { slot, language, probe: &probe }, bench.stop)?
            }
            Err(fault) => Judgement::failed(fault),
        };
        for finding in &mut judgement.findings {
            *finding = bench.without_scratch_paths(finding, &root);
        }
        modules.insert(slot, judgement);
    }
    Ok(Grade { findings, modules })
}
