//! Joining the cycles of a 2-factor.
//!
//! Where edges of two cycles are opposite sides of a *diamond* of moves, using the other two sides
//! makes one cycle of both. This is known as *patching*.
//!
//! ```text
//!  a ─── b        a     b
//!            →    │     │
//!  c ─── d        c     d
//! ```

use std::collections::BTreeMap;

use graph::{Node, UnionFind};

use super::state::State;
use super::stop::Stop;
use super::task::Edge;

/// A way out of a cycle that could not be joined.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    /// Drawn at random from the undecided edges that leave the cycle.
    pub edge: Edge,
    /// How many such edges there are.
    pub alternatives: u32,
    /// The edge with the highest priority is drawn.
    priority: Priority,
}

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
struct Priority {
    is_preferred: bool,
    luck: u32,
}

/// Joins what cycles it can, and returns an exit for each that is left, except the longest. `labels` is room
/// for a number per node.
///
/// To move an end of the tour disturbs the whole board. So unless it `may_move_ends`, an exit is a hub's
/// edge only if there is no other.
pub(super) fn join(
    state: &mut State<'_>,
    labels: &mut [u32],
    may_move_ends: bool,
) -> Result<Vec<Exit>, Stop> {
    let mut cycles = Cycles::trace(state, labels);
    for a in 0..state.len() as Node {
        if !cycles.is_on_minor_cycle(state, a) {
            continue;
        }
        while let Some([b, c, d]) = diamond(state, &mut cycles, a) {
            state.unpair([a, b]);
            state.unpair([c, d]);
            state.pair([a, c]);
            state.pair([b, d]);
            cycles.unite(a, c);
        }
    }
    let exits = draw_exits(state, &mut cycles, may_move_ends);
    if exits.iter().any(|exit| exit.alternatives == 0) {
        return Err(Stop::Conflict);
    }
    Ok(exits)
}

/// The other corners of a diamond at `a`, named as in the picture above.
fn diamond(state: &State<'_>, cycles: &mut Cycles<'_>, a: Node) -> Option<[Node; 3]> {
    let own_cycle = cycles.of(a);
    for c in state.neighbours(a).filter(|&c| cycles.of(c) != own_cycle) {
        for b in state.unfixed_mates(a) {
            if let Some(d) = state.unfixed_mates(c).find(|&d| state.is_undecided([b, d])) {
                return Some([b, c, d]);
            }
        }
    }
    None
}

fn draw_exits(state: &mut State<'_>, cycles: &mut Cycles<'_>, may_move_ends: bool) -> Vec<Exit> {
    let mut exits = BTreeMap::new();
    let mut random = state.random.fork();
    for node in state.nodes() {
        if !cycles.is_on_minor_cycle(state, node) {
            continue;
        }
        let own_cycle = cycles.of(node);
        let none_yet = Exit {
            edge: [node; 2],
            alternatives: 0,
            priority: Priority::default(),
        };
        let exit = exits.entry(own_cycle).or_insert(none_yet);
        for other in state
            .neighbours(node)
            .filter(|&other| cycles.of(other) != own_cycle)
        {
            exit.alternatives += 1;
            let moves_an_end = state.is_hub(node) || state.is_hub(other);
            let priority = Priority {
                is_preferred: may_move_ends || !moves_an_end,
                luck: random.u32(..),
            };
            if priority >= exit.priority {
                exit.edge = [node, other];
                exit.priority = priority;
            }
        }
    }
    exits.into_values().collect()
}

/// Labels each node with the number of its cycle, and returns the cycles' lengths.
pub(super) fn label(state: &State<'_>, labels: &mut [u32]) -> Vec<u32> {
    const UNLABELLED: u32 = u32::MAX;
    labels.fill(UNLABELLED);
    let mut lengths = Vec::new();
    for first in state.nodes() {
        if labels[first as usize] != UNLABELLED {
            continue;
        }
        let mut length = 0;
        for node in state.cycle_from(first, state.mates(first)[0]) {
            labels[node as usize] = lengths.len() as u32;
            length += 1;
        }
        lengths.push(length);
    }
    lengths
}

/// Which cycle each node is on, while cycles are being joined.
struct Cycles<'a> {
    /// Each node's cycle before any were joined.
    labels: &'a [u32],
    joined: UnionFind,
    /// The length of each cycle that leads a set of joined ones.
    lengths: Vec<u32>,
    longest: u32,
}

impl<'a> Cycles<'a> {
    fn trace(state: &State<'_>, labels: &'a mut [u32]) -> Self {
        let lengths = label(state, labels);
        let longest = (0..lengths.len())
            .max_by_key(|&cycle| lengths[cycle])
            .unwrap_or(0) as u32;
        Self {
            labels,
            joined: UnionFind::new(lengths.len()),
            lengths,
            longest,
        }
    }

    fn of(&mut self, node: Node) -> u32 {
        self.joined.leader(self.labels[node as usize])
    }

    /// Whether the node is on a cycle other than the longest. The first test is the quickest, and settles most nodes.
    fn is_on_minor_cycle(&mut self, state: &State<'_>, node: Node) -> bool {
        self.labels[node as usize] != self.longest
            && state.is_present(node)
            && self.of(node) != self.longest
    }

    fn unite(&mut self, a: Node, b: Node) {
        let mut both = [self.of(a), self.of(b)];
        both.sort_by_key(|&cycle| (self.lengths[cycle as usize], cycle == self.longest));
        let [shorter, longer] = both;
        self.joined.merge_into(shorter, longer);
        self.lengths[longer as usize] += self.lengths[shorter as usize];
        if self.lengths[longer as usize] > self.lengths[self.longest as usize] {
            self.longest = longer;
        }
    }
}
