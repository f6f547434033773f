//! Repairing a 2-factor in which some nodes lack a mate.
//!
//! A node that lacks a mate takes a neighbour, who drops one of its own mates, who takes another
//! neighbour, and so on until someone is reached who also lacked one. Such an *augmenting path* is
//! sought breadth first. By Berge's theorem, there is no 2-factor if there is no such path.
//! Without two colours this simple search can miss one, and [`blossom`] decides.

use progress::{Meter, Stopped};

use std::collections::VecDeque;

use super::{
    Node,
    state::{NO_NODE, State},
};
use super::{PathSearch, Stop, blossom, flow};

/// The steps of a first try at a path. A search this short is not worth a call of the watcher.
const SHORT_SEARCH: usize = 256;

pub(crate) struct Matcher {
    /// The search that last reached each node. Searches are numbered, so nothing need be cleared.
    reached_in: Vec<u32>,
    parent: Vec<Node>,
    searches: u32,
    queue: VecDeque<Node>,
}

impl Matcher {
    pub(crate) fn new(state: &State<'_>) -> Self {
        Self {
            reached_in: vec![0; state.len()],
            parent: vec![0; state.len()],
            searches: 0,
            queue: VecDeque::new(),
        }
    }

    /// A number per node that others may use between two calls of [`repair`](Self::repair).
    pub(crate) fn scratch(&mut self) -> &mut [u32] {
        &mut self.parent
    }

    /// Finds a graph's first 2-factor, or proves that there is none.
    pub(crate) fn begin(
        &mut self,
        state: &mut State<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        flow::first_two_factor(state, self.scratch(), meter)?;
        self.repair(state, meter)
    }

    /// Makes the 2-factor whole again, or proves that there is none.
    pub(crate) fn repair(
        &mut self,
        state: &mut State<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        // An obstacle is often small as seen from one node, and the whole board as seen from
        // another. So every node has a short try before any has a long one.
        let mut reach = SHORT_SEARCH;
        while !state.lacking.is_empty() {
            for index in 0..state.lacking.len() {
                let root = state.lacking[index];
                while state.lacks_a_mate(root) {
                    match self.seek_any_path(state, root, reach, meter)? {
                        PathSearch::Augmented => {}
                        PathSearch::TooLong => break,
                        PathSearch::Exhausted => return Err(Stop::Conflict),
                    }
                }
            }
            state.lacking = state
                .lacking
                .iter()
                .copied()
                .filter(|&node| state.lacks_a_mate(node))
                .collect();
            reach *= 4;
        }
        Ok(())
    }

    /// Gives a node as many mates as it can have without any other node losing one.
    pub(crate) fn fill(
        &mut self,
        state: &mut State<'_>,
        root: Node,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        while state.lacks_a_mate(root)
            && self.seek_any_path(state, root, usize::MAX, meter)? == PathSearch::Augmented
        {
        }
        Ok(())
    }

    /// Seeks a path from `root` in the simple way and, if that may have missed one, in the exact way.
    fn seek_any_path(
        &mut self,
        state: &mut State<'_>,
        root: Node,
        most_steps: usize,
        meter: &mut Meter<'_>,
    ) -> Result<PathSearch, Stopped> {
        let (mut outcome, mut steps) = self.seek_path(state, root, most_steps);
        if outcome != PathSearch::Augmented && !state.is_bipartite {
            let (exact, more) = blossom::seek_path(state, root, most_steps);
            outcome = exact;
            steps += more;
        }
        let steps = steps * state.graph.density();
        if steps > SHORT_SEARCH {
            meter.spend(steps)?;
        }
        Ok(outcome)
    }

    /// If no path leads from `root`: the nodes of its colour that compete with it for mates.
    pub(crate) fn rivals(&mut self, state: &mut State<'_>, root: Node) -> Option<Vec<Node>> {
        (state.lacks_a_mate(root)
            && self.seek_path(state, root, usize::MAX).0 == PathSearch::Exhausted)
            .then(|| {
                let is_rival = |&node: &Node| {
                    self.reached_in[node as usize] == self.searches
                        && state.is_light(node) == state.is_light(root)
                };
                state.nodes().filter(is_rival).collect()
            })
    }

    /// Seeks a path from `root`, and uses it. Also returns the steps taken.
    fn seek_path(
        &mut self,
        state: &mut State<'_>,
        root: Node,
        most_steps: usize,
    ) -> (PathSearch, usize) {
        self.searches = self.searches.checked_add(1).unwrap_or_else(|| {
            self.reached_in.fill(0);
            1
        });
        self.reach(root, NO_NODE);
        self.queue.clear();
        self.queue.push_back(root);
        for steps in 0..most_steps {
            let Some(node) = self.queue.pop_front() else {
                return (PathSearch::Exhausted, steps);
            };
            if let Some(end) = self.grow(state, node) {
                self.augment(state, end);
                return (PathSearch::Augmented, steps);
            }
        }
        (PathSearch::TooLong, most_steps)
    }

    /// Extends the search from one node. Returns a neighbour that lacks a mate, if it finds one.
    fn grow(&mut self, state: &State<'_>, node: Node) -> Option<Node> {
        for other in state.neighbours(node) {
            if state.are_mates([node, other]) || !self.reach(other, node) {
                continue;
            }
            if state.lacks_a_mate(other) {
                return Some(other);
            }
            for mate in state.unfixed_mates(other) {
                if self.reach(mate, other) {
                    self.queue.push_back(mate);
                }
            }
        }
        None
    }

    fn augment(&self, state: &mut State<'_>, mut end: Node) {
        while end != NO_NODE {
            let taker = self.parent[end as usize];
            let dropped = self.parent[taker as usize];
            if dropped != NO_NODE {
                state.unpair([taker, dropped]);
            }
            state.pair([taker, end]);
            end = dropped;
        }
    }

    /// Returns `false` if this search had reached the node already.
    fn reach(&mut self, node: Node, parent: Node) -> bool {
        let is_new =
            std::mem::replace(&mut self.reached_in[node as usize], self.searches) != self.searches;
        if is_new {
            self.parent[node as usize] = parent;
        }
        is_new
    }
}
