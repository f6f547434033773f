//! The complete search, on any graph.
//!
//! A tour gives every node two edges; an open one gets those at its ends from a hub. Any choice of two
//! edges per node is a *2-factor*. It falls into cycles, and a tour is a 2-factor of one cycle.
//! 2-factors are easy to find, so the search works on them:
//!
//! 1. [`state`] propagates every decision: a node with two edges left needs both.
//! 2. [`flow`] finds a 2-factor, and [`matcher`] keeps it whole. If there is none, there is no tour.
//! 3. [`cycles`] joins cycles that run side by side.
//! 4. Each cycle left over is *probed*: one edge out of it is forced for a moment, and the 2-factor
//!    is repaired. If that fails, the edge is ruled out. Steps 3 and 4 alone solve nearly every board.
//! 5. When they stall, [`filter`] rules out the edges that are in no 2-factor.
//! 6. The search then branches on an edge out of the most isolated cycle: with it, or without it.
//! 7. If that takes long, it takes [`turns`] with two other methods: [`elimination`], which contracts
//!    what lies behind small cuts, and a SAT solver with [`cut_sets`].

mod blossom;
mod cut_sets;
mod cycles;
mod elimination;
pub(crate) mod filter;
mod flow;
mod formula;
pub(crate) mod listing;
pub(crate) mod matcher;
pub(crate) mod partial;
mod remainder;
mod sat;
mod small;
pub(crate) mod state;
mod steps;
pub(crate) mod sums;
mod turns;

use std::ops::ControlFlow;

use geometry::Motion;
use graph::{Graph, Node};
use progress::{Meter, Stopped};

use matcher::Matcher;
use state::{Edge, State};
use sums::Sums;

/// What the search is asked. It must have no [quick reason](crate::proofs::quick_reason) against it.
#[derive(Clone)]
pub(crate) struct Task<'g> {
    pub graph: &'g Graph,
    pub from: Option<Node>,
    pub to: Option<Node>,
    /// For a puzzle, each node that is fixed with its step from 1, by rising step; else nothing.
    pub givens: Vec<(Node, usize)>,
    pub closed: bool,
    /// Edges that the tour must use.
    pub required: Vec<Edge>,
    /// For each node, whether an open tour may end there; empty if it may on all.
    pub may_end: &'g [bool],
    pub seed: Option<u64>,
    /// A motion that must keep the figure of a puzzle's solution.
    pub motion: Option<Motion>,
    pub sums: Option<Sums>,
}

impl<'g> Task<'g> {
    /// Any open tour of a graph.
    pub(crate) fn new(graph: &'g Graph, seed: Option<u64>) -> Self {
        let (from, to, givens, closed, required, may_end, motion, sums) = Default::default();
        Self {
            graph,
            from,
            to,
            givens,
            closed,
            required,
            may_end,
            seed,
            motion,
            sums,
        }
    }

    /// The required edges, and that from the last node of a closed tour to its first, if both are named.
    pub(crate) fn required_edges(&self) -> Vec<Edge> {
        let is_new = |&(a, b): &(Node, Node)| {
            !self.required.contains(&[a, b]) && !self.required.contains(&[b, a])
        };
        let closing = self
            .from
            .zip(self.to)
            .filter(|_| self.closed)
            .filter(is_new);
        self.required
            .iter()
            .copied()
            .chain(closing.map(Edge::from))
            .collect()
    }

    /// The nodes named as first or last.
    pub(crate) fn ends(&self) -> impl Iterator<Item = Node> + Clone {
        self.from.into_iter().chain(self.to)
    }

    /// The tours that a path or cycle of the graph stands for.
    pub(crate) fn numberings(&self, path: Vec<Node>) -> Vec<Vec<Node>> {
        let mut fixed: Vec<_> = self
            .givens
            .iter()
            .map(|&(node, step)| (node, step - 1))
            .collect();
        fixed.extend(self.from.map(|first| (first, 0)));
        fixed.extend(self.to.map(|last| (last, path.len() - 1)));
        graph::numberings(path, self.closed, &fixed)
    }
}

