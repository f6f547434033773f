//! Cut vertices and biconnected components, by Hopcroft and Tarjan's depth-first search.
//!
//! A *cut vertex* is a node without which the graph falls apart. The cut vertices part the graph into
//! *biconnected components*. A cycle lies within one component, and a path never comes back to one.
//!
//! ```text
//!  a ─ b
//!  │   │              The components are {a, b, c, d}, {d, e} and {e, f}.
//!  c ─ d ─ e ─ f      The cut vertices are d and e.
//! ```
//!
//! The search numbers the nodes as it enters them. A node's *lowpoint* is the lowest number that an
//! edge reaches from that node or from below it in the search tree. If a child's lowpoint is not lower than its
//! parent's number, then all ways out lead through the parent, and a component ends there.

use crate::Node;

/// One biconnected component.
pub struct Component {
    /// The node through which the search came: a cut vertex, or the root.
    pub entrance: Node,
    pub other_nodes: Vec<Node>,
}

/// A search that can be run from several roots, in different parts of a graph.
pub struct Biconnected {
    /// Each node's number from 1, in the order of entry. A node that no search has reached has 0.
    numbers: Vec<u32>,
}

/// A node on the way from the root to the present one.
struct Frame<I> {
    node: Node,
    lowpoint: u32,
    unseen_neighbours: I,
}

impl Biconnected {
    /// Every node must be below `bound`.
    pub fn new(bound: usize) -> Self {
        Self {
            numbers: vec![0; bound],
        }
    }

    pub fn has_reached(&self, node: Node) -> bool {
        self.numbers[node as usize] != 0
    }

    /// The components that can be reached from a node, each after all those that lie beyond it.
    pub fn components_from<I: Iterator<Item = Node>>(
        &mut self,
        root: Node,
        neighbours: impl Fn(Node) -> I,
    ) -> impl Iterator<Item = Component> {
        let numbers = &mut self.numbers;
        let mut entered = 1;
        numbers[root as usize] = entered;
        let mut stack = vec![Frame {
            node: root,
            lowpoint: entered,
            unseen_neighbours: neighbours(root),
        }];
        // The nodes that have been entered, but are in no component yet.
        let mut unassigned = Vec::new();

        std::iter::from_fn(move || {
            loop {
                let top = stack.last_mut()?;
                match top.unseen_neighbours.next() {
                    Some(node) if numbers[node as usize] == 0 => {
                        entered += 1;
                        numbers[node as usize] = entered;
                        unassigned.push(node);
                        stack.push(Frame {
                            node,
                            lowpoint: entered,
                            unseen_neighbours: neighbours(node),
                        });
                    }
                    Some(node) => top.lowpoint = top.lowpoint.min(numbers[node as usize]),
                    None => {
                        let child = stack.pop()?;
                        let parent = stack.last_mut()?;
                        parent.lowpoint = parent.lowpoint.min(child.lowpoint);
                        if child.lowpoint >= numbers[parent.node as usize] {
                            let first = unassigned.iter().rposition(|&node| node == child.node)?;
                            let other_nodes = unassigned.split_off(first);
                            return Some(Component {
                                entrance: parent.node,
                                other_nodes,
                            });
                        }
                    }
                }
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_components_of_the_picture() {
        let neighbours: [&[Node]; 7] = [&[1, 2], &[0, 3], &[0, 3], &[1, 2, 4], &[3, 5], &[4], &[]];
        let mut search = Biconnected::new(7);
        let found: Vec<_> = search
            .components_from(0, |node| neighbours[node as usize].iter().copied())
            .map(|component| (component.entrance, component.other_nodes))
            .collect();
        assert_eq!(found, [(4, vec![5]), (3, vec![4]), (0, vec![1, 3, 2])]);
        assert!(search.has_reached(5) && !search.has_reached(6));
    }
}
