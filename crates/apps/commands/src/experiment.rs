//! The experiment: its options, their way to a plan, and the results.

use std::io::{self, Write};

use clap::ValueEnum;
use experiment::{Algorithm, MOST_TOURS, Name, Results, Settings, csv, json, plot, table};
use geometry::{Grouped, Question, SquareName, parse_count};
use solver::Answer;
use tour_api::{Kernel, Modules, Seed};

use crate::names::ALGORITHMS;
use crate::values::{Threads, Within, fresh_seed, or_all_cores};
use crate::{Error, Frontend, Result, Sizes};

/// A request to compare algorithms.
#[derive(clap::Args, Default)]
#[group(skip)]
pub struct Experiment {
    /// Tours for each algorithm, rounded up to a multiple of the board's squares. Without it, 64,000,
    /// or on large boards as many as take seconds.
    pub tours: Option<Within<1, MOST_TOURS>>,

    /// The algorithms to compare. Without it or --rule, brute and heuristic.
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = ALGORITHMS.parser())]
    pub algorithms: Vec<Name>,

    /// Add an algorithm that follows a rule, such as access,high-centre,random. May be repeated.
    ///
    /// Each measure in turn keeps the free squares in reach where it is lowest, or with high- highest.
    /// The measures of a square are access (the free squares in its reach), static (the same on an
    /// empty board), next and sum (the least and the sum of access over the free squares in its
    /// reach), and centre (its distance from the centre). The lowest move number settles what is
    /// left, unless the rule ends in random, or in a move order such as order-52704163.
    #[arg(long = "rule", value_name = "RULE")]
    pub rules: Vec<Algorithm>,

    /// The board, of up to a million squares: 20, 6x9, or a range of square boards such as 5..40.
    #[arg(long, default_value = "8")]
    pub size: Sizes,

    /// Start every tour on this square. TOURS is then not rounded.
    #[arg(long, value_name = "SQUARE")]
    pub from: Option<SquareName>,

    /// The seed of the random numbers. Without it, a fresh one is printed with the results.
    #[arg(long, value_name = "N", value_parser = parse_count)]
    pub seed: Option<u64>,

    /// The most threads to use, up to 1,024. Without it, one for each core.
    #[arg(long, value_name = "N")]
    pub threads: Option<Threads>,

    /// The instructions to use. The tours are the same.
    #[arg(long, default_value = "auto")]
    pub kernel: KernelChoice,

    /// Run each algorithm until its first full tour. TOURS, if given, is a cap (status 3).
    #[arg(long)]
    pub until_full: bool,

    /// Add the mean length and the full tours from each start square.
    #[arg(long)]
    pub by_start: bool,
}

/// Which instructions walk the tours.
#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum KernelChoice {
    /// The widest vectors that this processor has: AVX-512, AVX2 or NEON.
    #[default]
    Auto,
    /// One tour at a time.
    Scalar,
}

/// What an experiment will do.
pub struct Plan {
    /// At least one.
    pub algorithms: Vec<Algorithm>,
    /// The settings for each board, at least one.
    pub boards: Vec<Settings>,
}

/// What an experiment has found.
pub struct Findings {
    /// For each board that was reached.
    pub all: Vec<Results>,
    is_range: bool,
    /// The start as the user named it.
    from: Option<String>,
}

impl Experiment {
    /// Checks the options, and settles what they leave open.
    pub fn plan(&self, front: &dyn Frontend) -> Result<Plan> {
        let algorithms = self.algorithms(front)?;
        for (option, is_set) in [("until-full", self.until_full), ("by-start", self.by_start)] {
            if is_set && self.size.is_range {
                let cause = format!("it needs one board, and {} is a range", front.option("size"));
                return Err(front.refusal(option, cause));
            }
        }
        let common = Settings {
            until_full: self.until_full,
            by_start: self.by_start,
            threads: or_all_cores(self.threads),
            kernel: if self.kernel == KernelChoice::Auto {
                Kernel::widest()
            } else {
                Kernel::Scalar
            },
            ..Settings::new(Seed(self.seed.unwrap_or_else(fresh_seed)))
        };
        let mut boards = Vec::new();
        for &size in &self.size.all {
            let settings =
                Settings { size, from: front.square("from", self.from, size)?, ..common };
            let tours = match self.tours.map(Within::get).or(self.until_full.then_some(MOST_TOURS))
            {
                Some(asked) => asked.next_multiple_of(settings.round()),
                None => settings.default_tours(self.size.all.len()),
            };
            boards.push(Settings { tours, ..settings });
        }
        self.note_tours(&boards, front);
        if self.until_full && self.tours.is_none() {
            refuse_endless_wait(&boards[0], front)?;
        }
        Ok(Plan { algorithms, boards })
    }

