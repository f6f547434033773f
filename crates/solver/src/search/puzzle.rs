//! Every solution of a puzzle: a tour in which some nodes have given steps.
//!
//! This is the search of [`branching`](super::branching), with a [`Propagator`] beside it that keeps the steps at which the
//! piece could still be on each node. The propagator rules out edges that fit no steps, and the 2-factor
//! rules out others. Together they solve most puzzles with few conflicts. If the conflicts go on, two other methods are called in:
//!
//! 1. The [`small`] search uses the propagator alone, and so meets conflicts far more cheaply.
//! 2. A [`sat`] solver learns from its conflicts. It finds each solution first, and the search then follows it.

mod propagator;
mod sat;
mod small;
mod step_set;
mod sums;
mod waypoints;

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use fastrand::Rng;
use graph::Node;

use super::branching::{Decision, Restarts, Search};
use super::state::State;
use super::stop::Stop;
use super::task::{Edge, Task};
use crate::visit::Visit;
use propagator::Propagator;
use sat::SatModel;
use small::SmallSearch;

/// The conflicts in a row after which the small search is tried. It costs little to set up.
const CONFLICTS_BEFORE_SMALL_SEARCH: usize = 2;

/// The steps that the small search gets, which take a second or two. A puzzle that needs more is one on
/// which learning pays.
const SMALL_SEARCH_STEPS: u64 = 1_500_000;

/// The conflicts in a row after which the SAT solver is called in. Its formula takes as long to build as
/// some tens of conflicts do.
const CONFLICTS_BEFORE_SAT: usize = 30;

/// The small search starts afresh, so the tours that are listed must be remembered. A puzzle with more
/// solutions than this is loose enough to do without that search.
const MOST_REMEMBERED: usize = 1000;

/// The share of its conflict weight that a node keeps at each conflict, as in a SAT solver's VSIDS heuristic.
/// The last fifty conflicts or so then decide where to branch.
const WEIGHT_DECAY: f32 = 0.98;

/// With a seed, so much chance is added to a neighbour's number of edges when one is chosen. For a knight,
/// any neighbour can then be the first.
const CHANCE_IN_EDGES: u64 = 8;

/// A revision of a node takes about a step's time for so many words of its set.
const WORDS_PER_STEP: usize = 8;

/// Returns `Ok` if `visit` breaks. When all solutions have been listed, it ends with a conflict.
pub(super) fn list(
    search: &mut Search<'_, '_>,
    task: &Task<'_>,
    visit: Visit<'_, Node>,
) -> Result<(), Stop> {
    // The last size is enough for the largest puzzle.
    match propagator::words_needed(&search.state) {
        ..=1 => Puzzle::<1>::new(search, task)?.list(visit),
        2..=4 => Puzzle::<4>::new(search, task)?.list(visit),
        5..=16 => Puzzle::<16>::new(search, task)?.list(visit),
        _ => Puzzle::<80>::new(search, task)?.list(visit),
    }
}

struct Puzzle<'p, 'a, 'w, const WORDS: usize> {
    search: &'p mut Search<'a, 'w>,
    task: &'p Task<'p>,
    decisions: Vec<Decision>,
    propagator: Propagator<WORDS>,
    /// The propagator as it was before any decision.
    initial: Propagator<WORDS>,
    /// For each node, how often a decision there has failed. Recent conflicts count most.
    conflict_weight: Vec<f32>,
    conflicts_since_solution: usize,
    random: Option<Rng>,
    /// The solutions that were listed before the small search, or by it.
    remembered: BTreeSet<Vec<Node>>,
    may_try_small_search: bool,
    may_call_sat: bool,
    sat: Option<SatModel>,
}

