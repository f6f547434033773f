//! From a cycle of a reduction back to a tour of its base graph.

use std::ops::Range;

use super::Reduction;
use crate::Node;

impl Reduction {
    /// The tours that pass these nodes in turn, and the last hub if there is one: a tour for each choice
    /// among parallel edges.
    pub fn tours(&self, path: &[Node]) -> impl Iterator<Item = Vec<Node>> + use<'_> {
        let nodes = path.iter().copied().chain(self.hubs().next_back());
        let next_nodes = nodes.clone().cycle().skip(1);
        let mut choices: Vec<_> = nodes
            .zip(next_nodes)
            .map(|(a, b)| self.usable_edges(a, b))
            .collect();

        // If any choice changes the parity, the first does, so a right parity is never far off.
        choices.sort_by_key(|edges| self.are_equally_odd(edges));
        let first_cycle: Vec<_> = choices.iter().map(|edges| edges.start).collect();
        let is_possible = !self.are_equally_odd(&choices[0]) || self.has_right_parity(&first_cycle);

        std::iter::successors(is_possible.then_some(first_cycle), move |cycle| {
            next_cycle(cycle, &choices)
        })
        .filter(|cycle| self.has_right_parity(cycle))
        .map(|cycle| self.unfold(cycle))
    }

    /// The edges between two nodes, or just the required one among them.
    fn usable_edges(&self, a: Node, b: Node) -> Range<usize> {
        match self
            .between(a, b)
            .find(|&edge| self.edges[edge].is_required)
        {
            Some(required) => required..required + 1,
            None => self.between(a, b),
        }
    }

    fn are_equally_odd(&self, edges: &Range<usize>) -> bool {
        self.edges[edges.clone()]
            .windows(2)
            .all(|pair| pair[0].is_odd == pair[1].is_odd)
    }

    fn has_right_parity(&self, cycle: &[usize]) -> bool {
        !self.must_be_odd
            || cycle
                .iter()
                .filter(|&&edge| self.edges[edge].is_odd)
                .count()
                % 2
                == 1
    }

    /// The tour that the edges of a cycle stand for, from its first end or else its first node.
    pub fn unfold(&self, cycle: impl IntoIterator<Item = usize>) -> Vec<Node> {
        let mut mates = vec![[None; 2]; self.base.bound()];
        for [a, b] in cycle.into_iter().flat_map(|edge| self.moves(edge)) {
            for (from, to) in [(a, b), (b, a)] {
                let mates = &mut mates[from as usize];
                mates[usize::from(mates[0].is_some())] = Some(to);
            }
        }
        let end = self
            .base
            .nodes()
            .find(|&node| mates[node as usize][1].is_none());
        let first = end.unwrap_or(self.representatives[0]);
        crate::follow(first, |node| mates[node as usize].into_iter().flatten()).collect()
    }
}

/// The next way to take an edge from each of the choices. They count up like the digits of an odometer.
fn next_cycle(cycle: &[usize], choices: &[Range<usize>]) -> Option<Vec<usize>> {
    let mut next = cycle.to_vec();
    for (edge, edges) in next.iter_mut().zip(choices) {
        *edge += 1;
        if edges.contains(edge) {
            return Some(next);
        }
        *edge = edges.start;
    }
    None
}
