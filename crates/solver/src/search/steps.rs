//! For a puzzle: the steps at which the piece may still stand on each node.
//!
//! Each node has a set of steps, a bit each. Steps 0 and n + 1 lie just outside the tour: in an
//! open one they are the hubs, and in a closed one they repeat steps n and 1.

use std::collections::BTreeMap;

use fastrand::Rng;
use progress::Meter;

use super::Stop;
use super::sums::Sums;
use super::{
    Node,
    state::{Edge, State},
};
use crate::search::Task;

/// The share of its blame that a node keeps at each failure, as in a SAT solver's activity heuristic.
const BLAME_DECAY: f32 = 0.98;

/// A round of narrowing passes so many words in the time of one step on the meter.
const WORDS_PER_STEP: usize = 16;

/// What is possible before any decision.
pub(super) struct Domains {
    /// For each node, its steps and the nodes that it may be joined to.
    pub nodes: BTreeMap<Node, (Vec<usize>, Vec<Node>)>,
    /// Those that it must be joined to.
    pub fixed: Vec<Edge>,
    pub closed: bool,
}

pub(super) struct Steps {
    /// `words` words for each node.
    sets: Vec<u64>,
    initial: Vec<u64>,
    words: usize,
    last: usize,
    closed: bool,
    /// The bits of steps 1 to n.
    inside: Vec<u64>,
    /// How often a decision at each node has failed, recent failures counting most.
    blame: Vec<f32>,
    /// With a seed, a node's edges are tried in an order of its choosing.
    random: Option<Rng>,
    sums: Option<Sums>,
}

impl Steps {
    pub(super) fn new(state: &State<'_>, task: &Task<'_>) -> Self {
        let last = task.graph.node_count();
        let words = (last + 2).div_ceil(64);
        let set_of = |steps: &mut dyn Iterator<Item = usize>| {
            let mut set = vec![0; words];
            for step in steps {
                set[step / 64] |= 1 << (step % 64);
            }
            set
        };
        let (anchor, anchor_step) = task.givens[0];
        let initial = |node| match task.givens.iter().find(|given| given.0 == node) {
            Some(&(_, step)) => set_of(&mut [step].into_iter()),
            None if state.is_hub(node) || !state.is_present(node) => {
                set_of(&mut [0, last + 1].into_iter())
            }
            None => {
                let parity =
                    anchor_step + usize::from(state.is_light(node) != state.is_light(anchor));
                set_of(&mut (1..=last).filter(|step| !state.is_bipartite || step % 2 == parity % 2))
            }
        };
        let sets: Vec<u64> = (0..state.len() as Node).flat_map(initial).collect();
        let inside = set_of(&mut (1..=last));
        let mut steps = Self {
            initial: Vec::new(),
            blame: vec![0.0; state.len()],
            random: task.seed.map(Rng::with_seed),
            sums: task.sums.clone(),
            sets,
            words,
            last,
            closed: task.closed,
            inside,
        };
        for node in state.nodes() {
            steps.wrap(node);
        }
        steps.initial = steps.sets.clone();
        steps
    }

    /// Goes back to what the givens alone say, after decisions were taken back.
    pub(super) fn forget(&mut self) {
        self.sets.copy_from_slice(&self.initial);
    }

    /// What is possible at present.
    pub(super) fn domains(&self, state: &State<'_>) -> Domains {
        let is_real = |&node: &Node| !state.is_hub(node);
        let possible = |node| {
            let has = |step: &usize| self.set(node)[step / 64] >> (step % 64) & 1 == 1;
            let others = state
                .neighbours(node)
                .chain(state.fixed_mates(node))
                .filter(is_real);
            (
                node,
                ((1..=self.last).filter(has).collect(), others.collect()),
            )
        };
        let fixed = |node| {
            state
                .fixed_mates(node)
                .filter(is_real)
                .map(move |mate| [node, mate])
        };
        Domains {
            fixed: state.nodes().filter(is_real).flat_map(fixed).collect(),
            nodes: state.nodes().filter(is_real).map(possible).collect(),
            closed: self.closed,
        }
    }

    /// Notes an edge whose decision led to a conflict.
    pub(super) fn blame(&mut self, edge: Edge) {
        for blame in self.blame.iter_mut() {
            *blame *= BLAME_DECAY;
        }
        for node in edge {
            self.blame[node as usize] += 1.0;
        }
    }

