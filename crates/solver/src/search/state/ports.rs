//! Which edges are undecided: a bit for each slot of a node, and one for its hub.
//!
//! A node's entry has room for the first slots, which on most boards are all. The bits of any others
//! are in the [`Overflow`].

use graph::Graph;

use super::{Edge, Node, State};

/// The slots that an entry has room for. Its last bit is for the edge to the hub.
const IN_ENTRY: u32 = u16::BITS - 1;
const HUB_BIT: u16 = 1 << IN_ENTRY;

/// Stands for the slot of the edge to the hub.
pub(super) const HUB_SLOT: u32 = u32::MAX;

/// The bits of the slots from [`IN_ENTRY`] on. It is empty if no node has such a slot.
#[derive(Default)]
pub(super) struct Overflow {
    /// Where each node's words begin, and then where the last end.
    starts: Vec<u32>,
    words: Vec<u64>,
}

impl Overflow {
    /// `count` includes the hubs.
    pub(super) fn new(graph: &Graph, count: usize) -> Self {
        if graph.nodes().all(|node| graph.slot_bound(node) <= IN_ENTRY) {
            return Self::default();
        }
        let mut starts = vec![0; count + 1];
        for node in graph.nodes() {
            starts[node as usize + 1] =
                graph.slot_bound(node).saturating_sub(IN_ENTRY).div_ceil(64);
        }
        for node in (0..count) {
            starts[node + 1] += starts[node];
        }
        Self {
            words: vec![0; starts[count] as usize],
            starts,
        }
    }

    #[inline]
    fn of(&self, node: Node) -> &[u64] {
        match self.starts.get(node as usize..) {
            Some(&[start, end, ..]) => &self.words[start as usize..end as usize],
            _ => &[],
        }
    }

    /// The index of a slot's word, and its bit there.
    fn place(&self, node: Node, slot: u32) -> (usize, u64) {
        (
            (self.starts[node as usize] + (slot - IN_ENTRY) / 64) as usize,
            1 << ((slot - IN_ENTRY) % 64),
        )
    }
}

