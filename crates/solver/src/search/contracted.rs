//! What is left to decide: the undecided edges, with each *chain* of fixed edges contracted.
//!
//! If `a ═ b ═ c` are fixed, only `a` and `c` remain. Each needs one more edge, and they are each
//! other's *far ends*.

use graph::Node;

use super::state::{NO_NODE, State};
use super::task::Edge;

/// A graph whose nodes are those that still need an edge, numbered afresh.
pub(super) struct Contracted {
    /// Each node's number in the state.
    originals: Vec<Node>,
    /// For the end of a chain, the other end; for any other node, itself.
    pub far_ends: Vec<Node>,
    pub edges: Vec<Edge>,
    /// For each node, the indices of its edges.
    pub edges_at: Vec<Vec<u32>>,
}

impl Contracted {
    pub(super) fn of(state: &State<'_>) -> Self {
        let originals: Vec<_> = state
            .nodes()
            .filter(|&node| state.edges_needed(node) > 0)
            .collect();
        let mut numbers = vec![NO_NODE; state.len()];
        for (number, &node) in (0..).zip(&originals) {
            numbers[node as usize] = number;
        }
        let mut edges = Vec::new();
        let mut edges_at = vec![Vec::new(); originals.len()];
        for &node in &originals {
            for other in state.neighbours(node).filter(|&other| other > node) {
                let edge = [node, other].map(|end| numbers[end as usize]);
                for &end in edge.iter() {
                    edges_at[end as usize].push(edges.len() as u32);
                }
                edges.push(edge);
            }
        }
        let far_ends = originals
            .iter()
            .map(|&node| numbers[state.far_end(node) as usize])
            .collect();
        Self {
            originals,
            far_ends,
            edges,
            edges_at,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.originals.len()
    }

    pub(super) fn nodes(&self) -> std::ops::Range<Node> {
        0..self.len() as Node
    }

    /// How many of its edges a node needs.
    pub(super) fn edges_needed(&self, node: Node) -> usize {
        if self.far_ends[node as usize] == node {
            2
        } else {
            1
        }
    }

    /// The two ends of each chain.
    pub(super) fn chains(&self) -> impl Iterator<Item = Edge> {
        self.nodes()
            .map(|node| [node, self.far_ends[node as usize]])
            .filter(|[a, b]| a < b)
    }

    /// The edge with this index, as the state knows it.
    pub(super) fn original(&self, edge: u32) -> Edge {
        self.edges[edge as usize].map(|end| self.originals[end as usize])
    }
}
