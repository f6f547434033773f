//! What has been decided about a graph's edges, and the current 2-factor.
//!
//! An edge is *undecided* until it is *fixed* (the tour uses it) or ruled out. Decisions can be undone.
//! The 2-factor is not undone with them: with fewer decisions in force it is still a 2-factor.
//!
//! Two more numbers follow the graph's nodes, for its [hubs](Hub). If both are in use, a fixed edge
//! joins them.

mod decisions;
mod mates;
mod slots;

use fastrand::Rng;
use graph::{Graph, Hub, Node};

use super::{Stop, Task};
use decisions::Change;
use slots::{HUB_SLOT, Overflow};

pub(crate) type Edge = [Node; 2];
pub(crate) const NO_NODE: Node = Node::MAX;

/// What is known of one node.
#[derive(Clone, Copy)]
struct Entry {
    /// A bit for each slot whose edge is undecided, as far as there is room. See [`slots`].
    undecided: u16,
    /// The edges that have yet to be fixed here.
    need: u8,
    /// Whether the node is light; `None` for a gap in the numbers or an unused hub.
    light: Option<bool>,
    /// Its neighbours in the 2-factor, which holds every fixed edge.
    mates: [Node; 2],
    /// For the end of a chain of fixed edges, the other end.
    far_end: Node,
}

pub(crate) struct State<'g> {
    pub graph: &'g Graph,
    entries: Vec<Entry>,
    overflow: Overflow,
    /// Whether every edge joins a light node to a dark one.
    pub is_bipartite: bool,
    /// For each hub, the nodes that it began with, and how many of their edges are still undecided.
    spokes: [Vec<Node>; 2],
    undecided_spokes: [usize; 2],
    /// The edges that a whole cycle still lacks.
    unfixed: usize,
    trail: Vec<Change>,
    /// Nodes whose edges changed, and whose consequences have yet to be drawn.
    to_propagate: Vec<Node>,
    /// Where that was last done, which is where a conflict showed.
    last_propagated: Node,
    /// Includes every node that has fewer than two mates.
    pub lacking: Vec<Node>,
    pub random: Rng,
}

impl<'g> State<'g> {
    pub(crate) fn new(task: &Task<'g>) -> Result<Self, Stop> {
        let imbalance = task
            .graph
            .colour_counts()
            .map_or(0, |(light, dark)| light.abs_diff(dark));
        if task.graph.is_known_to_fall_apart() || imbalance > usize::from(!task.closed) {
            return Err(Stop::Conflict);
        }
        Self::even_if_hopeless(task)
    }

    /// A state for a graph that may plainly have no tour. It fails only if required edges clash.
    pub(crate) fn even_if_hopeless(task: &Task<'g>) -> Result<Self, Stop> {
        let graph = task.graph;
        let colours = task.graph.colour_counts();
        let absent = Entry {
            undecided: 0,
            need: 0,
            light: None,
            mates: [NO_NODE; 2],
            far_end: NO_NODE,
        };
        let count = graph.bound() + 2;
        let mut state = Self {
            graph,
            entries: vec![absent; count],
            overflow: Overflow::new(graph, count),
            is_bipartite: colours.is_some(),
            spokes: Default::default(),
            undecided_spokes: [0; 2],
            unfixed: graph.node_count(),
            trail: Vec::new(),
            to_propagate: Vec::new(),
            last_propagated: 0,
            lacking: Vec::new(),
            random: Rng::with_seed(task.seed.unwrap_or_default()),
        };
        for node in graph.nodes() {
            let light = Some(graph.is_light(node));
            state.entries[node as usize] = Entry {
                need: 2,
                light,
                far_end: node,
                ..absent
            };
            state.open_slots(node);
        }
        let mut required = task.required_edges();
        if !task.closed {
            let may_end = |node: Node| task.may_end.get(node as usize) != Some(&false);
            for hub in graph.hubs(&Vec::from_iter(task.ends()), may_end) {
                state.add_hub(hub);
            }
            state.unfixed += 1;
            required.extend(task.ends().map(|end| [end, state.hub_of(end)]));
        }
        for edge in required {
            state.fix(edge)?;
        }
        Ok(state)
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
        let twin = self.hub_for(!is_for_light);
        let (far_end, mates) = if ends == 1 {
            (twin, [twin, NO_NODE])
        } else {
            (hub, [NO_NODE; 2])
        };
        self.entries[hub as usize] = Entry {
            undecided: 0,
            need: ends,
            light: Some(!is_for_light),
            mates,
            far_end,
        };
        for &spoke in &spokes {
            self.flip([spoke, hub], HUB_SLOT);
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

    fn hub_for(&self, light: bool) -> Node {
        self.len() as Node - 2 + Node::from(light)
    }

    fn hub_of(&self, node: Node) -> Node {
        self.hub_for(self.is_light(node) || !self.is_bipartite)
    }

    fn hub_number(&self, node: Node) -> Option<usize> {
        (node as usize + 2).checked_sub(self.len())
    }

    fn entry(&self, node: Node) -> &Entry {
        &self.entries[node as usize]
    }

    pub(crate) fn is_present(&self, node: Node) -> bool {
        self.entry(node).light.is_some()
    }

    pub(crate) fn is_light(&self, node: Node) -> bool {
        self.entry(node).light == Some(true)
    }

    pub(crate) fn need(&self, node: Node) -> u8 {
        self.entry(node).need
    }

    /// For the end of a chain of fixed edges, the other end.
    pub(crate) fn far_end(&self, node: Node) -> Node {
        self.entry(node).far_end
    }

    /// The ends of the tour that have yet to be placed on light squares.
    pub(crate) fn free_light_ends(&self) -> usize {
        self.need(self.hub_for(true)).into()
    }
}
