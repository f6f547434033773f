//! Feeds the driver jobs until every algorithm has walked its tours.
//!
//! The algorithms take turns, so an interrupted run has results for each. How the tours are cut
//! into jobs changes nothing but the times, because every tour has its own stream.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::time::{Duration, Instant};

use meter::Watch;
use tour_api::{Job, Measurement, Modules, Moves, Square, Tally};

use crate::Error;
use crate::algorithms::{Name, Printed, Walker};
use crate::results::{Results, Settings, Trial};

const FIRST_JOB_TOURS: u64 = 1 << 16;

/// Jobs double until they last this long: long beside starting threads, short beside Ctrl-C.
const JOB_TIME: Duration = Duration::from_millis(100);

/// Runs the experiment. The watcher is told the tours walked; if it breaks, the results so far are
/// returned.
pub fn run(
    modules: &Modules,
    settings: Settings,
    names: &[Name],
    watch: Watch<'_>,
) -> Result<Results, Error> {
    let start = |&name| Ok(Run::new(Walker::new(name, modules, settings.seed)?, modules, settings));
    let mut runs = names.iter().map(start).collect::<Result<Vec<_>, Error>>()?;
    if settings.until_full {
        runs.iter().try_for_each(|run| run.walker.repeat(modules, 0).map(drop))?;
    }
    let mut interrupted = false;
    while !interrupted && runs.iter().any(Run::has_more) {
        // Whoever is furthest behind goes next, which keeps the estimate of the time left steady.
        let waiting = runs.iter_mut().filter(|run| run.has_more());
        waiting.min_by_key(|run| run.walked).expect("one has more").advance()?;
        interrupted = watch(runs.iter().map(|run| run.walked).sum()).is_break()
            && runs.iter().all(|run| run.walked > 0);
    }
    let trials = runs.into_iter().map(Run::finish).collect::<Result<_, _>>()?;
    Ok(Results { settings, swapped: modules.swapped, trials, interrupted })
}

/// One algorithm's tours so far.
struct Run<'a> {
    walker: Walker,
    modules: &'a Modules,
    settings: Settings,
    job_tours: u64,
    walked: u64,
    tally: Tally,
    cpu: Duration,
    wall: Duration,
}

impl<'a> Run<'a> {
    fn new(walker: Walker, modules: &'a Modules, settings: Settings) -> Self {
        let (tally, cpu, wall) = Default::default();
        Self { walker, modules, settings, job_tours: FIRST_JOB_TOURS, walked: 0, tally, cpu, wall }
    }

    fn has_more(&self) -> bool {
        self.walked < self.settings.tours && self.stopping_tour(&self.tally).is_none()
    }

    /// The tour at which `--until-full` stops, if the tally has it.
    fn stopping_tour(&self, tally: &Tally) -> Option<u64> {
        let longest = tally.longest().filter(|_| self.settings.until_full)?;
        (longest.moves == Moves::FULL).then_some(longest.index)
    }

    fn advance(&mut self) -> Result<(), Error> {
        let mut tours = self.walked..self.settings.tours.min(self.walked + self.job_tours);
        let (mut measured, mut wall) = self.measure(tours.clone());
        if let Some(last) = self.stopping_tour(&measured.tally) {
            // The job overshot. Walked again up to the full tour, it counts and times just those.
            tours.end = last + 1;
            (measured, wall) = self.measure(tours.clone());
            if self.stopping_tour(&measured.tally) != Some(last) {
                return Err(Error::Unrepeatable(self.walker.name));
            }
        }
        self.walked = tours.end;
        self.tally.merge(&measured.tally);
        self.cpu += Duration::from_micros(measured.cpu.0);
        self.wall += wall;
        if wall < JOB_TIME {
            self.job_tours = self.settings.tours.min(2 * self.job_tours);
        }
        Ok(())
    }

    fn measure(&self, tours: Range<u64>) -> (Measurement, Duration) {
        let mut job =
            Job::new(&*self.walker.algorithm, self.modules.board, tours, self.walker.streams);
        (job.kernel, job.threads) = (self.settings.kernel, self.settings.threads);
        if self.walker.algorithm.foreign().is_some() {
            job.threads = NonZeroUsize::MIN;
        }
        let (driver, mut timer) = ((self.modules.driver)(), (self.modules.timing)());
        let started = Instant::now();
        (driver.run(&job, &mut *timer), started.elapsed())
    }

    /// Walks the longest tour again, on the board module.
    fn finish(self) -> Result<Trial, Error> {
        let Self { walker, tally, cpu, wall, .. } = self;
        let longest = tally.longest().filter(|_| tally.tours() == self.walked);
        let longest =
            longest.ok_or_else(|| walker.broken(0, "is in a job that the driver miscounted"))?;
        let longest_tour = match walker.repeat(self.modules, longest.index) {
            Err(Error::Unrepeatable(_)) => Printed {
                start: Square::start_of(longest.index),
                moves: longest.moves,
                board: None,
            },
            again => again?,
        };
        if longest_tour.moves != longest.moves {
            return Err(walker.broken(longest.index, "has another length when it is walked again"));
        }
        let (name, is_foreign) = (walker.name, walker.algorithm.foreign().is_some());
        Ok(Trial { name, tally, cpu, wall, longest, longest_tour, is_foreign })
    }
}
