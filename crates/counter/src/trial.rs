//! A short sweep, which compares the survey's guesses with the truth, and times this machine.

use std::sync::Arc;
use std::time::Duration;

use crate::budget::Budget;
use crate::classes::Classes;
use crate::cost::{Calibration, Census};
use crate::error::{Error, Result};
use crate::frontier::LayerBuilder;
use crate::layer::Layer;
use crate::plan::Half;
use crate::repeats::Repeats;

/// A trial ends after so much [work](crate::cost::Cost::work), which takes about a second.
const WORK: f64 = 2e8;

/// Until then, the counts have hardly begun to grow.
const STEPS_TO_JUDGE_GROWTH: usize = 40;

/// The CPU time of the process so far.
pub(crate) type Clock<'a> = &'a (dyn Fn() -> Duration + Sync);

pub(crate) struct Trial {
    pub calibration: Calibration,
    /// The CPU seconds for a unit of work.
    pub pace: f64,
}

/// Sweeps the first steps of a half. Of a small one, that is all.
pub(crate) fn run(half: &Half, budget: Budget<'_>, clock: Clock<'_>) -> Result<Trial> {
    let mut began = clock();
    let builder = LayerBuilder::default();
    let mut repeats = Repeats::default();
    let mut classes = Arc::new(Classes::first(budget.memory)?);
    let mut layer = Layer::first();
    let mut guesses = Vec::new();
    let mut calibration = Calibration::KNIGHT;
    let mut largest = 0.0;
    let mut work = 0.0;

    for (index, step) in half.steps.iter().enumerate() {
        let before_classes = clock();
        let advanced = repeats.after(&classes, step, budget).and_then(|classes| {
            // After the prefix, a real sweep takes its classes from the survey.
            if index >= half.prefix_len() {
                began += clock() - before_classes;
            }
            Ok((
                builder.advance(layer, index, step, &classes, budget)?,
                classes,
            ))
        });
        (layer, classes) = match advanced {
            Err(Error::OutOfMemory) => break,
            advanced => advanced?,
        };
        let guess = Census::of(&classes.sizes);
        let truth = Census {
            states: layer.states() as f64,
            ..guess
        };
        // The largest layer tells most. A mean size near 1 has no exponent to speak of.
        if truth.states > largest && guess.mean_size() > 2.0 {
            largest = truth.states;
            let exponent = truth.mean_size().max(1.0).ln() / guess.mean_size().ln();
            // Early guesses are often a little low, but later ones catch up.
            calibration.exponent = exponent.min(1.0);
        }
        if index >= STEPS_TO_JUDGE_GROWTH {
            calibration.bits_per_step = layer.bits_of_a_large_count() as f64 / index as f64;
        }
        guesses.push(guess);
        work += calibration.cost(guess, index).work;
        if work > WORK {
            break;
        }
    }
    let work = calibration.cost_of_sweep(guesses.into_iter()).work;
    Ok(Trial {
        calibration,
        pace: (clock() - began).as_secs_f64() / work.max(1.0),
    })
}
