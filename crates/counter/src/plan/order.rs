//! Orders in which to pass the nodes, and places at which to cut them.

use graph::Reduction;

use super::sides::{Node, hubs, neighbours};
use crate::class::MOST_POSITIONS;

/// Growing an order from every start takes too long on a larger board.
const MOST_TO_GROW: usize = 2000;
/// An order is grown from about so many starts. More seldom find a narrower one.
const STARTS: usize = 24;

/// The cuts that are tried in each order.
const CUTS: usize = 3;

/// A node more in the middle is as bad as so many more in one half than in the other.
const WEIGHT_OF_MIDDLE: usize = 4;

/// Orders of all nodes but the hubs, the likeliest first. Each comes forwards and backwards.
pub(super) fn candidates(graph: &Reduction) -> impl Iterator<Item = Vec<Node>> {
    let straight = graph
        .base
        .straight_orders()
        .map(|order| folded_order(graph, &order));

    // A graph has no straight orders, so however large it is, one is grown from its far side.
    let far_side =
        (!graph.base.has_coordinates()).then(|| graph.base.farthest_from(0).node as Node);
    let count = hubs(graph).start;
    let spread_starts = (0..count)
        .step_by(1 + count / STARTS)
        .filter(move |_| count <= MOST_TO_GROW);
    let grown = far_side
        .into_iter()
        .chain(spread_starts)
        .filter_map(|start| grown_from(graph, start));

    straight
        .chain(grown)
        .flat_map(|order| [order.clone(), order.into_iter().rev().collect()])
}

/// From an order of the base graph's nodes. A folded node comes where the first of its images does.
fn folded_order(graph: &Reduction, in_base: &[graph::Node]) -> Vec<Node> {
    let mut order = Vec::new();
    let mut is_in_order = vec![false; graph.node_count()];
    for node in in_base.iter().map(|&node| graph.node_of(node) as Node) {
        if !is_in_order[node] {
            is_in_order[node] = true;
            order.push(node);
        }
    }
    order
}

/// A greedy order. The next node is always one that brings the fewest onto the frontier, and of those the one that has been
/// there longest. `None` if the frontier gets far too wide.
fn grown_from(graph: &Reduction, start: Node) -> Option<Vec<Node>> {
    let count = hubs(graph).start;
    let others = |node| neighbours(graph, node).map(|(other, _)| other);
    let mut order = Vec::new();
    let mut frontier = vec![start];
    let mut is_new: Vec<_> = (0..graph.node_count())
        .map(|node| node < count && node != start)
        .collect();
    while order.len() < count {
        let nearby = frontier
            .iter()
            .flat_map(|&node| others(node))
            .filter(|&node| is_new[node]);
        let newcomers = |&node: &Node| {
            others(node)
                .chain([node])
                .filter(|&other| is_new[other])
                .count()
        };
        let best = frontier.iter().copied().chain(nearby).min_by_key(newcomers);
        let Some(next) = best.or_else(|| is_new.iter().position(|&is_new| is_new)) else {
            break;
        };

        order.push(next);
        frontier.retain(|&node| node != next);
        is_new[next] = false;
        for other in others(next) {
            if is_new[other] {
                is_new[other] = false;
                frontier.push(other);
            }
        }
        if frontier.len() > 2 * MOST_POSITIONS {
            return None;
        }
    }
    Some(order)
}

/// A few cuts that leave a small middle, and two halves of about one size.
pub(super) fn cuts(graph: &Reduction, order: &[Node]) -> Vec<usize> {
    let mut is_reached = vec![false; hubs(graph).start];
    let mut reached = 0;
    let mut cuts = Vec::new();
    for (left, &node) in (1..).zip(order) {
        for node in neighbours(graph, node)
            .map(|(other, _)| other)
            .chain([node])
        {
            let is_hub = node >= is_reached.len();
            if !is_hub && !is_reached[node] {
                is_reached[node] = true;
                reached += 1;
            }
        }
        let middle = reached - left;
        let right = order.len() - reached;
        if right > 0 && left.abs_diff(right) <= middle {
            cuts.push((WEIGHT_OF_MIDDLE * middle + left.abs_diff(right), left));
        }
    }
    cuts.sort_unstable();
    cuts.into_iter().take(CUTS).map(|(_, left)| left).collect()
}
