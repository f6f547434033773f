//! The steps of one half.

use std::collections::HashMap;

use graph::Reduction;

use super::{Node, neighbours};
use crate::class::{MOST_SLOTS, Slot, full};
use crate::step::{Candidate, Degrees, Step};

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
    /// Rough guesses at the states after all the steps together and after the last, and at the most
    /// that a step could have.
    pub(super) states: f64,
    pub(super) last_states: f64,
    pub(super) peak: f64,
    frontier: HashMap<Node, FrontierNode, rustc_hash::FxBuildHasher>,
}

/// A node that has some of its edges decided.
struct FrontierNode {
    slot: Slot,
    decided: usize,
    undecided: usize,
    /// The undecided edges that must be drawn.
    required: usize,
}

impl FrontierNode {
    fn degrees(&self) -> Degrees {
        let short_of_two = |edges| 2_usize.saturating_sub(edges) as u8;
        Degrees {
            slot: self.slot,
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
    /// Decides the edges of the `own` nodes, then those among the `middle` that are its share.
    /// `None` if it runs out of slots, or would make more than `most_states`.
    pub(super) fn new(
        graph: &Reduction,
        own: &[Node],
        middle: &[Node],
        is_mine: impl Fn(usize) -> bool,
        most_states: f64,
    ) -> Option<Self> {
        let edges = &graph.edges;
        let mut half = Self {
            last_states: 1.0,
            peak: 1.0,
            ..Self::default()
        };
        let mut is_decided = vec![false; edges.len()];
        let mut freed = 0;
        let mut drawings = 1.0;
        for (index, &node) in own.iter().chain(middle).enumerate() {
            let is_due = |&(_, edge): &(Node, usize)| is_mine(edge) && !is_decided[edge];
            let due: Vec<_> = neighbours(graph, node).filter(is_due).collect();
            let frees = index < own.len();
            half.enter(graph, node)?;
            for &(other, edge) in &due {
                is_decided[edge] = true;
                drawings *= GROWTH_PER_EDGE;
                for end in [node, other] {
                    let member = half.enter(graph, end)?;
                    member.decided += 1;
                    member.undecided -= 1;
                    member.required -= usize::from(edges[edge].is_required);
                }
            }
            if due.is_empty() && !frees {
                continue;
            }
            let candidate = |&(other, edge): &(Node, usize)| {
                let to = half.frontier[&other].degrees();
                let edge = &edges[edge];
                Candidate {
                    to,
                    is_odd: edge.is_odd,
                    is_required: edge.is_required,
                }
            };
            let candidates = due.iter().map(candidate).collect();
            let degrees = half.frontier[&node].degrees();
            if frees {
                half.frontier.remove(&node);
                freed += 1;
            }
            let finished = (freed + half.frontier.len() == graph.node_count())
                .then(|| half.frontier.values().map(|member| full(member.slot)).sum());
            half.guess_states(index, drawings);
            if half.states > most_states {
                return None;
            }
            let has_parity = graph.must_be_odd;
            half.edges
                .push(due.into_iter().map(|(_, edge)| edge).collect());
            half.steps.push(Step {
                node: degrees,
                candidates,
                frees,
                has_parity,
                finished,
            });
        }
        Some(half)
    }

    /// Guesses the states after the node with this index. `drawings` bounds them from above.
    fn guess_states(&mut self, index: usize, drawings: f64) {
        // The product is taken in the order of the slots, which is the same on all machines.
        let mut varieties = [1.0; MOST_SLOTS];
        for member in self.frontier.values() {
            varieties[usize::from(member.slot)] = member.variety();
        }
        let possible = 1.0 / (1.0 / varieties.iter().product::<f64>() + 1.0 / drawings);
        // It takes a few widths of the board until most of those occur.
        let saturation = (1 + index) as f64 / (1 + index + 2 * self.width) as f64;
        self.last_states = possible * saturation * saturation;
        self.states += self.last_states;
        self.peak = self.peak.max(possible);
    }

    /// Brings a node onto the frontier, unless it is already.
    fn enter(&mut self, graph: &Reduction, node: Node) -> Option<&mut FrontierNode> {
        if !self.frontier.contains_key(&node) {
            let taken = self
                .frontier
                .values()
                .fold(0_u32, |taken, member| taken | 1 << member.slot);
            let slot =
                Some(taken.trailing_ones() as Slot).filter(|&slot| slot < MOST_SLOTS as Slot)?;
            let edges = || neighbours(graph, node).map(|(_, edge)| &graph.edges[edge]);
            let required = edges().filter(|edge| edge.is_required).count();
            self.frontier.insert(
                node,
                FrontierNode {
                    slot,
                    decided: 0,
                    undecided: edges().len(),
                    required,
                },
            );
            self.width = self.width.max(self.frontier.len());
        }
        self.frontier.get_mut(&node)
    }

    /// The slot of a middle node.
    pub(super) fn slot(&self, node: Node) -> Slot {
        self.frontier[&node].slot
    }

    /// The steps that are so far from the end that the end makes no difference to them.
    pub(crate) fn prefix(&self) -> usize {
        self.steps.len().saturating_sub(2 * self.width + 2)
    }
}
