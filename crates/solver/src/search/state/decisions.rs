//! Fixing edges and ruling them out, what follows from that, and taking it back.

use super::{Edge, Node, State};
use crate::search::Stop;

/// An edge that stopped being loose.
pub(super) struct Change {
    edge: Edge,
    slot: u32,
    /// If it was fixed: the far ends of the two chains that it joined.
    far_ends: Option<[Node; 2]>,
}

impl State<'_> {
    /// Decides that the tour uses an undecided edge.
    pub(crate) fn fix(&mut self, edge: Edge) -> Result<(), Stop> {
        let far_ends = edge.map(|node| self.entry(node).far_end);
        let closes_too_soon = far_ends[0] == edge[1] && self.unfixed > 1;
        if closes_too_soon
            || edge.iter().any(|&node| self.need(node) == 0)
            || !self.decide(edge, Some(far_ends))
        {
            return Err(Stop::Conflict);
        }
        self.unfixed -= 1;
        for (side, node) in edge.into_iter().enumerate() {
            self.entries[node as usize].need -= 1;
            self.entries[far_ends[side] as usize].far_end = far_ends[1 - side];
        }
        self.make_mates(edge);
        if self.unfixed > 1 {
            self.rule_out(far_ends);
        }
        Ok(())
    }

    /// Decides that the tour does not use an edge, if it is loose.
    pub(crate) fn rule_out(&mut self, edge: Edge) {
        if self.decide(edge, None) && self.are_mates(edge) {
            self.unpair(edge);
            self.lacking.extend(edge);
        }
    }

    /// Returns `false` if the edge was not loose.
    fn decide(&mut self, edge: Edge, far_ends: Option<[Node; 2]>) -> bool {
        let Some(slot) = self.slot(edge) else {
            return false;
        };
        self.flip(edge, slot);
        self.trail.push(Change {
            edge,
            slot,
            far_ends,
        });
        self.to_propagate.extend(edge);
        true
    }

    /// Draws the consequences of the decisions: a node that has its two edges takes no other, and
    /// one that has only as many undecided edges as it needs takes them all.
    pub(crate) fn propagate(&mut self) -> Result<(), Stop> {
        let mut others = Vec::new();
        while let Some(node) = self.to_propagate.pop() {
            self.last_propagated = node;
            let need = usize::from(self.need(node));
            let choices = self.choices(node);
            if choices < need {
                return Err(Stop::Conflict);
            }
            if choices > 0 && (need == 0 || choices == need) {
                others.extend(self.neighbours(node));
                for other in others.drain(..) {
                    if need == 0 {
                        self.rule_out([node, other])
                    } else {
                        self.fix([node, other])?
                    }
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

    /// The present state, for [`undo`](Self::undo).
    pub(crate) fn mark(&self) -> usize {
        self.trail.len()
    }

    pub(crate) fn undo(&mut self, mark: usize) {
        self.to_propagate.clear();
        for Change {
            edge,
            slot,
            far_ends,
        } in self.trail.split_off(mark).into_iter().rev()
        {
            self.flip(edge, slot);
            if let Some(far_ends) = far_ends {
                self.unfixed += 1;
                for (node, far_end) in edge.into_iter().zip(far_ends) {
                    self.entries[node as usize].need += 1;
                    self.entries[far_end as usize].far_end = node;
                }
            }
        }
    }
}
