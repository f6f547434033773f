//! The tour with the fewest turns or crossings that can be found.
//!
//! Where there are few tours, all are listed, which proves the least. Elsewhere a tour is improved by
//! [`annealing`]. On a large rectangle only the [`border`] is annealed.

mod annealing;
mod border;
mod cost;
mod noise;
mod worm;

use std::ops::ControlFlow;
use std::sync::Arc;

use geometry::{Attempt, Drawing, Question, Square, Walk};
use graph::{Graph, HamiltonianPath, Node, Reduction};
use progress::{Meter, Stopped, Watch};

use solver::parts::{Problem, list_paths};
use solver::{Answer, Tour};

use crate::error::Error;
use crate::magic::solve_magic;
use annealing::Annealing;
use border::Border;
pub use cost::Objective;
use cost::{Crossings, Turns};

/// The steps that a listing may take before annealing takes over. They cover some ten thousand tours, such as the
/// closed ones of 6x6, in a small part of the default time.
const LISTING_STEPS: u64 = 2_000_000;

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
    let first = match solve_magic(question, seed, &mut meter.watch())? {
        Answer::Yes(tour) => tour.squares().collect(),
        Answer::No(reason) => return Ok(Answer::No(reason)),
    };
    let simplified = question.without_runs();
    let problem = Problem::new(&simplified.question, seed)?;
    let mut best = Best {
        problem,
        objective,
        cost: u64::MAX,
        path: Vec::new(),
    };
    best.offer(simplified.own_numbering(first));
    let is_least = best.improve(drawing, meter) == Ok(true) || best.cost == 0;
    let tour = Tour::whole(question.shape().clone(), simplified.renumbered(best.path));
    Ok(Answer::Yes(Fewest {
        tour,
        cost: best.cost,
        is_least,
    }))
}

/// The best tour so far.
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
            let cost_before = self.cost;
            border.anneal(self.objective, drawing.clone(), meter, &mut |path| {
                self.offer(path)
            })?;
            if self.cost < cost_before {
                return Ok(false);
            }
        }

        let graph = Arc::new(Graph::listed(self.problem.shape, meter)?);
        let Some(path) = self.reversible_path(&graph, meter)? else {
            self.offer_every_tour(meter)?;
            return Ok(true);
        };
        if meter
            .within(LISTING_STEPS, |meter| self.offer_every_tour(meter))?
            .is_some()
        {
            return Ok(true);
        }
        let annealed = self.anneal(path, drawing, meter).ok_or(Stopped)?;
        if let Some(tour) = self.problem.task(&graph).numberings(annealed).first() {
            self.offer(graph.squares(tour));
        }
        Ok(false)
    }

    fn offer_every_tour(&mut self, meter: &mut Meter<'_>) -> Result<(), Stopped> {
        let _ = list_paths(self.problem, meter, &mut |path| {
            self.offer(path);
            if self.cost == 0 {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })?;
        Ok(())
    }

    fn anneal(
        &self,
        path: HamiltonianPath,
        drawing: Drawing<'_>,
        meter: &mut Meter<'_>,
    ) -> Option<Vec<Node>> {
        let Problem {
            shape,
            closed,
            seed,
            ..
        } = self.problem;
        match self.objective {
            Objective::Turns => {
                let turns = Turns::new(path.reduction(), shape, &[]);
                Annealing::new(turns, path, closed, seed).run(meter)
            }
            Objective::Crossings => {
                let crossings = Crossings::new(path.reduction(), drawing);
                Annealing::new(crossings, path, closed, seed).run(meter)
            }
        }
    }

    /// The best tour so far, ready for end-reversals. `None` if it has givens or sums, which those would not keep.
    fn reversible_path(
        &self,
        graph: &Arc<Graph>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<HamiltonianPath>, Stopped> {
        let problem = self.problem;
        let mut reductions = Vec::new();
        if problem.can_fold() {
            let tour = self.attempt(self.path.clone());
            for motion in problem
                .motions()
                .into_iter()
                .filter(|motion| motion.keeps(&tour, problem.closed))
            {
                reductions.extend(problem.folds(graph, motion, meter)?);
            }
        } else if problem.is_about_moves() {
            // A path with free ends needs no hub, since the annealing works on paths anyway.
            let task = problem.task(graph);
            let ends: Vec<_> = task.ends().collect();
            let fixed_ends = (!problem.closed && !ends.is_empty()).then_some(&ends[..]);
            reductions.push(Reduction::whole(graph, fixed_ends, &task.required_edges()));
        }
        let tour: Vec<_> = self.path.iter().map(|&square| graph.node(square)).collect();
        Ok(reductions
            .into_iter()
            .find_map(|reduction| HamiltonianPath::new(reduction, &tour)))
    }
}
