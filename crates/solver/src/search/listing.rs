//! Every tour, once.
//!
//! The search branches on edges: the tours with an edge, then those without. Memory holds only the
//! decisions on the way to the present tour. Without givens, a tour is found first and its edges
//! are the decisions, so no branch is entered that has none. With givens, [`steps`](super::steps)
//! narrows the choices and picks the edge; if that keeps failing, a [quicker search](super::small) has a
//! try, and then a [SAT solver](super::sat) finds each tour first.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use graph::Node;
use progress::{Meter, Stopped};

use super::sat::SatModel;
use super::small::SmallSearch;
use super::state::Edge;
use super::steps::{Domains, Steps};
use super::{Restarts, Search, Stop};
use crate::search::Task;

pub(crate) type Visit<'a, T> = &'a mut dyn FnMut(Vec<T>) -> ControlFlow<()>;

/// The dead ends in a row after which the search of a small board is tried, and the SAT solver.
const FEW_FAILURES: usize = 2;
const MOST_FAILURES: usize = 30;

/// The steps that the search of a small board gets: a second or two.
const SMALL_SEARCH_STEPS: u64 = 1_500_000;

/// It begins afresh, so the tours that are listed must be remembered. Past so many, it is not used.
const MOST_REMEMBERED: usize = 1000;

/// The search of a puzzle.
struct Puzzle {
    steps: Steps,
    /// Kept until the SAT solver is needed.
    domains: Option<Domains>,
    sat: Option<SatModel>,
    /// Since the last tour.
    failures: usize,
    /// The tours that were listed while the search of a small board was still to come, or by it.
    remembered: BTreeSet<Vec<Node>>,
    may_search_small: bool,
}

impl Puzzle {
    /// Whether a tour has yet to be listed.
    fn is_new(&mut self, tour: &[Node]) -> bool {
        self.may_search_small &= self.remembered.len() < MOST_REMEMBERED;
        if self.may_search_small {
            self.remembered.insert(tour.to_vec())
        } else {
            !self.remembered.contains(tour)
        }
    }

    /// Lists what the search of a small board finds, if that is due. Returns whether `visit` broke, unless
    /// tours may be left.
    fn list_if_small(
        &mut self,
        task: &Task<'_>,
        meter: &mut Meter<'_>,
        visit: Visit<'_, Node>,
    ) -> Result<Option<ControlFlow<()>>, Stopped> {
        let is_due = self.failures > FEW_FAILURES && std::mem::take(&mut self.may_search_small);
        let domains = self.domains.as_ref().filter(|_| is_due);
        let Some(mut search) = domains.and_then(|domains| SmallSearch::new(domains, task.seed))
        else {
            return Ok(None);
        };
        let remembered = &mut self.remembered;
        let mut is_full = false;
        let visit: Visit<'_, Node> = &mut |path| {
            let mut tours = task
                .numberings(path)
                .into_iter()
                .filter(|tour| remembered.insert(tour.clone()));
            tours.try_for_each(&mut *visit)?;
            is_full = remembered.len() >= MOST_REMEMBERED;
            if is_full {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        Ok(meter
            .within(SMALL_SEARCH_STEPS, |meter| search.list(meter, visit))?
            .filter(|_| !is_full))
    }

    /// Calls in the SAT solver, if that is due. Returns whether it was.
    fn turns_hard(&mut self) -> bool {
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
        let mut puzzle = (!task.givens.is_empty())
            .then(|| self.puzzle(task))
            .transpose()?;
        let mut decisions = Vec::new();
        // Once a tour has been listed, a fresh start would list it again.
        let mut restarts = Some(Restarts::new());
        loop {
            let mut outcome = match &mut puzzle {
                Some(puzzle) => self.follow_givens(puzzle, task, &mut decisions),
                None => self
                    .solve()
                    .and_then(|()| self.fix_the_two_factor(&mut decisions)),
            };
            if outcome.is_ok() {
                for tour in task.numberings(self.state.tour(task)) {
                    if puzzle.as_mut().is_none_or(|puzzle| puzzle.is_new(&tour))
                        && visit(tour).is_break()
                    {
                        return Ok(());
                    }
                }
                outcome = Err(Stop::Conflict);
                restarts = None;
                if let Some(puzzle) = &mut puzzle {
                    puzzle.failures = 0;
                }
            } else if let (Some(puzzle), Some(&(edge, _)), Err(Stop::Conflict)) =
                (&mut puzzle, decisions.last(), &outcome)
            {
                puzzle.steps.blame(edge);
                puzzle.failures += 1;
                if let Some(ended) = puzzle.list_if_small(task, self.meter, visit)? {
                    return ended.break_value().ok_or(Stop::Conflict);
                }
                if puzzle.turns_hard() && restarts.is_some() {
                    self.take_back(&mut decisions);
                    outcome = self.repair();
                }
            }
            let conflicts = self.backtrack(outcome, &mut decisions)?;
            if restarts
                .as_mut()
                .is_some_and(|restarts| restarts.is_due(conflicts))
            {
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
        // The other searches know nothing of sums and images.
        let domains =
            (task.sums.is_none() && task.motion.is_none()).then(|| steps.domains(&self.state));
        let may_search_small = domains.is_some();
        Ok(Puzzle {
            steps,
            domains,
            may_search_small,
            sat: None,
            failures: 0,
            remembered: BTreeSet::new(),
        })
    }

    /// Decides edges until all are fixed.
    fn follow_givens(
        &mut self,
        Puzzle {
            steps,
            sat,
            failures,
            ..
        }: &mut Puzzle,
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
            let near = advice
                .iter()
                .find(|edge| edge.contains(&best[0]))
                .or(advice.first());
            self.decide(near.copied().unwrap_or(best), decisions)?;
            self.narrow(steps, task)?;
        }
        Ok(())
    }

    pub(super) fn narrow(&mut self, steps: &mut Steps, task: &Task<'_>) -> Result<(), Stop> {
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
        let (Some(motion), state) = (task.motion, &mut self.state) else {
            return Ok(false);
        };
        let mark = state.mark();
        let graph = task.graph;
        for from in graph.nodes() {
            for edge in graph
                .neighbours(from)
                .filter(|&to| to > from)
                .map(|to| [from, to])
            {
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
