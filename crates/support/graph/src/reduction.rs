//! A graph changed so that each wanted tour is one of its Hamiltonian cycles.
//!
//! The counter and the sampler know only cycles. So for open tours the *base* graph gains a
//! [hub](crate::Hub), and for symmetric ones it is [folded](fold).

mod fold;
mod unfold;

use std::ops::Range;
use std::sync::{Arc, OnceLock};

pub use fold::{FEWEST_TO_FOLD, group_of, inclusion_exclusion};
use geometry::{Motion, Symmetry};
use progress::{Meter, Stopped};

use crate::lists::Lists;
use crate::{Graph, Node};

/// An edge of the base graph with its images, or a way to end a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edge {
    /// The lower first.
    pub ends: [Node; 2],
    /// One of the base graph's edges that it stands for. At a hub there may be none, and both nodes
    /// are then the same.
    in_base: [Node; 2],
    /// See [`Reduction::must_be_odd`].
    pub is_odd: bool,
    /// Whether the cycle must use it.
    pub is_required: bool,
}

/// An edge as seen from one of its ends.
#[derive(Clone, Copy, Debug, Default)]
pub struct Exit {
    /// Its index among the edges.
    pub edge: u32,
    pub to: Node,
}

/// A graph with hubs added, or folded by a symmetry, or both. Two nodes may have several edges.
#[derive(Clone, Debug)]
pub struct Reduction {
    /// The graph whose tours are wanted. Unless it is folded, it must have no gaps.
    pub base: Arc<Graph>,
    /// In the order of their ends.
    pub edges: Vec<Edge>,
    /// Whether a cycle is a tour only if it has an odd number of odd edges.
    pub must_be_odd: bool,
    /// The motions that keep the tours.
    group: Vec<Motion>,
    /// For each node but the hubs, the lowest of the base graph's nodes that it stands for.
    representatives: Vec<Node>,
    hub_count: Node,
    /// The search has an index of its own, so this is built only when it is asked for.
    exits: OnceLock<Lists<Exit>>,
}

impl Reduction {
    /// The graph unfolded. With `ends`, which are the nodes that must be ends, its cycles are the open
    /// tours, without their direction. `required` are edges that they must use.
    pub fn whole(base: &Arc<Graph>, ends: Option<&[Node]>, required: &[[Node; 2]]) -> Self {
        // One hub is enough where nothing relies on two colours.
        let hubs = ends.map_or(Vec::new(), |ends| base.hubs(ends, |_| true));
        let spokes: Vec<_> = hubs.into_iter().flat_map(|hub| hub.spokes).collect();
        Self::with_hub(base, ends.unwrap_or_default(), &spokes, required)
    }

    /// The graph unfolded, with a hub that is tied to the `ends` and may be joined to the `spokes`.
    /// Without either, there is no hub.
    pub fn with_hub(
        base: &Arc<Graph>,
        ends: &[Node],
        spokes: &[Node],
        required: &[[Node; 2]],
    ) -> Self {
        let has_hub = !ends.is_empty() || !spokes.is_empty();
        let mut reduction = Self::without_edges(base, vec![Motion::IDENTITY], has_hub.into());
        let hub = reduction.hubs().start;
        for ends in base.edges() {
            reduction.add(ends, ends);
        }
        for &node in spokes
            .iter()
            .filter(|node| !ends.contains(node))
            .chain(ends)
        {
            reduction.add([node, hub], [node; 2]).is_required = ends.contains(&node);
        }
        reduction
            .finish(required)
            .expect("the required edges are in the graph")
    }

    fn without_edges(base: &Arc<Graph>, group: Vec<Motion>, hub_count: Node) -> Self {
        let is_lowest_image = |&node: &Node| {
            group[1..]
                .iter()
                .all(|&motion| base.image(motion, node) >= node)
        };
        Self {
            base: Arc::clone(base),
            edges: Vec::new(),
            must_be_odd: false,
            representatives: base.nodes().filter(is_lowest_image).collect(),
            group,
            hub_count,
            exits: OnceLock::new(),
        }
    }

    fn add(&mut self, ends: [Node; 2], in_base: [Node; 2]) -> &mut Edge {
        self.edges.push(Edge {
            ends,
            in_base,
            is_odd: false,
            is_required: false,
        });
        self.edges.last_mut().expect("one was just added")
    }

    /// Sorts the edges, and marks the required ones. `None` if one of those is not there.
    fn finish(mut self, required: &[[Node; 2]]) -> Option<Self> {
        // They were added node by node, so that little is left for the sort of all.
        for edges_of_node in self.edges.chunk_by_mut(|a, b| a.ends[0] == b.ends[0]) {
            edges_of_node.sort_unstable();
        }
        self.edges.sort();
        for &ends in required {
            let edge = self.edge_of(ends)?;
            self.edges[edge].is_required = true;
        }
        Some(self)
    }

    /// The number of nodes, with the hubs.
    pub fn node_count(&self) -> usize {
        self.hubs().end as usize
    }

    /// The hubs, which are the last nodes.
    pub fn hubs(&self) -> Range<Node> {
        self.representatives.len() as Node..self.representatives.len() as Node + self.hub_count
    }

