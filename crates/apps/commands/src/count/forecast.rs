//! How long a count will take, from the counter's forecast and the pace so far.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use counter::Forecast;
use web_time::Instant;

use crate::Frontend;

pub(super) const GIB: f64 = (1 << 30) as f64;

/// The pace is measured for so long, and over so many steps, before it is trusted.
const TRIAL: Duration = Duration::from_secs(2);
const TRIAL_STEPS: u64 = 1 << 20;

/// A sweep has its forecast sooner than this, so a count without one is a listing.
const LISTING: Duration = Duration::from_secs(5);

/// A shorter wait needs no warning.
const LONG: Duration = Duration::from_secs(15);

pub(super) struct Forecaster<'a> {
    pub front: &'a dyn Frontend,
    is_one_of_several: bool,
    began: Instant,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// The latest, with its time.
    forecast: Option<(Forecast, Instant)>,
    /// At the pace so far.
    time_left: Duration,
    has_warned: bool,
}

impl<'a> Forecaster<'a> {
    pub(super) fn new(is_one_of_several: bool, front: &'a dyn Frontend) -> Self {
        Self {
            front,
            is_one_of_several,
            began: Instant::now(),
            state: Mutex::default(),
        }
    }

    pub(super) fn take(&self, forecast: Forecast) {
        self.front.begin("steps", Some(forecast.steps_left));
        let mut state = self.state();
        state.forecast = Some((forecast, Instant::now()));
        state.time_left = Duration::ZERO;
    }

    /// How many of these steps came after the last forecast. Once, it warns of a long wait.
    pub(super) fn since_forecast(&self, steps: u64) -> u64 {
        let mut state = self.state();
        let Some((forecast, since)) = state.forecast else {
            if self.began.elapsed() > LISTING && !std::mem::replace(&mut state.has_warned, true) {
                self.front.note(&format!(
                    "There is no forecast for this count. Its tours must be searched for one by \
                     one, which may take days. Ctrl-C stops it, and {} bounds it.",
                    self.front.option("time-limit")
                ));
            }
            return steps;
        };
        let done = steps - forecast.steps_done;
        let elapsed = since.elapsed();
        if elapsed < TRIAL || done < TRIAL_STEPS {
            return done;
        }
        let seconds = elapsed.as_secs_f64() * forecast.steps_left as f64 / done as f64;
        let expected = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
        state.time_left = expected.saturating_sub(elapsed);
        if expected > LONG && !std::mem::replace(&mut state.has_warned, true) {
            let subject = if self.is_one_of_several {
                "The count in hand"
            } else {
                "This count"
            };
            let time = roughly(expected);
            let memory = (forecast.bytes as f64 / GIB).max(0.1);
            self.front.note(&format!(
                "{subject} will take about {time}, and {memory:.1} GiB."
            ));
        }
        done
    }

    /// A sentence on how much longer the count would take. A forecast that has run out says nothing.
    pub(super) fn time_left(&self) -> String {
        let time = self.state().time_left;
        if time < TRIAL {
            String::new()
        } else {
            format!(" It needs about {} more.", roughly(time))
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn roughly(time: Duration) -> String {
    let units = [(86_400, "days"), (3600, "hours"), (60, "minutes")];
    let fitting = units
        .into_iter()
        .find(|(seconds, _)| time.as_secs() >= 2 * seconds);
    let (seconds, name) = fitting.unwrap_or((1, "seconds"));
    let amount = (time.as_secs_f64() / seconds as f64).round() as u64;
    // One figure is all that is known.
    let unit = 10_u64.pow(amount.max(1).ilog10());
    format!(
        "{} {name}",
        geometry::Grouped((amount + unit / 2) / unit * unit)
    )
}
