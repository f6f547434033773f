//! A request to solve that has been checked, and how it is run.

use std::ops::ControlFlow;
use std::path::Path;

use geometry::{Attempt, Question, Square};
use puzzles::Grade;
use serde_json::Value;
use solver::Answer;

use super::Goal;
use crate::{Error, Frontend, Result, Solution, TimeLimit, TourFormat, TourWriter};

/// A question and a goal that suit each other. [`Solve::task`](crate::Solve::task) makes one.
pub struct SolveTask {
    pub(super) question: Question,
    pub(super) goal: Goal,
    pub(super) explains: bool,
    pub(super) seed: Option<u64>,
    pub(super) time_limit: Option<TimeLimit>,
}

pub(super) type Visit<'a> = &'a mut dyn FnMut(Solution<'_>) -> Result<()>;

impl SolveTask {
    pub fn question(&self) -> &Question {
        &self.question
    }

    /// Checks that a format, or without one the file's, can hold the solutions.
    pub fn writer(
        &self,
        format: &TourFormat,
        file: Option<&Path>,
        front: &dyn Frontend,
    ) -> Result<TourWriter> {
        let mut writer = format.writer(self.question.shape(), file, front)?;
        writer.waypoints = self.question.waypoints().to_vec();
        match self.goal.list_option() {
            Some(option) if writer.format.is_picture() => {
                Err(front.refusal(option, "a picture holds one tour; choose a text format"))
            }
            _ => Ok(writer),
        }
    }

    /// Hands over each solution as it is found.
    pub fn run(&self, front: &dyn Frontend, visit: Visit<'_>) -> Result<()> {
        if !self.explains {
            return self.reach_goal(front, visit);
        }
        let grade = self.search(TimeLimit::MINUTE, front).explain()?;
        let grade = Value::from(grade.as_ref().map(Grade::to_string));
        self.reach_goal(front, &mut |mut solution| {
            solution.facts.push(("grade", grade.clone()));
            visit(solution)
        })
    }

    /// What to add to a "no tour", if there is another question to ask instead.
    pub fn advice_after_no_tour(&self, front: &dyn Frontend) -> Option<String> {
        let question = &self.question;
        let numbers = question.givens().iter().map(|given| given.step);
        let count = question.givens().len() as u64;
        if (2..question.shape().len()).contains(&count) && numbers.eq(1..=count) {
            let ordered = front.option("ordered");
            let wazir = front.setting("piece", "wazir");
            return Some(format!(
                "If the numbers are waypoints rather than steps, add {ordered}. For a Zip, add {wazir} too."
            ));
        }
        let kind = if question.is_closed() { "loop" } else { "walk" };
        let is_possible = question.is_about_moves()
            && !question.is_ordered()
            && question.shape().size().holdable().is_ok();
        is_possible.then(|| {
            format!(
                "{} finds the longest {kind} that there is.",
                front.option("longest")
            )
        })
    }

    fn reach_goal(&self, front: &dyn Frontend, visit: Visit<'_>) -> Result<()> {
        let search = self.search(self.goal.usual_time_limit(), front);
        match self.goal {
            Goal::One => visit(Solution::of(&search.one()?)),
            Goal::Unique => visit(Solution::of(&search.walk(search.only_solution()?))),
            Goal::List { limit } => search.list(limit, visit),
            Goal::Random { draws } => search.draw(draws, visit),
            Goal::Fewest(objective) => visit(Solution::of(&search.fewest(objective)?)),
            Goal::Longest(kind) => search.longest(kind, visit),
            Goal::ListLongest { kind, limit } => search.list_longest(kind, limit, visit),
        }
    }

    fn search<'a>(&'a self, usual_limit: TimeLimit, front: &'a dyn Frontend) -> Search<'a> {
        Search {
            question: &self.question,
            seed: self.seed,
            limit: self.time_limit.unwrap_or(usual_limit),
            front,
        }
    }
}

/// What every search needs. The files beside this one add a method for each goal.
#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    pub question: &'a Question,
    pub seed: Option<u64>,
    pub limit: TimeLimit,
    pub front: &'a dyn Frontend,
}

impl Search<'_> {
    pub(super) fn watch(&self) -> impl Fn(u64) -> ControlFlow<()> + Send {
        self.limit.watch(self.front, "steps")
    }

    pub(super) fn walk(&self, path: Vec<Square>) -> Attempt {
        Attempt::from_path(self.question.shape().clone(), path).expect("the search held this board")
    }

    /// What was found, or else the error for the user. See [`failure`](Self::failure).
    pub(super) fn found<T>(
        &self,
        answer: Result<Answer<T>, solver::Error>,
        held_for: &str,
    ) -> Result<T> {
        match answer.map_err(|error| self.failure(error, held_for))? {
            Answer::Yes(found) => Ok(found),
            Answer::No(reason) => Err(Error::NoTour(reason)),
        }
    }

    /// `held_for` is what made the search hold the whole board, should that be too large.
    pub(super) fn failure(&self, error: solver::Error, held_for: &str) -> Error {
        match error {
            solver::Error::GaveUp => Error::GaveUp(format!(
                "the search reached {} unfinished. Raise {}.",
                self.limit,
                self.front.option("time-limit")
            )),
            solver::Error::Invalid(cause @ geometry::Error::TooLargeToHold(_)) => {
                Error::Refused(format!("{cause}, as it is for {held_for}"))
            }
            other => Error::Refused(other.to_string()),
        }
    }
}

/// Passes the solutions of a list on, and stops the search at the limit or at the first error.
pub(super) struct Lister<'a> {
    visit: Visit<'a>,
    limit: Option<u64>,
    listed: u64,
    /// The first error.
    pub outcome: Result<()>,
}

impl<'a> Lister<'a> {
    pub(super) fn new(limit: Option<u64>, visit: Visit<'a>) -> Self {
        Self {
            visit,
            limit,
            listed: 0,
            outcome: Ok(()),
        }
    }

    pub(super) fn take(&mut self, solution: Solution<'_>) -> ControlFlow<()> {
        self.listed += 1;
        self.outcome = (self.visit)(solution);
        if self.outcome.is_err() || Some(self.listed) == self.limit {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}
