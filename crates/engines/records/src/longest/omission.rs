//! A long walk from a tour of one biconnected component, without the nodes that matching finds no room for.

use fastrand::Rng;
use graph::{Graph, Node};
use progress::{Meter, Stopped};
use solver::parts::{Task, TwoMatching, find_in_graph};

use super::wanted::Wanted;

/// A 2-factor does not make a tour, so the tries leave out 0, 1 and then 2 more nodes at random. To leave out
/// more would mostly lose length that the rotations must win back.
const MOST_EXTRA_OMISSIONS: usize = 2;

/// A path from the right start, which need not end as it should. `component` is sorted. The search for its tour
/// may take `budget` steps.
pub(super) fn walk(
    wanted: &Wanted<'_>,
    component: &[Node],
    earlier_tries: usize,
    budget: u64,
    random: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<Vec<Node>, Stopped> {
    let kept = nodes_to_keep(wanted, component, earlier_tries, random, meter)?;
    if kept.is_empty() {
        return Ok(Vec::new());
    }
    let graph = wanted.graph.among(&kept, meter)?;
    let required = wanted
        .required_moves()
        .filter_map(|[a, b]| Some([index_in(&kept, a)?, index_in(&kept, b)?]));
    let task = Task {
        closed: true,
        required: required.collect(),
        ..Task::new(&graph, Some(random.u64(..)))
    };
    let cycle = match meter
        .within(budget, |meter| find_in_graph(&task, meter))?
        .flatten()
    {
        Some(tour) => tour,
        None => TwoMatching::new(&graph, Vec::new(), 0, meter)?.long_cycle(),
    };
    let cycle = cycle
        .into_iter()
        .map(|index| kept[index as usize])
        .collect();
    Ok(opened(wanted, cycle))
}

/// Nodes of the component that have a 2-factor among themselves. They are sorted.
fn nodes_to_keep(
    wanted: &Wanted<'_>,
    component: &[Node],
    earlier_tries: usize,
    random: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<Vec<Node>, Stopped> {
    let graph = wanted.graph.among(component, meter)?;
    let named = wanted.ends().chain(wanted.required_moves().flatten());
    let named: Vec<_> = named.filter_map(|node| index_in(component, node)).collect();
    let others = graph.nodes().filter(|node| !named.contains(node));
    let omitted = random.choose_multiple(others, earlier_tries % (MOST_EXTRA_OMISSIONS + 1));

    let matching = TwoMatching::new(&graph, Vec::new(), random.u64(..), meter)?;
    let kept = matching.nodes_with_two_factor(&omitted, &named, meter)?;
    Ok(kept
        .into_iter()
        .map(|index| component[index as usize])
        .collect())
}

/// A node's number in the graph among some sorted nodes.
fn index_in(nodes: &[Node], node: Node) -> Option<Node> {
    nodes.binary_search(&node).ok().map(|index| index as Node)
}

/// The path that goes from the wanted start onto a cycle, and once round it.
fn opened(wanted: &Wanted<'_>, mut cycle: Vec<Node>) -> Vec<Node> {
    let Some(from) = wanted.from else {
        return cycle;
    };
    let mut path = shortest_path(wanted.graph, from, &cycle);
    let entrance = path
        .pop()
        .and_then(|entrance| cycle.iter().position(|&node| node == entrance));
    cycle.rotate_left(entrance.unwrap_or(0));
    // The longer way round to the named end.
    if wanted
        .to
        .is_some_and(|to| cycle[..cycle.len() / 2].contains(&to))
    {
        cycle[1..].reverse();
    }
    [path, cycle].concat()
}

/// From a node to the nearest of some targets.
fn shortest_path(graph: &Graph, from: Node, targets: &[Node]) -> Vec<Node> {
    let mut toward_target = vec![None; graph.bound()];
    for reached in graph
        .breadth_first(targets, &[])
        .filter(|reached| reached.distance > 0)
    {
        toward_target[reached.node as usize] = Some(reached.parent);
    }
    std::iter::successors(Some(from), |&node| toward_target[node as usize]).collect()
}
