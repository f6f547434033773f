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

    /// Find another tour for each N.
    ///
    /// Without a seed, the tour is always the same. Some tours come far more often than others; add
    /// --random for an even draw.
    #[arg(long, value_name = "N", value_parser = parse_count)]
    pub seed: Option<u64>,

    /// List every tour that "tour count" counts.
    ///
    /// An empty line separates them, and in json each has a line. With --longest or --uncrossed, it
    /// lists every walk of the greatest length.
    #[arg(long)]
    pub all: bool,

    /// List only the first N tours; with --random, draw N.
    #[arg(long, value_name = "N")]
    pub limit: Option<Within<1, { u64::MAX }>>,

    /// Look for the tour with the fewest of these, until the time limit.
    #[arg(long, value_name = "WHAT", value_parser = OBJECTIVES.parser())]
    pub fewest: Option<Objective>,

    /// Find the longest walk, which may leave squares out.
    ///
    /// With --closed it finds the longest loop. Standard error says whether the length is proved
    /// the greatest, and json has that as "moves" and "proved".
    #[arg(long)]
    pub longest: bool,

    /// Find the longest walk in which no two moves cross or touch.
    #[arg(long)]
    pub uncrossed: bool,

    /// Draw a tour at random, with every tour equally likely.
    ///
    /// The board may have 22,500 squares. The same --seed gives the same draw.
    #[arg(long)]
    pub random: bool,

    /// Check that a puzzle has exactly one solution.
    ///
    /// If it has none or several, say why, or where two of them differ (status 1).
    #[arg(long)]
    pub unique: bool,

    /// Show how a person would solve a puzzle, step by step.
    ///
    /// The deductions go to standard error. In json, the tour gains the puzzle's grade.
    #[arg(long)]
    pub explain: bool,

    /// Give up after this long (status 3). 0 means never.
    ///
    /// The default is 60 for one tour and for --uncrossed, 5 for --fewest and --longest, and no
    /// limit for a list.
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
