//! The experiment, a stretch at a time. It needs no modules.

use std::ops::ControlFlow;

use experiment::{Results, Running};
use tour_api::{Microseconds, Timer};
use web_time::Instant;

use crate::{Plan, Result};

/// An experiment that can be looked at, and then taken further.
pub struct Ongoing {
    plan: Plan,
    /// For each rule, on all the boards together.
    walked: u64,
    /// For each board that was reached.
    results: Vec<Results>,
    /// On the last of those, unless it has had all its tours.
    running: Option<Running<'static>>,
}

impl Ongoing {
    pub fn new(plan: Plan) -> Self {
        Self {
            plan,
            walked: 0,
            results: Vec::new(),
            running: None,
        }
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The tours of each rule so far, on all the boards together.
    pub fn walked(&self) -> u64 {
        self.walked
    }

    /// For each board that was reached.
    pub fn results(&self) -> &[Results] {
        &self.results
    }

    /// Walks on until each rule has so many tours. The boards come in turn.
    pub fn walk_to(&mut self, tours: u64) -> Result<()> {
        if self.running.is_some() {
            self.results.pop();
        }
        let mut left = tours
            - self
                .results
                .iter()
                .map(|done| done.settings.tours)
                .sum::<u64>();
        while left > 0
            && let Some(&settings) = self.plan.boards.get(self.results.len())
        {
            let mut running = match self.running.take() {
                Some(running) => running,
                None => rules::running_by_rules(settings, &self.plan.algorithms, Stopwatch::boxed)?,
            };
            let share = left.min(settings.tours);
            running.walk_to(share, &mut |_| ControlFlow::Continue(()))?;
            self.results.push(running.results()?);
            self.running = (share < settings.tours).then_some(running);
            left -= share;
        }
        self.walked = tours;
        Ok(())
    }
}

/// A browser has no clock for CPU time, but a worker does nothing else.
struct Stopwatch(Instant);

impl Stopwatch {
    fn boxed() -> Box<dyn Timer> {
        Box::new(Self(Instant::now()))
    }
}

impl Timer for Stopwatch {
    fn start(&mut self) {
        self.0 = Instant::now();
    }

    fn stop(&mut self) -> Microseconds {
        Microseconds(self.0.elapsed().as_micros() as u64)
    }
}
