//! From a cycle of a reduction back to a tour of its base graph.

use std::ops::Range;

use super::Reduction;
use crate::Node;

impl Reduction {
    /// The tours that pass these nodes in turn, and the last hub if there is one: a tour for each choice
    /// among parallel edges.
    pub fn tours(&self, path: &[Node]) -> impl Iterator<Item = Vec<Node>> + use<'_> {
        let nodes = path.iter().copied().chain(self.hubs().next_back());
        let options = |(a, b)| match self
            .between(a, b)
            .find(|&edge| self.edges[edge].is_required)
        {
            Some(required) => required..required + 1,
            None => self.between(a, b),
        };
        let mut choices: Vec<_> = nodes
            .clone()
            .zip(nodes.cycle().skip(1))
            .map(options)
            .collect();
        // If any choice changes the parity, the first does, so a right parity is never far off.
        let is_odd = |edge: usize| self.edges[edge].is_odd;
        let keeps_parity = |edges: &Range<usize>| {
            edges
                .clone()
                .all(|edge| is_odd(edge) == is_odd(edges.start))
        };
        choices.sort_by_key(keeps_parity);
        let firsts: Vec<_> = choices.iter().map(|edges| edges.start).collect();
        let mut is_done = keeps_parity(&choices[0]) && !self.has_parity(&firsts);

        // The picks count up like the digits of an odometer.
        let mut picks = vec![0; choices.len()];
        let cycles = std::iter::from_fn(move || {
            if is_done {
                return None;
            }
            let cycle: Vec<_> = choices
                .iter()
                .zip(&picks)
                .map(|(edges, &pick)| edges.start + pick)
                .collect();
            is_done = picks.iter_mut().zip(&choices).all(|(pick, edges)| {
                *pick = (*pick + 1) % edges.len();
                *pick == 0
            });
            Some(cycle)
        });
        cycles
            .filter(|cycle| self.has_parity(cycle))
            .map(|cycle| self.unfold(cycle))
    }

    fn has_parity(&self, cycle: &[usize]) -> bool {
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
        let onward = |&(before, at): &(Node, Node)| {
            let next = mates[at as usize]
                .into_iter()
                .flatten()
                .find(|&to| to != before)?;
            (next != first).then_some((at, next))
        };
        std::iter::successors(Some((first, first)), onward)
            .map(|(_, at)| at)
            .collect()
    }
}
