//! Joining the cycles of a 2-factor.
//!
//! Where edges of two cycles are opposite sides of a diamond of moves, using the other two sides
//! makes one cycle of both:
//!
//! ```text
//!  a ─── b        a     b
//!            →    │     │
//!  c ─── d        c     d
//! ```

use super::Stop;
use super::{
    Node,
    state::{Edge, State},
};

/// A way out of a cycle that could not be joined.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    /// Drawn at random from the undecided edges that leave the cycle.
    pub edge: Edge,
    /// How many there are.
    pub choices: u32,
}

/// Joins what cycles it can, and returns an exit for each that is left, except the longest.
/// `label` is room for a number per node. To move an end of the tour disturbs the whole board, so
/// without `via_hubs` a hub's edge is drawn only if there is no other.
pub(super) fn join(
    state: &mut State<'_>,
    label: &mut [u32],
    via_hubs: bool,
) -> Result<Vec<Exit>, Stop> {
    let mut cycles = Cycles::trace(state, label);
    for a in 0..state.len() as Node {
        if cycles.is_minor(state, a) {
            while let Some([b, c, d]) = diamond(state, &mut cycles, a) {
                state.unpair([a, b]);
                state.unpair([c, d]);
                state.pair([a, c]);
                state.pair([b, d]);
                cycles.unite(a, c);
            }
        }
    }

    let mut exits = std::collections::BTreeMap::new();
    let mut random = state.random.fork();
    for node in state.nodes() {
        if cycles.is_minor(state, node) {
            let own = cycles.of(node);
            let (exit, best_ticket) = exits.entry(own).or_insert((
                Exit {
                    edge: [node; 2],
                    choices: 0,
                },
                (false, 0),
            ));
            for other in state
                .neighbours(node)
                .filter(|&other| cycles.of(other) != own)
            {
                exit.choices += 1;
                let ticket = (
                    via_hubs || !(state.is_hub(node) || state.is_hub(other)),
                    random.u32(..),
                );
                if ticket >= *best_ticket {
                    exit.edge = [node, other];
                    *best_ticket = ticket;
                }
            }
        }
    }
    exits
        .into_values()
        .map(|(exit, _)| {
            if exit.choices > 0 {
                Ok(exit)
            } else {
                Err(Stop::Conflict)
            }
        })
        .collect()
}

/// The other corners of a diamond at `a`, named as in the picture above.
fn diamond(state: &State<'_>, cycles: &mut Cycles<'_>, a: Node) -> Option<[Node; 3]> {
    let own = cycles.of(a);
    state
        .neighbours(a)
        .filter(|&c| cycles.of(c) != own)
        .find_map(|c| {
            state.unfixed_mates(a).find_map(|b| {
                state
                    .unfixed_mates(c)
                    .find(|&d| state.is_undecided([b, d]))
                    .map(|d| [b, c, d])
            })
        })
}

/// Gives each node the number of its cycle, and returns the cycles' lengths.
pub(super) fn label(state: &State<'_>, label: &mut [u32]) -> Vec<u32> {
    label.fill(u32::MAX);
    let mut length = Vec::new();
    for first in state.nodes() {
        if label[first as usize] == u32::MAX {
            let nodes = state.around(first, state.mates(first)[0]);
            length.push(
                nodes
                    .map(|node| label[node as usize] = length.len() as u32)
                    .count() as u32,
            );
        }
    }
    length
}

/// Which cycle each node is on: a union-find over the cycles as they were traced.
struct Cycles<'a> {
    label: &'a [u32],
    leader: Vec<u32>,
    length: Vec<u32>,
    longest: u32,
}

impl<'a> Cycles<'a> {
    fn trace(state: &State<'_>, label: &'a mut [u32]) -> Self {
        let length = self::label(state, label);
        let leader: Vec<u32> = (0..length.len() as u32).collect();
        let longest = leader
            .iter()
            .copied()
            .max_by_key(|&number| length[number as usize])
            .unwrap_or(0);
        Self {
            label,
            leader,
            length,
            longest,
        }
    }

    fn of(&mut self, node: Node) -> u32 {
        let mut number = self.label[node as usize] as usize;
        while self.leader[number] as usize != number {
            self.leader[number] = self.leader[self.leader[number] as usize];
            number = self.leader[number] as usize;
        }
        number as u32
    }

    /// Whether the node is on a cycle other than the longest.
    fn is_minor(&mut self, state: &State<'_>, node: Node) -> bool {
        self.label[node as usize] != self.longest
            && state.is_present(node)
            && self.of(node) != self.longest
    }

    fn unite(&mut self, a: Node, b: Node) {
        let mut both = [self.of(a), self.of(b)];
        both.sort_by_key(|&number| (self.length[number as usize], number == self.longest));
        let [shorter, longer] = both.map(|number| number as usize);
        self.leader[shorter] = longer as u32;
        self.length[longer] += self.length[shorter];
        if self.length[longer] > self.length[self.longest as usize] {
            self.longest = longer as u32;
        }
    }
}
