//! Which edges are undecided: a bit for each slot of a node, and one for its hub.

use super::{Edge, Node, State};

impl State<'_> {
    /// The nodes to which `node` has an undecided edge.
    pub(crate) fn neighbours(&self, node: Node) -> Neighbours<'_> {
        let spokes = self.hub_number(node).map_or(&[][..], |hub| &self.spokes[hub]);
        Neighbours { state: self, node, bits: self.undecided(node), spokes }
    }

    /// The nodes of the other colour, hubs apart, to which `node` has an undecided edge.
    #[inline(always)]
    pub(crate) fn opposites(&self, node: Node) -> impl Iterator<Item = Node> {
        let mut bits = self.undecided(node) & !(1 << self.hub_bit);
        if !self.is_bipartite {
            let is_alike =
                |&bit: &u32| self.is_light(self.across(node, bit)) == self.is_light(node);
            let undecided = (0..self.hub_bit).filter(|bit| self.undecided(node) >> bit & 1 == 1);
            undecided.filter(is_alike).for_each(|bit| bits ^= 1 << bit);
        }
        std::iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros())?;
            bits &= bits - 1;
            Some(self.graph.neighbour(node, bit))
        })
    }

    /// The bits of a node's undecided edges. A hub has none of its own.
    #[inline]
    pub(super) fn undecided(&self, node: Node) -> u64 {
        if self.wide_bits.is_empty() {
            self.entry(node).undecided.into()
        } else {
            self.wide_bits[node as usize]
        }
    }

    #[inline]
    pub(super) fn toggle(&mut self, node: Node, bits: u64) {
        match self.wide_bits.get_mut(node as usize) {
            Some(wide) => *wide ^= bits,
            None => self.entries[node as usize].undecided ^= bits as u16,
        }
    }

    #[inline]
    fn across(&self, node: Node, bit: u32) -> Node {
        if bit == self.hub_bit { self.hub_of(node) } else { self.graph.neighbour(node, bit) }
    }

    /// The bit of an undecided edge at its lower node, which is never a hub.
    #[inline]
    pub(super) fn bit(&self, [a, b]: Edge) -> Option<u32> {
        let (low, high) = (a.min(b), a.max(b));
        let mut bits = self.undecided(low) & u64::MAX << self.graph.first_rising_slot();
        while bits != 0 && self.across(low, bits.trailing_zeros()) != high {
            bits &= bits - 1;
        }
        (bits != 0).then(|| bits.trailing_zeros())
    }

    /// Makes an undecided edge decided, or the other way round.
    pub(super) fn flip(&mut self, [a, b]: Edge, bit: u32) {
        let (low, high) = (a.min(b), a.max(b));
        self.toggle(low, 1 << bit);
        match self.hub_number(high) {
            Some(hub) if self.undecided(low) >> bit & 1 == 1 => self.undecided_spokes[hub] += 1,
            Some(hub) => self.undecided_spokes[hub] -= 1,
            None => self.toggle(high, 1 << self.graph.slot_back(low, bit)),
        }
    }

    pub(crate) fn is_undecided(&self, edge: Edge) -> bool {
        self.bit(edge).is_some()
    }

    pub(crate) fn random_edge(&mut self) -> Option<Edge> {
        let (node, bit) = (self.random.u32(..self.len() as Node), self.random.u32(..=self.hub_bit));
        (self.undecided(node) >> bit & 1 == 1).then(|| [node, self.across(node, bit)])
    }
}

/// See [`State::neighbours`].
#[derive(Clone)]
pub(crate) struct Neighbours<'a> {
    state: &'a State<'a>,
    node: Node,
    bits: u64,
    spokes: &'a [Node],
}

impl Iterator for Neighbours<'_> {
    type Item = Node;

    #[inline(always)]
    fn next(&mut self) -> Option<Node> {
        if self.bits != 0 {
            let bit = self.bits.trailing_zeros();
            self.bits &= self.bits - 1;
            return Some(self.state.across(self.node, bit));
        }
        if self.spokes.is_empty() { None } else { self.next_spoke() }
    }
}

impl Neighbours<'_> {
    #[cold]
    fn next_spoke(&mut self) -> Option<Node> {
        std::iter::from_fn(|| self.spokes.split_off_first().copied())
            .find(|&spoke| self.state.undecided(spoke) >> self.state.hub_bit & 1 == 1)
    }
}