impl State<'_> {
    /// The nodes to which `node` has an undecided edge.
    #[inline]
    pub(crate) fn neighbours(&self, node: Node) -> Neighbours<'_> {
        let is_long = self.is_hub(node) || !self.overflow.words.is_empty();
        Neighbours {
            state: self,
            node,
            bits: self.entry(node).undecided,
            onward: is_long.then_some(0),
        }
    }

    /// The nodes of the other colour, hubs apart, to which `node` has an undecided edge.
    #[inline(always)]
    pub(crate) fn opposites(&self, node: Node) -> impl Iterator<Item = Node> {
        let bits = self.entry(node).undecided & !HUB_BIT;
        let onward = (!self.overflow.of(node).is_empty()).then_some(0);
        Neighbours {
            state: self,
            node,
            bits,
            onward,
        }
        .filter(move |&other| self.is_bipartite || self.is_light(other) != self.is_light(node))
    }

    /// The number of a node's undecided edges.
    #[inline]
    pub(crate) fn choices(&self, node: Node) -> usize {
        if let Some(hub) = self.hub_number(node) {
            return self.undecided_spokes[hub];
        }
        let beyond: u32 = self
            .overflow
            .of(node)
            .iter()
            .map(|word| word.count_ones())
            .sum();
        (self.entry(node).undecided.count_ones() + beyond) as usize
    }

    /// Makes all of a node's edges undecided.
    pub(super) fn open_slots(&mut self, node: Node) {
        self.entries[node as usize].undecided = self.graph.first_slots(node) & !HUB_BIT;
        for slot in (IN_ENTRY..self.graph.slot_bound(node)) {
            self.toggle(node, slot);
        }
    }

    /// Whether a slot has an undecided edge. A hub has no slots of its own.
    #[inline]
    fn has(&self, node: Node, slot: u32) -> bool {
        if (IN_ENTRY..HUB_SLOT).contains(&slot) {
            let (word, bit) = self.overflow.place(node, slot);
            return self.overflow.words[word] & bit != 0;
        }
        self.entry(node).undecided >> slot.min(IN_ENTRY) & 1 == 1
    }

    #[inline]
    fn toggle(&mut self, node: Node, slot: u32) {
        if (IN_ENTRY..HUB_SLOT).contains(&slot) {
            let (word, bit) = self.overflow.place(node, slot);
            self.overflow.words[word] ^= bit;
        } else {
            self.entries[node as usize].undecided ^= 1 << slot.min(IN_ENTRY);
        }
    }

    /// The slot of an undecided edge at its lower node, which is never a hub.
    #[inline]
    pub(super) fn slot(&self, [a, b]: Edge) -> Option<u32> {
        let (low, high) = (a.min(b), a.max(b));
        let slot = if self.is_hub(high) {
            (self.hub_of(low) == high).then_some(HUB_SLOT)
        } else {
            self.graph
                .slots_toward(low, high)
                .find(|&slot| self.has(low, slot))
        };
        slot.filter(|&slot| self.has(low, slot))
    }

    /// Makes an undecided edge decided, or the other way round.
    pub(super) fn flip(&mut self, [a, b]: Edge, slot: u32) {
        let (low, high) = (a.min(b), a.max(b));
        self.toggle(low, slot);
        match self.hub_number(high) {
            Some(hub) if self.has(low, slot) => self.undecided_spokes[hub] += 1,
            Some(hub) => self.undecided_spokes[hub] -= 1,
            None => self.toggle(high, self.graph.slot_back(low, slot)),
        }
    }

    pub(crate) fn is_undecided(&self, edge: Edge) -> bool {
        self.slot(edge).is_some()
    }

    /// A random slot of a random node, if it has an undecided edge.
    pub(crate) fn random_edge(&mut self) -> Option<Edge> {
        let node =
            Some(self.random.u32(..self.len() as Node)).filter(|&node| !self.is_hub(node))?;
        let bound = self.graph.slot_bound(node);
        let (slot, other) = match self.random.u32(..=bound) {
            slot if slot < bound => (slot, self.graph.neighbour(node, slot)),
            _ => (HUB_SLOT, self.hub_of(node)),
        };
        self.has(node, slot).then_some([node, other])
    }
}

/// See [`State::neighbours`].
#[derive(Clone)]
pub(crate) struct Neighbours<'a> {
    state: &'a State<'a>,
    node: Node,
    bits: u16,
    /// How many of a hub's spokes, or of the bits in the overflow, have been passed; `None` if there
    /// is nothing beyond the entry.
    onward: Option<u32>,
}

impl Iterator for Neighbours<'_> {
    type Item = Node;

    #[inline(always)]
    fn next(&mut self) -> Option<Node> {
        if self.bits == 0 {
            let (other, place) = self.state.next_beyond_entry(self.node, self.onward?)?;
            self.onward = Some(place + 1);
            return Some(other);
        }
        let slot = self.bits.trailing_zeros();
        self.bits &= self.bits - 1;
        let Self { state, node, .. } = *self;
        Some(if slot == IN_ENTRY {
            state.hub_of(node)
        } else {
            state.graph.neighbour(node, slot)
        })
    }
}

impl State<'_> {
    /// The first of a hub's spokes, or of the neighbours in the overflow, from this place on, and its place.
    #[cold]
    fn next_beyond_entry(&self, node: Node, mut place: u32) -> Option<(Node, u32)> {
        if let Some(hub) = self.hub_number(node) {
            let mut spokes = self.spokes[hub][place as usize..]
                .iter()
                .copied()
                .zip(place..);
            return spokes.find(|&(spoke, _)| self.has(spoke, HUB_SLOT));
        }
        let rest_of_word =
            |at: u32| Some(self.overflow.of(node).get(at as usize / 64)? >> (at % 64));
        while rest_of_word(place)? == 0 {
            place = (place + 1).next_multiple_of(64);
        }
        place += rest_of_word(place)?.trailing_zeros();
        Some((self.graph.neighbour(node, IN_ENTRY + place), place))
    }
}
