//! The edges that a propagator has not ruled out.
//!
//! Each node has a list of its neighbours, in one shared array. Deciding an edge reorders the list, so that
//! each kind of edge is a plain slice:
//!
//! ```text
//!  | fixed | undecided | ruled out |
//! ```

use graph::Node;

use crate::search::state::State;
use crate::search::task::Edge;

#[derive(Clone)]
pub(in crate::search::puzzle) struct Edges {
    /// For each node but the hubs, which have no lists of their own.
    lists: Vec<List>,
    neighbours: Vec<Node>,
}

/// The indices at which the parts of one node's list begin.
#[derive(Clone, Copy)]
struct List {
    fixed: u32,
    undecided: u32,
    ruled_out: u32,
}

impl Edges {
    pub(super) fn of(state: &State<'_>) -> Self {
        let mut lists = Vec::new();
        let mut neighbours = Vec::new();
        for node in 0..state.graph.bound() as Node {
            let fixed = neighbours.len() as u32;
            neighbours.extend(state.fixed_mates(node));
            let undecided = neighbours.len() as u32;
            neighbours.extend(state.neighbours(node));
            lists.push(List {
                fixed,
                undecided,
                ruled_out: neighbours.len() as u32,
            });
        }
        Self { lists, neighbours }
    }

    pub fn is_hub(&self, node: Node) -> bool {
        node as usize >= self.lists.len()
    }

    /// The nodes to which `node` has an edge that is fixed or undecided.
    #[inline(always)]
    pub fn all(&self, node: Node) -> &[Node] {
        let list = self.lists[node as usize];
        &self.neighbours[list.fixed as usize..list.ruled_out as usize]
    }

    #[inline(always)]
    pub fn fixed(&self, node: Node) -> &[Node] {
        let list = self.lists[node as usize];
        &self.neighbours[list.fixed as usize..list.undecided as usize]
    }

    #[inline(always)]
    pub fn undecided(&self, node: Node) -> &[Node] {
        let list = self.lists[node as usize];
        &self.neighbours[list.undecided as usize..list.ruled_out as usize]
    }

    /// The edge must be undecided.
    pub(super) fn fix(&mut self, [a, b]: Edge) {
        for (node, other) in [(a, b), (b, a)] {
            if let Some(index) = self.index_of_undecided(node, other) {
                let list = &mut self.lists[node as usize];
                self.neighbours.swap(index, list.undecided as usize);
                list.undecided += 1;
            }
        }
    }

    /// The edge must be undecided.
    pub(super) fn rule_out(&mut self, [a, b]: Edge) {
        for (node, other) in [(a, b), (b, a)] {
            if let Some(index) = self.index_of_undecided(node, other) {
                let list = &mut self.lists[node as usize];
                list.ruled_out -= 1;
                self.neighbours.swap(index, list.ruled_out as usize);
            }
        }
    }

    /// Where `other` is in the list of `node`. `None` if `node` is a hub.
    #[inline(always)]
    fn index_of_undecided(&self, node: Node, other: Node) -> Option<usize> {
        let first = self.lists.get(node as usize)?.undecided as usize;
        Some(
            first
                + self
                    .undecided(node)
                    .iter()
                    .position(|&neighbour| neighbour == other)?,
        )
    }
}
