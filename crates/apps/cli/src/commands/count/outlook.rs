//! Telling the user how a count is getting on, and how long it will take.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use counter::Forecast;

use super::GIB;
use crate::plumbing::progress::Progress;

/// The pace is measured for so long before it is trusted.
const TRIAL: Duration = Duration::from_secs(2);

/// A shorter wait needs no warning.
const LONG: Duration = Duration::from_secs(15);

pub(super) struct Outlook {
    state: Mutex<State>,
    /// What a forecast is about: `This count`.
    subject: &'static str,
}

struct State {
    progress: Progress,
    /// The latest, with its time.
    forecast: Option<(Forecast, Instant)>,
    /// At the pace so far.
    time_left: Option<Duration>,
    has_warned: bool,
}

impl Outlook {
    pub(super) fn new(subject: &'static str) -> Self {
        let progress = Progress::new("steps", None);
        let state = State { progress, forecast: None, time_left: None, has_warned: false };
        Self { state: Mutex::new(state), subject }
    }

    pub(super) fn foretell(&self, forecast: Forecast) {
        let mut state = self.state();
        state.progress.show_share_of(forecast.steps_left);
        (state.forecast, state.time_left) = (Some((forecast, Instant::now())), None);
    }

    pub(super) fn show(&self, steps: u64) {
        let mut state = self.state();
        let Some((forecast, since)) = state.forecast else { return state.progress.show(steps) };
        let done = steps - forecast.steps_done;
        state.progress.show(done);
        if since.elapsed() < TRIAL || done < 1 << 20 {
            return;
        }
        let seconds = since.elapsed().as_secs_f64() * forecast.steps_left as f64 / done as f64;
        let expected = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
        state.time_left = expected.checked_sub(since.elapsed());
        if expected > LONG && !std::mem::replace(&mut state.has_warned, true) {
            let (time, memory) = (roughly(expected), (forecast.bytes as f64 / GIB).max(0.1));
            let warning = format!("{} will take about {time}, and {memory:.1} GiB.", self.subject);
            state.progress.aside(|| crate::plumbing::failure::note(warning));
        }
    }

    /// Takes the progress line out of the way of some output.
    pub(super) fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        self.state().progress.aside(write)
    }

    /// How much longer the count would take, if that is known. A forecast that has run out says
    /// nothing.
    pub(super) fn time_left(&self) -> Option<String> {
        self.state().time_left.filter(|&time| time >= TRIAL).map(roughly)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn roughly(time: Duration) -> String {
    let units = [(86_400, "days"), (3600, "hours"), (60, "minutes")];
    let fitting = units.into_iter().find(|(seconds, _)| time.as_secs() >= 2 * seconds);
    let (seconds, name) = fitting.unwrap_or((1, "seconds"));
    let amount = (time.as_secs_f64() / seconds as f64).round() as u64;
    // One figure is all that is known.
    let unit = 10_u64.pow(amount.max(1).ilog10());
    format!("{} {name}", geometry::Grouped((amount + unit / 2) / unit * unit))
}
