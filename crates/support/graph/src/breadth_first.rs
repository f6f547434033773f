//! Breadth-first search.

use std::collections::VecDeque;

use crate::{Graph, Node};

/// A node that a breadth-first search has reached.
#[derive(Clone, Copy)]
pub struct Reached {
    pub node: Node,
    /// The node before it on a shortest path. A source has itself.
    pub parent: Node,
    /// The number of edges from the nearest source.
    pub distance: u32,
}

impl Graph {
    /// The nodes that can be reached from the `sources` without passing an `avoided` one, the nearest first.
    pub fn breadth_first(
        &self,
        sources: &[Node],
        avoided: &[Node],
    ) -> impl Iterator<Item = Reached> + use<'_> {
        let mut is_seen = vec![false; self.bound()];
        for &node in sources.iter().chain(avoided) {
            is_seen[node as usize] = true;
        }
        let mut queue: VecDeque<_> = sources
            .iter()
            .map(|&node| Reached {
                node,
                parent: node,
                distance: 0,
            })
            .collect();

        std::iter::from_fn(move || {
            let reached = queue.pop_front()?;
            for node in self.neighbours(reached.node) {
                if !is_seen[node as usize] {
                    is_seen[node as usize] = true;
                    queue.push_back(Reached {
                        node,
                        parent: reached.node,
                        distance: reached.distance + 1,
                    });
                }
            }
            Some(reached)
        })
    }

    /// A node that is as many edges from `start` as any.
    pub fn farthest_from(&self, start: Node) -> Reached {
        self.breadth_first(&[start], &[])
            .last()
            .expect("the start itself is reached")
    }
}
