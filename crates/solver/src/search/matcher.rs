//! Repairing a 2-factor in which some nodes lack a mate.
//!
//! A node that lacks a mate takes a neighbour, which drops one of its own mates. That one takes another
//! neighbour, and so on, until a node is reached that also lacked a mate. This is an *augmenting path*:
//!
//! ```text
//!  before   a ┄ b ═ c ┄ d        ═ is in the 2-factor. Only a and d gain a mate.
//!  after    a ═ b ┄ c ═ d
//! ```
//!
//! Such a path is sought breadth first. By Berge's theorem, there is no 2-factor if there is no such path.
//! Without two colours this simple search can miss one, and [`blossom`] decides.

use std::collections::VecDeque;

use graph::Node;
use progress::{Meter, Outcome, Schedule, Stopped};

use super::blossom::{self, PathSearch};
use super::push_relabel;
use super::state::{NO_NODE, State};
use super::stop::Stop;

/// The steps of a first try at a path. They cover the squares within a few moves, where nearly every
/// repair ends. A search this short is not worth a call of the watcher.
const SHORT_SEARCH: usize = 256;

/// An obstacle is often small as seen from one node, and the whole board as seen from another. So every
/// node has a short try before any has a long one.
const TRIES: Schedule = Schedule::new(SHORT_SEARCH as u64, 4.0);

pub(crate) struct Matcher {
    /// The search that last reached each node. Searches are numbered, so nothing need be cleared.
    reached_in: Vec<u32>,
    /// For each node, the one from which that search came.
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
        push_relabel::first_two_factor(state, self.scratch(), meter)?;
        self.repair(state, meter)
    }

    /// Makes the 2-factor whole again, or proves that there is none.
    pub(crate) fn repair(
        &mut self,
        state: &mut State<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        if state.unmatched.is_empty() {
            return Ok(());
        }
        TRIES.repeat(|turn| {
            self.try_each_unmatched(state, turn.budget as usize, meter)?;
            Ok::<_, Stop>(if state.unmatched.is_empty() {
                Outcome::Answer(())
            } else {
                Outcome::Unfinished
            })
        })?;
        Ok(())
    }

    fn try_each_unmatched(
        &mut self,
        state: &mut State<'_>,
        most_steps: usize,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        for index in 0..state.unmatched.len() {
            let root = state.unmatched[index];
            while state.lacks_a_mate(root) {
                match self.augment_from(state, root, most_steps, meter)? {
                    PathSearch::Augmented => {}
                    PathSearch::OutOfSteps => break,
                    PathSearch::Exhausted => return Err(Stop::Conflict),
                }
            }
        }
        let mut unmatched = std::mem::take(&mut state.unmatched);
        unmatched.retain(|&node| state.lacks_a_mate(node));
        state.unmatched = unmatched;
        Ok(())
    }

    /// Gives a node as many mates as it can have without any other node losing one.
    pub(crate) fn fill(
        &mut self,
        state: &mut State<'_>,
        root: Node,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        while state.lacks_a_mate(root) {
            if self.augment_from(state, root, usize::MAX, meter)? != PathSearch::Augmented {
                break;
            }
        }
        Ok(())
    }

    /// Seeks a path from `root` in the simple way and, if that may have missed one, in the exact way.
    fn augment_from(
        &mut self,
        state: &mut State<'_>,
        root: Node,
        most_steps: usize,
        meter: &mut Meter<'_>,
    ) -> Result<PathSearch, Stopped> {
        let (mut outcome, mut nodes_seen) = self.augment_breadth_first(state, root, most_steps);
        if outcome != PathSearch::Augmented && !state.is_bipartite {
            let (exact_outcome, more_nodes) = blossom::augment_from(state, root, most_steps);
            outcome = exact_outcome;
            nodes_seen += more_nodes;
        }
        let steps = nodes_seen * state.graph.density();
        if steps > SHORT_SEARCH {
            meter.spend(steps)?;
        }
        Ok(outcome)
    }

    /// If no path leads from `root`: the nodes of its colour that compete with it for mates.
    pub(crate) fn rivals(&mut self, state: &mut State<'_>, root: Node) -> Option<Vec<Node>> {
        if !state.lacks_a_mate(root) {
            return None;
        }
        let (outcome, _) = self.augment_breadth_first(state, root, usize::MAX);
        let is_rival = |&node: &Node| {
            self.reached_in[node as usize] == self.searches
                && state.is_light(node) == state.is_light(root)
        };
        (outcome == PathSearch::Exhausted).then(|| state.nodes().filter(is_rival).collect())
    }

    /// Seeks a path from `root`, and uses it. Also returns the steps taken.
    fn augment_breadth_first(
        &mut self,
        state: &mut State<'_>,
        root: Node,
        most_steps: usize,
    ) -> (PathSearch, usize) {
        if self.searches == u32::MAX {
            self.reached_in.fill(0);
            self.searches = 0;
        }
        self.searches += 1;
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
        (PathSearch::OutOfSteps, most_steps)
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

    /// Makes the exchanges of a path, from its `end` back to its root.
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

    /// Notes how a node was reached. Returns `false` if this search had reached it already.
    fn reach(&mut self, node: Node, parent: Node) -> bool {
        let is_new = self.reached_in[node as usize] != self.searches;
        if is_new {
            self.reached_in[node as usize] = self.searches;
            self.parent[node as usize] = parent;
        }
        is_new
    }
}
