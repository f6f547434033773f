//! Which nodes belong to the left half, to the middle and to the right half.

use std::ops::Range;

use graph::Reduction;

/// A node of a reduction, as an index.
pub(super) type Node = usize;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Left,
    Middle,
    Right,
}

pub(super) struct Sides<'a> {
    pub of_nodes: Vec<Side>,
    order: &'a [Node],
    /// The hubs are in no order, and belong to the middle.
    hubs: Range<Node>,
}

impl<'a> Sides<'a> {
    /// The first `cut` nodes of the order are on the left.
    pub(super) fn new(graph: &Reduction, order: &'a [Node], cut: usize) -> Self {
        let (left, others) = order.split_at(cut);
        let mut of_nodes = vec![Side::Middle; graph.node_count()];
        for &node in others {
            of_nodes[node] = Side::Right;
        }
        for (neighbour, _) in left.iter().flat_map(|&node| neighbours(graph, node)) {
            of_nodes[neighbour] = Side::Middle;
        }
        for &node in left {
            of_nodes[node] = Side::Left;
        }
        Self {
            of_nodes,
            order,
            hubs: hubs(graph),
        }
    }

    /// The nodes that only one half has, from its far side to the middle.
    pub(super) fn own_nodes(&self, half: Side) -> Vec<Node> {
        self.in_order(half, half)
    }

    /// The middle, in the order in which one half passes it.
    pub(super) fn middle_from(&self, half: Side) -> Vec<Node> {
        let mut middle = self.in_order(Side::Middle, half);
        middle.extend(self.hubs.clone());
        middle
    }

    fn in_order(&self, side: Side, passed_by: Side) -> Vec<Node> {
        let mut nodes: Vec<_> = self
            .order
            .iter()
            .copied()
            .filter(|&node| self.of_nodes[node] == side)
            .collect();
        if passed_by == Side::Right {
            nodes.reverse();
        }
        nodes
    }
}

pub(super) fn hubs(graph: &Reduction) -> Range<Node> {
    graph.hubs().start as Node..graph.node_count()
}

/// The other end of each of a node's edges, with the edge's index.
pub(super) fn neighbours(
    graph: &Reduction,
    node: Node,
) -> impl ExactSizeIterator<Item = (Node, usize)> {
    graph
        .exits(node as graph::Node)
        .iter()
        .map(|exit| (exit.to as Node, exit.edge as usize))
}
