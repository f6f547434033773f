//! Which edges are undecided: a bit for each port of a node, and one for its edge to a hub.
//!
//! A node's entry has room for the first ports, which on most boards are all. The bits of any others
//! are in the [`Overflow`]. A hub has no bits of its own: its edges are noted at their other ends.

use bits::BitSet;
use graph::Graph;

use super::{Edge, Node, State};

/// The ports that an entry has room for. Its last bit is for the edge to the hub.
const PORTS_IN_ENTRY: u32 = u16::BITS - 1;
const HUB_BIT: usize = PORTS_IN_ENTRY as usize;

/// Stands for the port of the edge to the hub.
pub(super) const HUB_PORT: u32 = u32::MAX;

/// The bits of the ports from [`PORTS_IN_ENTRY`] on. It is empty if no node has such a port.
#[derive(Default)]
pub(super) struct Overflow {
    /// Where each node's words begin, and then where the last end.
    starts: Vec<u32>,
    words: Vec<BitSet<u64>>,
}

/// Where the bit of a port is kept.
enum Location {
    InEntry { bit: usize },
    InOverflow { word: usize, bit: usize },
}

impl Overflow {
    /// `count` includes the hubs.
    pub(super) fn new(graph: &Graph, count: usize) -> Self {
        if graph
            .nodes()
            .all(|node| graph.port_bound(node) <= PORTS_IN_ENTRY)
        {
            return Self::default();
        }
        let mut starts = vec![0; count + 1];
        for node in graph.nodes() {
            let ports = graph.port_bound(node).saturating_sub(PORTS_IN_ENTRY);
            starts[node as usize + 1] = ports.div_ceil(u64::BITS);
        }
        for node in 0..count {
            starts[node + 1] += starts[node];
        }
        Self {
            words: vec![BitSet::EMPTY; starts[count] as usize],
            starts,
        }
    }

    #[inline]
    fn words_of(&self, node: Node) -> &[BitSet<u64>] {
        match self.starts.get(node as usize..) {
            Some(&[start, end, ..]) => &self.words[start as usize..end as usize],
            _ => &[],
        }
    }

    #[inline]
    fn locate(&self, node: Node, port: u32) -> Location {
        if !(PORTS_IN_ENTRY..HUB_PORT).contains(&port) {
            return Location::InEntry {
                bit: (port as usize).min(HUB_BIT),
            };
        }
        let index = port - PORTS_IN_ENTRY;
        let word = self.starts[node as usize] + index / u64::BITS;
        Location::InOverflow {
            word: word as usize,
            bit: (index % u64::BITS) as usize,
        }
    }

    /// The first of a node's bits that is set, from this index on.
    fn next_set(&self, node: Node, from: u32) -> Option<u32> {
        let mut passed = BitSet::below((from % u64::BITS) as usize);
        for word in from / u64::BITS.. {
            let bits = *self.words_of(node).get(word as usize)?;
            if let Some(bit) = (bits - passed).first() {
                return Some(word * u64::BITS + bit as u32);
            }
            passed = BitSet::EMPTY;
        }
        None
    }
}