    /// Narrows the sets as far as they go, then rules out the edges that they leave no use for.
    /// Returns whether there was one.
    pub(super) fn narrow(
        &mut self,
        state: &mut State<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Stop> {
        let nodes: Vec<Node> = state.nodes().filter(|&node| !state.is_hub(node)).collect();
        loop {
            meter.spend(self.sets.len() / WORDS_PER_STEP)?;
            let before = self.sets.clone();
            self.share_out(&nodes)?;
            if let Some(sums) = &self.sums {
                sums.narrow(&mut self.sets, &self.inside)?;
            }
            // There and back, so that news travels far in both directions.
            for &node in nodes.iter().chain(nodes.iter().rev()) {
                self.keep_supported(state, node);
            }
            if self.sets == before {
                break;
            }
        }
        let edges = nodes
            .iter()
            .flat_map(|&node| state.neighbours(node).map(move |other| [node, other]));
        let is_useless = |&[node, other]: &Edge| {
            (0..self.words).all(|word| {
                let (after, before) = self.next_to(other, word);
                self.set(node)[word] & self.inside[word] & (after | before) == 0
            })
        };
        let useless: Vec<Edge> = edges.filter(is_useless).collect();
        for &edge in useless.iter() {
            state.rule_out(edge);
        }
        Ok(!useless.is_empty())
    }

    /// The edge to branch on: from a node that has few choices, whose step is known or where
    /// trouble has been, to its neighbour with the fewest choices. `None` if every edge is decided.
    pub(super) fn best_edge(&mut self, state: &State<'_>) -> Option<Edge> {
        let choices = |node| state.neighbours(node).count();
        let open = state
            .nodes()
            .filter(|&node| state.need(node) > 0 && !state.is_hub(node));
        let ease = |node| {
            (choices(node).pow(2) as u32 * self.size(node).min(2)) as f32
                / (1.0 + self.blame[node as usize])
        };
        let (_, node) = open
            .map(|node| (ease(node), node))
            .min_by(|a, b| a.0.total_cmp(&b.0))?;
        let mut chance = || {
            self.random
                .as_mut()
                .map_or(0, |random| random.u64(..8) as usize)
        };
        Some([
            node,
            state
                .neighbours(node)
                .min_by_key(|&other| choices(other) + chance())?,
        ])
    }

    /// Every node has one step, and every step one node.
    fn share_out(&mut self, nodes: &[Node]) -> Result<(), Stop> {
        let is_placed: Vec<bool> = nodes.iter().map(|&node| self.size(node) == 1).collect();
        for word in 0..self.words {
            let mut once = 0;
            let mut twice = 0;
            let mut taken = 0;
            for (&node, &is_placed) in nodes.iter().zip(&is_placed) {
                let set = self.set(node)[word] & self.inside[word];
                if is_placed && taken & set != 0 {
                    return Err(Stop::Conflict);
                }
                (once, twice, taken) = (
                    once | set,
                    twice | once & set,
                    if is_placed { taken | set } else { taken },
                );
            }
            if once != self.inside[word] {
                return Err(Stop::Conflict);
            }
            for (&node, _) in nodes
                .iter()
                .zip(&is_placed)
                .filter(|&(_, &is_placed)| !is_placed)
            {
                let first = node as usize * self.words;
                let only_here = self.set(node)[word] & once & !twice;
                if only_here != 0 {
                    self.sets[first..][..self.words].fill(0);
                    // If it is the only place for two steps, the other is found to have none next time.
                    self.sets[first + word] = 1 << only_here.trailing_zeros();
                    self.wrap(node);
                }
                self.sets[first + word] &= !taken;
            }
        }
        if nodes.iter().any(|&node| self.size(node) == 0) {
            Err(Stop::Conflict)
        } else {
            Ok(())
        }
    }

    /// Keeps the steps at which the piece can come by one edge and leave by another, using every
    /// edge that is fixed.
    fn keep_supported(&mut self, state: &State<'_>, node: Node) {
        let mut fixed = state.fixed_mates(node);
        let first = fixed.next();
        let second = fixed.next();
        for word in 0..self.words {
            let (mut can_come, mut can_leave) =
                first.map_or((0, 0), |mate| self.next_to(mate, word));
            let mut supported = 0;
            for other in second.into_iter().chain(state.neighbours(node)) {
                let (after, before) = self.next_to(other, word);
                supported |= can_come & before | can_leave & after;
                if first.is_none() {
                    can_come |= after;
                    can_leave |= before;
                }
            }
            self.sets[node as usize * self.words + word] &= supported & self.inside[word];
        }
        self.wrap(node);
    }

    /// One word of the steps that come just after one of this node's, and just before.
    fn next_to(&self, node: Node, word: usize) -> (u64, u64) {
        let set = self.set(node);
        let below = set.get(word.wrapping_sub(1)).unwrap_or(&0);
        let above = set.get(word + 1).unwrap_or(&0);
        (set[word] << 1 | below >> 63, set[word] >> 1 | above << 63)
    }

    fn wrap(&mut self, node: Node) {
        if self.closed {
            let set = &mut self.sets[node as usize * self.words..][..self.words];
            for (outside, inside) in [(0, self.last), (self.last + 1, 1)] {
                set[outside / 64] |= (set[inside / 64] >> (inside % 64) & 1) << (outside % 64);
            }
        }
    }

    fn set(&self, node: Node) -> &[u64] {
        &self.sets[node as usize * self.words..][..self.words]
    }

    fn size(&self, node: Node) -> u32 {
        self.set(node)
            .iter()
            .zip(&self.inside)
            .map(|(set, inside)| (set & inside).count_ones())
            .sum()
    }
}
