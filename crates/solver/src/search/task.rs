//! What the search is asked, in terms of a graph's nodes.

use geometry::Motion;
use graph::{Graph, Node};

pub(crate) type Edge = [Node; 2];

/// What the search is asked. It must have no [quick reason](crate::parts::quick_reason) against it.
#[derive(Clone)]
pub struct Task<'g> {
    /// The graph to tour.
    pub graph: &'g Graph,
    /// The first node.
    pub from: Option<Node>,
    /// The last node.
    pub to: Option<Node>,
    /// For a puzzle, each node that is fixed with its step from 1, by rising step. Otherwise it is empty.
    pub givens: Vec<(Node, usize)>,
    /// Nodes that must be passed in this order. The first and the last are givens too.
    pub waypoints: Vec<Node>,
    /// Whether the tour is a cycle.
    pub closed: bool,
    /// Edges that the tour must use.
    pub required: Vec<Edge>,
    /// For each node, whether an open tour may end there. Empty if it may end anywhere.
    pub may_end: &'g [bool],
    /// Varies the tour that is found.
    pub seed: Option<u64>,
    /// A motion that must keep the figure of a puzzle's solution.
    pub motion: Option<Motion>,
    /// For a magic tour, its rows and columns.
    pub lines: Vec<Line>,
}

/// Nodes whose steps must add up to a sum.
#[derive(Clone)]
pub struct Line {
    pub nodes: Vec<Node>,
    pub sum: usize,
}

impl<'g> Task<'g> {
    /// Any open tour of a graph.
    pub fn new(graph: &'g Graph, seed: Option<u64>) -> Self {
        Self {
            graph,
            from: None,
            to: None,
            givens: Vec::new(),
            waypoints: Vec::new(),
            closed: false,
            required: Vec::new(),
            may_end: &[],
            seed,
            motion: None,
            lines: Vec::new(),
        }
    }

    /// The required edges, and that from the last node of a closed tour to its first, if both are named.
    pub fn required_edges(&self) -> Vec<Edge> {
        let mut edges = self.required.clone();
        if self.closed
            && let (Some(from), Some(to)) = (self.from, self.to)
            && !edges.contains(&[from, to])
            && !edges.contains(&[to, from])
        {
            edges.push([from, to]);
        }
        edges
    }

    /// The nodes named as first or last.
    pub fn ends(&self) -> impl Iterator<Item = Node> + Clone + use<> {
        self.from.into_iter().chain(self.to)
    }

    /// The tours that a path or cycle of the graph stands for.
    pub fn numberings(&self, path: Vec<Node>) -> Vec<Vec<Node>> {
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
