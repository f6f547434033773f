//! Counting the solutions of a loose puzzle, by dynamic programming over subsets (Held and Karp).
//!
//! The steps are placed one by one: on from the first given, the *anchor*, to the end; and then back from the anchor to
//! the start. The ways to finish depend only on the free nodes and the latest one, so they are remembered. Unlike a
//! frontier, that knows which step comes next, which is what givens are about.

use std::hash::BuildHasher;

use bits::BitSet;
use geometry::Question;
use graph::{Graph, Node};
use progress::{Meter, Stopped};
use rustc_hash::FxBuildHasher;

use crate::budget::{Claim, Memory};

type Nodes = BitSet<u64>;

const MOST_NODES: u64 = u64::BITS as u64;

/// The most counts that are remembered, in 32 MB. A larger table would spend its gain on waits for memory.
const MOST_REMEMBERED: usize = 1 << 21;

/// A new one takes the place of any other with its hash.
#[derive(Clone, Copy, Default)]
struct Remembered {
    free: Nodes,
    /// The ways to finish, times [`MOST_NODES`], plus the latest node.
    ways_and_latest: u64,
}

impl Remembered {
    /// `None` if the ways are too many to keep.
    fn new(free: Nodes, latest: usize, ways: u64) -> Option<Self> {
        Some(Self {
            free,
            ways_and_latest: ways.checked_mul(MOST_NODES)? + latest as u64,
        })
    }

    fn ways_for(self, free: Nodes, latest: usize) -> Option<u64> {
        let is_same = self.free == free && self.ways_and_latest % MOST_NODES == latest as u64;
        is_same.then_some(self.ways_and_latest / MOST_NODES)
    }
}

pub(crate) struct Subsets {
    neighbours: Vec<Nodes>,
    /// For each step, in the order in which they are placed: the nodes on which the givens allow it.
    allowed: Vec<Nodes>,
    anchor: usize,
    /// How many steps are placed when an open tour goes back to the anchor.
    turning_point: usize,
    is_closed: bool,
    remembered: Vec<Remembered>,
    _claim: Claim,
}

impl Subsets {
    /// `None` unless the board is small, and givens are all that is asked. The question must have a tour.
    pub(crate) fn new(question: &Question, memory: &Memory) -> Option<Self> {
        let anchor = *question.givens().first()?;
        let asks_more = question.is_magic()
            || question.has_order()
            || question.is_distinct()
            || question.symmetry().is_some()
            || !question.required().is_empty();
        if asks_more || !(3..=MOST_NODES).contains(&question.shape().len()) {
            return None;
        }
        let graph = Graph::new(question.shape());
        let around = |node: Node| graph.neighbours(node).map(|other| other as usize).collect();
        let neighbours: Vec<Nodes> = graph.nodes().map(around).collect();

        let is_closed = question.is_closed();
        let steps_before_anchor = anchor.step as usize - 1;
        let mut allowed = allowed_nodes(question, &graph, &neighbours);
        allowed.rotate_left(steps_before_anchor);
        let turning_point = allowed.len() - if is_closed { 0 } else { steps_before_anchor };
        allowed[turning_point..].reverse();

        let room = (memory.free() / 2 / size_of::<Remembered>()).clamp(1, MOST_REMEMBERED);
        Some(Self {
            neighbours,
            allowed,
            anchor: graph.node(anchor.square) as usize,
            turning_point,
            is_closed,
            _claim: memory.claim(room * size_of::<Remembered>()).ok()?,
            remembered: vec![Remembered::default(); 1 << room.ilog2()],
        })
    }

    /// What is remembered stays, even if it is stopped.
    pub(crate) fn count(&mut self, meter: &mut Meter<'_>) -> Result<u64, Stopped> {
        let free = Nodes::below(self.neighbours.len()) - Nodes::only(self.anchor);
        self.ways_to_finish(free, self.anchor, 1, meter)
    }

