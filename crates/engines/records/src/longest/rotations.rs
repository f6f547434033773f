//! Lengthening a path by a random walk of its end: Pósa's *rotation-extension* method.
//!
//! The end moves on to a free neighbour if it has one. Otherwise it is joined to a node of the path, whose
//! successor becomes the end: an end-reversal. Now and then it steps back, so that the nodes which are left
//! out change too. A required move that has been made is never undone.

use fastrand::Rng;
use graph::Node;
use progress::{Meter, Stopped};

use super::best::Best;
use super::wanted::Wanted;

/// One step in so many is back. More would lose length faster than it is found.
const STEPS_PER_RETREAT: u32 = 16;

/// One step in so many goes over to the other end, which costs turning the whole path round.
const STEPS_PER_CHANGE_OF_END: u32 = 32;

/// A path steps back only to within so many nodes of the longest that it has been. Each turn draws its
/// own limit up to this, since some boards need a deep retreat and most do not.
const DEEPEST_RETREAT: usize = 4;

/// So many nodes are turned round in the time of one step.
const NODES_PER_STEP: usize = 64;

/// The meter is told after so many steps, which take well under a millisecond.
const STEPS_PER_REPORT: usize = 1000;

const FREE: u32 = u32::MAX;

/// Works for so many steps on `start`, or on the best path if that is longer.
pub(super) fn lengthen(
    best: &mut Best<'_>,
    start: Vec<Node>,
    budget: u64,
    random: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<(), Stopped> {
    if best.is_proved() {
        return Ok(());
    }
    let wanted = best.wanted;
    let path = if start.len() >= best.path.len() {
        start
    } else {
        best.path.clone()
    };
    let mut walker = Walker::new(wanted, path, random);
    let end_of_turn = meter.spent() + budget;
    // In the time that it takes to turn one node round.
    let mut work = 0;
    while !best.is_proved() && meter.spent() < end_of_turn {
        if walker.offer_to(best) {
            work += walker.path.len();
        }
        work += NODES_PER_STEP * wanted.graph.density() + walker.step();
        if work > STEPS_PER_REPORT * NODES_PER_STEP {
            meter.spend(std::mem::take(&mut work) / NODES_PER_STEP)?;
        }
    }
    Ok(())
}

struct Walker<'a> {
    wanted: &'a Wanted<'a>,
    /// It never has a named last node, which is added only for a moment.
    path: Vec<Node>,
    /// Each node's index in the path, or [`FREE`].
    indices: Vec<u32>,
    longest: usize,
    deepest_retreat: usize,
    /// Room for the neighbours of the end.
    neighbours: Vec<Node>,
    random: &'a mut Rng,
}

impl<'a> Walker<'a> {
    fn new(wanted: &'a Wanted<'a>, mut path: Vec<Node>, random: &'a mut Rng) -> Self {
        let bound = wanted.graph.bound();
        if path.is_empty() {
            path.push(wanted.from.unwrap_or_else(|| random.u32(..bound as Node)));
        }
        if let Some(last) = (1..path.len()).find(|&index| Some(path[index]) == wanted.to) {
            path.truncate(last);
        }
        let mut indices = vec![FREE; bound];
        for (index, &node) in (0..).zip(&path) {
            indices[node as usize] = index;
        }
        let deepest_retreat = random.usize(1..=DEEPEST_RETREAT);
        Self {
            wanted,
            path,
            indices,
            longest: 0,
            deepest_retreat,
            neighbours: Vec::new(),
            random,
        }
    }

    fn end(&self) -> Node {
        self.path[self.path.len() - 1]
    }

    /// Returns whether the path was better than the best.
    fn offer_to(&mut self, best: &mut Best<'_>) -> bool {
        let length = self.path.len();
        let named_end = self
            .wanted
            .to
            .filter(|&to| self.wanted.graph.joins(self.end(), to));
        self.path.extend(named_end);
        let is_better = best.offer(&self.path);
        self.path.truncate(length);
        is_better
    }

    /// Makes one change, and returns how many nodes that turned round.
    fn step(&mut self) -> usize {
        let length = self.path.len();
        self.longest = self.longest.max(length);
        let (wanted, end) = (self.wanted, self.end());
        self.neighbours.clear();
        self.neighbours.extend(
            wanted
                .graph
                .neighbours(end)
                .filter(|&other| Some(other) != wanted.to),
        );
        let onward = self.most_endangered_neighbour();

        if let Some(mate) = self.missed_required_mate()
            && self.random.bool()
        {
            return if self.is_free(mate) {
                self.extend_to(mate)
            } else {
                self.join_to(mate)
            };
        }
        if self.may_retreat() && self.random.u32(..STEPS_PER_RETREAT) == 0 {
            self.indices[end as usize] = FREE;
            self.path.pop();
            0
        } else if wanted.from.is_none() && self.random.u32(..STEPS_PER_CHANGE_OF_END) == 0 {
            self.reverse_from(0)
        } else if let Some(next) = onward.filter(|_| length == self.longest || self.random.bool()) {
            self.extend_to(next)
        } else {
            let joined = self.random.choice(&self.neighbours).copied();
            joined.map_or(0, |joined| self.join_to(joined))
        }
    }

    fn is_free(&self, node: Node) -> bool {
        self.indices[node as usize] == FREE
    }

    /// Of the free neighbours, the one with the fewest ways on is the likeliest to be lost otherwise.
    fn most_endangered_neighbour(&mut self) -> Option<Node> {
        let is_free = |&node: &Node| self.indices[node as usize] == FREE;
        let ways_on = |node| self.wanted.graph.neighbours(node).filter(is_free).count();
        self.neighbours
            .iter()
            .copied()
            .filter(is_free)
            .min_by_key(|&node| (ways_on(node), self.random.u8(..)))
    }

    fn before_end(&self) -> Option<Node> {
        self.path.len().checked_sub(2).map(|index| self.path[index])
    }

    fn missed_required_mate(&self) -> Option<Node> {
        let is_missed =
            |&mate: &Node| Some(mate) != self.before_end() && Some(mate) != self.wanted.to;
        self.wanted.required_mates(self.end()).find(is_missed)
    }

    fn may_retreat(&self) -> bool {
        self.path.len() + self.deepest_retreat > self.longest
            && self
                .before_end()
                .is_some_and(|before| !self.wanted.requires(before, self.end()))
    }

    fn extend_to(&mut self, node: Node) -> usize {
        self.indices[node as usize] = self.path.len() as u32;
        self.path.push(node);
        0
    }

    /// Makes the end-reversal that joins the end to a node, if that is on the path.
    fn join_to(&mut self, joined: Node) -> usize {
        let successor = self.indices[joined as usize].saturating_add(1) as usize;
        match self.path.get(successor) {
            Some(&new_end) if !self.wanted.requires(joined, new_end) => {
                self.reverse_from(successor)
            }
            _ => 0,
        }
    }

    fn reverse_from(&mut self, first: usize) -> usize {
        let tail = &mut self.path[first..];
        tail.reverse();
        for (index, &node) in (first as u32..).zip(&*tail) {
            self.indices[node as usize] = index;
        }
        tail.len()
    }
}
