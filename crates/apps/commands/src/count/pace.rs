//! How long a running count will take, from the counter's forecast and the pace so far.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use counter::Forecast;
use web_time::Instant;

use super::forecast::{amount_of_memory, amount_of_time};
use crate::Frontend;

/// The pace is measured for so long, and over so many steps, before it is trusted.
const TRIAL: Duration = Duration::from_secs(2);
const TRIAL_STEPS: u64 = 1 << 20;

/// A listing that has taken so long gets a warning.
const LONG_LISTING: Duration = Duration::from_secs(5);

/// A shorter wait needs no warning.
const LONG: Duration = Duration::from_secs(15);

pub(super) struct Pace<'a> {
    front: &'a dyn Frontend,
    is_one_of_several: bool,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// What the counter is doing, and since when.
    work: Option<(Work, Instant)>,
    /// At the pace so far.
    time_left: Duration,
    /// The wait of which the user was last warned.
    announced: Duration,
}

#[derive(Clone, Copy)]
enum Work {
    Sweep(Forecast),
    Listing,
}

impl<'a> Pace<'a> {
    pub(super) fn new(is_one_of_several: bool, front: &'a dyn Frontend) -> Self {
        Self {
            front,
            is_one_of_several,
            state: Mutex::default(),
        }
    }

    pub(super) fn expect(&self, forecast: Forecast) {
        self.front.begin("steps", Some(forecast.steps_left));
        self.begin(Work::Sweep(forecast));
    }

    pub(super) fn expect_listing(&self) {
        self.begin(Work::Listing);
    }

    fn begin(&self, work: Work) {
        let mut state = self.state();
        state.work = Some((work, Instant::now()));
        state.time_left = Duration::ZERO;
    }

    /// How many of these steps came after the last forecast. It also warns of a long wait.
    pub(super) fn steps_since_forecast(&self, steps: u64) -> u64 {
        let mut state = self.state();
        match state.work {
            Some((Work::Sweep(forecast), since)) => {
                let done = steps - forecast.steps_done;
                self.judge_sweep(&mut state, forecast, done, since.elapsed());
                return done;
            }
            Some((Work::Listing, since))
                if since.elapsed() > LONG_LISTING && state.announced < Duration::MAX =>
            {
                state.announced = Duration::MAX;
                self.front.note(&format!(
                    "There is no forecast for this count. Its tours must be searched for one by \
                     one, which may take days. Ctrl-C stops it, and {} bounds it.",
                    self.front.option("time-limit")
                ));
            }
            _ => {}
        }
        steps
    }

    /// It warns again whenever the wait proves twice as long as was said.
    fn judge_sweep(&self, state: &mut State, forecast: Forecast, done: u64, elapsed: Duration) {
        if elapsed < TRIAL || done < TRIAL_STEPS {
            return;
        }
        let seconds = elapsed.as_secs_f64() * forecast.steps_left as f64 / done as f64;
        let expected = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
        state.time_left = expected.saturating_sub(elapsed);
        if expected > LONG && expected / 2 > state.announced {
            state.announced = expected;
            let subject = if self.is_one_of_several {
                "The count in hand"
            } else {
                "This count"
            };
            let time = amount_of_time(seconds);
            let memory = amount_of_memory(forecast.bytes as f64);
            self.front
                .note(&format!("{subject} will take about {time}, and {memory}."));
        }
    }

    /// A sentence on how much longer the count would take. A forecast that has run out says nothing.
    pub(super) fn time_left(&self) -> String {
        let time = self.state().time_left;
        if time < TRIAL {
            String::new()
        } else {
            format!(
                " It needs about {} more.",
                amount_of_time(time.as_secs_f64())
            )
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
