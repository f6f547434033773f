//! The search of a graph that is folded by its symmetry.

use std::ops::ControlFlow;
use std::sync::Arc;

use geometry::Motion;
use graph::{Graph, Node, Reduction};
use progress::{Meter, Stopped};

use crate::problem::Problem;
use crate::search::listing::{Visit, first};
use crate::search::{self, Task};

/// The edges near the centre that are required one by one, to make a cycle odd.
const CENTRAL_TRIES: usize = 48;

/// Each of those tries may take four times the steps of the first search, and so many more.
const SPARE_STEPS: u64 = 100_000;

/// One way of folding, and what the search needs to know of it.
pub(crate) struct Folded {
    reduction: Reduction,
    /// The nodes on which a path must end, and for each node whether it may.
    ends: Vec<Node>,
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

    fn new(reduction: Reduction, seed: Option<u64>) -> Option<Self> {
        let hub = reduction.hubs().next_back();
        let mut ends = Vec::new();
        let mut required = Vec::new();
        let mut may_end = vec![false; reduction.node_count()];
        for edge in &reduction.edges {
            let [node, other] = edge.ends;
            may_end[node as usize] |= hub == Some(other);
            if edge.is_required && hub == Some(other) {
                ends.push(node);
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

    /// A closed tour of the base graph, or `None` if this way of folding has none.
    pub(crate) fn find(&self, meter: &mut Meter<'_>) -> Result<Option<Vec<Node>>, Stopped> {
        let graph = &self.reduction.simple_graph(meter)?;
        let before = meter.spent();
        let Some(path) = search::find(&self.task(graph), meter)? else {
            return Ok(None);
        };
        if let Some(tour) = self.reduction.tours(&path).next() {
            return Ok(Some(tour));
        }
        // An even cycle unfolds into several. Only a change around the centre can make it odd.
        let allowance = 4 * (meter.spent() - before) + SPARE_STEPS;
        for (seed, edge) in (self.seed.unwrap_or(0)..=u64::MAX).zip(self.central_edges()) {
            let mut task = Task {
                seed: Some(seed),
                ..self.task(graph)
            };
            task.required.push(edge);
            if let Some(Some(path)) = meter.within(allowance, |meter| search::find(&task, meter))?
                && let Some(tour) = self.reduction.tours(&path).next()
            {
                return Ok(Some(tour));
            }
        }
        first(|visit| self.list(meter, visit))
    }

    /// Hands over each of its cycles once, unfolded.
    pub(crate) fn list(
        &self,
        meter: &mut Meter<'_>,
        visit: Visit<'_, Node>,
    ) -> Result<ControlFlow<()>, Stopped> {
        let graph = &self.reduction.simple_graph(meter)?;
        let has_two_directions = !self.reduction.hubs().is_empty() && self.ends.is_empty();
        search::list(&self.task(graph), meter, &mut |path| {
            if has_two_directions && path.first() > path.last() {
                return ControlFlow::Continue(());
            }
            self.reduction.tours(&path).try_for_each(&mut *visit)
        })
    }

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