    /// Carries out its plan on each board in turn. If the front end stops it, there are the results so far.
    pub fn run(
        &self,
        Plan { algorithms, boards }: &Plan,
        modules: &Modules,
        front: &dyn Frontend,
    ) -> Result<Findings> {
        if let Some(bypass) = boards.iter().find_map(|board| board.bypass(algorithms, modules)) {
            front.note(&format!("Note: {bypass}"));
        }
        let tours_on = |settings: &Settings| settings.tours.saturating_mul(algorithms.len() as u64);
        let total = boards.iter().map(tours_on).fold(0, u64::saturating_add);
        front.begin("tours", (!self.until_full).then_some(total));
        let (mut all, mut before) = (Vec::<Results>::new(), 0);
        for settings in boards {
            let watch = &mut |tours| front.progress(before + tours);
            all.push(experiment::run(modules, *settings, algorithms, watch)?);
            if all[all.len() - 1].interrupted {
                break;
            }
            before += tours_on(settings);
        }
        Ok(Findings {
            all,
            is_range: self.size.is_range,
            from: self.from.map(|name| name.to_string()),
        })
    }

    fn algorithms(&self, front: &dyn Frontend) -> Result<Vec<Algorithm>> {
        let is_plain = self.algorithms.is_empty() && self.rules.is_empty();
        let named = if is_plain { &[Name::Brute, Name::Heuristic] } else { &self.algorithms[..] };
        let all = Vec::from_iter(named.iter().map(|&name| name.into()).chain(self.rules.clone()));
        if let Some(index) = (0..all.len()).find(|&index| all[..index].contains(&all[index])) {
            let option = if index < named.len() { "algorithms" } else { "rule" };
            return Err(front.refusal(option, format!("{} is named twice", all[index])));
        }
        Ok(all)
    }

    fn note_tours(&self, boards: &[Settings], front: &dyn Frontend) {
        let Settings { size, tours, .. } = boards[boards.len() - 1];
        match self.tours.map(Within::get) {
            Some(asked) if boards.iter().any(|settings| settings.tours != asked) => {
                let each = format!(" on {size}, and likewise on each board");
                let each = if self.size.is_range { &each } else { "" };
                let (asked, tours) = (Grouped(asked), Grouped(tours));
                front.note(&format!(
                    "Note: {asked} is rounded up to {tours}{each}, so that every square starts as \
                     many tours."
                ));
            }
            None if tours < size.area() && self.from.is_none() => {
                let (all, one) = (front.option("tours"), front.option("from"));
                front.note(&format!(
                    "Note: to keep the run short, not every square of {size} starts a tour. Give \
                     {all} for all, or {one} for one."
                ));
            }
            _ => {}
        }
    }
}

/// No rule finds a full tour where the solver proves that there is none.
fn refuse_endless_wait(settings: &Settings, front: &dyn Frontend) -> Result<()> {
    let question = Question::new(settings.size).from(settings.from).expect("it is on the board");
    match solver::solve(&question, None, &mut |_| front.progress(0)) {
        Ok(Answer::No(reason)) => Err(Error::NoTour(reason)),
        _ => Ok(()),
    }
}

impl Findings {
    pub fn write_table(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.is_range {
            table::write_sizes(&self.all, self.from.as_deref(), out)?
        } else {
            table::write(&self.all[0], out)?
        }
        table::write_settings(&self.all, out)
    }

    pub fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.is_range { csv::write_sizes(&self.all, out) } else { csv::write(&self.all[0], out) }
    }

    /// Writes a line of JSON for each board.
    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        self.all.iter().try_for_each(|results| json::write(results, out))
    }

    pub fn write_plot(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.is_range {
            plot::write_sizes(&self.all, self.from.as_deref(), out)
        } else {
            plot::write(&self.all[0], out)
        }
    }

    /// An error if the experiment was stopped, or waited in vain for a full tour.
    pub fn verdict(&self, front: &dyn Frontend) -> Result<()> {
        let results = &self.all[self.all.len() - 1];
        match results.trials.iter().find(|trial| trial.full() == 0) {
            _ if results.interrupted => Err(Error::Interrupted),
            Some(trial) if results.settings.until_full => {
                let remedy = if trial.has_chance() {
                    format!("Raise {}, or leave it out.", front.option("tours"))
                } else {
                    "It has no chance, so more would repeat these.".to_owned()
                };
                let (name, tours) = (&trial.algorithm, Grouped(trial.tours()));
                Err(Error::GaveUp(format!(
                    "{name} made no full tour in {tours} attempts. {remedy}"
                )))
            }
            _ => Ok(()),
        }
    }
}
