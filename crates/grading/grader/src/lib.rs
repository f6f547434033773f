//! Grades submissions.
//!
//! A submission goes one way: `intake` copies or unpacks it into a scratch folder, `sources` finds
//! its modules, `cxx` or `rust` links each with a probe, and the crate `judge` judges that. `papers`
//! looks at the report and the manual page.

mod cxx;
mod intake;
pub mod judge;
mod papers;
mod rust;
mod sources;
mod workbench;

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

pub use cxx::{CXX_FLAGS, compiler};
pub use judge::{Error, Judgement, Language, Slot, Verdict};
use progress::Watch;
pub use sources::is_cxx;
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

/// Grades each path as one submission. The watcher is told how many are done.
pub fn grade_all(
    paths: &[PathBuf],
    threads: NonZeroUsize,
    watch: Watch<'_>,
) -> Result<Vec<Grade>, Error> {
    let (next, stop) = (&AtomicUsize::new(0), &AtomicBool::new(false));
    let (sender, receiver) = mpsc::channel();
    let (mut grades, mut errors) = (BTreeMap::new(), Vec::new());
    std::thread::scope(|scope| {
        for sender in vec![sender; threads.get().min(paths.len())] {
            scope.spawn(move || {
                let work = || {
                    let bench = Workbench::new(stop)?;
                    loop {
                        let index = next.fetch_add(1, Ordering::Relaxed);
                        let Some(path) = paths.get(index) else { return Ok(()) };
                        let _ = sender.send(Ok((index, grade(&bench, path, None)?)));
                    }
                };
                work().or_else(|error| sender.send(Err(error)))
            });
        }
        loop {
            match receiver.recv_timeout(Duration::from_millis(100)) {
                Ok(Ok((index, grade))) => grades.extend([(index, grade)]),
                Ok(Err(error)) => errors.push(error),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            if watch(grades.len() as u64).is_break() || !errors.is_empty() {
                stop.store(true, Ordering::Relaxed);
            }
        }
    });
    errors.into_iter().next().map_or_else(|| Ok(grades.into_values().collect()), Err)
}

/// Judges a C++ file as the module of a slot, whatever its name.
pub fn judge_file(file: &Path, slot: Slot, stop: &AtomicBool) -> Result<Judgement, Error> {
    let mut grade = grade(&Workbench::new(stop)?, file, Some(slot))?;
    Ok(grade.modules.remove(&slot).unwrap_or_else(|| Judgement::failed(grade.findings.concat())))
}

fn grade(bench: &Workbench<'_>, path: &Path, slot: Option<Slot>) -> Result<Grade, Error> {
    let scratch = tempfile::tempdir_in(bench.folder())?;
    let (root, mut findings) = (scratch.path().join("submission"), Vec::new());
    let missing = Slot::ASSIGNED.map(|slot| (slot, Judgement::new(Verdict::Missing, [])));
    let mut modules = BTreeMap::from(missing);
    let is_single = path.is_file() && sources::is_source(path);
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
