//! The loop: hands out jobs until every algorithm has walked its tours.
//!
//! The algorithms take turns, so an interrupted run has results for each. How the tours are cut
//! into jobs changes nothing but the times, because every tour has its own stream.

use std::ops::{ControlFlow, Range};
use std::time::Duration;

use web_time::Instant;

use crate::results::Effort;
use crate::{Chance, Counts, Engine, Error, Repeats, Results, Settings, Trial};

/// Jobs double until they last this long: long beside starting threads, short beside Ctrl-C.
const JOB_TIME: Duration = Duration::from_millis(100);

/// An experiment under way.
pub struct Running<'a> {
    settings: Settings,
    runs: Vec<Run<'a>>,
    is_interrupted: bool,
}

impl<'a> Running<'a> {
    /// An experiment that compares one algorithm for each engine.
    pub fn new(settings: Settings, engines: Vec<Box<dyn Engine + 'a>>) -> Result<Self, Error> {
        let runs = engines.into_iter().map(|engine| Run::new(engine, settings));
        Ok(Self {
            settings,
            runs: runs.collect::<Result<_, _>>()?,
            is_interrupted: false,
        })
    }

    /// Goes on until each algorithm has walked so many tours. After each job, `watch` is told the
    /// tours walked by all. If it breaks, the run ends as soon as each algorithm has some.
    pub fn walk_to(
        &mut self,
        tours: u64,
        watch: &mut dyn FnMut(u64) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        loop {
            // Whoever is furthest behind goes next, which keeps the estimate of the time left steady.
            let unfinished = self.runs.iter_mut().filter(|run| run.has_more(tours));
            let Some(run) = unfinished.min_by_key(|run| run.walked) else {
                return Ok(());
            };
            if self.is_interrupted && run.walked > 0 {
                return Ok(());
            }
            run.do_job(tours)?;
            self.is_interrupted = watch(self.runs.iter().map(|run| run.walked).sum()).is_break();
        }
    }

    /// The results so far. Each algorithm must have walked a tour.
    pub fn results(&self) -> Result<Results, Error> {
        Ok(Results {
            settings: self.settings,
            trials: self.runs.iter().map(Run::trial).collect::<Result<_, _>>()?,
            interrupted: self.is_interrupted,
            swapped: &[],
            remarks: Vec::new(),
        })
    }
}

/// One algorithm's tours so far.
struct Run<'a> {
    engine: Box<dyn Engine + 'a>,
    chance: Chance,
    settings: Settings,
    /// The size of the next job.
    job_tours: u64,
    walked: u64,
    counts: Counts,
    effort: Effort,
}

impl<'a> Run<'a> {
    fn new(engine: Box<dyn Engine + 'a>, mut settings: Settings) -> Result<Self, Error> {
        let chance = engine.chance()?;
        if settings.until_full && engine.walk(0)? != engine.walk(0)? {
            return Err(Error::Unrepeatable(engine.name()));
        }
        // Without chance, a second round would only repeat the first.
        if settings.until_full && chance == Chance::None {
            settings.tours = settings.tours.min(settings.round());
        }
        Ok(Self {
            job_tours: engine.first_job(),
            engine,
            chance,
            settings,
            walked: 0,
            counts: Counts::default(),
            effort: Effort::default(),
        })
    }

    fn has_more(&self, limit: u64) -> bool {
        self.walked < self.settings.tours.min(limit) && self.stopping_tour(&self.counts).is_none()
    }

    /// The tour at which the wait for a full one ends, if it is among these.
    fn stopping_tour(&self, counts: &Counts) -> Option<u64> {
        let longest = counts.longest.filter(|_| self.settings.until_full)?;
        (longest.moves == self.settings.full_length()).then_some(longest.index)
    }

    fn do_job(&mut self, limit: u64) -> Result<(), Error> {
        let mut end = self
            .settings
            .tours
            .min(limit)
            .min(self.walked + self.job_tours);
        let (mut counts, mut effort) = self.measure(self.walked..end, self.settings.tours)?;
        if let Some(last) = self.stopping_tour(&counts) {
            // The job overshot. Walked again up to the full tour, it counts and times just those.
            end = last + 1;
            (counts, effort) = self.measure(self.walked..end, end)?;
            if self.stopping_tour(&counts) != Some(last) {
                return Err(Error::Unrepeatable(self.engine.name()));
            }
        }
        if effort.wall < JOB_TIME {
            self.job_tours = self.settings.tours.min(2 * self.job_tours);
        }
        self.walked = end;
        self.counts.merge(counts);
        self.effort.add(effort);
        Ok(())
    }

    /// Walks some of the tours of a run that has `run_tours` in all.
    fn measure(&self, tours: Range<u64>, run_tours: u64) -> Result<(Counts, Effort), Error> {
        let count = tours.end - tours.start;
        let repeats = Repeats::new(self.settings.least_time, run_tours);
        let began = Instant::now();
        let measured = self.engine.measure(tours, &repeats)?;
        let wall = began.elapsed();

        let timed_tours = repeats.walked().max(count);
        let one_pass = count as f64 / timed_tours as f64;
        let effort = Effort {
            cpu: measured.cpu.mul_f64(one_pass),
            wall: wall.mul_f64(one_pass),
            timed_tours,
            threads: measured.threads,
            kernel: Some(measured.kernel),
        };
        Ok((measured.counts, effort))
    }

    /// Walks the longest tour again, which also checks it.
    fn trial(&self) -> Result<Trial, Error> {
        let name = self.engine.name();
        let longest = self.counts.longest.unwrap_or_default();
        let mut longest_start = self.settings.start_of(longest.index);
        let mut longest_board = None;
        if self.chance != Chance::Unseeded && self.settings.is_board_shown() {
            let again = self.engine.walk(longest.index)?;
            if again.moves != longest.moves {
                let fault = "has another length when it is walked again";
                return Err(Error::Broken {
                    name,
                    index: longest.index,
                    fault,
                });
            }
            longest_start = again.start;
            longest_board = again.board;
        }
        let full_length = self.settings.full_length();
        Ok(Trial {
            name,
            counts: self.counts.clone(),
            totals: self.counts.totals(full_length),
            full_length,
            chance: self.chance,
            longest,
            longest_start: self.engine.square_name(longest_start),
            longest_board,
            effort: self.effort,
        })
    }
}
