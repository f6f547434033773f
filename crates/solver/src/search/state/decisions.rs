//! Fixing edges and ruling them out, what follows from that, and taking it back.

use super::{Edge, Node, State, Stop};

/// An edge that stopped being undecided.
pub(super) struct Change {
    edge: Edge,
    /// The edge's port at its lower node.
    port: u32,
    /// If the edge was fixed: the far ends of the two chains that it joined.
    far_ends: Option<[Node; 2]>,
}

/// A moment to which a state can be taken back.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Mark(usize);

impl State<'_> {
    /// Decides that the tour uses an undecided edge.
    pub(crate) fn fix(&mut self, edge: Edge) -> Result<(), Stop> {
        let [a, b] = edge;
        let far_ends @ [far_a, far_b] = edge.map(|node| self.far_end(node));
        let closes_too_soon = far_a == b && self.edges_to_fix > 1;
        if closes_too_soon || self.edges_needed(a) == 0 || self.edges_needed(b) == 0 {
            return Err(Stop::Conflict);
        }
        let port = self.undecided_port(edge).ok_or(Stop::Conflict)?;
        self.record(Change {
            edge,
            port,
            far_ends: Some(far_ends),
        });

        self.edges_to_fix -= 1;
        self.entries[a as usize].edges_needed -= 1;
        self.entries[b as usize].edges_needed -= 1;
        self.entries[far_a as usize].far_end = far_b;
        self.entries[far_b as usize].far_end = far_a;
        self.make_mates(edge);
        // An edge between the ends of the new chain would close a cycle that is no tour.
        if self.edges_to_fix > 1 {
            self.rule_out(far_ends);
        }
        Ok(())
    }

    /// Decides that the tour does not use an edge, if that is undecided.
    pub(crate) fn rule_out(&mut self, edge: Edge) {
        let Some(port) = self.undecided_port(edge) else {
            return;
        };
        self.record(Change {
            edge,
            port,
            far_ends: None,
        });
        if self.are_mates(edge) {
            self.unpair(edge);
            self.unmatched.extend(edge);
        }
    }

    fn record(&mut self, change: Change) {
        self.toggle_edge(change.edge, change.port);
        self.to_propagate.extend(change.edge);
        self.trail.push(change);
    }

    /// Draws the consequences of the decisions: a node that has its two edges takes no other, and
    /// one that has only as many undecided edges as it needs takes them all.
    pub(crate) fn propagate(&mut self) -> Result<(), Stop> {
        let mut neighbours = Vec::new();
        while let Some(node) = self.to_propagate.pop() {
            self.last_propagated = node;
            let needed = usize::from(self.edges_needed(node));
            let undecided = self.undecided_count(node);
            if undecided < needed {
                return Err(Stop::Conflict);
            }
            if undecided == 0 || (needed > 0 && undecided > needed) {
                continue;
            }
            neighbours.extend(self.neighbours(node));
            for other in neighbours.drain(..) {
                if needed == 0 {
                    self.rule_out([node, other]);
                } else {
                    self.fix([node, other])?;
                }
            }
        }
        Ok(())
    }

    /// Draws the consequences of the board itself. These are never taken back.
    pub(crate) fn propagate_all(&mut self) -> Result<(), Stop> {
        for node in 0..self.len() as Node {
            self.to_propagate.push(node);
            self.propagate()?;
            self.trail.clear();
        }
        Ok(())
    }

    pub(crate) fn last_propagated(&self) -> Node {
        self.last_propagated
    }

    pub(crate) fn mark(&self) -> Mark {
        Mark(self.trail.len())
    }

    /// Makes every edge undecided again that was decided since the mark.
    pub(crate) fn undo(&mut self, mark: Mark) {
        self.to_propagate.clear();
        while self.trail.len() > mark.0
            && let Some(Change {
                edge,
                port,
                far_ends,
            }) = self.trail.pop()
        {
            self.toggle_edge(edge, port);
            if let Some(far_ends) = far_ends {
                self.edges_to_fix += 1;
                for (node, far_end) in edge.into_iter().zip(far_ends) {
                    self.entries[node as usize].edges_needed += 1;
                    self.entries[far_end as usize].far_end = node;
                }
            }
        }
    }
}
