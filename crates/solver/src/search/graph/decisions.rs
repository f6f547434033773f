//! Fixing links and ruling them out, what follows from that, and taking it back.

use super::{Graph, Id, Link};
use crate::search::Stop;

/// A link that stopped being loose.
pub(super) struct Change {
    link: Link,
    bit: u32,
    /// If it was fixed: the far ends of the two chains that it joined.
    far_ends: Option<[Id; 2]>,
}

impl Graph {
    /// Decides that the tour uses a loose link.
    pub(crate) fn fix(&mut self, link: Link) -> Result<(), Stop> {
        let far_ends = link.map(|id| self.node(id).far_end);
        let closes_too_soon = far_ends[0] == link[1] && self.unfixed > 1;
        if closes_too_soon
            || link.iter().any(|&id| self.need(id) == 0)
            || !self.decide(link, Some(far_ends))
        {
            return Err(Stop::Conflict);
        }
        self.unfixed -= 1;
        for (side, id) in link.into_iter().enumerate() {
            self.nodes[id as usize].need -= 1;
            self.nodes[far_ends[side] as usize].far_end = far_ends[1 - side];
        }
        self.make_mates(link);
        if self.unfixed > 1 {
            self.rule_out(far_ends);
        }
        Ok(())
    }

    /// Decides that the tour does not use a link, if it is loose.
    pub(crate) fn rule_out(&mut self, link: Link) {
        if self.decide(link, None) && self.are_mates(link) {
            self.part(link);
            self.lacking.extend(link);
        }
    }

    /// Returns `false` if the link was not loose.
    fn decide(&mut self, link: Link, far_ends: Option<[Id; 2]>) -> bool {
        let Some(bit) = self.bit(link) else {
            return false;
        };
        self.flip(link, bit);
        self.trail.push(Change { link, bit, far_ends });
        self.unsettled.extend(link);
        true
    }

    /// Draws the consequences of the decisions: a node that has its two links takes no other, and
    /// one that has only as many loose links as it needs takes them all.
    pub(crate) fn settle(&mut self) -> Result<(), Stop> {
        let mut others = Vec::new();
        while let Some(id) = self.unsettled.pop() {
            self.last_settled = id;
            let need = usize::from(self.need(id));
            let choices = match self.hub_number(id) {
                Some(hub) => self.loose_spokes[hub],
                None => self.loose(id).count_ones() as usize,
            };
            if choices < need {
                return Err(Stop::Conflict);
            }
            if choices > 0 && (need == 0 || choices == need) {
                others.extend(self.neighbours(id));
                for other in others.drain(..) {
                    if need == 0 { self.rule_out([id, other]) } else { self.fix([id, other])? }
                }
            }
        }
        Ok(())
    }

    /// Draws the consequences of the board itself. These are never taken back.
    pub(crate) fn settle_all(&mut self) -> Result<(), Stop> {
        for id in 0..self.len() as Id {
            self.unsettled.push(id);
            self.settle()?;
            self.trail.clear();
        }
        Ok(())
    }

    pub(crate) fn last_settled(&self) -> Id {
        self.last_settled
    }

    /// The present state, for [`undo`](Self::undo).
    pub(crate) fn mark(&self) -> usize {
        self.trail.len()
    }

    pub(crate) fn undo(&mut self, mark: usize) {
        self.unsettled.clear();
        for Change { link, bit, far_ends } in self.trail.split_off(mark).into_iter().rev() {
            self.flip(link, bit);
            if let Some(far_ends) = far_ends {
                self.unfixed += 1;
                for (id, far_end) in link.into_iter().zip(far_ends) {
                    self.nodes[id as usize].need += 1;
                    self.nodes[far_end as usize].far_end = id;
                }
            }
        }
    }
}
