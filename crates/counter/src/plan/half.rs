//! The steps of one half.

use std::collections::HashMap;

use graph::Reduction;

use bits::BitSet;

use super::sides::{Node, neighbours};
use crate::class::{Class, Degrees, MOST_POSITIONS, Position};
use crate::step::{Candidate, Step};

/// How the states grow: with a frontier node's choices at each degree, and at most with each edge that
/// is decided. Both are fitted to the knight's counts, and serve only to compare plans.
const VARIETY_BY_DEGREE: [f64; 3] = [1.0, 1.8, 0.7];
const GROWTH_PER_EDGE: f64 = 1.45;

#[derive(Default)]
pub(crate) struct Half {
    pub steps: Vec<Step>,
    /// For each step, the edge of each candidate.
    pub edges: Vec<Vec<usize>>,
    /// The most nodes that are on the frontier at once.
    pub width: usize,
    /// A rough guess at the states after each step.
    pub(super) layers: Vec<f32>,
    /// The same for all the layers together.
    pub(super) states: f64,
    /// The same for the last layer.
    pub(super) last_states: f64,
    /// The most states that any layer could have.
    pub(super) peak: f64,
    /// How many nodes have left the frontier.
    passed: usize,
    frontier: HashMap<Node, FrontierNode, rustc_hash::FxBuildHasher>,
}

/// A node that has some of its edges decided.
struct FrontierNode {
    position: Position,
    decided: usize,
    undecided: usize,
    /// The undecided edges that must be drawn.
    required: usize,
}

impl FrontierNode {
    fn decide(&mut self, is_required: bool) {
        self.decided += 1;
        self.undecided -= 1;
        self.required -= usize::from(is_required);
    }
    fn degrees(&self) -> Degrees {
        let short_of_two = |edges| 2_usize.saturating_sub(edges) as u8;
        Degrees {
            position: self.position,
            least: short_of_two(self.undecided),
            most: short_of_two(self.required),
        }
    }

    /// The factor by which it multiplies the states. As an end, it also has a choice of partners.
    fn variety(&self) -> f64 {
        let Degrees { least, most, .. } = self.degrees();
        let possible = usize::from(least)..=self.decided.min(most.into());
        possible
            .map(|degree| VARIETY_BY_DEGREE[degree])
            .sum::<f64>()
            .max(1.0)
    }
}

impl Half {
    /// Decides the edges of the `own` nodes, and then those among the `middle` that are its share.
    /// `None` if it runs out of positions, or would make more than `most_states`.
    pub(super) fn new(
        graph: &Reduction,
        own: &[Node],
        middle: &[Node],
        is_own_edge: impl Fn(usize) -> bool,
        most_states: f64,
    ) -> Option<Self> {
        let mut half = Self {
            last_states: 1.0,
            peak: 1.0,
            ..Self::default()
        };
        let mut is_decided = vec![false; graph.edges.len()];
        let mut drawings = 1.0;
        for (index, &node) in own.iter().chain(middle).enumerate() {
            let is_due = |&(_, edge): &(Node, usize)| is_own_edge(edge) && !is_decided[edge];
            let due: Vec<_> = neighbours(graph, node).filter(is_due).collect();
            half.enter(graph, node)?;
            for &(other, edge) in &due {
                is_decided[edge] = true;
                drawings *= GROWTH_PER_EDGE;
                for end in [node, other] {
                    half.enter(graph, end)?
                        .decide(graph.edges[edge].is_required);
                }
            }
            let leaves_frontier = index < own.len();
            if leaves_frontier || !due.is_empty() {
                half.add_step(graph, node, &due, leaves_frontier);
                half.guess_states(index, drawings);
            }
            if half.states > most_states {
                return None;
            }
        }
        Some(half)
    }

    /// `edges` has the other end and the index of each edge that the step decides.
    fn add_step(&mut self, graph: &Reduction, node: Node, edges: &[(Node, usize)], frees: bool) {
        let candidate = |&(other, edge): &(Node, usize)| Candidate {
            to: self.frontier[&other].degrees(),
            is_odd: graph.edges[edge].is_odd,
            is_required: graph.edges[edge].is_required,
        };
        let candidates = edges.iter().map(candidate).collect();
        let degrees = self.frontier[&node].degrees();
        if frees {
            self.frontier.remove(&node);
            self.passed += 1;
        }
        let has_all_nodes = self.passed + self.frontier.len() == graph.node_count();
        let finished = has_all_nodes
            .then(|| Class::with_full(self.frontier.values().map(|node| node.position)));
        self.edges
            .push(edges.iter().map(|&(_, edge)| edge).collect());
        self.steps.push(Step {
            node: degrees,
            candidates,
            frees,
            has_parity: graph.must_be_odd,
            finished,
        });
    }

    /// Guesses the states after the node with this index. `drawings` bounds them from above.
    fn guess_states(&mut self, index: usize, drawings: f64) {
        // The product is taken in the order of the positions, which is the same on all machines.
        let mut varieties = [1.0; MOST_POSITIONS];
        for member in self.frontier.values() {
            varieties[usize::from(member.position)] = member.variety();
        }
        let possible = 1.0 / (1.0 / varieties.iter().product::<f64>() + 1.0 / drawings);
        // It takes a few widths of the board until most of those occur.
        let saturation = (1 + index) as f64 / (1 + index + 2 * self.width) as f64;
        self.last_states = possible * saturation * saturation;
        self.layers.push(self.last_states as f32);
        self.states += self.last_states;
        self.peak = self.peak.max(possible);
    }

    /// Brings a node onto the frontier, unless it is already.
    fn enter(&mut self, graph: &Reduction, node: Node) -> Option<&mut FrontierNode> {
        if !self.frontier.contains_key(&node) {
            let taken: BitSet<u32> = self
                .frontier
                .values()
                .map(|node| usize::from(node.position))
                .collect();
            let position = (BitSet::below(MOST_POSITIONS) - taken).first()? as Position;
            let edges = || neighbours(graph, node).map(|(_, edge)| &graph.edges[edge]);
            let required = edges().filter(|edge| edge.is_required).count();
            self.frontier.insert(
                node,
                FrontierNode {
                    position,
                    decided: 0,
                    undecided: edges().len(),
                    required,
                },
            );
            self.width = self.width.max(self.frontier.len());
        }
        self.frontier.get_mut(&node)
    }

    /// The position of a middle node.
    pub(super) fn position(&self, node: Node) -> Position {
        self.frontier[&node].position
    }

    /// The number of steps in the *prefix*: those that are so far from the end that the end makes no difference to them.
    pub(crate) fn prefix_len(&self) -> usize {
        self.steps.len().saturating_sub(2 * self.width + 2)
    }
}
