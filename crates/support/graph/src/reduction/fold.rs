//! Folding a graph by a group of motions, so that a node and its images are one: the quotient graph.
//!
//! A motion that keeps a closed tour either carries it round along itself, or reverses it.
//!
//! - **Carried round.** The folded tour is a cycle. Followed once on the real board, it ends on an
//!   image of its start. An edge is *odd* if it leads to an image that is an odd number of turns away.
//!   With an even number of odd edges, the cycle and its images stay separate cycles.
//! - **Reversed.** The folded tour is a path. At each end the real tour turns back on its own image:
//!   on a square that a motion keeps, or along a move that a motion turns end for end. Those are the
//!   edges to the hubs. A tour with several mirrors is in one piece only if the motions at its two
//!   ends make all the others, so each kind of motion has a hub of its own.
//!
//! An open tour can only be reversed, and by only one motion. Folded, it runs from its middle, which is
//! joined to that motion's hub, to an end, which is joined to a second hub.

use std::sync::Arc;

use geometry::Motion;
use progress::{Meter, Stopped};

use super::Reduction;
use crate::{Graph, Node};

/// With fewer nodes, a folded cycle could have fewer than three nodes.
pub const FEWEST_TO_FOLD: u64 = 9;

/// Sets of motions, each with how often its tours are to be counted, so that a tour that any of
/// these motions keeps is counted once.
pub fn inclusion_exclusion(motions: &[Motion]) -> Vec<(Vec<Motion>, i32)> {
    let mut terms = std::collections::BTreeMap::new();
    for subset in 1..1_u32 << motions.len() {
        let chosen = (0..motions.len())
            .filter(|at| subset >> at & 1 == 1)
            .map(|at| motions[at]);
        let sign = if subset.count_ones() % 2 == 1 { 1 } else { -1 };
        *terms.entry(group_of(&Vec::from_iter(chosen))).or_insert(0) += sign;
    }
    terms.into_iter().filter(|&(_, times)| times != 0).collect()
}

/// The group that these motions generate, the identity first.
pub fn group_of(motions: &[Motion]) -> Vec<Motion> {
    let mut group = vec![Motion::IDENTITY];
    let mut done = 0;
    while let Some(&known) = group.get(done) {
        for &motion in motions {
            let product = known.then(motion);
            if !group.contains(&product) {
                group.push(product);
            }
        }
        done += 1;
    }
    group.sort_unstable();
    group
}

/// The motion that stands for all that the group turns into each other.
fn conjugacy_class(motion: Motion, group: &[Motion]) -> Motion {
    let is_alike = |&like: &Motion| group.iter().any(|&by| motion.then(by) == by.then(like));
    group.iter().copied().find(is_alike).unwrap_or(motion)
}

/// Each way in which a group can keep a tour, as the kind of motion at each hub. A tour that is
/// carried round needs no hub.
fn hub_choices(group: &[Motion]) -> Vec<Vec<Motion>> {
    let is_cyclic = group.iter().any(|&motion| group_of(&[motion]) == group);
    let mut choices = if is_cyclic {
        vec![Vec::new()]
    } else {
        Vec::new()
    };
    let is_kind = |&&motion: &&Motion| {
        motion.then(motion) == Motion::IDENTITY && conjugacy_class(motion, group) == motion
    };
    for &a in group[1..].iter().filter(is_kind) {
        for &b in group[1..].iter().filter(is_kind) {
            if a <= b && group_of(&[a, b]) == group {
                choices.push(if a == b { vec![a] } else { vec![a, b] });
            }
        }
    }
    choices
}

