//! A limit on time, and the watcher that enforces it.

use std::fmt;
use std::ops::ControlFlow;
use std::str::FromStr;
use std::time::Duration;

use web_time::Instant;

use crate::Frontend;

/// Seconds, of which 0 means no limit.
#[derive(Clone, Copy, Default)]
pub struct TimeLimit(Duration);

impl TimeLimit {
    pub(crate) const NONE: Self = Self(Duration::ZERO);
    pub(crate) const BRIEF: Self = Self(Duration::from_secs(5));
    pub(crate) const MINUTE: Self = Self(Duration::from_secs(60));

    /// A watcher that tells the front end of the work done, in `units`, and stops it when time is up.
    pub fn watch<'a>(
        self,
        front: &'a dyn Frontend,
        units: &str,
    ) -> impl Fn(u64) -> ControlFlow<()> + Copy + use<'a> {
        front.begin(units, None);
        let started = Instant::now();
        move |done| {
            let is_up = !self.0.is_zero() && started.elapsed() >= self.0;
            if is_up { ControlFlow::Break(()) } else { front.progress(done) }
        }
    }
}

impl FromStr for TimeLimit {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let seconds =
            geometry::parse_count(text).map(|whole| whole as f64).or_else(|_| text.parse());
        let limit = seconds.ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        limit.map(Self).ok_or("expected seconds, such as 10 or 0.5, or 0 for no limit")
    }
}

impl fmt::Display for TimeLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the time limit of {} s", self.0.as_secs_f64())
    }
}
