//! The steps of one half.

use std::collections::HashMap;

use super::graph::{Graph, Node};
use crate::class::{MOST_SLOTS, Slot, full};
use crate::step::{Offer, Party, Step};

pub(crate) struct Half {
    pub steps: Vec<Step>,
    /// For each step, the link of each offer.
    pub links: Vec<Vec<usize>>,
    /// The most nodes that are in play at once.
    pub width: usize,
    /// Rough guesses at the states after all the steps together and after the last, and at the most
    /// that a step could have.
    pub(super) states: f64,
    pub(super) last_states: f64,
    pub(super) peak: f64,
    in_play: HashMap<Node, Player, rustc_hash::FxBuildHasher>,
}

/// A node that has some of its links decided.
struct Player {
    slot: Slot,
    decided: usize,
    undecided: usize,
    /// Those of the undecided links that must be drawn.
    required: usize,
}

impl Player {
    fn party(&self) -> Party {
        let short_of_two = |links| 2_usize.saturating_sub(links) as u8;
        Party {
            slot: self.slot,
            least: short_of_two(self.undecided),
            most: short_of_two(self.required),
        }
    }

    /// The factor by which it multiplies the states. As an end, it also has a choice of partners.
    fn variety(&self) -> f64 {
        let Party { least, most, .. } = self.party();
        let degrees = usize::from(least)..=self.decided.min(most.into());
        degrees.map(|degree| [1.0, 1.8, 0.7][degree]).sum::<f64>().max(1.0)
    }
}

impl Half {
    /// Decides the links of the `own` nodes, then those among the `middle` that are its share.
    /// `None` if it runs out of slots, or would make more than `most_states`.
    pub(super) fn new(
        graph: &Graph,
        own: &[Node],
        middle: &[Node],
        is_mine: impl Fn(usize) -> bool,
        most_states: f64,
    ) -> Option<Self> {
        let links = &graph.network.links;
        let (steps, in_play) = (Vec::new(), HashMap::default());
        let mut half = Self {
            steps,
            links: Vec::new(),
            width: 0,
            states: 0.0,
            last_states: 1.0,
            peak: 1.0,
            in_play,
        };
        let mut is_decided = vec![false; links.len()];
        let (mut freed, mut drawings) = (0, 1.0);
        for (index, &node) in own.iter().chain(middle).enumerate() {
            let is_due = |&(_, link): &(Node, usize)| is_mine(link) && !is_decided[link];
            let (due, frees) =
                (Vec::from_iter(graph.neighbours(node).filter(is_due)), index < own.len());
            half.enter(graph, node)?;
            for &(other, link) in &due {
                is_decided[link] = true;
                drawings *= 1.45;
                for end in [node, other] {
                    let player = half.enter(graph, end)?;
                    (player.decided, player.undecided) = (player.decided + 1, player.undecided - 1);
                    player.required -= usize::from(links[link].is_required);
                }
            }
            if due.is_empty() && !frees {
                continue;
            }
            let offer = |&(other, link): &(Node, usize)| {
                let (to, link) = (half.in_play[&other].party(), &links[link]);
                Offer { to, is_odd: link.is_odd, is_required: link.is_required }
            };
            let (offers, party) = (due.iter().map(offer).collect(), half.in_play[&node].party());
            if frees {
                half.in_play.remove(&node);
                freed += 1;
            }
            let players = || half.in_play.values();
            let finished = (freed + half.in_play.len() == graph.len())
                .then(|| players().map(|player| full(player.slot)).sum());
            let mut varieties = [1.0; MOST_SLOTS];
            players().for_each(|player| varieties[usize::from(player.slot)] = player.variety());
            let possible = 1.0 / (1.0 / varieties.iter().product::<f64>() + 1.0 / drawings);
            // It takes a few widths of the board until most of those occur.
            let ripeness = (1 + index) as f64 / (1 + index + 2 * half.width) as f64;
            half.last_states = possible * ripeness * ripeness;
            half.states += half.last_states;
            half.peak = half.peak.max(possible);
            if half.states > most_states {
                return None;
            }
            let has_parity = graph.network.must_be_odd;
            half.links.push(due.into_iter().map(|(_, link)| link).collect());
            half.steps.push(Step { node: party, offers, frees, has_parity, finished });
        }
        Some(half)
    }

    /// Brings a node into play, unless it is already.
    fn enter(&mut self, graph: &Graph, node: Node) -> Option<&mut Player> {
        if !self.in_play.contains_key(&node) {
            let taken = self.in_play.values().fold(0_u32, |taken, player| taken | 1 << player.slot);
            let slot =
                Some(taken.trailing_ones() as Slot).filter(|&slot| slot < MOST_SLOTS as Slot)?;
            let links = || graph.neighbours(node).map(|(_, link)| &graph.network.links[link]);
            let required = links().filter(|link| link.is_required).count();
            self.in_play
                .insert(node, Player { slot, decided: 0, undecided: links().len(), required });
            self.width = self.width.max(self.in_play.len());
        }
        self.in_play.get_mut(&node)
    }

    /// The slot of a middle node.
    pub(super) fn slot(&self, node: Node) -> Slot {
        self.in_play[&node].slot
    }

    /// The steps that are so far from the end that the end makes no difference to them.
    pub(crate) fn trunk(&self) -> usize {
        self.steps.len().saturating_sub(2 * self.width + 2)
    }
}