impl Reduction {
    /// Reductions such that each tour that all these motions keep, and that uses the `required` edges,
    /// is one cycle of one of them. The tours are closed, or with `ends`, open as in [`whole`](Self::whole).
    /// The graph must have [`FEWEST_TO_FOLD`] nodes, and each motion must be among its
    /// [motions](Graph::motions) and move some node.
    pub fn folded(
        base: &Arc<Graph>,
        motions: &[Motion],
        ends: Option<&[Node]>,
        required: &[[Node; 2]],
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Self>, Stopped> {
        let group = group_of(motions);
        let fold = |hubs: Vec<Motion>| {
            let hub_count = hubs.len() as Node + Node::from(ends.is_some());
            let mut reduction = Self::without_edges(base, group.clone(), hub_count);
            if !reduction.add_folded_edges(&hubs, meter)?
                || ends.is_some_and(|ends| reduction.add_ends(ends).is_none())
            {
                return Ok(None);
            }
            if hub_count == 2 {
                let first = reduction.hubs().start;
                reduction.add([first, first + 1], [0; 2]).is_required = true;
            }
            Ok(reduction.finish(required))
        };
        let suits = |hubs: &Vec<Motion>| ends.is_none() || group.len() == 2 && hubs.len() == 1;
        hub_choices(&group)
            .into_iter()
            .filter(suits)
            .map(fold)
            .filter_map(Result::transpose)
            .collect()
    }

    /// Joins the last hub to where an open tour may end. `None` unless the `named` ends are each other's images.
    fn add_ends(&mut self, named: &[Node]) -> Option<()> {
        let base = Arc::clone(&self.base);
        let motion = self.group[1];
        let hub = self.hubs().end - 1;
        if matches!(*named, [one, other] if base.image(motion, one) != other) {
            return None;
        }
        let end = named.first().map(|&end| self.node_of(end));
        for (node, own) in (0..).zip(self.representatives.clone()) {
            if base.image(motion, own) != own && end.is_none_or(|end| end == node) {
                self.add([node, hub], [own; 2]).is_required = end.is_some();
            }
        }
        Some(())
    }

    /// `hubs` has the kind of motion at each hub. Returns `false` if some node rules this choice out.
    fn add_folded_edges(
        &mut self,
        hubs: &[Motion],
        meter: &mut Meter<'_>,
    ) -> Result<bool, Stopped> {
        let base = Arc::clone(&self.base);
        let group = self.group.clone();
        let first_hub = self.hubs().start;
        let hub_of = |motion| {
            let kind = conjugacy_class(motion, &group);
            Some(first_hub + hubs.iter().position(|&hub| hub == kind)? as Node)
        };
        let generators: Vec<_> = group
            .iter()
            .filter(|&&one| group_of(&[one]) == group)
            .collect();
        self.must_be_odd = hubs.is_empty();
        for (node, own) in (0..).zip(self.representatives.clone()) {
            meter.pass(node as usize)?;
            let keepers = group[1..]
                .iter()
                .filter(|&&motion| base.image(motion, own) == own);
            match Vec::from_iter(keepers.map(|&motion| hub_of(motion)))[..] {
                [] => {}
                [Some(hub)] => self.add([node, hub], [own; 2]).is_required = true,
                _ => return Ok(false),
            }
            for other in base.neighbours(own) {
                let ends = [own, other];
                if self.least_image(ends) != ends || !self.can_be_used(ends) {
                    continue;
                }
                let (lowest, motion) = group
                    .iter()
                    .map(|&by| (base.image(by, other), by))
                    .min()
                    .expect("a group is never empty");
                if lowest != own {
                    self.add([node, self.node_of(lowest)], ends).is_odd =
                        hubs.is_empty() && generators.contains(&&motion);
                } else if let Some(hub) = hub_of(motion)
                    && base.image(motion, own) == other
                {
                    self.add([node, hub], ends);
                }
            }
        }
        Ok(true)
    }

    /// Whether all images of an edge are edges, which on a cylinder they need not be. An edge along a
    /// mirror is in no symmetric tour either: the next would have to lie on the mirror too.
    fn can_be_used(&self, ends: [Node; 2]) -> bool {
        self.group[1..].iter().all(|&motion| {
            let [a, b] = ends.map(|end| self.base.image(motion, end));
            [a, b] != ends && self.base.joins(a, b)
        })
    }
}
