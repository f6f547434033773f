//! Counting the solutions of a loose puzzle, by dynamic programming over subsets (Held and Karp).
//!
//! The steps are placed one by one: on from the first given to the end, and then back from it to the start.
//! The ways to finish depend only on the free squares and the latest one, so they are remembered. Unlike a
//! frontier, that knows which step comes next, which is what givens are about.

use std::hash::BuildHasher;

use geometry::{Given, Question};
use graph::Graph;
use progress::{Meter, Stopped};
use rustc_hash::FxBuildHasher;

use crate::budget::{Claim, Memory};

/// A bit for each node.
type Set = u64;

/// The most counts that are remembered. A new one takes the place of any other with its hash.
const MOST_REMEMBERED: usize = 1 << 21;

/// The free nodes; and the ways to finish, times 64, plus the latest node.
type Remembered = (Set, u64);

pub(crate) struct Subsets {
    neighbours: Vec<Set>,
    /// For each step, in the order in which they are placed: the nodes that are within its reach.
    allowed: Vec<Set>,
    /// The node of the first given.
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
        let board = question.shape();
        let first = *question.givens().first()?;
        let asks_more = question.is_magic()
            || question.is_distinct()
            || question.symmetry().is_some()
            || !question.required().is_empty();
        if asks_more || !(3..=Set::BITS.into()).contains(&board.len()) {
            return None;
        }
        let graph = Graph::new(board);
        let is_closed = question.is_closed();
        let around = |node| graph.neighbours(node).map(|other| 1 << other).sum();
        let neighbours: Vec<_> = graph.nodes().map(around).collect();
        let mut allowed = within_reach(question, &graph, &neighbours);
        let before = first.step as usize - 1;
        allowed.rotate_left(before);
        let turning_point = allowed.len() - if is_closed { 0 } else { before };
        allowed[turning_point..].reverse();

        let room = (memory.free() / 2 / size_of::<Remembered>()).clamp(1, MOST_REMEMBERED);
        let _claim = memory.claim(room * size_of::<Remembered>()).ok()?;
        let anchor = graph.node(first.square) as usize;
        let remembered = vec![(0, 0); 1 << room.ilog2()];
        Some(Self {
            neighbours,
            allowed,
            anchor,
            turning_point,
            is_closed,
            remembered,
            _claim,
        })
    }

    /// What is remembered stays, even if it is stopped.
    pub(crate) fn count(&mut self, meter: &mut Meter<'_>) -> Result<u64, Stopped> {
        let all = Set::MAX >> (Set::BITS as usize - self.neighbours.len());
        self.ways_to_finish(all ^ 1 << self.anchor, self.anchor, 1, meter)
    }

    fn ways_to_finish(
        &mut self,
        free: Set,
        latest: usize,
        placed: usize,
        meter: &mut Meter<'_>,
    ) -> Result<u64, Stopped> {
        if free == 0 {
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
        let place = more_than_one(choices).then(|| hash() & (self.remembered.len() - 1));
        if let Some((known, packed)) = place.map(|place| self.remembered[place])
            && (known, packed as usize % 64) == (free, latest)
        {
            return Ok(packed / 64);
        }
        meter.tick()?;
        let mut ways = 0;
        for next in members(choices) {
            ways += self.ways_to_finish(free ^ 1 << next, next, placed + 1, meter)?;
        }
        // A count too large to keep is left to the listing.
        let packed = ways.checked_mul(64).ok_or(Stopped)? + latest as u64;
        for place in place {
            self.remembered[place] = (free, packed);
        }
        Ok(ways)
    }

    /// Where the next step may go. Every other free node must keep two ways in and out, or be an end.
    fn choices(&self, free: Set, latest: usize, placed: usize) -> Set {
        let in_reach = self.neighbours[latest] & free & self.allowed[placed];
        if in_reach == 0 {
            return 0;
        }
        let steps = self.allowed.len();
        let is_outward = placed < self.turning_point;
        let goes_back = self.turning_point < steps;
        let anchor = Set::from(is_outward && (self.is_closed || goes_back)) << self.anchor;
        let mut once = 0;
        let mut twice = 0;
        for node in members(free | anchor) {
            twice |= once & self.neighbours[node];
            once |= self.neighbours[node];
        }
        let has_last = !self.is_closed && placed + 1 < self.turning_point;
        let last = if has_last {
            self.allowed[self.turning_point - 1]
        } else {
            0
        };
        let first = if goes_back {
            self.allowed[steps - 1]
        } else {
            0
        };
        let leaves_none_out = |next: &Set| {
            let ends = (free ^ next) & !twice;
            !((ends & !(once & (first | last)) != 0)
                | more_than_one(ends & !first)
                | more_than_one(ends & !last)
                | more_than_one(ends & ends.wrapping_sub(1)))
        };
        members(in_reach)
            .map(|node| 1 << node)
            .filter(leaves_none_out)
            .sum()
    }
}

/// For each step from the first, the nodes from which the givens before and after it can be reached in time.
fn within_reach(question: &Question, graph: &Graph, neighbours: &[Set]) -> Vec<Set> {
    let givens = question.givens();
    let steps = neighbours.len();
    let bit = |given: &Given| -> Set { 1 << graph.node(given.square) };
    let others = Set::MAX >> (Set::BITS as usize - steps) & !givens.iter().map(bit).sum::<Set>();
    let mut allowed = vec![others; steps];
    for given in givens.iter() {
        allowed[given.step as usize - 1] = bit(given);
    }
    // Twice round a closed tour carries each given to every step.
    let moves = 0..if question.is_closed() {
        2 * steps
    } else {
        steps - 1
    };
    let moves = moves.map(|at| (at % steps, (at + 1) % steps));
    for (from, to) in moves
        .clone()
        .chain(moves.rev().map(|(from, to)| (to, from)))
    {
        allowed[to] &= members(allowed[from]).fold(0, |reach, node| reach | neighbours[node]);
    }
    allowed
}

fn more_than_one(set: Set) -> bool {
    set & set.wrapping_sub(1) != 0
}

fn members(set: Set) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    rests
        .take_while(|&rest| rest != 0)
        .map(|rest| rest.trailing_zeros() as usize)
}
