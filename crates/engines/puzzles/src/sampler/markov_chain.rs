//! A Markov chain of end-reversals.
//!
//! Each step picks an end and a move, all pairs alike, and stays put if that move is not there. A
//! reversal is undone by one that is just as likely, so in the long run all paths that the chain can
//! reach are equally likely. That it reaches all, and how soon, is tested and not proved.
//!
//! For closed tours, only the steps at which the path closes are counted, and one in so many is
//! read. To stop at the first that closes would favour the loops that are easy to stumble on.

use std::sync::Arc;

use fastrand::Rng;
use geometry::{Board, Question, Shape, Square};
use graph::{Graph, HamiltonianPath, Reduction};
use progress::Meter;

use crate::Error;

/// The least steps before the first reading.
const WARM_UP: u64 = 20_000;

/// The least steps of the warm-up that must count, so that their share is measured.
const LEAST_COUNTED: u64 = 20;

/// On a narrower board, the chain may not reach every tour.
const NARROWEST: u32 = 6;

pub(crate) struct MarkovChain {
    path: HamiltonianPath,
    /// The most moves that a square has.
    moves: u32,
    /// Whether a path stands for a tour only if it closes.
    must_close: bool,
    /// The counted steps from one reading to the next.
    interval: u64,
    /// The counted steps until the next reading.
    wait: u64,
}

struct WarmUp {
    steps: u64,
    /// The steps after which the path stood for a tour.
    counted: u64,
    /// For each edge.
    was_drawn: Vec<bool>,
}

/// An end wanders at random. It takes about n log² n steps to have been everywhere on a board of n squares, and the square
/// of the board's length to cross it. The factors are those with which the tests of evenness pass.
fn mixing_steps(shape: &Shape, reduction: &Reduction, moves: u32) -> u64 {
    let nodes = reduction.node_count() as u64;
    let to_cover = nodes * u64::from(nodes.ilog2()).pow(2) * u64::from(moves.max(8)) / 16;
    let length = match shape.board() {
        Board::Flat(_) => shape.size().longer_side(),
        // It is measured in moves, of which a knight's goes two squares.
        Board::Box(_) | Board::Graph(_) => {
            let far_side = reduction.base.farthest_from(0).node;
            2 * reduction.base.farthest_from(far_side).distance
        }
    };
    to_cover.max(8 * u64::from(length).pow(2))
}

