//! For a hard puzzle on a small board: a plain search whose every step is cheap.
//!
//! It keeps no 2-factor. Before each decision it copies the whole propagator, so there is nothing to undo. A
//! conflict then costs a few microseconds, far less than a SAT solver pays to learn from it.
//!
//! It branches where conflicts have been, which is known as *dom/wdeg*, or conflict-history search. Its constants
//! were tuned on the hard puzzles of `make bench`.

#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use fastrand::Rng;
use graph::Node;
use progress::{Meter, Outcome, Schedule, Stopped};

use super::propagator::{Conflict, Propagator};
use crate::search::task::Edge;
use crate::visit::{Listed, Visit};

/// The conflicts that each short run may meet. The short runs only find out where the conflicts are, so
/// that the last run, which has no limit, makes its first decisions there.
const RUNS: Schedule = Schedule::new(50, 2.0);
const SHORT_RUNS: usize = 5;

/// Each conflict adds so many times the weight of the one before, so that the last thousand or so count most.
const INCREMENT_GROWTH: f32 = 1.001;

/// The share of a conflict's weight that the neighbours of its node get. They took part in it too.
const NEIGHBOUR_SHARE: f32 = 0.5;

/// Past this increment the weights are scaled down, well before an `f32` would lose the old ones. None
/// is let fall below the least weight, so that a node without conflicts can still be chosen.
const GREATEST_INCREMENT: f32 = 1e6;
const LEAST_WEIGHT: f32 = 1e-3;

/// Added to a node's number of steps when nodes are compared, so that its edges matter more than its steps.
const STEP_COUNT_OFFSET: usize = 3;

/// What a decision costs on the meter, in proportion to its time.
const STEPS_PER_DECISION: usize = 5;

pub(super) struct SmallSearch<'a, const WORDS: usize> {
    initial: &'a Propagator<WORDS>,
    /// For each node, how often a conflict has shown there. Recent conflicts count most.
    conflict_weight: Vec<f32>,
    /// What the next conflict adds to a weight.
    increment: f32,
    /// Before the present run is given up.
    conflicts_left: u64,
    /// Room for a number per node.
    urgency: Vec<f32>,
}

/// Why a run ended before it had seen everything.
enum Halt {
    Restart,
    ByVisitor,
    ByMeter,
}

impl<'a, const WORDS: usize> SmallSearch<'a, WORDS> {
    pub(super) fn new(initial: &'a Propagator<WORDS>, seed: Option<u64>) -> Self {
        let mut random = seed.map(Rng::with_seed);
        let first_weight = |_| 1.0 + random.as_mut().map_or(0.0, Rng::f32);
        Self {
            initial,
            conflict_weight: (0..initial.bound()).map(first_weight).collect(),
            increment: 1.0,
            conflicts_left: 0,
            urgency: vec![0.0; initial.bound()],
        }
    }

    /// Hands over every solution as a path or a cycle, some more than once, until `visit` breaks.
    pub(super) fn list(&mut self, meter: &mut Meter<'_>, visit: Visit<'_, Node>) -> Listed {
        let ended = RUNS.repeat(|run| {
            self.conflicts_left = if run.round < SHORT_RUNS {
                run.budget
            } else {
                u64::MAX
            };
            match self.explore(self.initial.clone(), meter, visit) {
                Ok(()) => Ok(Outcome::Answer(ControlFlow::Continue(()))),
                Err(Halt::ByVisitor) => Ok(Outcome::Answer(ControlFlow::Break(()))),
                Err(Halt::Restart) => Ok(Outcome::Unfinished),
                Err(Halt::ByMeter) => Err(Stopped),
            }
        })?;
        Ok(ended.expect("this search never withdraws"))
    }

    /// Explores the solutions with some edge, then goes on without that edge, and so on.
    fn explore(
        &mut self,
        mut propagator: Propagator<WORDS>,
        meter: &mut Meter<'_>,
        visit: Visit<'_, Node>,
    ) -> Result<(), Halt> {
        loop {
            meter
                .spend(STEPS_PER_DECISION)
                .map_err(|Stopped| Halt::ByMeter)?;
            if let Err(conflict) = propagator.propagate() {
                self.note_conflict(&conflict, &propagator);
                self.conflicts_left = self.conflicts_left.checked_sub(1).ok_or(Halt::Restart)?;
                return Ok(());
            }
            let Some(edge) = self.best_edge(&propagator) else {
                let is_broken_off = tour_of(&propagator).is_some_and(|tour| visit(tour).is_break());
                return if is_broken_off {
                    Err(Halt::ByVisitor)
                } else {
                    Ok(())
                };
            };
            let mut with_edge = propagator.clone();
            with_edge.fix(edge);
            self.explore(with_edge, meter, visit)?;
            propagator.rule_out(edge);
        }
    }

    /// The edge to branch on: between nodes that have few choices and many conflicts. `None` if all are decided.
    fn best_edge(&mut self, propagator: &Propagator<WORDS>) -> Option<Edge> {
        let edges = propagator.edges();
        let mut greatest_urgency = 0.0_f32;
        for &node in propagator.nodes() {
            let edge_count = edges.undecided(node).len();
            let urgency = &mut self.urgency[node as usize];
            *urgency = 0.0;
            if edge_count > 0 {
                let choices = edge_count.pow(2) * (propagator.step_count(node) + STEP_COUNT_OFFSET);
                *urgency = self.conflict_weight[node as usize] / choices as f32;
                greatest_urgency = greatest_urgency.max(*urgency);
            }
        }

        // An edge scores the product of its ends' urgencies. Most nodes cannot win with any partner.
        let mut best = None;
        let mut best_score = -1.0;
        for &node in propagator.nodes() {
            let urgency = self.urgency[node as usize];
            if urgency * greatest_urgency <= best_score {
                continue;
            }
            for &other in edges.undecided(node) {
                let score = urgency * self.urgency[other as usize];
                if score > best_score {
                    best = Some([node, other]);
                    best_score = score;
                }
            }
        }
        best
    }

    fn note_conflict(&mut self, conflict: &Conflict, propagator: &Propagator<WORDS>) {
        if let Conflict::AtNode(node) = *conflict {
            self.conflict_weight[node as usize] += self.increment;
            for &neighbour in propagator.edges().all(node) {
                self.conflict_weight[neighbour as usize] += self.increment * NEIGHBOUR_SHARE;
            }
        }
        self.increment *= INCREMENT_GROWTH;
        if self.increment > GREATEST_INCREMENT {
            for weight in &mut self.conflict_weight {
                *weight = (*weight / self.increment).max(LEAST_WEIGHT);
            }
            self.increment = 1.0;
        }
    }
}

/// The nodes in order, once all edges are decided. `None` unless the edges are in one piece.
fn tour_of<const WORDS: usize>(propagator: &Propagator<WORDS>) -> Option<Vec<Node>> {
    let edges = propagator.edges();
    let nodes = propagator.nodes();
    let mates = |node| {
        edges
            .fixed(node)
            .iter()
            .copied()
            .filter(|&mate| !edges.is_hub(mate))
    };
    let end = nodes.iter().find(|&&node| mates(node).count() < 2);
    let tour: Vec<_> = graph::follow(*end.or(nodes.first())?, mates).collect();
    (tour.len() == nodes.len()).then_some(tour)
}
