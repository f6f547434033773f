//! The experiment, a stretch at a time.

use std::cell::RefCell;
use std::ops::ControlFlow;

use anyhow::{Result, ensure};
use commands::{Experiment, Sizes};
use experiment::{Algorithm, Results, Running, Settings};
use geometry::Size;
use serde::{Deserialize, Serialize};
use tour_api::{Microseconds, Timer};
use tsify::Tsify;
use web_time::Instant;

use crate::fields::{self, named, optional, parsed};
use crate::page::Page;

pub(crate) const MOST_RULES: usize = 6;

/// About so many bars still have room on a phone.
const BARS: u32 = 100;

thread_local! {
    /// The last experiment that was asked for, and how far it has come.
    static RUNNING: RefCell<Option<(Trials, u64, Running<'static>)>> = const { RefCell::new(None) };
}

#[derive(Clone, PartialEq, Deserialize, Tsify)]
pub struct Trials {
    board: String,
    /// Empty if the squares take turns.
    from: String,
    /// Parted by spaces.
    rules: String,
    /// Empty for as many as the command would walk.
    tours: String,
    seed: String,
}

#[derive(Serialize, Tsify)]
pub struct Plan {
    /// For each rule.
    tours: u64,
    /// The command that gives the same counts.
    command: String,
}

#[derive(Serialize, Tsify)]
pub struct Figures {
    tours: u64,
    /// The least and the greatest length of each bar. The last bar is the full tours.
    bars: Vec<(u32, u32)>,
    rules: Vec<RuleFigures>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RuleFigures {
    name: String,
    /// For each bar.
    counts: Vec<u64>,
    full: u64,
    closed: u64,
    mean: f64,
    longest: u32,
    /// Of the share of full tours, and of the mean. A rule without chance needs none.
    intervals: Option<(String, String)>,
    microseconds_per_tour: f64,
}

impl Trials {
    fn read(&self) -> Result<(Settings, Vec<Algorithm>)> {
        let rules = self.rules.split_whitespace().map(|rule| parsed("Rule", rule));
        let request = Experiment {
            size: named("Board", Sizes::one(self.board.trim()))?.into(),
            from: optional(&self.from, |name| parsed("Start", name))?,
            seed: Some(fields::count("Seed", &self.seed)?),
            tours: optional(&self.tours, |text| parsed("Tours", text))?,
            rules: rules.collect::<Result<_>>()?,
            ..Experiment::default()
        };
        let count = request.rules.len();
        ensure!((1..=MOST_RULES).contains(&count), "Rule: expected from 1 to {MOST_RULES} rules");
        let plan = request.plan(&Page::default())?;
        Ok((plan.boards[0], plan.algorithms))
    }

    pub(crate) fn plan(&self) -> Result<Plan> {
        let (Settings { size, from, tours, seed, .. }, rules) = self.read()?;
        let mut command = "tour".to_owned();
        // On a large board the default is less than a round, to which a number would be rounded up.
        if !self.tours.trim().is_empty() {
            command += &format!(" {tours}");
        }
        if size != Size::CHESS {
            command += &format!(" --size {size}");
        }
        if let Some(square) = from {
            command += &format!(" --from {}", size.chess_name(square));
        }
        command.extend(rules.iter().map(|rule| format!(" --rule {rule}")));
        Ok(Plan { tours, command: format!("{command} --seed {}", seed.0) })
    }

    fn results(&self, tours: u64) -> Result<Results> {
        let mut running = match RUNNING.take() {
            Some((trials, walked, running)) if trials == *self && walked <= tours => running,
            _ => {
                let (settings, rules) = self.read()?;
                Running::by_rules(settings, &rules, || Box::new(Stopwatch(Instant::now())))?
            }
        };
        running.walk_to(tours.max(1), &mut |_| ControlFlow::Continue(()))?;
        let results = running.results()?;
        RUNNING.set(Some((self.clone(), tours, running)));
        Ok(results)
    }

    pub(crate) fn figures(&self, tours: u64) -> Result<Figures> {
        let results = self.results(tours)?;
        let bars = results.bars(BARS);
        let rules = results.trials.iter().map(|trial| RuleFigures {
            name: trial.algorithm.to_string(),
            counts: bars.iter().map(|bar| trial.within(bar.clone())).collect(),
            full: trial.full(),
            closed: trial.closed(),
            mean: trial.mean(),
            longest: trial.most_moves(),
            intervals: trial.has_chance().then(|| trial.intervals().into()),
            microseconds_per_tour: trial.ns_per_tour() / 1000.0,
        });
        let (tours, rules) = (results.trials[0].tours(), rules.collect());
        Ok(Figures { tours, rules, bars: bars.into_iter().map(|bar| bar.into_inner()).collect() })
    }

    pub(crate) fn file(&self, tours: u64, format: &str) -> Result<Vec<u8>> {
        let (results, mut file) = (self.results(tours)?, Vec::new());
        match format {
            "csv" => experiment::csv::write(&results, &mut file)?,
            _ => experiment::plot::write(&results, &mut file)?,
        }
        Ok(file)
    }
}

/// A browser has no clock for CPU time, but a worker does nothing else.
struct Stopwatch(Instant);

impl Timer for Stopwatch {
    fn start(&mut self) {
        self.0 = Instant::now();
    }

    fn stop(&mut self) -> Microseconds {
        Microseconds(self.0.elapsed().as_micros() as u64)
    }
}
