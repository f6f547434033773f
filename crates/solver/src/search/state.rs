//! What has been decided about a graph's edges, and the current 2-factor.
//!
//! An edge is *undecided* until it is *fixed* (the tour uses it) or ruled out. Fixed edges form paths, called
//! *chains*. A node's neighbours in the 2-factor are its *mates*.
//!
//! The invariant is that the 2-factor has every fixed edge, and none that is ruled out. Decisions can be
//! undone, but the 2-factor is not undone with them: with fewer decisions in force it still keeps the invariant.
//!
//! Two more numbers follow the graph's nodes, for its [hubs](Hub). If both hubs are in use, a fixed edge
//! joins them.

mod decisions;
mod mates;
mod ports;

use bits::BitSet;
use fastrand::Rng;
use graph::{Graph, Hub, Node};

use super::stop::Stop;
use super::task::{Edge, Task};
use decisions::Change;
pub(crate) use decisions::Mark;
pub(crate) use ports::Neighbours;
use ports::{HUB_PORT, Overflow};
/// Stands in for a missing mate. An `Option` would make the largest boards take half as much memory again.
pub(crate) const NO_NODE: Node = Node::MAX;

/// What is known of one node.
#[derive(Clone, Copy)]
struct Entry {
    /// The ports whose edges are undecided, as far as there is room. See [`ports`].
    undecided: BitSet<u16>,
    /// How many more edges have to be fixed here.
    edges_needed: u8,
    /// `None` for a gap in the numbers, or an unused hub.
    is_light: Option<bool>,
    mates: [Node; 2],
    /// For the end of a chain, the other end. A node without a fixed edge has itself.
    far_end: Node,
}

impl Entry {
    const ABSENT: Self = Self {
        undecided: BitSet::EMPTY,
        edges_needed: 0,
        is_light: None,
        mates: [NO_NODE; 2],
        far_end: NO_NODE,
    };
}

pub(crate) struct State<'g> {
    pub graph: &'g Graph,
    entries: Vec<Entry>,
    overflow: Overflow,
    /// Whether every edge joins a light node to a dark one.
    pub is_bipartite: bool,
    /// For each hub, the nodes that it was joined to at first.
    spokes: [Vec<Node>; 2],
    /// For each hub, how many of those edges are undecided.
    undecided_spokes: [usize; 2],
    /// How many more edges have to be fixed for a whole cycle.
    edges_to_fix: usize,
    /// Every change, so that it can be undone.
    trail: Vec<Change>,
    /// The nodes whose edges have changed since they were last propagated.
    to_propagate: Vec<Node>,
    /// The node that was propagated last. After a conflict, that is where the conflict showed.
    last_propagated: Node,
    /// Every node that lacks a mate, and perhaps some that no longer do.
    pub unmatched: Vec<Node>,
    pub random: Rng,
}

impl<'g> State<'g> {
    /// Fails at once if the graph is in pieces, or its colours do not balance.
    pub(crate) fn new(task: &Task<'g>) -> Result<Self, Stop> {
        let imbalance = task
            .graph
            .colour_counts()
            .map_or(0, |(light, dark)| light.abs_diff(dark));
        let allowed_imbalance = if task.closed { 0 } else { 1 };
        if task.graph.is_known_to_fall_apart() || imbalance > allowed_imbalance {
            return Err(Stop::Conflict);
        }
        Self::even_if_hopeless(task)
    }

    /// A state for a graph that may plainly have no tour. It fails only if required edges clash.
    pub(crate) fn even_if_hopeless(task: &Task<'g>) -> Result<Self, Stop> {
        let mut state = Self::with_all_undecided(task.graph, task.seed);
        let mut required = task.required_edges();
        if !task.closed {
            let ends: Vec<_> = task.ends().collect();
            let may_end = |node: Node| task.may_end.get(node as usize) != Some(&false);
            for hub in task.graph.hubs(&ends, may_end) {
                state.add_hub(hub);
            }
            state.edges_to_fix += 1;
            required.extend(ends.iter().map(|&end| [end, state.hub_of(end)]));
        }
        for edge in required {
            state.fix(edge)?;
        }
        Ok(state)
    }

    fn with_all_undecided(graph: &'g Graph, seed: Option<u64>) -> Self {
        let count = graph.bound() + 2;
        let mut state = Self {
            graph,
            entries: vec![Entry::ABSENT; count],
            overflow: Overflow::new(graph, count),
            is_bipartite: graph.colour_counts().is_some(),
            spokes: Default::default(),
            undecided_spokes: [0; 2],
            edges_to_fix: graph.node_count(),
            trail: Vec::new(),
            to_propagate: Vec::new(),
            last_propagated: 0,
            unmatched: Vec::new(),
            random: Rng::with_seed(seed.unwrap_or_default()),
        };
        for node in graph.nodes() {
            let is_light = Some(graph.is_light(node));
            state.entries[node as usize] = Entry {
                edges_needed: 2,
                is_light,
                far_end: node,
                ..Entry::ABSENT
            };
            state.open_ports(node);
        }
        state
    }

    fn add_hub(
        &mut self,
        Hub {
            is_for_light,
            ends,
            spokes,
        }: Hub,
    ) {
        let hub = self.hub_for(is_for_light);
        let mut entry = Entry {
            edges_needed: ends,
            is_light: Some(!is_for_light),
            far_end: hub,
            ..Entry::ABSENT
        };
        if ends == 1 {
            let other_hub = self.hub_for(!is_for_light);
            entry.far_end = other_hub;
            entry.mates[0] = other_hub;
        }
        self.entries[hub as usize] = entry;
        for &spoke in &spokes {
            self.toggle_edge([spoke, hub], HUB_PORT);
        }
        self.spokes[usize::from(is_for_light)] = spokes;
    }

    /// Every node and both hubs are below this.
    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    /// The nodes, with the hubs that are in use.
    pub(crate) fn nodes(&self) -> impl Iterator<Item = Node> {
        (0..self.len() as Node).filter(|&node| self.is_present(node))
    }

    pub(crate) fn is_hub(&self, node: Node) -> bool {
        self.hub_number(node).is_some()
    }

    /// The hub of the light ends, or that of the dark ones.
    fn hub_for(&self, is_light: bool) -> Node {
        self.len() as Node - 2 + Node::from(is_light)
    }

    /// The hub to which a node is joined if the tour ends there.
    fn hub_of(&self, node: Node) -> Node {
        self.hub_for(self.is_light(node) || !self.is_bipartite)
    }

    /// 0 or 1 for a hub, and `None` for any other node.
    fn hub_number(&self, node: Node) -> Option<usize> {
        (node as usize + 2).checked_sub(self.len())
    }

    fn entry(&self, node: Node) -> &Entry {
        &self.entries[node as usize]
    }

    pub(crate) fn is_present(&self, node: Node) -> bool {
        self.entry(node).is_light.is_some()
    }

    pub(crate) fn is_light(&self, node: Node) -> bool {
        self.entry(node).is_light == Some(true)
    }

    /// How many more edges have to be fixed at a node.
    pub(crate) fn edges_needed(&self, node: Node) -> u8 {
        self.entry(node).edges_needed
    }

    /// For the end of a chain of fixed edges, the other end.
    pub(crate) fn far_end(&self, node: Node) -> Node {
        self.entry(node).far_end
    }

    /// The ends of the tour that have yet to be placed on light squares.
    pub(crate) fn free_light_ends(&self) -> usize {
        self.edges_needed(self.hub_for(true)).into()
    }
}
