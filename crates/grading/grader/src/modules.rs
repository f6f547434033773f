//! The judge of the five modules, behind `tour grade`, `make check` and `make conform`.
//!
//! A module is linked with a *probe*, which runs it in a child process and writes down what it did.
//! The judge reads that, and says what is wrong in a student's terms. Each module is tried alone, so
//! a fault is never blamed on the wrong one.

mod algorithm;
mod causes;
mod driver;
mod ending;
mod fairness;
mod figures;
mod free;
mod lengths;
mod link_cxx;
mod link_rust;
mod moves;
mod observation;
mod papers;
mod record;
mod sources;
mod trial;
mod view;

use std::io;
use std::path::Path;

use crate::Slot;
use crate::assignment::{Assignment, ModuleTerms};
use crate::child::MustStop;
use crate::intake::Work;
use crate::verdict::{Evidence, Halt, Judgement, Outcome, Tried};
use crate::workbench::Workbench;
use link_cxx::Objects;
use sources::Source;
use trial::Trial;

/// The outcome of each module that is assigned or handed in, with its name and points.
pub(crate) fn grade(bench: &Workbench<'_>, assignment: &Assignment, work: &mut Work) -> Vec<Tried> {
    let mut found = sources::find(work);
    if !work.is_single && !found.is_empty() {
        work.findings.extend(papers::check(&work.root));
    }
    let mut objects = Objects::new(bench, work);
    let grade_slot = |slot: Slot| {
        let terms = assignment.modules.get(&slot).copied();
        let outcome = match found.remove(&slot) {
            None => terms.map(|_| Err(Halt::Missing))?,
            Some(Source::Unclear(doubt)) => Err(Halt::Doubt(doubt)),
            Some(Source::Cxx(file)) => {
                judge_cxx(&mut objects, slot, &file, terms.unwrap_or_default())
            }
            Some(Source::Rust(place)) => link_rust::build(bench, slot, &work.root, &place)
                .and_then(|probe| judge_rust(bench, work, slot, &probe, terms.unwrap_or_default())),
        };
        let method = method_seen(slot)
            .filter(|_| outcome.is_ok())
            .map(str::to_owned);
        Some(Tried {
            name: slot.to_string(),
            // A module that was not assigned must not change the total.
            out_of: terms.map_or(0.0, |terms| terms.points.0),
            outcome,
            evidence: Evidence {
                outputs: Vec::new(),
                method: Vec::from_iter(method),
            },
        })
    };
    Slot::ALL.into_iter().filter_map(grade_slot).collect()
}

/// What has been seen of a module that passes.
fn method_seen(slot: Slot) -> Option<&'static str> {
    match slot {
        Slot::Brute => Some(
            "Its tours were followed move by move: each goes to a free square, until none is left.",
        ),
        Slot::Heuristic => Some(
            "Its tours were followed move by move: each goes to a square of the lowest accessibility.",
        ),
        _ => None,
    }
}

/// Judges a C++ file as the module of a slot, whatever its name. It is not confined: this is for a
/// module that the user would also build into the program.
pub fn judge_file(file: &Path, slot: Slot, stop: MustStop<'_>) -> io::Result<Judgement> {
    let bench = Workbench::new(stop)?;
    let work = Work::take(&crate::Submission::at(file), bench.work())?;
    let source = crate::files::within(&work.root)
        .pop()
        .ok_or_else(|| io::Error::other(work.findings.concat()))?;
    let outcome = judge_cxx(
        &mut Objects::new(&bench, &work),
        slot,
        &source,
        ModuleTerms::default(),
    );
    Ok(bench.judgement(outcome))
}

/// Judges a Rust module that is already linked with its probe. It is not confined either.
pub fn judge_probe(probe: &Path, slot: Slot, stop: MustStop<'_>) -> io::Result<Judgement> {
    let bench = Workbench::new(stop)?;
    let work = Work::empty(bench.work())?;
    Ok(bench.judgement(judge_rust(
        &bench,
        &work,
        slot,
        probe,
        ModuleTerms::default(),
    )))
}

fn judge_rust(
    bench: &Workbench<'_>,
    work: &Work,
    slot: Slot,
    probe: &Path,
    terms: ModuleTerms,
) -> Outcome {
    judge(
        &mut Trial::new(bench, slot, Language::Rust, probe, work)?,
        terms,
    )
}

fn judge_cxx(objects: &mut Objects<'_>, slot: Slot, file: &Path, terms: ModuleTerms) -> Outcome {
    let bench = objects.bench;
    let (probe, notes) = objects.build(slot, file)?;
    let mut trial = Trial::new(bench, slot, Language::Cxx, &probe, objects.work)?;
    let remarks = judge(&mut trial, terms).map_err(|halt| {
        let run_sanitized = || trial.repeat_with(&objects.build_sanitized(slot, file)?);
        halt.reworded(|fault| notes.explain(fault, trial.has_crashed(), run_sanitized))
    })?;
    Ok([notes.remarks(), remarks].concat())
}

fn judge(trial: &mut Trial<'_>, terms: ModuleTerms) -> Outcome {
    match (trial.slot, trial.language) {
        (Slot::Brute, _) => algorithm::brute(trial, terms.even_odds),
        (Slot::Heuristic, _) => algorithm::heuristic(trial),
        (Slot::Driver, Language::Cxx) => driver::check(trial),
        (slot, _) => trial
            .observe(slot.name(), 0, false)
            .and_then(|seen| trial.accept(&seen)),
    }?;
    Ok(std::mem::take(&mut trial.remarks))
}

/// The languages that can fill a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Language {
    /// The contract is `tour.h`.
    Cxx,
    /// The contract is `tour-api`.
    Rust,
}