impl MarkovChain {
    /// The chain begins at any tour that answers the question.
    pub(crate) fn new(
        question: &Question,
        tour: &[Square],
        random: &mut Rng,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Error> {
        let shape = question.shape();
        let (reduction, must_close) = reduction(question)?;
        if shape.has_plain_moves() && shape.size().shorter_side() < NARROWEST {
            return Err(Error::Stuck);
        }
        let degree = |node| reduction.exits(node).len() as u32;
        let moves = (0..reduction.hubs().end).map(degree).max().unwrap_or(1);
        let mixing_steps = mixing_steps(shape, &reduction, moves);
        let tour: Vec<_> = tour
            .iter()
            .map(|&square| reduction.base.node(square))
            .collect();
        let path = HamiltonianPath::new(reduction, &tour).ok_or(Error::Stuck)?;

        let mut chain = Self {
            path,
            moves,
            must_close,
            interval: 0,
            wait: 0,
        };
        let warm_up = chain.warm_up(mixing_steps.max(WARM_UP), random, meter)?;
        if chain.is_stuck(shape, &warm_up.was_drawn) {
            return Err(Error::Stuck);
        }
        // Closed paths come in bursts, of which a reading must let several pass.
        let several_bursts = 4 * u64::from(moves);
        chain.interval = (mixing_steps * warm_up.counted / warm_up.steps).max(several_bursts);
        chain.wait = (chain.interval / 8).max(several_bursts);
        Ok(chain)
    }

    fn warm_up(
        &mut self,
        least_steps: u64,
        random: &mut Rng,
        meter: &mut Meter<'_>,
    ) -> Result<WarmUp, Error> {
        let mut warm_up = WarmUp {
            steps: 0,
            counted: 0,
            was_drawn: vec![false; self.path.reduction().edges.len()],
        };
        while warm_up.steps < least_steps || warm_up.counted < LEAST_COUNTED {
            meter.tick()?;
            if let Some(edge) = self.step(random) {
                warm_up.was_drawn[edge] = true;
            }
            warm_up.steps += 1;
            warm_up.counted += u64::from(self.counts());
        }
        Ok(warm_up)
    }

    /// Whether the warm-up changed too little to be trusted.
    fn is_stuck(&self, shape: &Shape, was_drawn: &[bool]) -> bool {
        let reduction = self.path.reduction();
        // In a graph, whatever lies between two narrow passes may be out of the ends' reach.
        let is_frozen = |node| {
            let exits = reduction.exits(node);
            exits.len() > 2 && !exits.iter().any(|exit| was_drawn[exit.edge as usize])
        };
        let has_frozen_part =
            shape.vertices().is_some() && (0..reduction.hubs().end).any(is_frozen);
        let edges_drawn = was_drawn.iter().filter(|&&was_drawn| was_drawn).count();
        has_frozen_part || edges_drawn < reduction.node_count() / 2
    }

    /// A tour in either direction and, if it is closed, from any square.
    pub(crate) fn next(
        &mut self,
        random: &mut Rng,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Square>, Error> {
        while self.wait > 0 {
            meter.tick()?;
            self.step(random);
            self.wait -= u64::from(self.counts());
        }
        self.wait = self.interval;
        let reduction = self.path.reduction();
        let edges = self
            .path
            .edges()
            .chain(self.path.closing().filter(|_| self.must_close));
        Ok(reduction.base.squares(&reduction.unfold(edges)))
    }

    /// Returns the edge that it drew, unless it stayed put.
    #[inline]
    fn step(&mut self, random: &mut Rng) -> Option<usize> {
        let pair = random.u32(..2 * self.moves) as usize;
        let (end, number) = (pair % 2, pair / 2);
        let exit = *self.path.exits(end).get(number)?;
        let reversal = self.path.reversal(end, exit)?;
        self.path.reverse(reversal);
        Some(reversal.drawn)
    }

    #[inline]
    fn counts(&self) -> bool {
        !self.must_close || self.path.closing().is_some()
    }
}

/// The graph to walk, and whether the wanted tours are its cycles or its paths.
fn reduction(question: &Question) -> Result<(Reduction, bool), Error> {
    if question.is_magic() {
        return Err(Error::Conditions("magic sums"));
    } else if question.symmetry().is_some() {
        return Err(Error::Conditions("a symmetry"));
    } else if question.is_puzzle() {
        return Err(Error::Conditions("givens"));
    } else if question.has_order() {
        return Err(Error::Conditions("waypoints"));
    }
    let graph = Arc::new(Graph::new(question.shape()));
    let named = [question.first(), question.last()].map(|end| end.map(|end| graph.node(end)));
    let mut required: Vec<_> = question
        .required()
        .iter()
        .map(|ends| ends.map(|end| graph.node(end)))
        .collect();
    if question.is_closed() {
        required.extend(named[0].zip(named[1]).map(<[_; 2]>::from));
        return Ok((Reduction::whole(&graph, None, &required), true));
    }
    // A node with one way in is an end too. Two fixed ends are joined through the hub, so that the
    // path can be opened elsewhere; a single one is held by it.
    let is_end = |&node: &_| named.contains(&Some(node)) || graph.neighbours(node).count() == 1;
    let ends: Vec<_> = graph.nodes().filter(is_end).collect();
    Ok((
        Reduction::with_hub(&graph, &ends, &[], &required),
        ends.len() == 2,
    ))
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeSet, HashMap};
    use std::ops::ControlFlow;

    use geometry::{Size, Walk};
    use progress::Watch;

    use super::*;

    /// A board this small is otherwise drawn exactly.
    #[test]
    fn the_loops_of_6x6_pass_a_chi_square_test() {
        let question = Question::new(Size::new(6, 6).unwrap()).closed(true);
        let watch = &mut |_| ControlFlow::Continue(());
        let mut random = Rng::with_seed(1);
        let solver::Answer::Yes(tour) = solver::solve(&question, None, watch).unwrap() else {
            panic!()
        };
        let meter = &mut Meter::new(watch as Watch<'_>);
        let mut chain = MarkovChain::new(
            &question,
            &Vec::from_iter(tour.squares()),
            &mut random,
            meter,
        )
        .unwrap();
        let mut tally = HashMap::new();
        for _ in 0..4 * 9862 {
            let tour = chain.next(&mut random, meter).unwrap();
            let moves = tour
                .iter()
                .zip(tour.iter().cycle().skip(1))
                .map(|(&a, &b)| [a.min(b), a.max(b)]);
            *tally.entry(BTreeSet::from_iter(moves)).or_insert(0.0_f64) += 1.0;
        }
        let unseen = 4.0 * (9862 - tally.len()) as f64;
        let chi_square = unseen
            + tally
                .values()
                .map(|times| (times - 4.0).powi(2) / 4.0)
                .sum::<f64>();
        assert!(
            (chi_square - 9861.0).abs() < 3.0 * (2.0 * 9861.0_f64).sqrt(),
            "{chi_square}"
        );
    }
}
