//! The one judge behind `tour grade`, `make check` and `make conform`.
//!
//! A module is linked with a *probe*, which runs it in a child process and writes down what it did.
//! The judge reads that, and says what is wrong in a student's terms. Each module is tried alone, so
//! a fault is never blamed on the wrong one.

mod algorithm;
mod child;
mod cxx_driver;
mod ending;
mod fairness;
mod lengths;
mod moves;
mod observation;
mod record;
mod trial;
mod verdict;

use std::path::Path;

pub use child::{End, Limits, Ran, run};
use trial::Trial;
use verdict::Halt;
pub use verdict::{Error, Judgement, Language, MustStop, Slot, Verdict};

/// A module that is linked with its probe.
pub struct Module<'a> {
    pub slot: Slot,
    pub language: Language,
    pub probe: &'a Path,
}

/// Judges a module. `stop` ends the work, and whatever it has started.
pub fn judge(module: &Module<'_>, stop: MustStop<'_>) -> Result<Judgement, Error> {
    let mut trial = Trial::new(module, stop)?;
    let judged = match (module.slot, module.language) {
        (Slot::Brute, _) => algorithm::brute(&mut trial),
        (Slot::Heuristic, _) => algorithm::heuristic(&mut trial),
        (Slot::Driver, Language::Cxx) => cxx_driver::check(&mut trial),
        (slot, _) => trial.observe(slot.name(), 0).and_then(|seen| trial.accept(&seen)),
    };
    match judged {
        Ok(()) if trial.remarks.is_empty() => Ok(Judgement::new(Verdict::Pass, [])),
        Ok(()) => Ok(Judgement::new(Verdict::Warn, trial.remarks)),
        Err(Halt::Fault(fault)) => Ok(Judgement::failed(fault)),
        Err(Halt::Error(error)) => Err(error),
    }
}
