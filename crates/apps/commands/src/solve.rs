//! `solve`: tours on any board, or the reason why there is none.

mod deductions;
mod longest;

use std::ops::ControlFlow;

use geometry::{Attempt, Grouped, Question, Square, Walk, parse_count};
use puzzles::Sampler;
use solver::{Answer, Objective};

use crate::names::OBJECTIVES;
use crate::question::needs_two_dimensions;
use crate::values::{Within, fresh_seed};
use crate::{Error, Format, Frontend, QuestionOptions, Result, TimeLimit, TourWriter};

/// A request for one tour, or for several.
#[derive(clap::Args, Default)]
#[group(skip)]
pub struct Solve {
    #[command(flatten)]
    pub question: QuestionOptions,

    /// Another tour for each N, where the board has many. Without it, always the same one. These are far
    /// from evenly drawn; for that, add --random.
    #[arg(long, value_name = "N", value_parser = parse_count)]
    pub seed: Option<u64>,

    /// Every tour that "tour count" counts, with an empty line between them; in json, one a line.
    #[arg(long)]
    pub all: bool,

    /// List only the first N tours; with --random, draw N.
    #[arg(long, value_name = "N")]
    pub limit: Option<Within<1, { u64::MAX }>>,

    /// The tour with the fewest of these that is found within the time limit.
    #[arg(long, value_name = "WHAT", value_parser = OBJECTIVES.parser())]
    pub fewest: Option<Objective>,

    /// The longest walk, or with --closed loop, that is found within the time limit. It may leave squares
    /// out. In json it gains its moves, and whether it is proved the longest.
    #[arg(long)]
    pub longest: bool,

    /// As --longest, where no two moves may cross or touch.
    #[arg(long)]
    pub uncrossed: bool,

    /// Draw evenly from all that "tour count" counts, on up to 22,500 squares. --seed repeats a draw.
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

    /// Give up the search after this long (status 3). 0 means never. Without it, 60 for one tour and
    /// for --uncrossed, 5 for --fewest and --longest, and never for a list.
    #[arg(long, value_name = "SECONDS")]
    pub time_limit: Option<TimeLimit>,
}

type Visit<'a> = &'a mut dyn FnMut(&dyn Walk) -> Result<()>;

impl Solve {
    /// Checks the options against each other, and against the format in which the tours are wanted.
    pub fn check(&self, format: Format, front: &dyn Frontend) -> Result<()> {
        let fewest = ("fewest", self.fewest.is_some());
        let unique = ("unique", self.unique);
        let longest = self.longest_option();
        front.at_most_one(&[
            ("all", self.all),
            ("random", self.random),
            fewest,
            unique,
            longest,
        ])?;
        front.at_most_one(&[("limit", self.limit.is_some()), fewest, unique, longest])?;
        let symmetry = self.question.symmetry.is_some();
        let required = !self.question.moves.require.is_empty();
        for option in [
            ("explain", self.explain),
            ("magic", self.question.magic),
            ("symmetry", symmetry),
            ("require", required),
        ] {
            front.at_most_one(&[longest, option])?;
        }
        if self.question.distinct && (self.random || !self.is_list() && !self.unique) {
            let [all, limit, unique] = ["all", "limit", "unique"].map(|name| front.option(name));
            return Err(front.refusal(
                "distinct",
                format!("it is for a count, or for {all}, {limit} or {unique}"),
            ));
        }
        if self.is_list() && format.is_picture() {
            let option = if self.all { "all" } else { "limit" };
            return Err(front.refusal(option, "a picture holds one tour; choose a text format"));
        }
        Ok(())
    }

    /// Makes the deductions, if they are asked for, and has the writer add the grade to its JSON.
    fn explain(
        &self,
        question: &Question,
        writer: &mut TourWriter,
        front: &dyn Frontend,
    ) -> Result<()> {
        needs_two_dimensions(("explain", self.explain), question.shape(), front)?;
        if self.explain {
            let limit = self.time_limit.unwrap_or(TimeLimit::MINUTE);
            let grade = Search {
                question,
                seed: self.seed,
                limit,
                front,
            }
            .explain()?;
            writer.add_to_json("grade", grade.map(|grade| grade.to_string()).into());
        }
        Ok(())
    }

