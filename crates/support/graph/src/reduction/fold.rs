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
//!
//! For example, a half-turn folds the ring `a b c d e f` into the triangle `ad be cf`. The edge from
//! `c` to `d` is odd, since `d` is the image of `a`. Twice round the triangle is once round the ring.

use std::collections::BTreeMap;
use std::sync::Arc;

use bits::BitSet;

use geometry::Motion;
use progress::{Meter, Stopped};

use super::Reduction;
use crate::{Graph, Node};

/// With fewer nodes, a folded cycle could have fewer than three nodes.
pub const FEWEST_TO_FOLD: u64 = 9;

/// Groups of motions, each with how often the tours that it keeps are to be counted. By the principle
/// of inclusion and exclusion, the sum counts each tour once that any of these motions keeps.
pub fn inclusion_exclusion(motions: &[Motion]) -> Vec<(Vec<Motion>, i32)> {
    let mut terms = BTreeMap::new();
    for subset in (1..1_u32 << motions.len()).map(BitSet) {
        let chosen: Vec<_> = subset.iter().map(|index| motions[index]).collect();
        let sign = if chosen.len() % 2 == 1 { 1 } else { -1 };
        *terms.entry(group_of(&chosen)).or_insert(0) += sign;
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
    let mut choices = Vec::new();
    if group.iter().any(|&motion| generates(motion, group)) {
        choices.push(Vec::new());
    }
    // Only a motion that is its own inverse can reverse a tour.
    let can_reverse = |&motion: &Motion| {
        motion.then(motion) == Motion::IDENTITY && conjugacy_class(motion, group) == motion
    };
    let kinds: Vec<_> = group[1..].iter().copied().filter(can_reverse).collect();
    for &a in &kinds {
        for &b in &kinds {
            if a <= b && group_of(&[a, b]) == group {
                choices.push(if a == b { vec![a] } else { vec![a, b] });
            }
        }
    }
    choices
}

fn generates(motion: Motion, group: &[Motion]) -> bool {
    group_of(&[motion]) == group
}

impl Reduction {
    /// Reductions such that each tour that all these motions keep, and that uses the `required` edges,
    /// is one cycle of one of them. The tours are closed, or with `ends`, open as in [`whole`](Self::whole).
    ///
    /// The graph must have [`FEWEST_TO_FOLD`] nodes, and each motion must take nodes to nodes and move
    /// some. A closed tour that a third of a turn carries round is not found: odd and even cannot tell
    /// whether such a one is in one piece.
    pub fn folded(
        base: &Arc<Graph>,
        motions: &[Motion],
        ends: Option<&[Node]>,
        required: &[[Node; 2]],
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Self>, Stopped> {
        let group = group_of(motions);
        let mut reductions = Vec::new();
        for hubs in hub_choices(&group) {
            let can_be_open = group.len() == 2 && hubs.len() == 1;
            if ends.is_some() && !can_be_open {
                continue;
            }
            let hub_count = hubs.len() as Node + Node::from(ends.is_some());
            let mut reduction = Self::without_edges(base, group.clone(), hub_count);
            let is_possible = reduction.add_folded_edges(&hubs, meter)?
                && ends.is_none_or(|ends| reduction.add_ends(ends));
            if !is_possible {
                continue;
            }
            if hub_count == 2 {
                let first = reduction.hubs().start;
                reduction.add([first, first + 1], [0; 2]).is_required = true;
            }
            reductions.extend(reduction.finish(required));
        }
        Ok(reductions)
    }

    /// Joins the last hub to the nodes on which an open tour may end. Returns `false` if two ends are
    /// `named` that are not each other's images.
    fn add_ends(&mut self, named: &[Node]) -> bool {
        let motion = self.group[1];
        if matches!(*named, [one, other] if self.base.image(motion, one) != other) {
            return false;
        }
        let hub = self.hubs().end - 1;
        let named_end = named.first().map(|&end| self.node_of(end));
        for (node, in_base) in (0..).zip(self.representatives.clone()) {
            let is_moved = self.base.image(motion, in_base) != in_base;
            if is_moved && named_end.is_none_or(|end| end == node) {
                self.add([node, hub], [in_base; 2]).is_required = named_end.is_some();
            }
        }
        true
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
        let is_carried_round = hubs.is_empty();
        let odd_motions: Vec<_> = group
            .iter()
            .filter(|&&motion| is_carried_round && generates(motion, &group))
            .collect();
        self.must_be_odd = is_carried_round;

        for (node, in_base) in (0..).zip(self.representatives.clone()) {
            meter.pass(node as usize)?;
            // The tour must turn back on a square that is its own image.
            let keepers = group[1..]
                .iter()
                .filter(|&&motion| base.image(motion, in_base) == in_base);
            let hubs_of_keepers: Vec<_> = keepers.map(|&motion| hub_of(motion)).collect();
            match hubs_of_keepers[..] {
                [] => {}
                [Some(hub)] => self.add([node, hub], [in_base; 2]).is_required = true,
                _ => return Ok(false),
            }

            for neighbour in base.neighbours(in_base) {
                let ends = [in_base, neighbour];
                if self.least_image(ends) != ends || !self.can_be_used(ends) {
                    continue;
                }
                let images = group
                    .iter()
                    .map(|&motion| (base.image(motion, neighbour), motion));
                let (lowest_image, motion) = images.min().expect("a group is never empty");
                if lowest_image != in_base {
                    let other = self.node_of(lowest_image);
                    self.add([node, other], ends).is_odd = odd_motions.contains(&&motion);
                } else if let Some(hub) = hub_of(motion)
                    && base.image(motion, in_base) == neighbour
                {
                    // The motion turns this move end for end, so the tour can turn back along it.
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
