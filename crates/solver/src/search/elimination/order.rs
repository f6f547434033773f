//! An order of elimination, by the *minimum fill-in* heuristic.
//!
//! The neighbours of an eliminated node share a table, and so count as neighbours of each other from then on.
//! The pairs of them that were no neighbours before are the node's *fill-in*. The node with the least goes next.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fastrand::Rng;
use graph::Node;
use progress::{Meter, Stopped};
use rustc_hash::FxHashSet;

use super::partial_tour::LARGEST_BOUNDARY;
use crate::search::contracted::Contracted;

const NEVER: u32 = u32::MAX;

pub(super) struct Order {
    /// A node is left out if it would make too large a boundary.
    pub nodes: Vec<Node>,
    /// Each node's index in `nodes`, or [`NEVER`].
    positions: Vec<u32>,
}

/// The least of these goes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    fill_in: usize,
    degree: usize,
    luck: u32,
    node: Node,
}

/// The graph without the nodes that have been eliminated, and with their fill-in.
struct Filled {
    neighbours: Vec<FxHashSet<Node>>,
    /// A random number for each node, which settles ties.
    luck: Vec<u32>,
}

impl Order {
    pub(super) fn new(
        graph: &Contracted,
        random: &mut Rng,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stopped> {
        let mut filled = Filled::new(graph, random);
        let mut queue: BinaryHeap<_> = graph
            .nodes()
            .filter_map(|node| filled.candidate(node))
            .map(Reverse)
            .collect();
        let mut order = Self {
            nodes: Vec::new(),
            positions: vec![NEVER; graph.len()],
        };
        while let Some(Reverse(queued)) = queue.pop() {
            let node = queued.node;
            if order.positions[node as usize] != NEVER {
                continue;
            }
            // The queue's entries are not updated, so this one may be stale.
            let present = filled.candidate(node);
            if present != Some(queued) {
                queue.extend(present.filter(|&present| present > queued).map(Reverse));
                continue;
            }
            order.positions[node as usize] = order.nodes.len() as u32;
            order.nodes.push(node);
            let neighbours = filled.eliminate(node);
            queue.extend(
                neighbours
                    .iter()
                    .filter_map(|&other| filled.candidate(other))
                    .map(Reverse),
            );
            meter.spend(neighbours.len().pow(2))?;
        }
        Ok(order)
    }

    /// How many nodes are eliminated before this one.
    pub(super) fn position(&self, node: Node) -> u32 {
        self.positions[node as usize]
    }
}

impl Filled {
    fn new(graph: &Contracted, random: &mut Rng) -> Self {
        let mut neighbours = vec![FxHashSet::default(); graph.len()];
        for [a, b] in graph.edges.iter().copied().chain(graph.chains()) {
            neighbours[a as usize].insert(b);
            neighbours[b as usize].insert(a);
        }
        Self {
            neighbours,
            luck: graph.nodes().map(|_| random.u32(..)).collect(),
        }
    }

    /// `None` if the node has too many neighbours to be eliminated.
    fn candidate(&self, node: Node) -> Option<Candidate> {
        let neighbours = &self.neighbours[node as usize];
        if neighbours.len() >= LARGEST_BOUNDARY {
            return None;
        }
        let new_pairs_with = |&a: &Node| {
            neighbours
                .iter()
                .filter(|&&b| a < b && !self.neighbours[a as usize].contains(&b))
                .count()
        };
        Some(Candidate {
            fill_in: neighbours.iter().map(new_pairs_with).sum(),
            degree: neighbours.len(),
            luck: self.luck[node as usize],
            node,
        })
    }

    /// Takes a node out, and joins its neighbours to each other. Returns those neighbours.
    fn eliminate(&mut self, node: Node) -> FxHashSet<Node> {
        let neighbours = std::mem::take(&mut self.neighbours[node as usize]);
        for &one in &neighbours {
            self.neighbours[one as usize].remove(&node);
            self.neighbours[one as usize].extend(neighbours.iter().filter(|&&other| other != one));
        }
        neighbours
    }
}
