//! Mending a cover in which some nodes lack a mate.
//!
//! A node that lacks a mate takes a neighbour, who drops one of its own mates, who takes another
//! neighbour, and so on until someone is reached who also lacked one. Such an *augmenting path* is
//! sought breadth first. By Berge's theorem, there is no cover if there is no such path.
//! Without two colours this simple search can miss one, and [`blossom`] has the last word.

use progress::{Meter, Watch};

use std::collections::VecDeque;

use super::graph::{Graph, Id, NOBODY};
use super::{Stop, blossom, flow};

pub(crate) struct Mender {
    /// The sweep that last reached each node. Sweeps are numbered, so nothing need be cleared.
    reached_in: Vec<u32>,
    parent: Vec<Id>,
    sweeps: u32,
    queue: VecDeque<Id>,
}

/// How a search for an augmenting path ended.
#[derive(PartialEq)]
pub(super) enum Sweep {
    Augmented,
    TooLong,
    Exhausted,
}

impl Mender {
    pub(crate) fn new(graph: &Graph) -> Self {
        Self {
            reached_in: vec![0; graph.len()],
            parent: vec![0; graph.len()],
            sweeps: 0,
            queue: VecDeque::new(),
        }
    }

    /// A number per node that others may use between two calls of [`mend`](Self::mend).
    pub(crate) fn scratch(&mut self) -> &mut [u32] {
        &mut self.parent
    }

    /// Finds a graph's first cover, or proves that there is none.
    pub(crate) fn begin(
        &mut self,
        graph: &mut Graph,
        meter: &mut Meter<Watch<'_>>,
    ) -> Result<(), Stop> {
        flow::first_cover(graph, self.scratch(), meter)?;
        self.mend(graph, meter)
    }

    /// Makes the cover whole again, or proves that there is none.
    pub(crate) fn mend(
        &mut self,
        graph: &mut Graph,
        meter: &mut Meter<Watch<'_>>,
    ) -> Result<(), Stop> {
        // An obstacle is often small as seen from one node, and the whole board as seen from
        // another. So every node has a short try before any has a long one.
        let mut reach = 256;
        while !graph.lacking.is_empty() {
            for index in 0..graph.lacking.len() {
                let root = graph.lacking[index];
                while graph.lacks_a_mate(root) {
                    let (mut sweep, mut steps) = self.sweep(graph, root, reach);
                    if sweep != Sweep::Augmented && !graph.has_two_colours {
                        let (last_word, more) = blossom::sweep(graph, root, reach);
                        (sweep, steps) = (last_word, steps + more);
                    }
                    if steps > 256 {
                        meter.spend(steps)?;
                    }
                    match sweep {
                        Sweep::Augmented => {}
                        Sweep::TooLong => break,
                        Sweep::Exhausted => return Err(Stop::Conflict),
                    }
                }
            }
            graph.lacking =
                graph.lacking.iter().copied().filter(|&id| graph.lacks_a_mate(id)).collect();
            reach *= 4;
        }
        Ok(())
    }

    /// If no path leads from `root`: the nodes of its colour that compete with it for mates.
    pub(crate) fn rivals(&mut self, graph: &mut Graph, root: Id) -> Option<Vec<Id>> {
        (graph.lacks_a_mate(root) && self.sweep(graph, root, usize::MAX).0 == Sweep::Exhausted)
            .then(|| {
                let is_rival = |&id: &Id| {
                    self.reached_in[id as usize] == self.sweeps
                        && graph.is_light(id) == graph.is_light(root)
                };
                graph.ids().filter(is_rival).collect()
            })
    }

    /// Seeks a path from `root`, and uses it. Also returns the steps taken.
    fn sweep(&mut self, graph: &mut Graph, root: Id, most_steps: usize) -> (Sweep, usize) {
        self.sweeps = self.sweeps.checked_add(1).unwrap_or_else(|| {
            self.reached_in.fill(0);
            1
        });
        self.reach(root, NOBODY);
        self.queue.clear();
        self.queue.push_back(root);
        for steps in 0..most_steps {
            let Some(id) = self.queue.pop_front() else {
                return (Sweep::Exhausted, steps);
            };
            if let Some(end) = self.grow(graph, id) {
                self.augment(graph, end);
                return (Sweep::Augmented, steps);
            }
        }
        (Sweep::TooLong, most_steps)
    }

    /// Extends the search from one node. Returns a neighbour that lacks a mate, if it finds one.
    fn grow(&mut self, graph: &Graph, id: Id) -> Option<Id> {
        for other in graph.neighbours(id) {
            if graph.are_mates([id, other]) || !self.reach(other, id) {
                continue;
            }
            if graph.lacks_a_mate(other) {
                return Some(other);
            }
            for mate in graph.loose_mates(other) {
                if self.reach(mate, other) {
                    self.queue.push_back(mate);
                }
            }
        }
        None
    }

    fn augment(&self, graph: &mut Graph, mut end: Id) {
        while end != NOBODY {
            let suitor = self.parent[end as usize];
            let dropped = self.parent[suitor as usize];
            if dropped != NOBODY {
                graph.part([suitor, dropped]);
            }
            graph.pair([suitor, end]);
            end = dropped;
        }
    }

    /// Returns `false` if this sweep had reached the node already.
    fn reach(&mut self, id: Id, parent: Id) -> bool {
        let is_new =
            std::mem::replace(&mut self.reached_in[id as usize], self.sweeps) != self.sweeps;
        if is_new {
            self.parent[id as usize] = parent;
        }
        is_new
    }
}