    /// Hands over each tour as it is found, with the writer, to which it may have added fields for JSON.
    /// The question is the one that `self.question` has read.
    pub fn run(
        &self,
        question: &Question,
        mut writer: TourWriter,
        front: &dyn Frontend,
        visit: &mut dyn FnMut(&mut TourWriter, &dyn Walk) -> Result<()>,
    ) -> Result<()> {
        needs_two_dimensions(("fewest", self.fewest.is_some()), question.shape(), front)?;
        self.explain(question, &mut writer, front)?;
        let usual = match self.fewest {
            Some(_) => TimeLimit::BRIEF,
            None if self.longest && !self.uncrossed => TimeLimit::BRIEF,
            None if self.is_list() => TimeLimit::NONE,
            None => TimeLimit::MINUTE,
        };
        let search = Search {
            question,
            seed: self.seed,
            limit: self.time_limit.unwrap_or(usual),
            front,
        };
        if let (option, true) = self.longest_option() {
            let longest = search.longest(option, self.uncrossed)?;
            writer.add_to_json("moves", longest.moves.into());
            writer.add_to_json("proved", (longest.moves == longest.most_moves).into());
            return visit(&mut writer, &longest);
        }
        let (most, visit): (_, Visit<'_>) = (self.limit.map(Within::get), &mut |tour| {
            visit(&mut writer, tour)
        });
        match self.fewest {
            Some(objective) => visit(&search.fewest(objective)?),
            None if self.random => search.draw(most.unwrap_or(1), visit),
            None if self.is_list() => search.list(most, visit),
            None if self.unique => visit(&search.walk(search.only_solution()?)),
            None => visit(&search.one()?),
        }
    }

    /// What to add to a "no tour", if the longest walk could be asked for instead.
    pub fn after_no_tour(question: &Question, front: &dyn Frontend) -> Option<String> {
        let kind = if question.is_closed() { "loop" } else { "walk" };
        (question.is_about_ends() && question.shape().size().holdable().is_ok()).then(|| {
            format!(
                "{} finds the longest {kind} that there is.",
                front.option("longest")
            )
        })
    }

    fn longest_option(&self) -> (&'static str, bool) {
        (
            if self.uncrossed {
                "uncrossed"
            } else {
                "longest"
            },
            self.longest || self.uncrossed,
        )
    }

    fn is_list(&self) -> bool {
        self.all
            || self
                .limit
                .is_some_and(|limit| !self.random || limit.get() > 1)
    }
}

#[derive(Clone, Copy)]
struct Search<'a> {
    question: &'a Question,
    seed: Option<u64>,
    limit: TimeLimit,
    front: &'a dyn Frontend,
}

impl Search<'_> {
    fn watch(&self) -> impl Fn(u64) -> ControlFlow<()> + Send {
        self.limit.watch(self.front, "steps")
    }

    fn one(&self) -> Result<solver::Tour> {
        let option = |name| self.front.option(name);
        let held_for =
            if !self.question.shape().walls().is_empty() || !self.question.required().is_empty() {
                format!("{} and {}", option("require"), option("forbid"))
            } else if !self.question.shape().has_plain_moves() {
                format!("{} and {}", option("piece"), option("wrap"))
            } else if self.question.symmetry().is_some() {
                option("symmetry")
            } else {
                format!("{} with {}", option("from"), option("to"))
            };
        self.yes(
            solver::solve(self.question, self.seed, &mut self.watch()),
            &held_for,
        )
    }

    fn fewest(&self, objective: Objective) -> Result<solver::Tour> {
        let answer = solver::fewest(self.question, objective, self.seed, &mut self.watch());
        let best = self.yes(answer, &self.front.option("fewest"))?;
        let name = if objective == Objective::Turns {
            "Turns"
        } else {
            "Crossings"
        };
        let standing = if best.is_least {
            "It is proved that this is the least."
        } else {
            "This is the best that was found; a tour with fewer may exist."
        };
        self.front
            .note(&format!("{name}: {}. {standing}", Grouped(best.cost)));
        if best.tour.is_closed() && !self.question.is_closed() {
            self.front.note(
                "The ends are a move apart. That move is not counted, but tour check counts it.",
            );
        }
        Ok(best.tour)
    }

    fn draw(&self, draws: u64, visit: Visit<'_>) -> Result<()> {
        let failure = |error| match error {
            puzzles::Error::NoTour(reason) => Error::NoTour(reason),
            puzzles::Error::Search(error) => self.failure(error, &self.front.option("random")),
            puzzles::Error::TooLarge(_) => self.front.refusal("random", error),
            _ => Error::GaveUp(format!("no even draw is within reach: {error}.")),
        };
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let watch = &mut self.watch();
        let mut sampler = Sampler::new(self.question, seed, watch).map_err(failure)?;
        let kind = if sampler.is_exact() {
            "exact: every tour is equally likely"
        } else {
            "from a Markov chain"
        };
        self.front
            .note(&format!("The draw is {kind}. Seed {seed}."));
        (0..draws).try_for_each(|_| visit(&self.walk(sampler.draw(watch).map_err(failure)?)))
    }

    fn list(&self, most: Option<u64>, visit: Visit<'_>) -> Result<()> {
        let mut listed = 0;
        let mut visited = Ok(());
        let answer = solver::list(self.question, self.seed, &mut self.watch(), &mut |tour| {
            listed += 1;
            visited = visit(tour);
            if visited.is_err() || Some(listed) == most {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        visited.and(self.yes(answer, "a list of tours"))
    }

    fn walk(&self, path: Vec<Square>) -> Attempt {
        Attempt::from_path(self.question.shape().clone(), path).expect("the search held this board")
    }

    /// What was found. `held_for` is what made the search hold the whole board, should it be too large.
    fn yes<T>(&self, answer: Result<Answer<T>, solver::Error>, held_for: &str) -> Result<T> {
        match answer.map_err(|error| self.failure(error, held_for))? {
            Answer::Yes(found) => Ok(found),
            Answer::No(reason) => Err(Error::NoTour(reason)),
        }
    }

    fn failure(&self, error: solver::Error, held_for: &str) -> Error {
        match error {
            solver::Error::GaveUp => Error::GaveUp(format!(
                "the search reached {} unfinished. Raise {}.",
                self.limit,
                self.front.option("time-limit")
            )),
            solver::Error::Invalid(cause @ geometry::Error::TooLargeToHold(_)) => {
                Error::Refused(format!("{cause}, as it is for {held_for}"))
            }
            solver::Error::NoFigure => self.front.refusal("fewest", error),
            other => Error::Refused(other.to_string()),
        }
    }
}