impl<'p, 'a, 'w, const WORDS: usize> Puzzle<'p, 'a, 'w, WORDS> {
    fn new(search: &'p mut Search<'a, 'w>, task: &'p Task<'p>) -> Result<Self, Stop> {
        let mut propagator = Propagator::new(&search.state, task);
        narrow(search, task, &mut propagator)?;
        // The other two methods know nothing of sums, images and waypoints.
        let has_only_givens =
            task.lines.is_empty() && task.motion.is_none() && task.waypoints.is_empty();
        Ok(Self {
            conflict_weight: vec![0.0; search.state.len()],
            search,
            task,
            decisions: Vec::new(),
            initial: propagator.clone(),
            propagator,
            conflicts_since_solution: 0,
            random: task.seed.map(Rng::with_seed),
            remembered: BTreeSet::new(),
            may_try_small_search: has_only_givens && WORDS == 1,
            may_call_sat: has_only_givens,
            sat: None,
        })
    }

    fn list(mut self, visit: Visit<'_, Node>) -> Result<(), Stop> {
        let mut restarts = Some(Restarts::new());
        loop {
            let mut outcome = self.decide_all_edges();
            match (&outcome, self.decisions.last()) {
                (Ok(()), _) => {
                    if self.hand_over_solution(visit).is_break() {
                        return Ok(());
                    }
                    // The next solution is sought as if this one had failed. A restart would list it again.
                    outcome = Err(Stop::Conflict);
                    restarts = None;
                }
                (Err(Stop::Conflict), Some(&Decision { edge, .. })) => {
                    self.note_conflict(edge);
                    if self.try_small_search(visit)?.is_break() {
                        return Ok(());
                    }
                    if self.call_in_sat() && restarts.is_some() {
                        self.search.take_back_all(&mut self.decisions);
                        outcome = self.search.repair();
                    }
                }
                (Err(_), _) => {}
            }
            let conflicts = self.search.backtrack(outcome, &mut self.decisions)?;
            if restarts
                .as_mut()
                .is_some_and(|restarts| restarts.count(conflicts))
            {
                self.search.take_back_all(&mut self.decisions);
            }
        }
    }

    /// Makes decisions until every edge is decided, or there is a conflict.
    fn decide_all_edges(&mut self) -> Result<(), Stop> {
        // The propagator cannot undo, so it follows the search's decisions again from the start.
        self.propagator.clone_from(&self.initial);
        narrow(self.search, self.task, &mut self.propagator)?;

        let mut advice = match &mut self.sat {
            Some(sat) if self.conflicts_since_solution > CONFLICTS_BEFORE_SAT => sat.solution(
                &self.search.state,
                self.decisions.is_empty(),
                self.search.meter,
            )?,
            _ => Vec::new(),
        };
        while let Some(best @ [node, _]) = self.best_edge() {
            advice.retain(|&edge| self.search.state.is_undecided(edge));
            let advised = advice
                .iter()
                .find(|edge| edge.contains(&node))
                .or(advice.first());
            self.search
                .decide(advised.copied().unwrap_or(best), &mut self.decisions)?;
            narrow(self.search, self.task, &mut self.propagator)?;
        }
        Ok(())
    }

    /// The edge to branch on, or `None` if every edge is decided. It leads from a node that has few edges,
    /// a known step or many conflicts, to its neighbour with the fewest edges.
    fn best_edge(&mut self) -> Option<Edge> {
        let state = &self.search.state;
        let freedom = |node| {
            let step_factor = if self.propagator.has_one_step(node) {
                1
            } else {
                2
            };
            let choices = state.undecided_count(node).pow(2) * step_factor;
            choices as f32 / (1.0 + self.conflict_weight[node as usize])
        };
        let (_, node) = state
            .nodes()
            .filter(|&node| state.edges_needed(node) > 0 && !state.is_hub(node))
            .map(|node| (freedom(node), node))
            .min_by(|a, b| a.0.total_cmp(&b.0))?;

        let mut chance = || {
            self.random
                .as_mut()
                .map_or(0, |random| random.u64(..CHANCE_IN_EDGES) as usize)
        };
        let other = state
            .neighbours(node)
            .min_by_key(|&other| state.undecided_count(other) + chance())?;
        Some([node, other])
    }

