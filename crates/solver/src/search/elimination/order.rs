//! An order of elimination, by the *minimum fill-in* heuristic.
//!
//! The neighbours of an eliminated node share a table, and so count as neighbours of each other. The
//! node that goes next is one that makes the fewest such new pairs.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use progress::{Meter, Stopped};
use rustc_hash::FxHashSet;

use super::way::MOST_NODES;
use super::{Node, Remainder, Rng};

pub(super) struct Order {
    /// Those that would make a table with too many nodes are left out.
    pub nodes: Vec<Node>,
    /// For each node, how many go before it.
    turns: Vec<u32>,
}

impl Order {
    /// Ties are settled at random.
    pub(super) fn new(
        graph: &Remainder,
        random: &mut Rng,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stopped> {
        let mut neighbours = vec![FxHashSet::default(); graph.len()];
        for [a, b] in graph.edges.iter().copied().chain(graph.chains()) {
            neighbours[a as usize].insert(b);
            neighbours[b as usize].insert(a);
        }
        let tickets: Vec<_> = graph.nodes().map(|_| random.u32(..)).collect();
        let entry = |node: Node, neighbours: &[FxHashSet<Node>]| {
            let own = Some(&neighbours[node as usize]).filter(|own| own.len() < MOST_NODES)?;
            let strangers = |&a: &Node| {
                own.iter()
                    .filter(|&&b| a < b && !neighbours[a as usize].contains(&b))
                    .count()
            };
            Some(Reverse((
                own.iter().map(strangers).sum::<usize>(),
                own.len(),
                tickets[node as usize],
                node,
            )))
        };
        let mut queue =
            BinaryHeap::from_iter(graph.nodes().filter_map(|node| entry(node, &neighbours)));
        let mut order = Self {
            nodes: Vec::new(),
            turns: vec![u32::MAX; graph.len()],
        };
        while let Some(queued @ Reverse((.., node))) = queue.pop() {
            if order.turns[node as usize] != u32::MAX {
                continue;
            }
            let present = entry(node, &neighbours);
            if present != Some(queued) {
                queue.extend(present.filter(|&present| present > queued));
                continue;
            }
            order.turns[node as usize] = order.nodes.len() as u32;
            order.nodes.push(node);
            let own = std::mem::take(&mut neighbours[node as usize]);
            for &other in &own {
                neighbours[other as usize].remove(&node);
                neighbours[other as usize].extend(own.iter().filter(|&&third| third != other));
            }
            queue.extend(own.iter().filter_map(|&other| entry(other, &neighbours)));
            meter.spend(own.len().pow(2))?;
        }
        Ok(order)
    }

    pub(super) fn turn(&self, node: Node) -> usize {
        self.turns[node as usize] as usize
    }
}
