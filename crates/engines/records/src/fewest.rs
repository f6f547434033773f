//! The tour with the fewest turns or crossings that can be found.
//!
//! Where there are few tours, all are listed, which proves the least. Elsewhere a tour is improved by
//! `annealing`. On a large rectangle only the `border` is annealed.

mod annealing;
mod border;
mod cost;
mod pieces;
mod worm;

use std::ops::ControlFlow;
use std::sync::Arc;

use geometry::{Attempt, Drawing, Question, Square, Walk};
use graph::{Graph, HamiltonianPath, Reduction};
use progress::{Meter, Stopped, Watch};

use crate::problem::Problem;
use crate::{Answer, Error, Tour, cases};
use annealing::Annealing;
use border::Border;
use cost::{Crossings, Turns};

/// The steps that a listing may take before annealing takes over: some ten thousand tours.
const LISTING: u64 = 2_000_000;

/// What there are to be few of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    /// Squares on which the direction changes.
    Turns,
    /// Pairs of moves that cross.
    Crossings,
}

/// The best tour that was found.
#[derive(Debug)]
pub struct Fewest {
    /// The tour.
    pub tour: Tour,
    /// Its turns or crossings. The closing move counts only if a closed tour was asked for.
    pub cost: u64,
    /// Whether it is proved that no tour has fewer.
    pub is_least: bool,
}

/// Looks for a tour with few turns or crossings until the watcher stops it, the least is proved, or
/// a billion steps bring nothing better. It gives up only if it has no tour by then.
pub fn fewest(
    question: &Question,
    objective: Objective,
    seed: Option<u64>,
    watch: Watch<'_>,
) -> Result<Answer<Fewest>, Error> {
    let drawing = Drawing::new(question.shape()).ok_or(Error::NoFigure)?;
    let meter = &mut Meter::new(watch);
    let first = match crate::solve(question, seed, &mut meter.watch())? {
        Answer::Yes(tour) => tour.squares().collect(),
        Answer::No(reason) => return Ok(Answer::No(reason)),
    };
    let plainer = question.without_runs();
    let problem = Problem::new(&plainer.question, seed)?;
    let mut best = Best {
        problem,
        objective,
        cost: u64::MAX,
        path: Vec::new(),
    };
    best.offer(plainer.own_numbering(first));
    let is_least = best.improve(drawing, meter) == Ok(true) || best.cost == 0;
    let tour = Tour::whole(question.shape().clone(), plainer.renumbered(best.path));
    Ok(Answer::Yes(Fewest {
        tour,
        cost: best.cost,
        is_least,
    }))
}

struct Best<'a> {
    problem: Problem<'a>,
    objective: Objective,
    cost: u64,
    path: Vec<Square>,
}

impl<'a> Best<'a> {
    fn offer(&mut self, path: Vec<Square>) {
        let tour = self.attempt(path);
        let cost = match self.objective {
            Objective::Turns => tour.turns_as(self.problem.closed),
            Objective::Crossings => tour.crossings_as(self.problem.closed),
        };
        if let Some(cost) = cost.filter(|&cost| cost < self.cost) {
            self.cost = cost;
            self.path = tour.path().to_vec();
        }
    }

    fn attempt(&self, path: Vec<Square>) -> Attempt {
        Attempt::from_path(self.problem.shape.clone(), path).expect("the board can be drawn")
    }

    /// Returns whether every tour has been seen.
    fn improve(&mut self, drawing: Drawing<'_>, meter: &mut Meter<'_>) -> Result<bool, Stopped> {
        if let Some(border) = Border::new(self.problem) {
            let before = self.cost;
            border.anneal(self.objective, drawing.clone(), meter, &mut |path| {
                self.offer(path)
            })?;
            if self.cost < before {
                return Ok(false);
            }
        }
        let problem = self.problem;
        let graph = Graph::listed(self.problem.shape, meter)?.into();
        let path = self.reversible_path(&graph, meter)?;
        let allowance = if path.is_some() { LISTING } else { u64::MAX };
        let list = |meter: &mut Meter<'_>| {
            cases::list(problem, meter, &mut |path| {
                self.offer(path);
                if self.cost == 0 {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            })
        };
        let (None, Some(path)) = (meter.within(allowance, list)?, path) else {
            return Ok(true);
        };
        let Problem { closed, seed, .. } = problem;
        let annealed = match self.objective {
            Objective::Turns => Annealing::new(
                Turns::new(path.reduction(), problem.shape, &[]),
                path,
                closed,
                seed,
            )
            .run(meter),
            Objective::Crossings => Annealing::new(
                Crossings::new(path.reduction(), drawing),
                path,
                closed,
                seed,
            )
            .run(meter),
        };
        if let Some(tour) = problem
            .task(&graph)
            .numberings(annealed.ok_or(Stopped)?)
            .first()
        {
            self.offer(graph.squares(tour));
        }
        Ok(false)
    }

    /// The present tour, ready for end-reversals. Those keep no givens and no sums.
    fn reversible_path(
        &self,
        graph: &Arc<Graph>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<HamiltonianPath>, Stopped> {
        let problem = self.problem;
        let task = self.problem.task(graph);
        let required = task.required_edges();
        let ends: Vec<_> = task.ends().collect();
        let reductions = if problem.can_fold() {
            let tour = self.attempt(self.path.clone());
            let motions = problem
                .motions()
                .into_iter()
                .filter(|motion| motion.keeps(&tour, problem.closed));
            motions
                .map(|motion| problem.folds(graph, motion, meter))
                .collect::<Result<Vec<_>, _>>()?
                .concat()
        } else if problem.is_about_ends() {
            let ends = Some(&ends[..]).filter(|ends| !problem.closed && !ends.is_empty());
            vec![Reduction::whole(graph, ends, &required)]
        } else {
            Vec::new()
        };
        let tour: Vec<_> = self.path.iter().map(|&square| graph.node(square)).collect();
        Ok(reductions
            .into_iter()
            .find_map(|reduction| HamiltonianPath::new(reduction, &tour)))
    }
}
