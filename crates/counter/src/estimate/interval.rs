//! An estimate and its 95% interval, from independent runs.

use crate::error::{Error, Result};

/// The runs must be worth so many of equal weight (Kish's *effective sample size*). With fewer, a rare run that
/// would outweigh them all may be still to come. Runs that agree are worth about 128.
const FEWEST_EFFECTIVE_RUNS: f64 = 75.0;

/// The standard errors on each side: Student's t for that many runs.
const STANDARD_ERRORS: f64 = 2.0;

/// The least relative error. On a simple board all runs agree, but they are still rounded.
const ROUNDING_ERROR: f64 = 1e-9;

/// An unbiased estimate, and an interval that has the count with a chance of 95%. All three are logarithms to
/// base 10, since a count can outgrow an `f64`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    /// Of the estimate.
    pub log_of_estimate: f64,
    /// Of the interval's lower end.
    pub log_of_low: f64,
    /// Of the interval's upper end.
    pub log_of_high: f64,
}

/// One unbiased estimate, which is `multiple * exp(log_of_unit)`.
pub(super) struct Run {
    /// The size of its population, by which it is weighted.
    size: f64,
    multiple: f64,
    log_of_unit: f64,
}

impl Run {
    /// Each part is a natural logarithm, and the times that its number is taken.
    pub(super) fn sum_of(size: usize, parts: &[(f64, f64)]) -> Self {
        let log_of_unit = largest(parts.iter().map(|&(log, _)| log));
        let multiple = parts
            .iter()
            .map(|&(log, times)| times * (log - log_of_unit).exp())
            .sum();
        Self {
            size: size as f64,
            multiple,
            log_of_unit,
        }
    }
}

/// It is finite even if all are the logarithm of 0.
fn largest(logs: impl Iterator<Item = f64>) -> f64 {
    logs.fold(f64::MIN, f64::max)
}

impl Interval {
    pub(super) fn of(runs: &[Run]) -> Result<Self> {
        let log_of_unit = largest(runs.iter().map(|run| run.log_of_unit));
        let value = |run: &Run| run.multiple * (run.log_of_unit - log_of_unit).exp();
        let sum = |term: &dyn Fn(&Run) -> f64| runs.iter().map(term).sum::<f64>();

        if runs.is_empty() {
            return Err(Error::GaveUp);
        }
        if runs.iter().all(|run| run.multiple == 0.0) {
            return Err(Error::NoTourSampled);
        }
        let total = sum(&|run| run.size * value(run));
        let effective_runs = total.powi(2) / sum(&|run| (run.size * value(run)).powi(2));
        if total <= 0.0 || effective_runs < FEWEST_EFFECTIVE_RUNS {
            return Err(Error::Unreliable);
        }

        let mean = total / sum(&|run| run.size);
        let relative_error = sum(&|run| (run.size * (value(run) - mean)).powi(2)).sqrt() / total;
        // The interval is even on the scale of logarithms, because the runs' estimates have a long upper tail.
        let margin =
            STANDARD_ERRORS * relative_error.max(ROUNDING_ERROR) * std::f64::consts::LOG10_E;
        let log_of_estimate = (mean.ln() + log_of_unit) * std::f64::consts::LOG10_E;
        Ok(Self {
            log_of_estimate,
            log_of_low: log_of_estimate - margin,
            log_of_high: log_of_estimate + margin,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn runs(values: impl IntoIterator<Item = f64>) -> Vec<Run> {
        values
            .into_iter()
            .map(|value| Run::sum_of(10, &[(value.ln(), 1.0)]))
            .collect()
    }

    #[test]
    fn runs_of_one_size_give_the_usual_mean_and_standard_error() {
        let interval = Interval::of(&runs([900.0, 1100.0].repeat(50))).unwrap();
        assert!((interval.log_of_estimate - 3.0).abs() < 1e-9);
        assert!((10_f64.powf(interval.log_of_high) - 1020.2).abs() < 0.1);
    }

    #[test]
    fn a_few_heavy_runs_are_no_estimate_and_none_is_no_count_of_0() {
        let with_a_giant = [vec![1.0; 500], vec![200.0]].concat();
        assert_eq!(Interval::of(&runs(with_a_giant)), Err(Error::Unreliable));
        assert_eq!(Interval::of(&runs([0.0; 500])), Err(Error::NoTourSampled));
    }
}