    fn hand_over_solution(&mut self, visit: Visit<'_, Node>) -> ControlFlow<()> {
        self.conflicts_since_solution = 0;
        for tour in self.task.numberings(self.search.state.tour(self.task)) {
            if self.remembered.contains(&tour) {
                continue;
            }
            self.may_try_small_search &= self.remembered.len() < MOST_REMEMBERED;
            if self.may_try_small_search {
                self.remembered.insert(tour.clone());
            }
            visit(tour)?;
        }
        ControlFlow::Continue(())
    }

    fn note_conflict(&mut self, edge: Edge) {
        self.conflicts_since_solution += 1;
        for weight in &mut self.conflict_weight {
            *weight *= WEIGHT_DECAY;
        }
        for node in edge {
            self.conflict_weight[node as usize] += 1.0;
        }
    }

    /// Lists what the small search finds, if that is due. If it has seen every solution, that is a conflict.
    fn try_small_search(&mut self, visit: Visit<'_, Node>) -> Result<ControlFlow<()>, Stop> {
        if !self.may_try_small_search
            || self.conflicts_since_solution <= CONFLICTS_BEFORE_SMALL_SEARCH
        {
            return Ok(ControlFlow::Continue(()));
        }
        self.may_try_small_search = false;

        let mut visitor_says = ControlFlow::Continue(());
        let visit_if_new: Visit<'_, Node> = &mut |path| {
            for tour in self.task.numberings(path) {
                if self.remembered.insert(tour.clone()) {
                    visitor_says = visit(tour);
                    visitor_says?;
                }
            }
            if self.remembered.len() < MOST_REMEMBERED {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        let mut small = SmallSearch::new(&self.initial, self.task.seed);
        match self
            .search
            .meter
            .within(SMALL_SEARCH_STEPS, |meter| small.list(meter, visit_if_new))?
        {
            Some(ControlFlow::Continue(())) => Err(Stop::Conflict),
            Some(ControlFlow::Break(())) | None => Ok(visitor_says),
        }
    }

    /// Sets up the SAT solver, if that is due. Returns whether it was.
    fn call_in_sat(&mut self) -> bool {
        let is_due = self.may_call_sat && self.conflicts_since_solution > CONFLICTS_BEFORE_SAT;
        if is_due {
            self.may_call_sat = false;
            self.sat = SatModel::new(&self.initial.possibilities(), self.task.closed);
        }
        is_due
    }
}

/// Passes decided edges back and forth between the search and the propagator, until neither learns more.
fn narrow<const WORDS: usize>(
    search: &mut Search<'_, '_>,
    task: &Task<'_>,
    propagator: &mut Propagator<WORDS>,
) -> Result<(), Stop> {
    loop {
        search.meter.spend(search.state.len())?;
        let before = search.state.mark();
        copy_decisions_to_images(&mut search.state, task)?;
        waypoints::propagate(&mut search.state, task)?;
        if search.state.mark() == before {
            propagator.copy_edges_from(&search.state);
            while propagator.has_work() {
                let revisions = propagator.run_one_round().map_err(|_| Stop::Conflict)?;
                search.meter.spend(revisions * WORDS / WORDS_PER_STEP)?;
                if !propagator.has_work() {
                    sums::propagate(&task.lines, propagator)?;
                }
            }
            propagator.copy_edges_to(&mut search.state);
        }
        if search.state.mark() == before {
            return Ok(());
        }
        search.repair()?;
    }
}

/// For a symmetric figure: decides each edge as its image is decided.
fn copy_decisions_to_images(state: &mut State<'_>, task: &Task<'_>) -> Result<(), Stop> {
    let Some(motion) = task.motion else {
        return Ok(());
    };
    for edge in task.graph.edges() {
        let image = edge.map(|node| task.graph.image(motion, node));
        if state.is_undecided(image) {
            continue;
        }
        let is_image_used = state.are_mates(image);
        if !state.is_undecided(edge) {
            if state.are_mates(edge) != is_image_used {
                return Err(Stop::Conflict);
            }
        } else if is_image_used {
            state.fix(edge)?;
        } else {
            state.rule_out(edge);
        }
    }
    Ok(())
}
