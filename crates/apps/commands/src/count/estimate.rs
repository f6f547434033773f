//! `count --estimate`, and how its figures are written.

use counter::{Estimate, Interval};
use geometry::Question;
use serde::Serialize;

use super::failure::Failure;
use super::{Count, Figure};
use crate::{Frontend, Result, TimeLimit};

/// An estimate and its 95% interval, as text such as `1.10e26`.
#[derive(Serialize)]
pub struct Estimated {
    pub estimate: String,
    pub low: String,
    pub high: String,
    /// How far the interval reaches above the estimate, as a share of it. `None` if the figure is exact.
    #[serde(skip)]
    pub(super) margin: Option<f64>,
}

impl Count {
    /// A time limit that the user gave is shared out among the `boards_left`.
    pub(super) fn estimate_of(
        &self,
        question: &Question,
        boards_left: usize,
        memory: f64,
        front: &dyn Frontend,
    ) -> Result<Figure> {
        let limit = self
            .time_limit
            .map_or(TimeLimit::TEN_SECONDS, |limit| limit.share(boards_left));
        let counter = self.counter(memory).watch(limit.watch(front, "steps"));
        let estimate = counter.estimate(question, self.seed.unwrap_or(0));
        let failure = Failure {
            request: self,
            question,
            memory,
            front,
        };
        Ok(Figure::Estimate(
            match estimate.map_err(|error| failure.explain(error, ""))? {
                Estimate::Sampled(interval) => Estimated::rounded(interval),
                Estimate::Exact(count) => {
                    let [estimate, low, high] = [(); 3].map(|()| count.to_string());
                    Estimated {
                        estimate,
                        low,
                        high,
                        margin: None,
                    }
                }
            },
        ))
    }
}

impl Estimated {
    /// It keeps enough digits to show the interval's width to two, and rounds the ends outwards.
    fn rounded(interval: Interval) -> Self {
        const DECIMALS: (f64, f64) = (2.0, 6.0);
        let margin = 10_f64.powf(interval.log_of_high - interval.log_of_estimate) - 1.0;
        let mantissa = 10_f64.powf(interval.log_of_estimate.rem_euclid(1.0));
        let decimals =
            (1.0 - (margin * mantissa).log10().floor()).clamp(DECIMALS.0, DECIMALS.1) as usize;
        Self {
            estimate: scientific(interval.log_of_estimate, decimals, f64::round),
            low: scientific(interval.log_of_low, decimals, f64::floor),
            high: scientific(interval.log_of_high, decimals, f64::ceil),
            margin: Some(margin),
        }
    }
}

/// The number with this logarithm to base 10.
fn scientific(log: f64, decimals: usize, round: fn(f64) -> f64) -> String {
    let unit = 10_f64.powi(decimals as i32);
    let mut exponent = log.floor();
    let mut mantissa = round(10_f64.powf(log - exponent) * unit) / unit;
    if mantissa >= 10.0 {
        mantissa /= 10.0;
        exponent += 1.0;
    }
    format!("{mantissa:.decimals$}e{}", exponent as i64)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written([low, estimate, high]: [f64; 3], times_ten_to: f64) -> [String; 3] {
        let log = |number: f64| number.log10() + times_ten_to;
        let interval = Interval {
            log_of_estimate: log(estimate),
            log_of_low: log(low),
            log_of_high: log(high),
        };
        let Estimated {
            estimate,
            low,
            high,
            ..
        } = Estimated::rounded(interval);
        [low, estimate, high]
    }

    #[test]
    fn the_ends_are_rounded_outwards_with_digits_to_suit_the_width() {
        assert_eq!(
            written([1.09778, 1.09944, 1.10111], 26.0),
            ["1.0977e26", "1.0994e26", "1.1012e26"]
        );
        assert_eq!(
            written([8.009, 9.9999, 12.481], 866.0),
            ["8.00e866", "1.00e867", "1.25e867"]
        );
    }
}