/// How a search for an augmenting path ended.
#[derive(PartialEq)]
enum PathSearch {
    Augmented,
    TooLong,
    Exhausted,
}

/// Why a line of search ended.
#[derive(Debug)]
pub(crate) enum Stop {
    /// No tour agrees with the decisions made.
    Conflict,
    GaveUp,
}

impl From<Stopped> for Stop {
    fn from(_: Stopped) -> Self {
        Self::GaveUp
    }
}

/// Rounds of joining and probing that may pass without progress before the search branches.
const PATIENCE: usize = 6;

/// With a seed, so many random edges are probed first, to vary the tour.
const SHUFFLING_PROBES: usize = 1000;

/// The conflicts before the first restart. Each later one allows a quarter more.
const FIRST_RESTART: usize = 8;

/// The tour's nodes in order, or `None` if there is none.
pub(crate) fn find(task: &Task<'_>, meter: &mut Meter<'_>) -> Result<Option<Vec<Node>>, Stopped> {
    if !task.givens.is_empty() || task.graph.node_count() == 1 {
        return listing::first(|visit| list(task, meter, visit));
    }
    let mut tour = None;
    with_search(task, meter, |mut search| {
        search.solve()?;
        // The matcher goes before the path comes, to keep the peak of memory low.
        drop(search.matcher);
        tour = Some(search.state.tour(task));
        Ok(())
    })?;
    Ok(tour)
}

/// Hands over every tour, until `visit` breaks.
pub(crate) fn list(
    task: &Task<'_>,
    meter: &mut Meter<'_>,
    visit: listing::Visit<'_, Node>,
) -> Result<ControlFlow<()>, Stopped> {
    if task.graph.node_count() == 1 {
        return Ok(visit(task.graph.nodes().collect()));
    }
    let mut flow = ControlFlow::Continue(());
    with_search(task, meter, |mut search| {
        search
            .list(task, visit)
            .map(|()| flow = ControlFlow::Break(()))
    })?;
    Ok(flow)
}

/// Sets a search up and runs it. A conflict that reaches this far means that there is nothing more.
fn with_search(
    task: &Task<'_>,
    meter: &mut Meter<'_>,
    run: impl FnOnce(Search<'_, '_>) -> Result<(), Stop>,
) -> Result<(), Stopped> {
    let ended = State::new(task).and_then(|state| {
        let mut search = Search {
            matcher: Matcher::new(&state),
            state,
            meter,
        };
        search.begin(task.seed.is_some())?;
        run(search)
    });
    if matches!(ended, Err(Stop::GaveUp)) {
        Err(Stopped)
    } else {
        Ok(())
    }
}

/// An early decision may be the bad one, so a search starts afresh now and then. The conflicts
/// allowed in between grow without bound, which keeps it complete.
struct Restarts {
    conflicts: usize,
    allowed: usize,
}

impl Restarts {
    fn new() -> Self {
        Self {
            conflicts: 0,
            allowed: FIRST_RESTART,
        }
    }

    fn is_due(&mut self, more_conflicts: usize) -> bool {
        self.conflicts += more_conflicts;
        let is_due = self.conflicts > self.allowed;
        if is_due {
            self.conflicts = 0;
            self.allowed = self.allowed + self.allowed / 4;
        }
        is_due
    }
}

struct Search<'a, 'w> {
    state: State<'a>,
    matcher: Matcher,
    meter: &'a mut Meter<'w>,
}

impl Search<'_, '_> {
    /// Finds a first 2-factor.
    fn begin(&mut self, shuffle: bool) -> Result<(), Stop> {
        self.state.propagate_all()?;
        self.matcher.begin(&mut self.state, self.meter)?;
        if shuffle {
            for _ in 0..self.state.len().min(SHUFFLING_PROBES) {
                if let Some(edge) = self.state.random_edge() {
                    self.probe(edge)?;
                }
            }
        }

        Ok(())
    }

