//! Roughly how many cycles a reduction has, before any is counted.
//!
//! This is the *Bethe approximation* to the number of 2-factors, found by *belief propagation*. Each node tells each of
//! its edges the odds that the edge is drawn, given what its other edges have been told from their far ends. That is
//! exact on a tree. For a knight, it is within a factor of three or so of the cycles through all nodes.

use graph::{Exit, Node, Reduction};

/// Odds that stand for "certain", and keep every sum finite.
const CERTAIN: f64 = 1e9;

/// Only the order of magnitude is wanted, for which the odds have long settled by then.
const ROUNDS: usize = 60;

/// An edge at one of its ends. Those of edge `e` are `2e` and `2e + 1`.
type HalfEdge = usize;

fn other_half(half: HalfEdge) -> HalfEdge {
    half ^ 1
}

/// The total weight of the ways to choose one of some edges, and of those to choose two.
#[derive(Clone, Copy, Default)]
struct Ways {
    one: f64,
    two: f64,
}

impl Ways {
    fn with_edge(self, weight: f64) -> Self {
        Self {
            one: self.one + weight,
            two: self.two + self.one * weight,
        }
    }

    /// Among these edges and some others.
    fn with(self, others: Self) -> Self {
        Self {
            one: self.one + others.one,
            two: self.two + others.two + self.one * others.one,
        }
    }
}

pub(crate) struct Beliefs<'a> {
    reduction: &'a Reduction,
    /// For each half-edge: the odds that the edge is drawn, as that end sees it.
    odds: Vec<f64>,
}

fn half_edge(node: Node, exit: &Exit) -> HalfEdge {
    2 * exit.edge as usize + usize::from(node > exit.to)
}

fn halves_by_node(reduction: &Reduction) -> Vec<Vec<HalfEdge>> {
    let halves_at = |node: Node| {
        reduction
            .exits(node)
            .iter()
            .map(|exit| half_edge(node, exit))
            .collect()
    };
    (0..reduction.node_count() as Node).map(halves_at).collect()
}

/// The natural logarithm of the approximation.
pub(crate) fn log_of_cycles(reduction: &Reduction) -> f64 {
    let beliefs = Beliefs::settled(reduction);
    // Each edge is counted at both its nodes, so it is taken away once.
    let at_nodes: f64 = halves_by_node(reduction)
        .iter()
        .map(|halves| beliefs.weight_of_node(halves).ln())
        .sum();
    let at_edges: f64 = (0..reduction.edges.len())
        .map(|edge| beliefs.weight_of_edge(edge).ln())
        .sum();
    at_nodes - at_edges
}

impl<'a> Beliefs<'a> {
    pub(crate) fn settled(reduction: &'a Reduction) -> Self {
        let nodes = halves_by_node(reduction);
        let mut beliefs = Self {
            reduction,
            odds: vec![1.0; 2 * reduction.edges.len()],
        };
        for _ in 0..ROUNDS {
            for halves in &nodes {
                beliefs.update(halves);
            }
        }
        beliefs
    }

    /// The odds that an edge of a node is drawn, as its far end sees them. They are never 0.
    pub(crate) fn odds_told_to(&self, node: Node, exit: &Exit) -> f64 {
        self.incoming(half_edge(node, exit))
    }

    /// The two halves of a required edge together make it certain.
    fn bias(&self, half: HalfEdge) -> f64 {
        if self.reduction.edges[half / 2].is_required {
            CERTAIN.sqrt()
        } else {
            1.0
        }
    }

    /// The odds that a node is told by one of its edges.
    fn incoming(&self, half: HalfEdge) -> f64 {
        self.bias(half) * self.odds[other_half(half)]
    }

    /// With an edge, a node needs one of its others; without it, two.
    fn update(&mut self, halves: &[HalfEdge]) {
        let mut among_earlier = Vec::with_capacity(halves.len());
        let mut so_far = Ways::default();
        for &half in halves {
            among_earlier.push(so_far);
            so_far = so_far.with_edge(self.incoming(half));
        }
        let mut among_later = Ways::default();
        for (&half, earlier) in halves.iter().zip(among_earlier).rev() {
            let others = earlier.with(among_later);
            let odds = (others.one / others.two.max(1e-100)).clamp(1.0 / CERTAIN, CERTAIN);
            // The geometric mean with the old odds keeps them from swinging.
            self.odds[half] = (self.odds[half] * odds).sqrt();
            among_later = among_later.with_edge(self.incoming(half));
        }
    }

    fn weight_of_node(&self, halves: &[HalfEdge]) -> f64 {
        halves
            .iter()
            .map(|&half| self.incoming(half))
            .fold(Ways::default(), Ways::with_edge)
            .two
    }

    fn weight_of_edge(&self, edge: usize) -> f64 {
        let bias = self.bias(2 * edge);
        bias * (1.0 + bias * self.odds[2 * edge] * self.odds[2 * edge + 1])
    }
}
