//! The two halves of a reduction, and the order in which their edges are decided.
//!
//! Any order of the nodes can be cut anywhere. The nodes before the cut are the left half's own,
//! their neighbours are the *middle*, and the rest are the right half's own. Several orders and cuts
//! are tried, and the cheapest is taken.

mod half;
mod order;
mod symmetry;

use graph::Reduction;

use crate::Result;
use crate::budget::Budget;
use crate::class::{ODD, Renaming};
pub(crate) use half::Half;
use symmetry::Image;

/// What it takes to plan one edge, in the units of [`Plan::cost`].
const COST_OF_PLANNING: f64 = 1000.0;

/// Joining a state costs about as much as making so many.
const COST_OF_JOINING: f64 = 4.0;

/// A node of the graph, as an index.
type Node = usize;

pub(crate) struct Plan {
    /// The left half, and the right one unless it is an image of the left.
    pub halves: Vec<Half>,
    /// From a left class to the right one that completes it.
    pub to_partner: Renaming,
    /// From a left class to others that are in as many loops, by symmetry.
    pub to_equals: Vec<Renaming>,
    /// A rough guess at the states that will be made. It serves to compare plans.
    pub cost: f64,
    /// A rough guess at the states that its widest step could have.
    pub peak: f64,
}

/// Where a board may be cut.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Cut {
    Anywhere,
    /// The left half is everything.
    Nowhere,
    /// No cut, and the one order that the boards of a series share: along their length.
    NowhereLengthwise,
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Left,
    Middle,
    Right,
}

impl Plan {
    /// `None` if the frontier would be too wide. The choice uses only arithmetic that is the same on
    /// all machines, so that parts that are counted on several add up.
    pub(crate) fn best(graph: &Reduction, cut: Cut, budget: Budget<'_>) -> Result<Option<Self>> {
        let images = symmetry::images(graph);
        let (mut best, mut effort) = (None::<Self>, 0.0);
        let most_orders = if cut == Cut::NowhereLengthwise {
            1
        } else {
            usize::MAX
        };
        for order in order::candidates(graph).take(most_orders) {
            let cuts = if cut == Cut::Anywhere {
                order::cuts(graph, &order)
            } else {
                Vec::new()
            };
            for cut in cuts.into_iter().chain([order.len()]) {
                (budget.report)(0.0)?;
                let to_beat = best.as_ref().map_or(f64::INFINITY, |best| best.cost);
                best = Self::new(graph, &order, cut, &images, to_beat).or(best);
                effort += COST_OF_PLANNING * graph.edges.len() as f64;
            }
            if best.as_ref().is_some_and(|best| best.cost < effort) {
                break;
            }
        }
        Ok(best)
    }

    fn new(
        graph: &Reduction,
        order: &[Node],
        cut: usize,
        all: &[Image],
        to_beat: f64,
    ) -> Option<Self> {
        // The hubs are in no order, and belong to the middle.
        let mut sides = vec![Side::Middle; graph.node_count()];
        for &node in order[cut..].iter() {
            sides[node] = Side::Right;
        }
        let beside = order[..cut]
            .iter()
            .flat_map(|&node| neighbours(graph, node));
        for (node, _) in beside {
            sides[node] = Side::Middle;
        }
        for &node in order[..cut].iter() {
            sides[node] = Side::Left;
        }
        let on = |side| {
            order
                .iter()
                .copied()
                .filter(|&node| sides[node] == side)
                .collect()
        };
        let (mut middle, mut right): (Vec<_>, Vec<_>) = (on(Side::Middle), on(Side::Right));
        if middle.len() + hubs(graph).len() > crate::class::MOST_SLOTS {
            return None;
        }
        right.reverse();
        let backwards: Vec<_> = middle.iter().rev().copied().chain(hubs(graph)).collect();
        middle.extend(hubs(graph));

        let (images, is_left) = symmetry::share_out(graph, &sides, &middle, all);
        let left = Half::new(graph, &order[..cut], &middle, |edge| is_left[edge], to_beat)?;
        let swap = images.iter().find(|image| image.swaps);
        let mut halves = vec![left];
        if swap.is_none() {
            halves.push(Half::new(
                graph,
                &right,
                &backwards,
                |edge| !is_left[edge],
                to_beat,
            )?);
        }
        let left = &halves[0];
        let right = &halves[halves.len() - 1];
        let renaming = |to: &Half, image: Option<&Image>, completes| {
            let new = |node| to.slot(image.map_or(node, |image| image.of(node)));
            let slots = middle
                .iter()
                .map(|&node| [left.slot(node), new(node)])
                .collect();
            let flip = if completes && graph.must_be_odd {
                ODD
            } else {
                0
            };
            Renaming {
                slots,
                completes,
                flip,
            }
        };
        let to_partner = renaming(right, swap.map(|swap| &swap.image).copied(), true);
        let equal = |kept: &symmetry::Kept| renaming(left, Some(kept.image), kept.swaps);
        let to_equals: Vec<_> = images.iter().map(equal).collect();
        let joining =
            COST_OF_JOINING * left.last_states.min(right.last_states) / (1 + images.len()) as f64;
        let cost = joining + halves.iter().map(|half| half.states).sum::<f64>();
        let peak = left.peak.max(right.peak);
        (cost < to_beat).then_some(Self {
            halves,
            to_partner,
            to_equals,
            cost,
            peak,
        })
    }
}

fn hubs(graph: &Reduction) -> std::ops::Range<Node> {
    graph.hubs().start as Node..graph.node_count()
}

/// The other end of each of a node's edges, with the edge's index.
fn neighbours(graph: &Reduction, node: Node) -> impl ExactSizeIterator<Item = (Node, usize)> {
    graph
        .exits(node as graph::Node)
        .iter()
        .map(|exit| (exit.to as Node, exit.edge as usize))
}
