//! Joining the loops of a cover.
//!
//! Where links of two loops are opposite sides of a diamond of moves, using the other two sides
//! makes one loop of both:
//!
//! ```text
//!  a ─── b        a     b
//!            →    │     │
//!  c ─── d        c     d
//! ```

use super::Stop;
use super::graph::{Graph, Id, Link};

/// A way out of a loop that could not be joined.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    /// Drawn at random from the loose links that leave the loop.
    pub link: Link,
    /// How many there are.
    pub choices: u32,
}

/// Joins what loops it can, and returns an exit for each that is left, except the longest.
/// `label` is room for a number per node. To move an end of the tour disturbs the whole board, so
/// without `via_hubs` a hub's link is drawn only if there is no other.
pub(super) fn join(
    graph: &mut Graph,
    label: &mut [u32],
    via_hubs: bool,
) -> Result<Vec<Exit>, Stop> {
    let mut loops = Loops::trace(graph, label);
    for a in 0..graph.len() as Id {
        if loops.is_minor(graph, a) {
            while let Some([b, c, d]) = diamond(graph, &mut loops, a) {
                graph.part([a, b]);
                graph.part([c, d]);
                graph.pair([a, c]);
                graph.pair([b, d]);
                loops.unite(a, c);
            }
        }
    }

    let mut exits = std::collections::BTreeMap::new();
    let mut random = graph.random.fork();
    for id in graph.ids() {
        if loops.is_minor(graph, id) {
            let own = loops.of(id);
            let (exit, best_ticket) =
                exits.entry(own).or_insert((Exit { link: [id; 2], choices: 0 }, (false, 0)));
            for other in graph.neighbours(id).filter(|&other| loops.of(other) != own) {
                exit.choices += 1;
                let ticket =
                    (via_hubs || !(graph.is_hub(id) || graph.is_hub(other)), random.u32(..));
                if ticket >= *best_ticket {
                    (exit.link, *best_ticket) = ([id, other], ticket);
                }
            }
        }
    }
    exits
        .into_values()
        .map(|(exit, _)| if exit.choices > 0 { Ok(exit) } else { Err(Stop::Conflict) })
        .collect()
}

/// The other corners of a diamond at `a`, named as in the picture above.
fn diamond(graph: &Graph, loops: &mut Loops<'_>, a: Id) -> Option<[Id; 3]> {
    let own = loops.of(a);
    graph.neighbours(a).filter(|&c| loops.of(c) != own).find_map(|c| {
        graph
            .loose_mates(a)
            .find_map(|b| graph.loose_mates(c).find(|&d| graph.is_loose([b, d])).map(|d| [b, c, d]))
    })
}

/// Which loop each node is on: a union-find over the loops as they were traced.
struct Loops<'a> {
    label: &'a [u32],
    leader: Vec<u32>,
    length: Vec<u32>,
    longest: u32,
}

impl<'a> Loops<'a> {
    fn trace(graph: &Graph, label: &'a mut [u32]) -> Self {
        label.fill(u32::MAX);
        let mut length = Vec::new();
        for first in graph.ids() {
            if label[first as usize] == u32::MAX {
                let nodes = graph.around(first, graph.mates(first)[0]);
                length
                    .push(nodes.map(|id| label[id as usize] = length.len() as u32).count() as u32);
            }
        }
        let leader: Vec<u32> = (0..length.len() as u32).collect();
        let longest =
            leader.iter().copied().max_by_key(|&number| length[number as usize]).unwrap_or(0);
        Self { label, leader, length, longest }
    }

    fn of(&mut self, id: Id) -> u32 {
        let mut number = self.label[id as usize] as usize;
        while self.leader[number] as usize != number {
            self.leader[number] = self.leader[self.leader[number] as usize];
            number = self.leader[number] as usize;
        }
        number as u32
    }

    /// Whether the node is on a loop other than the longest.
    fn is_minor(&mut self, graph: &Graph, id: Id) -> bool {
        self.label[id as usize] != self.longest
            && graph.is_present(id)
            && self.of(id) != self.longest
    }

    fn unite(&mut self, a: Id, b: Id) {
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
