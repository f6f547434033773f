//! One run: a population of drawings, taken from the first node to the last.

use fastrand::Rng;

use super::weights::{ByEdges, Candidate, Position, Step, WITHOUT_EDGES, Weights, with_edge};
use crate::budget::Budget;
use crate::error::Result;

/// What a drawing keeps for a node on the frontier: the position of the other end of the node's path, or one of these.
type Mate = Position;
const NO_EDGE: Mate = Mate::MAX;
const BOTH_EDGES: Mate = Mate::MAX - 1;

#[inline]
fn edges_lacking(mate: Mate) -> usize {
    usize::from(mate != BOTH_EDGES) + usize::from(mate == NO_EDGE)
}

/// What a drawing keeps of all its edges together.
#[derive(Clone, Copy)]
struct Totals {
    /// The edges that are still to be drawn. Only the last one may close a cycle.
    edges_left: u16,
    is_odd: bool,
}

pub(super) struct Population {
    /// A row of `width` mates for each drawing.
    mates: Vec<Mate>,
    width: usize,
    totals: Vec<Totals>,
}

/// One member of a population.
#[derive(Clone, Copy)]
struct Drawing<'a> {
    mates: &'a [Mate],
    totals: Totals,
}

/// The logarithm of an unbiased estimate of the cycles, from a population of this size.
pub(super) fn log_of_cycles(
    weights: &Weights,
    size: usize,
    random: &mut Rng,
    budget: Budget<'_>,
) -> Result<f64> {
    let mut parents = Population::of_empty_drawings(weights, size);
    let mut children = Population::of_empty_drawings(weights, 0);
    let mut parents_weights = Vec::new();
    let mut ways = Vec::new();
    let mut log_of_product = weights.log_of_first_guess;

    for step in &weights.steps {
        (budget.report)(size as f64)?;
        parents_weights.clear();
        parents_weights.extend(parents.drawings().map(|parent| parent.weight(step)));
        let mean_weight = parents_weights.iter().sum::<f64>() / size as f64;
        if mean_weight == 0.0 {
            return Ok(f64::NEG_INFINITY);
        }
        log_of_product += mean_weight.ln();

        // Systematic resampling: the weights are laid end to end, and a child is born at equal intervals.
        let mut next_birth = mean_weight * random.f64();
        children.clear();
        for (parent, &weight) in parents.drawings().zip(&parents_weights) {
            while next_birth < weight {
                children.add_child(parent, step, &mut ways, random);
                next_birth += mean_weight;
            }
            next_birth -= weight;
        }
        std::mem::swap(&mut parents, &mut children);
    }
    let cycles = parents
        .totals
        .iter()
        .filter(|totals| totals.is_odd || !weights.must_be_odd)
        .count();
    Ok(log_of_product + (cycles as f64 / size as f64).ln())
}

impl Drawing<'_> {
    /// The weight of all the ways to go on, together.
    #[inline]
    fn weight(self, step: &Step) -> f64 {
        let lacking = edges_lacking(self.mates[usize::from(step.position)]);
        let add = |ways, candidate| {
            let (if_skipped, if_drawn) = self.weights_of(candidate, step);
            with_edge(ways, if_skipped, if_drawn)
        };
        step.candidates.iter().fold(WITHOUT_EDGES, add)[lacking] * step.weight[lacking]
    }

    /// The weights of skipping a candidate, and of drawing the edge to it.
    #[inline]
    fn weights_of(self, candidate: &Candidate, step: &Step) -> (f64, f64) {
        let mate = self.mates[usize::from(candidate.position)];
        let lacking = edges_lacking(mate);
        let closes_too_soon = mate == step.position && self.totals.edges_left > 1;
        let if_drawn = if closes_too_soon {
            0.0
        } else {
            candidate.if_drawn[lacking]
        };
        (candidate.if_skipped[lacking], if_drawn)
    }
}

impl Population {
    /// For a parent, its child, and the parent's weight.
    pub(super) fn bytes_per_drawing(weights: &Weights) -> usize {
        2 * (weights.width * size_of::<Mate>() + size_of::<Totals>()) + size_of::<f64>()
    }

    fn of_empty_drawings(weights: &Weights, size: usize) -> Self {
        // A cycle has as many edges as nodes.
        let totals = Totals {
            edges_left: weights.steps.len() as u16,
            is_odd: false,
        };
        Self {
            mates: vec![NO_EDGE; size * weights.width],
            width: weights.width,
            totals: vec![totals; size],
        }
    }

    fn clear(&mut self) {
        self.mates.clear();
        self.totals.clear();
    }

    fn drawings(&self) -> impl Iterator<Item = Drawing<'_>> {
        let rows = self.mates.chunks_exact(self.width);
        rows.zip(&self.totals)
            .map(|(mates, &totals)| Drawing { mates, totals })
    }

    /// Adds one way to go on from a parent, chosen by its weight. If that way closes a cycle too soon, nothing
    /// is added. `ways` is room to work in.
    #[inline]
    fn add_child(
        &mut self,
        parent: Drawing<'_>,
        step: &Step,
        ways: &mut Vec<ByEdges>,
        random: &mut Rng,
    ) {
        let start = self.mates.len();
        self.mates.extend_from_slice(parent.mates);
        let mates = &mut self.mates[start..];
        let mut totals = parent.totals;

        // `ways[index]` will be for the candidates before that index.
        ways.clear();
        let mut among_all = WITHOUT_EDGES;
        for candidate in &step.candidates {
            ways.push(among_all);
            let (if_skipped, if_drawn) = parent.weights_of(candidate, step);
            among_all = with_edge(among_all, if_skipped, if_drawn);
        }

        let mut lacking = edges_lacking(mates[usize::from(step.position)]);
        for (candidate, among_earlier) in step.candidates.iter().zip(ways.iter()).rev() {
            if lacking == 0 {
                break;
            }
            let (if_skipped, if_drawn) = parent.weights_of(candidate, step);
            let with = if_drawn * among_earlier[lacking - 1];
            let without = if_skipped * among_earlier[lacking];
            if random.f64() * (with + without) >= with {
                continue;
            }
            lacking -= 1;
            totals.edges_left -= 1;
            if candidate.chance_of_odd > 0.0 {
                totals.is_odd ^= random.f64() < candidate.chance_of_odd;
            }
            let closes_cycle = join(mates, step.position, candidate.position);
            if closes_cycle && totals.edges_left > 0 {
                self.mates.truncate(start);
                return;
            }
        }
        // The position is free for a node that has yet to join the frontier.
        mates[usize::from(step.position)] = NO_EDGE;
        self.totals.push(totals);
    }
}

/// Draws an edge between two nodes. Returns whether it closes a cycle.
#[inline]
fn join(mates: &mut [Mate], a: Position, b: Position) -> bool {
    // A node without an edge is both ends of a path of its own.
    let far_end = |node: Position| match mates[usize::from(node)] {
        NO_EDGE => node,
        mate => mate,
    };
    let (end_of_a, end_of_b) = (far_end(a), far_end(b));
    mates[usize::from(a)] = BOTH_EDGES;
    mates[usize::from(b)] = BOTH_EDGES;
    if end_of_a == b {
        return true;
    }
    mates[usize::from(end_of_a)] = end_of_b;
    mates[usize::from(end_of_b)] = end_of_a;
    false
}
