//! Orders in which to pass the nodes, and places at which to cut them.

use graph::Reduction;

use super::{Node, hubs, neighbours};
use crate::class::MOST_SLOTS;

/// Growing an order from every start takes too long on a larger board.
const MOST_TO_GROW: usize = 2000;
const STARTS: usize = 24;

/// The cuts that are tried in each order.
const CUTS: usize = 3;

/// A node more in the middle is as bad as so many more in one half than in the other.
const WEIGHT_OF_MIDDLE: usize = 4;

/// Orders of all nodes but the hubs, the likeliest first.
pub(super) fn candidates(graph: &Reduction) -> impl Iterator<Item = Vec<Node>> {
    // A folded node comes where the first of its images does.
    let straight = graph.base.straight_orders().map(|order| {
        let mut is_new = vec![true; graph.node_count()];
        let nodes = order.into_iter().map(|node| graph.node_of(node) as Node);
        nodes
            .filter(|&node| std::mem::take(&mut is_new[node]))
            .collect()
    });
    let count = hubs(graph).start;
    let starts = (0..count)
        .step_by(1 + count / STARTS)
        .filter(move |_| count <= MOST_TO_GROW);
    // A graph has no straight orders, so however large it is, one is grown from its far side.
    let far_side = std::iter::once_with(|| graph.base.farthest_from(0).0)
        .filter(|_| !graph.base.has_coordinates());
    let starts = far_side.map(|node| node as Node).chain(starts);
    let orders = straight.chain(starts.filter_map(|start| grown(graph, start)));
    orders.flat_map(|order| [order.clone(), order.into_iter().rev().collect()])
}

/// Always takes the node that brings the fewest onto the frontier, and of those the longest on the frontier.
/// `None` if the frontier gets far too wide.
fn grown(graph: &Reduction, start: Node) -> Option<Vec<Node>> {
    let count = hubs(graph).start;
    let mut order = Vec::new();
    let mut frontier = vec![start];
    let mut is_new: Vec<_> = (0..graph.node_count())
        .map(|node| node < count && node != start)
        .collect();
    while order.len() < count {
        let others = |node| neighbours(graph, node).map(|(other, _)| other);
        let nearby = frontier
            .iter()
            .flat_map(|&node| others(node))
            .filter(|&node| is_new[node]);
        let brings = |&node: &Node| {
            others(node)
                .chain([node])
                .filter(|&one| is_new[one])
                .count()
        };
        let best = frontier.iter().copied().chain(nearby).min_by_key(brings);
        let Some(next) = best.or_else(|| is_new.iter().position(|&is_new| is_new)) else {
            break;
        };
        frontier.retain(|&node| node != next);
        is_new[next] = false;
        frontier.extend(others(next).filter(|&other| std::mem::take(&mut is_new[other])));
        order.push(next);
        if frontier.len() > 2 * MOST_SLOTS {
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
            let was_reached = is_reached
                .get_mut(node)
                .map(|flag| std::mem::replace(flag, true));
            reached += usize::from(was_reached == Some(false));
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
