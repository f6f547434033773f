//! How the nodes, edges and steps of a small puzzle are numbered.
//!
//! A node's steps are a set of 128 bits. Where every move changes colour, it holds only the steps of the node's
//! own *parity*, so twice as many fit. The steps just before and after the tour are those of the *outside*. In
//! an open tour every node has an edge to there, by which it is an end. A closed one is numbered from a given,
//! the *anchor*, which then is the outside.

use graph::Node;

use crate::search::steps::Domains;

pub(super) type Set = u128;

/// A bit for each of a node's edges.
pub(super) type Slots = u16;
const SLOTS: usize = Slots::BITS as usize;

/// Nodes are numbered from 0, and the outside of each parity comes after them.
pub(super) struct Layout {
    pub nodes: Vec<Node>,
    /// For each node and slot: the other end, and the edge's slot there.
    edges: Vec<[(u8, u8); SLOTS]>,
    /// For each node: its steps and its edges before any decision.
    pub initial: Vec<(Set, Slots)>,
    /// For each node, whether its set is shifted to make the steps after its own, and those before.
    shifts: Vec<[bool; 2]>,
    /// For each parity: its nodes but the anchor, and the steps that they share.
    pub parities: Vec<(Vec<usize>, Set)>,
    pub anchor: Option<usize>,
    /// Each as a node and a slot.
    pub fixed: Vec<(usize, usize)>,
    /// What an end sees beside it, for each parity.
    pub beside_ends: [[Set; 2]; 2],
}

impl Layout {
    /// `None` if the steps or some node's edges are too many.
    pub(super) fn new(domains: &Domains) -> Option<Self> {
        let nodes: Vec<_> = domains.nodes.keys().copied().collect();
        let (mut steps, others): (Vec<_>, Vec<_>) = domains.nodes.values().cloned().unzip();
        let count = nodes.len();
        let anchor = steps
            .iter()
            .position(|own| own.len() == 1 && domains.closed);
        if let Some(anchor) = anchor {
            let origin = steps[anchor][0];
            for step in steps.iter_mut().flatten() {
                *step = (*step + count - origin) % count;
            }
            steps[anchor].push(count);
        }
        let has_parity = |own: &Vec<usize>| own.iter().all(|step| step % 2 == own[0] % 2);
        let stride = if steps.iter().all(has_parity) { 2 } else { 1 };
        if count + 2 > stride * (Set::BITS as usize - 1)
            || others.iter().any(|own| own.len() >= SLOTS)
        {
            return None;
        }

        let parity = |node: usize| steps[node][0] % stride;
        let set_of = |steps: &[usize], parity| -> Set {
            steps
                .iter()
                .filter(|&step| step % stride == parity)
                .map(|step| 1 << (step / stride))
                .sum()
        };
        let index = |node: &Node| nodes.partition_point(|other| other < node);
        let slot = |node: usize, to: usize| {
            others[node]
                .iter()
                .take_while(|&&other| other != nodes[to])
                .count()
        };
        let edge = |node: usize, at| match others[node].get(at).map(index) {
            Some(other) => (other as u8, slot(other, node) as u8),
            None => ((count + parity(node)) as u8, 0),
        };
        let is_open = usize::from(anchor.is_none());
        let initial = |node: usize| {
            (
                set_of(&steps[node], parity(node)),
                Slots::MAX >> (SLOTS - others[node].len() - is_open),
            )
        };
        let sharing = |wanted| {
            let own = (0..count).filter(|&node| parity(node) == wanted && Some(node) != anchor);
            (
                own.collect(),
                set_of(&Vec::from_iter(1..count + is_open), wanted),
            )
        };
        Some(Self {
            edges: (0..count)
                .map(|node| std::array::from_fn(|at| edge(node, at)))
                .collect(),
            initial: (0..count).map(initial).collect(),
            shifts: (0..count)
                .map(|node| [parity(node) + 1 == stride, parity(node) == 0])
                .collect(),
            parities: (0..stride).map(sharing).collect(),
            fixed: domains
                .fixed
                .iter()
                .map(|[a, b]| (index(a), slot(index(a), index(b))))
                .collect(),
            beside_ends: [0, 1].map(|parity| [1, count].map(|end| set_of(&[end], parity))),
            anchor,
            nodes: nodes.clone(),
        })
    }

    /// The edges in some of a node's slots: each one's slot, and its other end.
    #[inline]
    pub(super) fn edges(
        &self,
        node: usize,
        mut slots: Slots,
    ) -> impl Iterator<Item = (usize, usize)> {
        let edges = &self.edges[node];
        std::iter::from_fn(move || {
            let slot = (slots != 0).then(|| slots.trailing_zeros() as usize)?;
            slots &= slots - 1;
            Some((slot, edges[slot % SLOTS].0.into()))
        })
    }

    /// An edge's other end, and its slot there.
    #[inline]
    pub(super) fn far_end(&self, node: usize, slot: usize) -> (usize, usize) {
        let (other, back) = self.edges[node][slot % SLOTS];
        (other.into(), back.into())
    }

    /// The steps just after some of a node's, and just before, as its neighbours would hold them.
    #[inline]
    pub(super) fn beside(&self, node: usize, steps: Set) -> [Set; 2] {
        let [up, down] = self.shifts[node];
        [steps << u8::from(up), steps >> u8::from(down)]
    }
}
