//! Feeds the engines jobs until every algorithm has walked its tours.
//!
//! The algorithms take turns, so an interrupted run has results for each. How the tours are cut
//! into jobs changes nothing but the times, because every tour has its own stream.

use std::time::Duration;

use progress::Watch;
use tour_api::{Modules, Timer};
use web_time::Instant;

use crate::by_modules::ByModules;
use crate::by_rule::ByRule;
use crate::counts::Counts;
use crate::engine::{Chance, Engine};
use crate::results::Effort;
use crate::{Algorithm, Error, Results, Settings, Trial, table};

/// Jobs double until they last this long: long beside starting threads, short beside Ctrl-C.
const JOB_TIME: Duration = Duration::from_millis(100);

/// Runs the experiment on one board. The watcher is told the tours walked; if it breaks, the results
/// so far are returned.
pub fn run(
    modules: &Modules,
    settings: Settings,
    algorithms: &[Algorithm],
    watch: Watch<'_>,
) -> Result<Results, Error> {
    let mut running = Running::new(settings, algorithms, |one| engine_for(one, modules, settings))?;
    let interrupted = running.walk_to(settings.tours, watch)?;
    let bypass = settings.bypass(algorithms, modules);
    Ok(Results { interrupted, swapped: modules.swapped, bypass, ..running.results()? })
}

pub(crate) fn engine_for<'a>(
    algorithm: &Algorithm,
    modules: &'a Modules,
    settings: Settings,
) -> Result<Box<dyn Engine + 'a>, Error> {
    Ok(match algorithm.named.filter(|_| settings.uses_modules(algorithm)) {
        Some(name) => Box::new(ByModules::new(name, modules, settings)?),
        None => Box::new(ByRule::new(algorithm, modules.timing, settings)),
    })
}

/// An experiment under way.
pub struct Running<'a> {
    settings: Settings,
    runs: Vec<Run<'a>>,
}

impl<'a> Running<'a> {
    /// An experiment without the modules. Its tours are those that the project's own would walk.
    pub fn by_rules(
        settings: Settings,
        algorithms: &[Algorithm],
        timing: fn() -> Box<dyn Timer>,
    ) -> Result<Self, Error> {
        Self::new(settings, algorithms, |one| Ok(Box::new(ByRule::new(one, timing, settings))))
    }

    fn new(
        settings: Settings,
        algorithms: &[Algorithm],
        engine: impl Fn(&Algorithm) -> Result<Box<dyn Engine + 'a>, Error>,
    ) -> Result<Self, Error> {
        let runs = algorithms.iter().map(|one| Run::new(one.clone(), engine(one)?, settings));
        Ok(Self { settings, runs: runs.collect::<Result<_, _>>()? })
    }

    /// Goes on until each algorithm has walked so many tours, and says whether the watcher stopped it.
    pub fn walk_to(&mut self, tours: u64, watch: Watch<'_>) -> Result<bool, Error> {
        let (runs, mut is_stopped) = (&mut self.runs, false);
        // Whoever is furthest behind goes next, which keeps the estimate of the time left steady.
        while let Some(run) =
            runs.iter_mut().filter(|run| run.has_more(tours)).min_by_key(|run| run.walked)
            && !(is_stopped && run.walked > 0)
        {
            run.advance(tours)?;
            is_stopped = watch(runs.iter().map(|run| run.walked).sum()).is_break();
        }
        Ok(is_stopped)
    }

    /// The results so far. Each algorithm must have walked a tour.
    pub fn results(&self) -> Result<Results, Error> {
        let (settings, trials) = (self.settings, self.runs.iter().map(Run::trial));
        let trials = trials.collect::<Result<_, _>>()?;
        Ok(Results { settings, trials, interrupted: false, swapped: &[], bypass: None })
    }
}

/// One algorithm's tours so far.
struct Run<'a> {
    algorithm: Algorithm,
    engine: Box<dyn Engine + 'a>,
    chance: Chance,
    settings: Settings,
    job_tours: u64,
    walked: u64,
    counts: Counts,
    effort: Effort,
}

impl<'a> Run<'a> {
    fn new(
        algorithm: Algorithm,
        engine: Box<dyn Engine + 'a>,
        mut settings: Settings,
    ) -> Result<Self, Error> {
        let (chance, job_tours) = (engine.chance()?, engine.first_job());
        if settings.until_full && engine.walk(0)? != engine.walk(0)? {
            return Err(Error::Unrepeatable(algorithm.to_string()));
        }
        // Without chance, a second round would only repeat the first.
        if settings.until_full && chance == Chance::None {
            settings.tours = settings.tours.min(settings.round());
        }
        let (walked, counts, effort) = Default::default();
        Ok(Self { algorithm, engine, chance, settings, job_tours, walked, counts, effort })
    }

    fn has_more(&self, limit: u64) -> bool {
        self.walked < self.settings.tours.min(limit) && self.stopping_tour(&self.counts).is_none()
    }

    /// The tour at which the wait for a full one ends, if it is among these.
    fn stopping_tour(&self, counts: &Counts) -> Option<u64> {
        let longest = counts.longest.filter(|_| self.settings.until_full)?;
        (longest.moves == self.settings.full_length()).then_some(longest.index)
    }

    fn advance(&mut self, limit: u64) -> Result<(), Error> {
        let mut tours =
            self.walked..self.settings.tours.min(limit).min(self.walked + self.job_tours);
        let mut started = Instant::now();
        let mut measured = self.engine.measure(tours.clone())?;
        if let Some(last) = self.stopping_tour(&measured.counts) {
            // The job overshot. Walked again up to the full tour, it counts and times just those.
            (tours.end, started) = (last + 1, Instant::now());
            measured = self.engine.measure(tours.clone())?;
            if self.stopping_tour(&measured.counts) != Some(last) {
                return Err(Error::Unrepeatable(self.algorithm.to_string()));
            }
        }
        let wall = started.elapsed();
        let effort = &mut self.effort;
        (self.walked, effort.cpu, effort.wall) =
            (tours.end, effort.cpu + measured.cpu, effort.wall + wall);
        (effort.threads, effort.kernel) =
            (effort.threads.max(measured.threads), Some(measured.kernel));
        self.counts.merge(measured.counts);
        if wall < JOB_TIME {
            self.job_tours = self.settings.tours.min(2 * self.job_tours);
        }
        Ok(())
    }

    /// Walks the longest tour again, which also checks it.
    fn trial(&self) -> Result<Trial, Error> {
        let Self { ref algorithm, ref engine, chance, settings, effort, .. } = *self;
        let counts = self.counts.clone();
        let (longest, full_length) = (counts.longest.unwrap_or_default(), settings.full_length());
        let is_shown = chance != Chance::Unseeded && table::has_room_for(settings.size);
        let longest_tour = is_shown.then(|| engine.walk(longest.index)).transpose()?;
        if longest_tour.as_ref().is_some_and(|again| again.moves != longest.moves) {
            let (name, fault) =
                (algorithm.to_string(), "has another length when it is walked again");
            return Err(Error::Broken { name, index: longest.index, fault });
        }
        let (algorithm, totals) = (algorithm.clone(), counts.totals(full_length));
        Ok(Trial { algorithm, counts, totals, full_length, chance, longest, longest_tour, effort })
    }
}
