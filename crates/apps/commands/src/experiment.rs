//! The course's experiment, with the toolkit's rules, boards and plots.

pub mod plot;
pub mod ranges;

use std::io::{self, Write};
use std::time::Duration;

use experiment::{Arguments, DEFAULT_TOURS, Format, Name, Results, Settings, report};
use geometry::{Grouped, Question, SquareName};
use rules::{Algorithm, size_of};
use solver::Answer;
use tour_api::Modules;

use crate::{Error, Frontend, Result, Sizes};

/// A few seconds' worth of moves.
const DEFAULT_MOVES: u64 = 200_000_000;

/// A request to compare algorithms.
#[derive(clap::Args, Default)]
#[group(skip)]
pub struct Experiment {
    #[command(flatten)]
    pub course: Arguments,

    /// Add an algorithm that follows your own rule. It may be repeated.
    ///
    /// A rule is a list of measures, such as access,high-centre,random. Of the free squares in
    /// reach, the first measure keeps those where it is lowest, and each later measure breaks ties.
    /// With high- before it, a measure keeps the highest instead.
    ///
    /// The measures of a square are access (the free squares in its reach), static (the same on an
    /// empty board), next and sum (the least and the total access of the free squares in its
    /// reach), and centre (its distance from the centre). A last tie goes to the lowest move
    /// number, unless the rule ends in random, or in a move order such as order-52704163.
    #[arg(long = "rule", value_name = "RULE")]
    pub rules: Vec<Algorithm>,

    /// The board, of up to a million squares: 20, 6x9, or a range of square boards such as 5..40.
    #[arg(long, default_value = "8")]
    pub size: Sizes,

    /// Start every tour on this square. TOURS is then not rounded.
    #[arg(long, value_name = "SQUARE")]
    pub from: Option<SquareName>,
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
        let course = &self.course;
        for (option, is_set) in [
            ("until-full", course.until_full),
            ("by-start", course.by_start),
        ] {
            if is_set && self.size.is_range {
                let cause = format!(
                    "it needs one board, and {} is a range",
                    front.option("size")
                );
                return Err(front.refusal(option, cause));
            }
        }
        let common = course
            .settings()
            .map_err(|cause| front.refusal("kernel", cause))?;
        let mut boards = Vec::new();
        for &size in &self.size.all {
            let settings = rules::settings_on(size, front.square("from", self.from, size)?, common);
            let asked = course.whole_rounds(settings.round());
            let tours = asked.unwrap_or_else(|| default_tours(&settings, self.size.all.len()));
            boards.push(Settings { tours, ..settings });
        }
        self.note_tours(&boards, front);
        if course.until_full && course.tours.is_none() {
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
        if let Some(bypass) = boards
            .iter()
            .find_map(|board| rules::bypass(board, algorithms, modules))
        {
            front.note(&format!("Note: {bypass}"));
        }
        let tours_on = |settings: &Settings| settings.tours.saturating_mul(algorithms.len() as u64);
        let total = boards.iter().map(tours_on).fold(0, u64::saturating_add);
        front.begin("tours", (!self.course.until_full).then_some(total));
        let (mut all, mut before) = (Vec::<Results>::new(), 0);
        for settings in boards {
            let watch = &mut |tours| front.progress(before + tours);
            all.push(rules::run(modules, *settings, algorithms, watch)?);
            if all[all.len() - 1].interrupted {
                break;
            }
            before += tours_on(settings);
        }
        let remark = self.remark_on_starts(&boards[..all.len()]);
        if let Some(last) = all.last_mut() {
            last.remarks.extend(remark);
        }
        Ok(Findings {
            all,
            is_range: self.size.is_range,
            from: self.from.map(|name| name.to_string()),
        })
    }

