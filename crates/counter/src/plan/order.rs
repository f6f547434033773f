//! Orders in which to pass the nodes, and places at which to cut them.

use geometry::Square;

use super::graph::{Graph, Node};

/// Growing an order from every start takes too long on a larger board.
const MOST_TO_GROW: usize = 2000;
const STARTS: usize = 24;

/// Orders of all nodes but the hubs, the likeliest first.
pub(super) fn candidates(graph: &Graph) -> impl Iterator<Item = Vec<Node>> {
    let size = graph.network.board.size();
    let (down, across) = ([1, 0], [0, 1]);
    let [long, short] = if size.rows() > size.cols() { [down, across] } else { [across, down] };
    let directions = [[long, short], [short, long], [[1, 1], down], [[1, -1], down]];
    let straight = directions.into_iter().map(move |directions| {
        let place = |Square { row, col }| {
            directions.map(|[down, across]| down * i64::from(row) + across * i64::from(col))
        };
        let images = |node| graph.square(node).into_iter().flat_map(|at| graph.network.twins(at));
        let mut order = Vec::from_iter(0..graph.hubs().start);
        order.sort_by_cached_key(|&node| images(node).map(place).min());
        order
    });
    let squares = graph.hubs().start;
    let starts =
        (0..squares).step_by(1 + squares / STARTS).filter(move |_| squares <= MOST_TO_GROW);
    let orders = straight.chain(starts.map(|start| grown(graph, start)));
    orders.flat_map(|order| [order.clone(), order.into_iter().rev().collect()])
}

/// Always takes the node that brings the fewest into play, and of those the longest in play.
fn grown(graph: &Graph, start: Node) -> Vec<Node> {
    let squares = graph.hubs().start;
    let (mut order, mut in_play) = (Vec::new(), vec![start]);
    let mut is_new = Vec::from_iter((0..graph.len()).map(|node| node < squares && node != start));
    while order.len() < squares {
        let others = |node| graph.neighbours(node).map(|(other, _)| other);
        let nearby = in_play.iter().flat_map(|&node| others(node)).filter(|&node| is_new[node]);
        let brings = |&node: &Node| others(node).chain([node]).filter(|&one| is_new[one]).count();
        let best = in_play.iter().copied().chain(nearby).min_by_key(brings);
        let Some(next) = best.or_else(|| is_new.iter().position(|&is_new| is_new)) else { break };
        in_play.retain(|&node| node != next);
        is_new[next] = false;
        in_play.extend(others(next).filter(|&other| std::mem::take(&mut is_new[other])));
        order.push(next);
    }
    order
}

/// A few cuts that leave a small middle, and two halves of about one size.
pub(super) fn cuts(graph: &Graph, order: &[Node]) -> Vec<usize> {
    let (mut is_reached, mut reached) = (vec![false; graph.hubs().start], 0);
    let mut cuts = Vec::new();
    for (left, &node) in (1..).zip(order) {
        for node in graph.neighbours(node).map(|(other, _)| other).chain([node]) {
            let was_reached = is_reached.get_mut(node).map(|flag| std::mem::replace(flag, true));
            reached += usize::from(was_reached == Some(false));
        }
        let (middle, right) = (reached - left, order.len() - reached);
        if right > 0 && left.abs_diff(right) <= middle {
            cuts.push((4 * middle + left.abs_diff(right), left));
        }
    }
    cuts.sort_unstable();
    cuts.into_iter().take(3).map(|(_, left)| left).collect()
}
