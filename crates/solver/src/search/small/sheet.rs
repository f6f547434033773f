//! What is still possible on a small board, and all that follows from a decision.

use std::hint::select_unpredictable;

use graph::Node;

use super::layout::{Layout, Set, Slots};

/// A bit for each node.
type Nodes = [u64; 4];

/// The node at which it showed, if any.
pub(super) type Conflict = Option<usize>;

#[derive(Clone, Copy, Default)]
struct Entry {
    steps: Set,
    /// The steps just after those, and just before.
    beside: [Set; 2],
    /// The edges that are not ruled out, and the fixed among them.
    open: Slots,
    fixed: Slots,
    /// Where the open edges lead.
    neighbours: Nodes,
}

#[derive(Clone)]
pub(super) struct Sheet {
    /// For each node, and the outside.
    entries: Vec<Entry>,
    /// The nodes that must be looked at again.
    pending: Nodes,
    /// Those that may yet lose a step or an edge.
    unsettled: Nodes,
}

impl Sheet {
    pub(super) fn new(layout: &Layout) -> Self {
        let mut sheet = Self {
            entries: Vec::new(),
            pending: [u64::MAX; 4],
            unsettled: [0; 4],
        };
        for (node, &(steps, open)) in layout.initial.iter().enumerate() {
            let mut entry = Entry {
                steps,
                beside: layout.beside(node, steps),
                open,
                ..Entry::default()
            };
            for (_, other) in layout.edges(node, open) {
                insert(&mut entry.neighbours, other);
            }
            sheet.entries.push(entry);
            insert(&mut sheet.unsettled, node);
        }
        sheet.entries.extend(layout.beside_ends.map(|beside| Entry {
            beside,
            ..Entry::default()
        }));
        for &(node, slot) in layout.fixed.iter() {
            sheet.fix(layout, node, slot);
        }
        sheet
    }

    pub(super) fn fix(&mut self, layout: &Layout, node: usize, slot: usize) {
        for (end, slot) in [(node, slot), layout.far_end(node, slot)] {
            self.entries[end].fixed |= 1 << slot;
            insert(&mut self.pending, end);
        }
    }

    pub(super) fn rule_out(&mut self, layout: &Layout, node: usize, slot: usize) {
        let (other, back) = layout.far_end(node, slot);
        for (end, slot, other) in [(node, slot, other), (other, back, node)] {
            self.entries[end].open &= !(1 << slot);
            remove(&mut self.entries[end].neighbours, other);
            insert(&mut self.pending, end);
        }
    }

    /// It takes no branch, as whether there is a change cannot be guessed.
    #[inline]
    fn narrow(&mut self, layout: &Layout, node: usize, steps: Set) {
        let entry = &mut self.entries[node];
        let if_changed = u64::from(entry.steps != steps).wrapping_neg();
        entry.steps = steps;
        entry.beside = layout.beside(node, steps);
        for (all, more) in self.pending.iter_mut().zip(entry.neighbours) {
            *all |= more & if_changed;
        }
    }

    /// Draws every inference.
    pub(super) fn propagate(&mut self, layout: &Layout) -> Result<(), Conflict> {
        while self.has_pending() {
            while self.has_pending() {
                for word in 0..self.pending.len() {
                    let mut nodes = self.pending[word] & self.unsettled[word];
                    while nodes != 0 {
                        self.keep_supported(layout, 64 * word + nodes.trailing_zeros() as usize)?;
                        nodes &= nodes - 1;
                    }
                }
            }
            for (nodes, steps) in &layout.parities {
                self.share_out(layout, nodes, *steps)?;
            }
        }
        Ok(())
    }

    fn has_pending(&self) -> bool {
        self.pending
            .iter()
            .zip(self.unsettled)
            .any(|(pending, unsettled)| pending & unsettled != 0)
    }