impl State<'_> {
    /// The nodes to which `node` has an undecided edge.
    #[inline]
    pub(crate) fn neighbours(&self, node: Node) -> Neighbours<'_> {
        let goes_beyond_entry = self.is_hub(node) || !self.overflow.words.is_empty();
        Neighbours {
            state: self,
            node,
            in_entry: self.entry(node).undecided,
            next_beyond_entry: goes_beyond_entry.then_some(0),
        }
    }

    /// The nodes of the other colour, hubs apart, to which `node` has an undecided edge.
    #[inline(always)]
    pub(crate) fn opposites(&self, node: Node) -> impl Iterator<Item = Node> {
        let neighbours = Neighbours {
            state: self,
            node,
            in_entry: self.entry(node).undecided - BitSet::only(HUB_BIT),
            next_beyond_entry: (!self.overflow.words_of(node).is_empty()).then_some(0),
        };
        neighbours
            .filter(move |&other| self.is_bipartite || self.is_light(other) != self.is_light(node))
    }

    /// The number of a node's undecided edges.
    #[inline]
    pub(crate) fn undecided_count(&self, node: Node) -> usize {
        if let Some(hub) = self.hub_number(node) {
            return self.undecided_spokes[hub];
        }
        let in_overflow: usize = self
            .overflow
            .words_of(node)
            .iter()
            .map(|word| word.len())
            .sum();
        self.entry(node).undecided.len() + in_overflow
    }

    pub(crate) fn undecided_edge_count(&self) -> usize {
        self.nodes()
            .map(|node| self.undecided_count(node))
            .sum::<usize>()
            / 2
    }

    pub(crate) fn is_undecided(&self, edge: Edge) -> bool {
        self.undecided_port(edge).is_some()
    }

    /// The edge at a random port of a random node, if that is undecided.
    pub(crate) fn random_edge(&mut self) -> Option<Edge> {
        let node = self.random.u32(..self.len() as Node);
        if self.is_hub(node) {
            return None;
        }
        let bound = self.graph.port_bound(node);
        let (port, other) = match self.random.u32(..=bound) {
            port if port < bound => (port, self.graph.neighbour(node, port)),
            _ => (HUB_PORT, self.hub_of(node)),
        };
        self.is_port_undecided(node, port).then_some([node, other])
    }

    /// Makes all of a node's edges undecided.
    pub(super) fn open_ports(&mut self, node: Node) {
        self.entries[node as usize].undecided =
            self.graph.first_ports(node) - BitSet::only(HUB_BIT);
        for port in PORTS_IN_ENTRY..self.graph.port_bound(node) {
            self.toggle_port(node, port);
        }
    }

    /// If an edge is undecided: its port at its lower node, which is never a hub.
    #[inline]
    pub(super) fn undecided_port(&self, [a, b]: Edge) -> Option<u32> {
        let (low, high) = (a.min(b), a.max(b));
        if self.is_hub(high) {
            let is_spoke = self.hub_of(low) == high && self.is_port_undecided(low, HUB_PORT);
            return is_spoke.then_some(HUB_PORT);
        }
        self.graph
            .ports_toward(low, high)
            .find(|&port| self.is_port_undecided(low, port))
    }

    /// Makes an undecided edge decided, or the other way round. `port` is that at its lower node.
    pub(super) fn toggle_edge(&mut self, [a, b]: Edge, port: u32) {
        let (low, high) = (a.min(b), a.max(b));
        self.toggle_port(low, port);
        match self.hub_number(high) {
            Some(hub) if self.is_port_undecided(low, port) => self.undecided_spokes[hub] += 1,
            Some(hub) => self.undecided_spokes[hub] -= 1,
            None => self.toggle_port(high, self.graph.port_back(low, port)),
        }
    }

    #[inline]
    fn is_port_undecided(&self, node: Node, port: u32) -> bool {
        match self.overflow.locate(node, port) {
            Location::InEntry { bit } => self.entry(node).undecided.contains(bit),
            Location::InOverflow { word, bit } => self.overflow.words[word].contains(bit),
        }
    }

    #[inline]
    fn toggle_port(&mut self, node: Node, port: u32) {
        match self.overflow.locate(node, port) {
            Location::InEntry { bit } => self.entries[node as usize].undecided.toggle(bit),
            Location::InOverflow { word, bit } => self.overflow.words[word].toggle(bit),
        }
    }

    /// From an index on: the first neighbour among a hub's spokes, or in the overflow, and its own index.
    #[cold]
    fn neighbour_beyond_entry(&self, node: Node, from: u32) -> Option<(Node, u32)> {
        if let Some(hub) = self.hub_number(node) {
            let mut spokes = self.spokes[hub][from as usize..]
                .iter()
                .copied()
                .zip(from..);
            return spokes.find(|&(spoke, _)| self.is_port_undecided(spoke, HUB_PORT));
        }
        let index = self.overflow.next_set(node, from)?;
        Some((self.graph.neighbour(node, PORTS_IN_ENTRY + index), index))
    }
}

/// See [`State::neighbours`].
#[derive(Clone)]
pub(crate) struct Neighbours<'a> {
    state: &'a State<'a>,
    node: Node,
    /// The bits of the entry that are still to come.
    in_entry: BitSet<u16>,
    /// The next index among a hub's spokes, or in the overflow. `None` if the entry has all the neighbours.
    next_beyond_entry: Option<u32>,
}

impl Iterator for Neighbours<'_> {
    type Item = Node;

    #[inline(always)]
    fn next(&mut self) -> Option<Node> {
        let Self { state, node, .. } = *self;
        match self.in_entry.pop_first() {
            Some(HUB_BIT) => Some(state.hub_of(node)),
            Some(port) => Some(state.graph.neighbour(node, port as u32)),
            None => {
                let (other, index) = state.neighbour_beyond_entry(node, self.next_beyond_entry?)?;
                self.next_beyond_entry = Some(index + 1);
                Some(other)
            }
        }
    }
}