    fn ways_to_finish(
        &mut self,
        free: Nodes,
        latest: usize,
        placed: usize,
        meter: &mut Meter<'_>,
    ) -> Result<u64, Stopped> {
        if free.is_empty() {
            return Ok(1);
        }
        let latest = if placed == self.turning_point {
            self.anchor
        } else {
            latest
        };
        let choices = self.choices(free, latest, placed);
        // To fetch a count from memory takes longer than a forced step.
        let hash = || FxBuildHasher.hash_one((free, latest)) as usize;
        let bucket = choices
            .has_several()
            .then(|| hash() & (self.remembered.len() - 1));
        if let Some(ways) = bucket.and_then(|bucket| self.remembered[bucket].ways_for(free, latest))
        {
            return Ok(ways);
        }

        meter.tick()?;
        let mut ways = 0;
        for next in choices {
            ways += self.ways_to_finish(free - Nodes::only(next), next, placed + 1, meter)?;
        }
        // A count too large to keep is left to the listing.
        let entry = Remembered::new(free, latest, ways).ok_or(Stopped)?;
        if let Some(bucket) = bucket {
            self.remembered[bucket] = entry;
        }
        Ok(ways)
    }

    /// Where the next step may go. Every other free node must keep two ways in and out, or be an end of the tour.
    fn choices(&self, free: Nodes, latest: usize, placed: usize) -> Nodes {
        let in_reach = self.neighbours[latest] & free & self.allowed[placed];
        if in_reach.is_empty() {
            return in_reach;
        }
        let steps = self.allowed.len();
        let goes_back = self.turning_point < steps;
        let is_anchor_open = placed < self.turning_point && (self.is_closed || goes_back);
        let open = if is_anchor_open {
            free | Nodes::only(self.anchor)
        } else {
            free
        };
        let mut with_one_way = Nodes::EMPTY;
        let mut with_two_ways = Nodes::EMPTY;
        for node in open {
            with_two_ways |= with_one_way & self.neighbours[node];
            with_one_way |= self.neighbours[node];
        }

        let is_last_to_come = !self.is_closed && placed + 1 < self.turning_point;
        let may_be_last = if is_last_to_come {
            self.allowed[self.turning_point - 1]
        } else {
            Nodes::EMPTY
        };
        let may_be_first = if goes_back {
            self.allowed[steps - 1]
        } else {
            Nodes::EMPTY
        };
        let may_be_end = with_one_way & (may_be_first | may_be_last);
        let leaves_none_out = |&next: &usize| {
            let dead_ends = free - Nodes::only(next) - with_two_ways;
            // These are joined with `|`, since a branch for each could not be predicted.
            let is_hopeless = !(dead_ends - may_be_end).is_empty()
                | (dead_ends - may_be_first).has_several()
                | (dead_ends - may_be_last).has_several()
                | dead_ends.without_first().has_several();
            !is_hopeless
        };
        in_reach.iter().filter(leaves_none_out).collect()
    }
}

/// For each step from the first, the nodes from which the givens before and after it can be reached in time.
fn allowed_nodes(question: &Question, graph: &Graph, neighbours: &[Nodes]) -> Vec<Nodes> {
    let steps = neighbours.len();
    let given_nodes: Nodes = question
        .givens()
        .iter()
        .map(|given| graph.node(given.square) as usize)
        .collect();
    let mut allowed = vec![Nodes::below(steps) - given_nodes; steps];
    for given in question.givens() {
        allowed[given.step as usize - 1] = Nodes::only(graph.node(given.square) as usize);
    }

    // Twice round a closed tour carries each given to every step.
    let move_count = if question.is_closed() {
        2 * steps
    } else {
        steps - 1
    };
    let forward = (0..move_count).map(|index| (index % steps, (index + 1) % steps));
    let backward = forward.clone().rev().map(|(from, to)| (to, from));
    for (from, to) in forward.chain(backward) {
        let in_reach = allowed[from]
            .iter()
            .fold(Nodes::EMPTY, |reach, node| reach | neighbours[node]);
        allowed[to] &= in_reach;
    }
    allowed
}