    /// Keeps the steps at which the piece can come by one edge and leave by another, using every edge that
    /// is fixed, and the edges that serve for that.
    #[inline]
    fn keep_supported(&mut self, layout: &Layout, node: usize) -> Result<(), Conflict> {
        let Entry {
            steps, open, fixed, ..
        } = self.entries[node];
        let mut supported = 0;
        let mut useful = 0;
        let second = without_lowest(fixed);
        if Some(node) == layout.anchor {
            supported = steps;
            useful = if second == 0 { open } else { fixed };
        } else if fixed == 0 {
            let mut can_come = 0;
            let mut can_leave = 0;
            for (slot, other) in layout.edges(node, open) {
                let [after, before] = self.entries[other].beside.map(|beside| beside & steps);
                supported |= can_come & before | can_leave & after;
                can_come |= after;
                can_leave |= before;
                useful |= Slots::from(after | before != 0) << slot;
            }
        } else {
            useful = fixed ^ second;
            let mate = layout.far_end(node, useful.trailing_zeros() as usize).0;
            let [can_come, can_leave] = self.entries[mate].beside.map(|beside| beside & steps);
            for (slot, other) in layout.edges(node, if second == 0 { open ^ fixed } else { second })
            {
                let [after, before] = self.entries[other].beside;
                let served = can_come & before | can_leave & after;
                supported |= served;
                useful |= Slots::from(served != 0) << slot;
            }
        }
        let has_two = without_lowest(useful) != 0;
        if supported == 0 || !has_two || without_lowest(second) | fixed & !(open & useful) != 0 {
            return Err(Some(node));
        }
        let forced = if without_lowest(without_lowest(useful)) == 0 {
            useful & !fixed
        } else {
            0
        };
        if open & !useful | forced != 0 {
            for (slot, _) in layout.edges(node, open & !useful) {
                self.rule_out(layout, node, slot);
            }
            for (slot, _) in layout.edges(node, forced) {
                self.fix(layout, node, slot);
            }
        }
        self.narrow(layout, node, supported);
        remove(&mut self.pending, node);
        // From here on its mates are held to it, and `share_out` keeps them on either side.
        self.unsettled[node / 64 % 4] &=
            !(u64::from(second != 0 && is_single(supported)) << (node % 64));
        Ok(())
    }

    /// Every node has one step, and every step one node.
    fn share_out(&mut self, layout: &Layout, nodes: &[usize], all: Set) -> Result<(), Conflict> {
        let mut once = 0;
        let mut twice = 0;
        let mut taken = 0;
        for &node in nodes {
            let steps = self.entries[node].steps;
            let own = select_unpredictable(is_single(steps), steps, 0);
            if taken & own != 0 {
                return Err(Some(node));
            }
            (once, twice, taken) = (once | steps, twice | once & steps, taken | own);
        }
        if once != all {
            return Err(None);
        }
        // Steps that have only one place, or that another node has taken.
        let lone = once & !twice & !taken;
        let contested = twice & taken;
        if lone | contested == 0 {
            return Ok(());
        }
        for &node in nodes {
            let steps = self.entries[node].steps;
            if (steps & (lone | contested) != 0) & !is_single(steps) {
                let kept = if steps & lone != 0 {
                    steps & lone
                } else {
                    steps & !taken
                };
                if kept == 0 || !is_single(steps & lone) {
                    return Err(Some(node));
                }
                self.narrow(layout, node, kept);
                insert(&mut self.pending, node);
            }
        }
        Ok(())
    }

    /// A node's edges that are neither fixed nor ruled out.
    pub(super) fn undecided(&self, node: usize) -> Slots {
        self.entries[node].open & !self.entries[node].fixed
    }

    /// A node's edges that are not ruled out.
    pub(super) fn open(&self, node: usize) -> Slots {
        self.entries[node].open
    }

    pub(super) fn step_count(&self, node: usize) -> u32 {
        self.entries[node].steps.count_ones()
    }

    /// The nodes in order, once all edges are decided; `None` unless those are in one piece.
    pub(super) fn path(&self, layout: &Layout) -> Option<Vec<Node>> {
        let count = layout.nodes.len();
        let mates = |node: usize| {
            layout
                .edges(node, self.entries[node].fixed)
                .map(|(_, mate)| mate)
        };
        let an_end = || (0..count).find(|&node| mates(node).any(|mate| mate >= count));
        let mut before = count;
        let next = |&node: &usize| {
            let behind = std::mem::replace(&mut before, node);
            mates(node).find(|&mate| mate != behind && mate < count && Some(mate) != layout.anchor)
        };
        let path = std::iter::successors(layout.anchor.or_else(an_end), next);
        Some(Vec::from_iter(path.map(|node| layout.nodes[node]))).filter(|path| path.len() == count)
    }
}

fn insert(nodes: &mut Nodes, node: usize) {
    nodes[node / 64 % 4] |= 1 << (node % 64);
}

fn remove(nodes: &mut Nodes, node: usize) {
    nodes[node / 64 % 4] &= !(1 << (node % 64));
}

fn without_lowest(slots: Slots) -> Slots {
    slots & slots.wrapping_sub(1)
}

/// An empty set counts too.
fn is_single(steps: Set) -> bool {
    steps & steps.wrapping_sub(1) == 0
}
