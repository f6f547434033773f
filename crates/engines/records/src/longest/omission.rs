//! A long walk from a tour of a block, without the nodes that matching finds no room for.

use std::collections::VecDeque;

use fastrand::Rng;
use graph::{Graph, Node};
use progress::{Meter, Stopped};

use super::Best;
use crate::search::partial::TwoMatching;
use crate::search::{self, Task};

/// A path from the right start, which need not end as it should. `block` is sorted, and `extra` counts the
/// earlier tries on it. The search for its tour may take so many steps.
pub(super) fn walk(
    best: &Best<'_>,
    block: &[Node],
    extra: usize,
    steps: u64,
    random: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<Vec<Node>, Stopped> {
    let part = best.graph.among(block, meter)?;
    let wanted = best
        .from
        .into_iter()
        .chain(best.to)
        .filter_map(|end| Some(block.binary_search(&end).ok()? as Node));
    let wanted = Vec::from_iter(wanted);
    // A 2-factor does not make a tour, so later tries leave out a node or two at random as well.
    let spoilt = random.choose_multiple(
        part.nodes().filter(|node| !wanted.contains(node)),
        extra % 3,
    );
    let matching = TwoMatching::new(&part, Vec::new(), random.u64(..), meter)?;
    let kept = matching.nodes_with_two_factor(&spoilt, &wanted, meter)?;
    if kept.is_empty() {
        return Ok(Vec::new());
    }
    let rest = part.among(&kept, meter)?;
    let task = Task {
        closed: true,
        ..Task::new(&rest, Some(random.u64(..)))
    };
    let cycle = match meter
        .within(steps, |meter| search::find(&task, meter))?
        .flatten()
    {
        Some(tour) => tour,
        None => TwoMatching::new(&rest, Vec::new(), 0, meter)?.long_cycle(),
    };
    let mut cycle: Vec<_> = cycle
        .into_iter()
        .map(|node| block[kept[node as usize] as usize])
        .collect();
    let Some(from) = best.from else {
        return Ok(cycle);
    };
    let mut path = way_onto(best.graph, from, &cycle);
    let entrance = path
        .pop()
        .and_then(|entrance| cycle.iter().position(|&node| node == entrance));
    cycle.rotate_left(entrance.unwrap_or(0));
    if cycle[..cycle.len() / 2]
        .iter()
        .any(|&node| Some(node) == best.to)
    {
        cycle[1..].reverse();
    }
    Ok([path, cycle].concat())
}

/// A shortest path from a node to a cycle of its component.
fn way_onto(graph: &Graph, from: Node, cycle: &[Node]) -> Vec<Node> {
    let mut onward = vec![None; graph.bound()];
    for &node in cycle.iter() {
        onward[node as usize] = Some(node);
    }
    let mut queue = VecDeque::from_iter(cycle.iter().copied());
    while let Some(node) = queue.pop_front() {
        for other in graph.neighbours(node) {
            if onward[other as usize].is_none() {
                onward[other as usize] = Some(node);
                queue.push_back(other);
            }
        }
    }
    std::iter::successors(Some(from), |&node| {
        onward[node as usize].filter(|&next| next != node)
    })
    .collect()
}
