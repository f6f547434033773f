//! A limit on time, and the watcher that enforces it.

use std::fmt;
use std::ops::ControlFlow;
use std::str::FromStr;
use std::time::Duration;

use web_time::Instant;

use crate::{Error, Frontend};

/// Seconds, of which 0 means no limit.
#[derive(Clone, Copy, Default)]
pub struct TimeLimit {
    length: Duration,
    /// When the user gave it, so that it bounds all the work together, reading included. A default
    /// limit begins with each search.
    since: Option<Instant>,
}

impl TimeLimit {
    pub(crate) const NONE: Self = Self::default_of(0);
    pub(crate) const BRIEF: Self = Self::default_of(5);
    pub(crate) const TEN_SECONDS: Self = Self::default_of(10);
    pub(crate) const MINUTE: Self = Self::default_of(60);

    const fn default_of(seconds: u64) -> Self {
        Self {
            length: Duration::from_secs(seconds),
            since: None,
        }
    }

    /// What is left of a limit that has begun.
    pub fn left(self) -> Option<Duration> {
        let since = self.since.filter(|_| !self.length.is_zero())?;
        Some(self.length.saturating_sub(since.elapsed()))
    }

    pub(crate) fn is_none(self) -> bool {
        self.length.is_zero()
    }

    /// One of so many equal shares of what is left.
    pub(crate) fn share(self, shares: usize) -> Self {
        let Some(left) = self.left() else { return self };
        // A length of 0 would mean no limit.
        let length = left.div_f64(shares as f64).max(Duration::from_nanos(1));
        Self {
            length,
            since: Some(Instant::now()),
        }
    }

    pub(crate) fn gave_up(self) -> Error {
        Error::GaveUp(format!(
            "the search reached {self} unfinished. A longer limit may be enough."
        ))
    }

    pub(crate) fn is_up(self) -> bool {
        self.left() == Some(Duration::ZERO)
    }

    /// A watcher that tells the front end of the work done, in `units`, and stops it when time is up.
    pub fn watch<'a>(
        self,
        front: &'a dyn Frontend,
        units: &str,
    ) -> impl Fn(u64) -> ControlFlow<()> + Copy + use<'a> {
        front.begin(units, None);
        let running = Self {
            since: self.since.or_else(|| Some(Instant::now())),
            ..self
        };
        move |done| {
            if running.is_up() {
                ControlFlow::Break(())
            } else {
                front.progress(done)
            }
        }
    }
}

impl FromStr for TimeLimit {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let seconds = geometry::parse_count(text)
            .map(|whole| whole as f64)
            .or_else(|_| text.parse());
        let limit = seconds
            .ok()
            .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let length = limit.ok_or("expected seconds, such as 10 or 0.5, or 0 for no limit")?;
        Ok(Self {
            length,
            since: Some(Instant::now()),
        })
    }
}

impl fmt::Display for TimeLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the time limit of {} s", self.length.as_secs_f64())
    }
}
