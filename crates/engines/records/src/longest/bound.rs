//! How many nodes a walk can have at most, by matching.

use graph::{Graph, Node};
use progress::{Meter, Stopped};

use super::{Best, blocks};
use crate::search::partial::TwoMatching;

/// Lowers the bound. Returns the blocks in which a long cycle is worth seeking, sorted, the largest first.
pub(super) fn tighten(
    best: &mut Best<'_>,
    meter: &mut Meter<'_>,
) -> Result<Vec<Vec<Node>>, Stopped> {
    let graph = best.graph;
    let ends: Vec<_> = best.from.into_iter().chain(best.to).collect();
    let mut times = vec![0; graph.bound()];
    let mut beyond = vec![0; graph.bound()];
    let mut bound = 0;
    let mut cyclic = Vec::new();
    for root in graph
        .nodes()
        .filter(|&root| best.from.is_none_or(|from| from == root))
    {
        if times[root as usize] != 0 {
            continue;
        }
        let mut blocks = blocks::from(graph, root, &mut times, meter)?;
        if best.closed {
            blocks.retain(|block| block.len() > 2 && ends.iter().all(|end| block.contains(end)));
            for block in &blocks {
                bound = bound.max(most_edges(graph, block, &[], meter)?);
            }
        } else if best.to.is_none_or(|to| times[to as usize] != 0) {
            let (through, from_root) = along_blocks(graph, &blocks, &mut beyond, meter)?;
            let by_blocks = if best.from.is_some() {
                from_root
            } else {
                through
            };
            bound =
                bound.max(1 + by_blocks.min(most_edges(graph, &blocks.concat(), &ends, meter)?));
        }
        cyclic.extend(blocks.into_iter().filter(|block| block.len() > 2));
    }
    best.bound = with_parity(best, bound.min(best.bound));
    for block in cyclic.iter_mut() {
        block.sort_unstable();
    }
    cyclic.sort_by_key(|block| std::cmp::Reverse(block.len()));
    Ok(cyclic)
}

/// Where every move changes colour, the two ends settle whether the nodes are odd or even.
pub(super) fn with_parity(best: &Best<'_>, bound: usize) -> usize {
    let are_alike = |(from, to)| best.graph.is_light(from) == best.graph.is_light(to);
    let is_odd = if best.closed {
        Some(false)
    } else {
        best.from.zip(best.to).map(are_alike)
    };
    let is_wrong = best.graph.colour_counts().is_some() && is_odd == Some(bound.is_multiple_of(2));
    bound.saturating_sub(is_wrong.into())
}

/// The most edges of a path through a component's blocks, and of one from its root. `beyond` is room for
/// the most edges of a path from each node away from the root.
fn along_blocks(
    graph: &Graph,
    blocks: &[Vec<Node>],
    beyond: &mut [usize],
    meter: &mut Meter<'_>,
) -> Result<(usize, usize), Stopped> {
    let mut through = 0;
    let mut from_root = 0;
    for block in blocks {
        let within = most_edges(graph, block, &[], meter)?.min(block.len() - 1);
        let entrance = block[block.len() - 1] as usize;
        let mut tails: Vec<_> = block.iter().map(|&node| beyond[node as usize]).collect();
        let onward = tails[..block.len() - 1].iter().copied().fold(0, usize::max);
        tails.sort_unstable();
        through = through.max(within + tails.iter().rev().take(2).sum::<usize>());
        beyond[entrance] = beyond[entrance].max(within + onward);
        from_root = beyond[entrance];
    }
    Ok((through, from_root))
}

/// The edges of a largest 2-matching of some nodes, in which the `ends` have only one.
fn most_edges(
    graph: &Graph,
    nodes: &[Node],
    ends: &[Node],
    meter: &mut Meter<'_>,
) -> Result<usize, Stopped> {
    let mut nodes = nodes.to_vec();
    nodes.sort_unstable();
    nodes.dedup();
    meter.spend(nodes.len())?;
    if nodes.len() <= 2 {
        return Ok(nodes.len().saturating_sub(1));
    }
    let ends: Vec<_> = ends
        .iter()
        .filter_map(|end| Some(nodes.binary_search(end).ok()? as Node))
        .collect();
    let (part, stubs) = graph.among(&nodes, meter)?.with_stubs(&ends, meter)?;
    Ok(TwoMatching::new(&part, stubs, 0, meter)?.edge_count() - ends.len())
}
