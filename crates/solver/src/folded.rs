//! The search of a graph that is folded by its symmetry. `graph::Reduction` explains the folding.
//!
//! The search knows nothing of odd edges, so the cycle that it finds may unfold into several. A few
//! more tries nearly always find an odd cycle. If they do not, all cycles are listed.

use std::ops::ControlFlow;
use std::sync::Arc;

use geometry::Motion;
use graph::{Graph, Node, Reduction};
use progress::{Meter, Stopped};

use crate::problem::Problem;
use crate::search::{self, Task};
use crate::visit::{Listed, Visit, first_tour};

/// The tries at an odd cycle, before all cycles are listed. Each try succeeds about as often as it fails,
/// so only a board without any odd cycle should get to the end of them.
const CENTRAL_TRIES: usize = 48;

/// A try is about as hard as the first search. It is dropped after so many times the steps of that, and
/// so many more, since another edge is then the better bet.
const TRY_SHARE: u64 = 4;
const TRY_SPARE_STEPS: u64 = 100_000;

/// One way of folding, and what the search needs to know of it.
pub(crate) struct Folded {
    reduction: Reduction,
    /// The nodes on which the folded path must end.
    ends: Vec<Node>,
    /// For each node, whether the folded path may end there.
    may_end: Vec<bool>,
    required: Vec<[Node; 2]>,
    seed: Option<u64>,
}

impl Folded {
    /// Each way in which a motion can keep a tour of the problem's graph, which is `base`.
    pub(crate) fn all(
        problem: Problem<'_>,
        base: &Arc<Graph>,
        motion: Motion,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Self>, Stopped> {
        let reductions = problem.folds(base, motion, meter)?.into_iter();
        Ok(reductions
            .filter_map(|reduction| Self::new(reduction, problem.seed))
            .collect())
    }

    /// The search adds a hub of its own, so the edges to the reduction's last hub become the path's ends.
    fn new(reduction: Reduction, seed: Option<u64>) -> Option<Self> {
        let hub = reduction.hubs().next_back();
        let mut ends = Vec::new();
        let mut may_end = vec![false; reduction.node_count()];
        let mut required = Vec::new();
        for edge in &reduction.edges {
            let [node, other] = edge.ends;
            if hub == Some(other) {
                may_end[node as usize] = true;
                ends.extend(edge.is_required.then_some(node));
            } else if edge.is_required {
                required.push(edge.ends);
            }
        }
        // A node that is its own image is an end for that reason, and cannot be one for another.
        let is_possible = ends.len() < 2 || ends.len() == 2 && ends[0] != ends[1];
        is_possible.then_some(Self {
            reduction,
            ends,
            may_end,
            required,
            seed,
        })
    }

    /// The task on the reduction's simple graph, to which the search adds the last hub itself.
    fn task<'a>(&'a self, graph: &'a Graph) -> Task<'a> {
        Task {
            from: self.ends.first().copied(),
            to: self.ends.get(1).copied(),
            closed: self.reduction.hubs().is_empty(),
            required: self.required.clone(),
            may_end: &self.may_end,
            ..Task::new(graph, self.seed)
        }
    }

    /// A tour of the base graph, or `None` if this way of folding has none.
    pub(crate) fn find(&self, meter: &mut Meter<'_>) -> Result<Option<Vec<Node>>, Stopped> {
        let graph = &self.reduction.simple_graph(meter)?;
        let steps_before = meter.spent();
        let Some(path) = search::find(&self.task(graph), meter)? else {
            return Ok(None);
        };
        if let Some(tour) = self.reduction.tours(&path).next() {
            return Ok(Some(tour));
        }

        // The cycle is even. Only a change around the centre can make it odd.
        let budget = TRY_SHARE * (meter.spent() - steps_before) + TRY_SPARE_STEPS;
        let seeds = self.seed.unwrap_or(0)..=u64::MAX;
        for (seed, edge) in seeds.zip(self.central_edges()) {
            let mut task = Task {
                seed: Some(seed),
                ..self.task(graph)
            };
            task.required.push(edge);
            if let Some(Some(path)) = meter.within(budget, |meter| search::find(&task, meter))?
                && let Some(tour) = self.reduction.tours(&path).next()
            {
                return Ok(Some(tour));
            }
        }
        first_tour(|visit| self.list(meter, visit))
    }

    /// Hands over each of its cycles once, unfolded.
    pub(crate) fn list(&self, meter: &mut Meter<'_>, visit: Visit<'_, Node>) -> Listed {
        let graph = &self.reduction.simple_graph(meter)?;
        let has_two_directions = !self.reduction.hubs().is_empty() && self.ends.is_empty();
        search::list(&self.task(graph), meter, &mut |path| {
            if has_two_directions && path.first() > path.last() {
                return ControlFlow::Continue(());
            }
            self.reduction.tours(&path).try_for_each(&mut *visit)
        })
    }

    /// The odd edges to require in the tries, the nearest to the centre first.
    fn central_edges(&self) -> impl Iterator<Item = [Node; 2]> {
        let reduction = &self.reduction;
        let distance = |node| {
            reduction
                .in_base(node)
                .map_or(0, |own| reduction.base.distance_from_centre(own))
        };
        let mut odd: Vec<_> = reduction
            .edges
            .iter()
            .filter(|edge| edge.is_odd)
            .map(|edge| edge.ends)
            .collect();
        odd.sort_by_key(|&[a, b]| distance(a) + distance(b));
        odd.into_iter().cycle().take(CENTRAL_TRIES)
    }
}