    /// Branches for about so many steps, and then takes its decisions back. Returns whether the
    /// 2-factor is one cycle.
    fn branch(&mut self, steps: u64, restarts: &mut Restarts) -> Result<bool, Stop> {
        let mut decisions = Vec::new();
        let end = self.meter.spent().saturating_add(steps);
        let is_solved = loop {
            let patience = PATIENCE
                + if decisions.is_empty() {
                    restarts.allowed / 2
                } else {
                    0
                };
            let outcome = match self.explore(patience) {
                Ok(None) => break true,
                Ok(_) if self.meter.spent() > end => break false,
                Ok(Some(edge)) => self.decide(edge, &mut decisions),
                Err(stop) => Err(stop),
            };
            if restarts.is_due(self.backtrack(outcome, &mut decisions)?) {
                self.take_back(&mut decisions);
            }
        };
        self.take_back(&mut decisions);
        Ok(is_solved)
    }

    /// Fixes an edge, and notes it with the mark that takes it back.
    fn decide(&mut self, edge: Edge, decisions: &mut Vec<(Edge, usize)>) -> Result<(), Stop> {
        decisions.push((edge, self.state.mark()));
        self.state.fix(edge).and_then(|()| self.repair())
    }

    /// While there is a conflict, reverses the latest decision. Returns how many it reversed.
    fn backtrack(
        &mut self,
        mut outcome: Result<(), Stop>,
        decisions: &mut Vec<(Edge, usize)>,
    ) -> Result<usize, Stop> {
        let before = decisions.len();
        while let Err(Stop::Conflict) = outcome {
            let (edge, mark) = decisions.pop().ok_or(Stop::Conflict)?;
            outcome = self.retract(edge, mark);
        }
        outcome.map(|()| before - decisions.len())
    }

    fn take_back(&mut self, decisions: &mut Vec<(Edge, usize)>) {
        if let Some((_, mark)) = decisions.drain(..).next() {
            self.state.undo(mark);
        }
    }

    /// Steps 3 to 5. Returns the edge to branch on, or `None` if the 2-factor is one cycle.
    fn explore(&mut self, patience: usize) -> Result<Option<Edge>, Stop> {
        let mut fewest = usize::MAX;
        let mut stalled = 0;
        loop {
            self.meter
                .spend(self.state.len() * self.state.graph.density())?;
            let exits = cycles::join(&mut self.state, self.matcher.scratch(), stalled > 1)?;
            if exits.is_empty() {
                return Ok(None);
            }
            (fewest, stalled) = if exits.len() < fewest {
                (exits.len(), 0)
            } else {
                (fewest, stalled + 1)
            };
            if stalled < patience {
                for exit in exits {
                    self.probe(exit.edge)?;
                }
            } else if filter::apply(&mut self.state)? {
                self.repair()?;
            } else {
                return Ok(exits
                    .iter()
                    .min_by_key(|exit| exit.choices)
                    .map(|exit| exit.edge));
            }
        }
    }

    /// Brings an edge into the 2-factor, or proves that it cannot be in the tour.
    fn probe(&mut self, edge: Edge) -> Result<(), Stop> {
        if !self.state.is_undecided(edge) {
            return Ok(());
        }
        let mark = self.state.mark();
        match self.state.fix(edge).and_then(|()| self.repair()) {
            Err(Stop::Conflict) => self.retract(edge, mark),
            outcome => {
                self.state.undo(mark);
                outcome
            }
        }
    }

    /// Takes back the fixing of an edge that led to a conflict, and rules the edge out.
    fn retract(&mut self, edge: Edge, mark: usize) -> Result<(), Stop> {
        self.state.undo(mark);
        self.state.rule_out(edge);
        self.repair()
    }

    fn repair(&mut self) -> Result<(), Stop> {
        self.state.propagate()?;
        self.matcher.repair(&mut self.state, self.meter)
    }
}