    fn algorithms(&self, front: &dyn Frontend) -> Result<Vec<Algorithm>> {
        let is_plain = self.course.algorithms.is_empty() && self.rules.is_empty();
        let named = if is_plain {
            &Name::USUAL
        } else {
            &self.course.algorithms[..]
        };
        let all: Vec<_> = named
            .iter()
            .map(|&name| name.into())
            .chain(self.rules.clone())
            .collect();
        if let Some(index) = (0..all.len()).find(|&index| all[..index].contains(&all[index])) {
            let option = if index < named.len() {
                "algorithms"
            } else {
                "rule"
            };
            return Err(front.refusal(option, format!("{} is named twice", all[index])));
        }
        Ok(all)
    }

    /// Says so if some board has fewer tours than starts.
    fn remark_on_starts(&self, boards: &[Settings]) -> Option<String> {
        let short = boards
            .iter()
            .find(|settings| settings.tours < settings.round())?;
        Some(if boards.len() == 1 {
            let squares = Grouped(short.tours);
            format!("Only the first {squares} squares, in reading order, start a tour.")
        } else {
            let size = short.size_name();
            format!("From {size} on, only the first squares in reading order start a tour.")
        })
    }

    fn note_tours(&self, boards: &[Settings], front: &dyn Frontend) {
        let last = &boards[boards.len() - 1];
        let size = size_of(last);
        let tours = last.tours;
        match self.course.tours.map(|asked| asked.get()) {
            Some(asked) => {
                let Some(rounded) = boards.iter().rfind(|board| board.tours != asked) else {
                    return;
                };
                let each = format!(" on {}, and likewise on other boards", size_of(rounded));
                let each = if self.size.is_range { &each } else { "" };
                let asked = Grouped(asked);
                let tours = Grouped(rounded.tours);
                front.note(&format!(
                    "Note: {asked} is rounded up to {tours}{each}, so that every square starts as \
                     many tours."
                ));
            }
            None if tours < size.area() && self.from.is_none() => {
                let all = front.option("tours");
                let one = front.option("from");
                front.note(&format!(
                    "Note: to keep the run short, not every square of {size} starts a tour. Give \
                     {all} to start on every square, or {one} to start on just one."
                ));
            }
            _ => {}
        }
    }
}

impl Plan {
    /// Has short runs repeated for the clock, until each algorithm has taken this long on all boards.
    pub fn repeat_for(&mut self, least_time: Duration) {
        let share = least_time / self.boards.len() as u32;
        for settings in &mut self.boards {
            settings.least_time = share;
        }
    }
}

/// As many tours as keep a run over so many boards to seconds: whole rounds, if one fits.
fn default_tours(settings: &Settings, boards: usize) -> u64 {
    let affordable = (DEFAULT_MOVES / boards as u64 / settings.area()).max(1);
    let round = settings.round();
    match affordable / round {
        0 => affordable,
        rounds => round * rounds.min(DEFAULT_TOURS.div_ceil(round)),
    }
}

/// No rule finds a full tour where the solver proves that there is none.
fn refuse_endless_wait(settings: &Settings, front: &dyn Frontend) -> Result<()> {
    let size = size_of(settings);
    let from = settings.from.map(|number| size.square(number));
    let question = Question::new(size).from(from).expect("it is on the board");
    match solver::solve(&question, None, &mut |_| front.progress(0)) {
        Ok(Answer::No(reason)) => Err(Error::NoTour(reason)),
        _ => Ok(()),
    }
}

impl Findings {
    pub fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        match format {
            Format::Table if self.is_range => {
                ranges::write_table(&self.all, self.from.as_deref(), out)
            }
            Format::Csv if self.is_range => ranges::write_csv(&self.all, out),
            _ => self
                .all
                .iter()
                .try_for_each(|results| report::write(results, format, out)),
        }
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
        if results.interrupted {
            return Err(Error::Interrupted);
        }
        match results.reason_for_giving_up(&front.option("tours")) {
            Some(reason) => Err(Error::GaveUp(reason)),
            None => Ok(()),
        }
    }
}