    /// The edges of a node, by their rising other ends.
    #[inline]
    pub fn exits(&self, node: Node) -> &[Exit] {
        self.exits.get_or_init(|| self.list_exits()).of(node)
    }

    fn list_exits(&self) -> Lists<Exit> {
        let both_ways = |(edge, &Edge { ends: [a, b], .. })| {
            [(a, Exit { edge, to: b }), (b, Exit { edge, to: a })]
        };
        let exits = (0..).zip(&self.edges).flat_map(both_ways);
        progress::unwatched(|meter| Lists::new(self.node_count(), exits, meter))
    }

    /// The indices of the edges between two nodes.
    pub fn between(&self, a: Node, b: Node) -> Range<usize> {
        let ends = [a.min(b), a.max(b)];
        let first = self.edges.partition_point(|edge| edge.ends < ends);
        first
            ..first
                + self.edges[first..]
                    .iter()
                    .take_while(|edge| edge.ends == ends)
                    .count()
    }

    /// The lowest of the base graph's nodes that a node stands for; `None` for a hub.
    pub fn in_base(&self, node: Node) -> Option<Node> {
        self.representatives.get(node as usize).copied()
    }

    /// The node that stands for one of the base graph.
    pub fn node_of(&self, in_base: Node) -> Node {
        let images = self.group[1..]
            .iter()
            .map(|&motion| self.base.image(motion, in_base));
        let lowest = images.fold(in_base, Node::min);
        self.representatives
            .partition_point(|&other| other < lowest) as Node
    }

    /// The nodes and edges without the last hub, and with parallel edges as one.
    pub fn simple_graph(&self, meter: &mut Meter<'_>) -> Result<Graph, Stopped> {
        let count = self.hubs().next_back().unwrap_or(self.hubs().start);
        let edges = self
            .edges
            .chunk_by(|a, b| a.ends == b.ends)
            .map(|parallel| parallel[0].ends);
        let is_light = (0..count).map(|node| {
            self.in_base(node)
                .is_some_and(|own| self.base.is_light(own))
        });
        Graph::from_edges(
            is_light.collect(),
            edges.filter(|ends| ends[1] < count),
            meter,
        )
    }

    /// For each mirror and the half-turn: where it takes every node. A motion is left out unless it
    /// takes nodes to nodes.
    pub fn involutions(&self) -> impl Iterator<Item = Vec<Node>> {
        let motions = [Symmetry::Mirror, Symmetry::HalfTurn].map(|kind| self.base.motions(kind));
        motions
            .concat()
            .into_iter()
            .filter_map(|motion| self.images_of_nodes(motion))
    }

    fn images_of_nodes(&self, motion: Motion) -> Option<Vec<Node>> {
        let mut images = Vec::with_capacity(self.node_count());
        for &node in &self.representatives {
            let image = self
                .representatives
                .binary_search(&self.base.image(motion, node))
                .ok()?;
            images.push(image as Node);
        }
        images.extend(self.hubs());
        Some(images)
    }

    /// The base graph's edges that an edge stands for, each once.
    pub fn moves(&self, edge: usize) -> Vec<[Node; 2]> {
        let images = self.images(self.edges[edge].in_base);
        let mut moves: Vec<_> = images.filter(|[a, b]| a != b).collect();
        moves.sort_unstable();
        moves.dedup();
        moves
    }

    /// The edges of a tour, each once; `None` if one of its moves has none.
    pub(crate) fn edges_of(&self, tour: &[Node]) -> Option<Vec<usize>> {
        let ends = [*tour.first()?, *tour.last()?];
        let moves = tour.windows(2).map(|pair| self.edge_of([pair[0], pair[1]]));
        let mut edges: Vec<usize> = moves.collect::<Option<_>>()?;
        if self.hub_count > 0 && self.group.len() == 1 {
            edges.extend(ends.iter().filter_map(|&end| self.edge_of([end; 2])));
        } else {
            edges.extend(self.edge_of(ends));
        }
        edges.extend((0..self.edges.len()).filter(|&edge| self.edges[edge].is_required));
        edges.sort_unstable();
        edges.dedup();
        Some(edges)
    }

    /// The edge that stands for one of the base graph. `[node, node]` asks for that node's edge to a hub.
    fn edge_of(&self, in_base: [Node; 2]) -> Option<usize> {
        let least = self.least_image(in_base);
        let node = self.node_of(least[0]);
        let first = self.edges.partition_point(|edge| edge.ends[0] < node);
        let mut own = self.edges[first..]
            .iter()
            .take_while(|edge| edge.ends[0] == node);
        Some(first + own.position(|edge| edge.in_base == least)?)
    }

    /// An edge of the base graph under each motion, the lower node first.
    fn images(&self, ends: [Node; 2]) -> impl Iterator<Item = [Node; 2]> {
        let moved = self.group[1..]
            .iter()
            .map(move |&by| ends.map(|end| self.base.image(by, end)));
        [ends]
            .into_iter()
            .chain(moved)
            .map(|[a, b]| [a.min(b), a.max(b)])
    }

    fn least_image(&self, ends: [Node; 2]) -> [Node; 2] {
        self.images(ends).min().expect("a group is never empty")
    }
}
