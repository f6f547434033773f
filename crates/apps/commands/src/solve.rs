//! `solve`: tours on any board, or the reason why there is none.
//!
//! The options of a [`Solve`] are checked and read once, into a [`SolveTask`]. Only that can be run,
//! so no front end can ask what has no meaning.

mod goal;
mod puzzle;
mod records;
mod task;
mod tours;

use ::records::Objective;
use geometry::{Partial, Question, parse_count};

use crate::combinations::{Feature, Features};
use crate::names::OBJECTIVES;
use crate::values::Within;
use crate::{Frontend, QuestionOptions, Result, TimeLimit};
use goal::Goal;
#[cfg(feature = "interactive")]
pub(crate) use puzzle::only_solution;
pub use task::SolveTask;

/// A request for one tour, or for several.
#[derive(clap::Args, Default)]
#[group(skip)]
pub struct Solve {
    #[command(flatten)]
    pub question: QuestionOptions,

    /// Another tour for each N, where the board has many. Without it, always the same one. These
    /// are far from evenly drawn; for that, add --random.
    #[arg(long, value_name = "N", value_parser = parse_count)]
    pub seed: Option<u64>,

    /// Every tour that "tour count" counts, with an empty line between them; in json, one a line.
    /// With --longest or --uncrossed, every walk of the greatest length.
    #[arg(long)]
    pub all: bool,

    /// List only the first N tours; with --random, draw N.
    #[arg(long, value_name = "N")]
    pub limit: Option<Within<1, { u64::MAX }>>,

    /// The tour with the fewest of these that is found within the time limit.
    #[arg(long, value_name = "WHAT", value_parser = OBJECTIVES.parser())]
    pub fewest: Option<Objective>,

    /// The longest walk, or with --closed loop, that is found within the time limit. It may leave
    /// squares out. In json it gains its moves, and whether it is proved the longest.
    #[arg(long)]
    pub longest: bool,

    /// As --longest, where no two moves may cross or touch.
    #[arg(long)]
    pub uncrossed: bool,

    /// Draw evenly from all that "tour count" counts, on up to 22,500 squares. --seed repeats a
    /// draw.
    #[arg(long)]
    pub random: bool,

    /// Succeed only if there is exactly one solution. Otherwise say why there is none, or where two
    /// differ (status 1).
    #[arg(long)]
    pub unique: bool,

    /// For a puzzle: print the deductions that a person would make, on standard error. In json the
    /// tour gains its grade.
    #[arg(long)]
    pub explain: bool,

    /// Give up the search after this long (status 3). 0 means never. Without it, 60 for one tour
    /// and for --uncrossed, 5 for --fewest and --longest, and never for a list.
    #[arg(long, value_name = "SECONDS")]
    pub time_limit: Option<TimeLimit>,
}

impl Solve {
    /// Checks the options, and reads the board.
    pub fn task(&self, front: &dyn Frontend) -> Result<SolveTask> {
        // Options that clash are refused before a large file is read.
        self.goal(front)?;
        self.task_for(self.question.read(front)?, front)
    }

    /// Checks the options, for a question that has been read already.
    pub fn task_for(&self, question: Question, front: &dyn Frontend) -> Result<SolveTask> {
        let goal = self.goal(front)?;
        self.features().check_for(&question, front)?;
        if self.explain && question.givens().is_empty() {
            return Err(front.refusal("explain", "it is for a puzzle: a board file with givens"));
        }
        Ok(SolveTask {
            question,
            goal,
            explains: self.explain,
            seed: self.seed,
            time_limit: self.time_limit,
        })
    }

    /// What the options ask for, if they can be combined.
    pub(crate) fn goal(&self, front: &dyn Frontend) -> Result<Goal> {
        self.features().check_together(front)?;
        let limit = self.limit.map(Within::get);
        let is_list = self.all || limit.is_some();
        if self.question.distinct && !is_list && !self.unique {
            let [all, limit, unique] = ["all", "limit", "unique"].map(|name| front.option(name));
            let cause = format!("it is for a count, or for {all}, {limit} or {unique}");
            return Err(front.refusal("distinct", cause));
        }
        Ok(
            match (Partial::asked_by(self.longest, self.uncrossed), self.fewest) {
                (Some(kind), _) if is_list => Goal::ListLongest { kind, limit },
                (Some(kind), _) => Goal::Longest(kind),
                (_, Some(objective)) => Goal::Fewest(objective),
                _ if self.random => Goal::Random {
                    draws: limit.unwrap_or(1),
                },
                _ if self.unique => Goal::Unique,
                _ if is_list => Goal::List { limit },
                _ => Goal::One,
            },
        )
    }

    fn features(&self) -> Features {
        self.question.features().and(Features::of([
            (Feature::All, self.all),
            (Feature::Limit, self.limit.is_some()),
            (Feature::Random, self.random),
            (Feature::Unique, self.unique),
            (Feature::Fewest, self.fewest.is_some()),
            (Feature::Longest, self.longest && !self.uncrossed),
            (Feature::Uncrossed, self.uncrossed),
            (Feature::Explain, self.explain),
        ]))
    }
}
