//! Every tour, once.
//!
//! The search branches on edges: the tours with an edge, then those without. Memory holds only the
//! decisions on the way to the present tour. Without givens, a tour is found first and its edges
//! are the decisions, so no branch is entered that has none. With givens, [`steps`](super::steps)
//! narrows the choices and picks the edge; if that keeps failing, a [SAT solver](super::sat) finds
//! the tour first.

use std::ops::ControlFlow;

use graph::Node;
use progress::Stopped;

use super::sat::{Domains, SatModel};
use super::state::Edge;
use super::steps::Steps;
use super::{Restarts, Search, Stop};
use crate::search::Task;

pub(crate) type Visit<'a, T> = &'a mut dyn FnMut(Vec<T>) -> ControlFlow<()>;

/// The dead ends in a row after which a puzzle counts as hard.
const MOST_FAILURES: usize = 30;

/// The search of a puzzle.
struct Puzzle {
    steps: Steps,
    /// Kept until the SAT solver is needed.
    domains: Option<Domains>,
    sat: Option<SatModel>,
    /// Since the last tour.
    failures: usize,
}

impl Puzzle {
    /// Notes a dead end. Returns whether it is the one that calls in the SAT solver.
    fn note_failure(&mut self, edge: Edge) -> bool {
        self.steps.blame(edge);
        self.failures += 1;
        let Some(domains) = self.domains.take_if(|_| self.failures > MOST_FAILURES) else {
            return false;
        };
        self.sat = SatModel::new(&domains);
        true
    }
}

/// The first tour of a listing.
pub(crate) fn first<T>(
    list: impl FnOnce(Visit<'_, T>) -> Result<ControlFlow<()>, Stopped>,
) -> Result<Option<Vec<T>>, Stopped> {
    let mut tour = None;
    let _ = list(&mut |path| {
        tour = Some(path);
        ControlFlow::Break(())
    })?;
    Ok(tour)
}

impl Search<'_, '_> {
    /// Ends with a conflict when all tours have been listed, and with `Ok` if `visit` breaks.
    pub(super) fn list(&mut self, task: &Task<'_>, visit: Visit<'_, Node>) -> Result<(), Stop> {
        let mut puzzle = (!task.givens.is_empty()).then(|| self.puzzle(task)).transpose()?;
        let mut decisions = Vec::new();
        // Once a tour has been listed, a fresh start would list it again.
        let mut restarts = Some(Restarts::new());
        loop {
            let mut outcome = match &mut puzzle {
                Some(puzzle) => self.follow_givens(puzzle, task, &mut decisions),
                None => self.solve().and_then(|()| self.fix_the_two_factor(&mut decisions)),
            };
            if outcome.is_ok() {
                for tour in task.numberings(self.state.tour(task)) {
                    if visit(tour).is_break() {
                        return Ok(());
                    }
                }
                (outcome, restarts) = (Err(Stop::Conflict), None);
                if let Some(puzzle) = &mut puzzle {
                    puzzle.failures = 0;
                }
            } else if let (Some(puzzle), Some(&(edge, _))) = (&mut puzzle, decisions.last()) {
                let has_turned_hard = puzzle.note_failure(edge);
                if has_turned_hard && restarts.is_some() && matches!(outcome, Err(Stop::Conflict)) {
                    self.take_back(&mut decisions);
                    outcome = self.repair();
                }
            }
            let conflicts = self.backtrack(outcome, &mut decisions)?;
            if restarts.as_mut().is_some_and(|restarts| restarts.is_due(conflicts)) {
                self.take_back(&mut decisions);
            }
        }
    }

    fn fix_the_two_factor(&mut self, decisions: &mut Vec<(Edge, usize)>) -> Result<(), Stop> {
        for node in 0..self.state.len() as u32 {
            for mate in self.state.mates(node) {
                if self.state.need(node) > 0 && self.state.is_undecided([node, mate]) {
                    self.decide([node, mate], decisions)?;
                }
            }
        }
        Ok(())
    }

    fn puzzle(&mut self, task: &Task<'_>) -> Result<Puzzle, Stop> {
        let mut steps = Steps::new(&self.state, task);
        self.narrow(&mut steps, task)?;
        // The SAT solver knows nothing of sums and images.
        let domains =
            (task.sums.is_none() && task.motion.is_none()).then(|| steps.domains(&self.state));
        Ok(Puzzle { steps, domains, sat: None, failures: 0 })
    }

    /// Decides edges until all are fixed.
    fn follow_givens(
        &mut self,
        Puzzle { steps, sat, failures, .. }: &mut Puzzle,
        task: &Task<'_>,
        decisions: &mut Vec<(Edge, usize)>,
    ) -> Result<(), Stop> {
        steps.forget();
        self.narrow(steps, task)?;
        let mut advice = match sat.as_mut().filter(|_| *failures > MOST_FAILURES) {
            Some(sat) => sat.solution(&self.state, decisions.is_empty(), self.meter)?,
            None => Vec::new(),
        };
        while let Some(best) = steps.best_edge(&self.state) {
            advice.retain(|&edge| self.state.is_undecided(edge));
            let near = advice.iter().find(|edge| edge.contains(&best[0])).or(advice.first());
            self.decide(near.copied().unwrap_or(best), decisions)?;
            self.narrow(steps, task)?;
        }
        Ok(())
    }

    fn narrow(&mut self, steps: &mut Steps, task: &Task<'_>) -> Result<(), Stop> {
        loop {
            self.meter.spend(self.state.len())?;
            if !self.copy_to_images(task)? && !steps.narrow(&mut self.state, self.meter)? {
                return Ok(());
            }
            self.repair()?;
        }
    }

    /// For a symmetric figure: decides each edge as its image is decided. Returns whether there
    /// was one.
    fn copy_to_images(&mut self, task: &Task<'_>) -> Result<bool, Stop> {
        let (Some(motion), state) = (task.motion, &mut self.state) else { return Ok(false) };
        let (mark, graph) = (state.mark(), task.graph);
        for from in graph.nodes() {
            for edge in graph.neighbours(from).filter(|&to| to > from).map(|to| [from, to]) {
                let image = edge.map(|node| graph.image(motion, node));
                match (state.is_undecided(edge), state.is_undecided(image)) {
                    (true, false) if state.are_mates(image) => state.fix(edge)?,
                    (true, false) => state.rule_out(edge),
                    (false, false) if state.are_mates(edge) != state.are_mates(image) => {
                        return Err(Stop::Conflict);
                    }
                    _ => {}
                }
            }
        }
        Ok(state.mark() > mark)
    }
}
