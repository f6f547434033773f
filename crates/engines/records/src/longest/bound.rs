//! How many nodes a walk can have at most.
//!
//! A walk has at most two edges at each node, so it is no longer than the largest 2-matching. It also cannot
//! come back through a cut vertex. So a loop lies within one biconnected component, and an open walk follows one
//! path in the tree of those components.

use graph::{Biconnected, Component, Graph, Node};
use progress::{Meter, Stopped};
use solver::parts::TwoMatching;

use super::best::Best;
use super::wanted::Wanted;

/// Lowers the bound. Returns the biconnected components in which a long cycle is worth seeking, the largest
/// first. The nodes of each are sorted.
pub(super) fn tighten(
    best: &mut Best<'_>,
    meter: &mut Meter<'_>,
) -> Result<Vec<Vec<Node>>, Stopped> {
    let wanted = best.wanted;
    let graph = wanted.graph;
    let ends: Vec<_> = wanted.ends().collect();
    let mut search = Biconnected::new(graph.bound());
    let mut edges_beyond = vec![0; graph.bound()];
    let mut bound = 0;
    let mut with_cycles = Vec::new();

    // Each root stands for one piece of a graph that may fall apart.
    for root in graph
        .nodes()
        .filter(|&root| wanted.from.is_none_or(|from| from == root))
    {
        if search.has_reached(root) {
            continue;
        }
        let mut components = Vec::new();
        for component in search.components_from(root, |node| graph.neighbours(node)) {
            meter.pass(components.len())?;
            components.push(component);
        }
        let mut node_sets: Vec<_> = components.iter().map(sorted_nodes).collect();

        if wanted.closed {
            node_sets.retain(|nodes| nodes.len() > 2 && ends.iter().all(|end| nodes.contains(end)));
            for nodes in &node_sets {
                bound = bound.max(most_edges(graph, nodes.clone(), &[], meter)?);
            }
        } else if wanted.to.is_none_or(|to| search.has_reached(to)) {
            let longest = longest_through(graph, &components, &mut edges_beyond, meter)?;
            let by_components = if wanted.from.is_some() {
                edges_beyond[root as usize]
            } else {
                longest
            };
            let by_matching = most_edges(graph, node_sets.concat(), &ends, meter)?;
            bound = bound.max(1 + by_components.min(by_matching));
        }
        with_cycles.extend(node_sets.into_iter().filter(|nodes| nodes.len() > 2));
    }
    best.bound = with_parity(wanted, bound.min(best.bound));
    with_cycles.sort_by_key(|nodes| std::cmp::Reverse(nodes.len()));
    Ok(with_cycles)
}

/// Where every move changes colour, the two ends settle whether a walk's nodes are odd or even in number.
pub(super) fn with_parity(wanted: &Wanted<'_>, bound: usize) -> usize {
    let graph = wanted.graph;
    let must_be_odd = match (wanted.from, wanted.to) {
        _ if graph.colour_counts().is_none() => return bound,
        _ if wanted.closed => false,
        (Some(from), Some(to)) => graph.is_light(from) == graph.is_light(to),
        _ => return bound,
    };
    if (bound % 2 == 1) == must_be_odd {
        bound
    } else {
        bound.saturating_sub(1)
    }
}

fn sorted_nodes(component: &Component) -> Vec<Node> {
    let mut nodes = [&component.other_nodes[..], &[component.entrance]].concat();
    nodes.sort_unstable();
    nodes
}

/// The most edges of any path through some components, which come from the leaves of their tree to its root. On the
/// way, `edges_beyond` gets for each node the most edges of a path from there away from the root.
fn longest_through(
    graph: &Graph,
    components: &[Component],
    edges_beyond: &mut [usize],
    meter: &mut Meter<'_>,
) -> Result<usize, Stopped> {
    let mut longest = 0;
    for component in components {
        let nodes = sorted_nodes(component);
        let mut tails: Vec<_> = nodes
            .iter()
            .map(|&node| edges_beyond[node as usize])
            .collect();
        tails.sort_unstable();
        let two_longest_tails: usize = tails.iter().rev().take(2).sum();
        let within = most_edges(graph, nodes, &[], meter)?.min(component.other_nodes.len());
        longest = longest.max(within + two_longest_tails);

        let onward = component
            .other_nodes
            .iter()
            .map(|&node| edges_beyond[node as usize])
            .fold(0, usize::max);
        let from_entrance = &mut edges_beyond[component.entrance as usize];
        *from_entrance = (*from_entrance).max(within + onward);
    }
    Ok(longest)
}

/// The edges of a largest 2-matching of some nodes, in which the `ends` have only one.
fn most_edges(
    graph: &Graph,
    mut nodes: Vec<Node>,
    ends: &[Node],
    meter: &mut Meter<'_>,
) -> Result<usize, Stopped> {
    nodes.sort_unstable();
    nodes.dedup();
    meter.spend(nodes.len())?;
    if nodes.len() <= 2 {
        return Ok(nodes.len().saturating_sub(1));
    }
    // A stub takes up one of an end's two edges.
    let ends: Vec<_> = ends
        .iter()
        .filter_map(|end| Some(nodes.binary_search(end).ok()? as Node))
        .collect();
    let (part, stubs) = graph.among(&nodes, meter)?.with_stubs(&ends, meter)?;
    Ok(TwoMatching::new(&part, stubs, 0, meter)?.edge_count() - ends.len())
}
