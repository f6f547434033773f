//! A complete search for the longest walk. A branch is cut if too few nodes are left in its reach.

use graph::Node;
use progress::{Meter, Stopped};

use super::Best;

/// Whether a move from the end of a path to a node is allowed. The node may be the path's first.
pub(crate) type MayMove<'a> = &'a dyn Fn(&[Node], Node) -> bool;

/// Returns once the best is proved to be the longest.
pub(crate) fn search(
    best: &mut Best<'_>,
    may_move: MayMove<'_>,
    meter: &mut Meter<'_>,
) -> Result<(), Stopped> {
    let graph = best.graph;
    let from = best.from;
    let mut is_taken = vec![false; graph.bound()];
    let mut path = Vec::new();
    for start in graph
        .nodes()
        .filter(|&start| from.is_none_or(|from| from == start))
    {
        // For each node of the path, the moves that have yet to be tried.
        let mut untried = Vec::new();
        let mut next = Some(start);
        while !best.is_proved() {
            if let Some(node) = next {
                is_taken[node as usize] = true;
                path.push(node);
                if best.is_beaten_by(&path) && (!best.closed || may_move(&path, start)) {
                    best.path.clone_from(&path);
                }
                let room = room(best, &path, &mut is_taken, may_move, meter)?;
                let is_worth_it = path.len() + room > best.path.len() && best.to != Some(node);
                untried.push(
                    graph
                        .neighbours(node)
                        .take(if is_worth_it { usize::MAX } else { 0 }),
                );
            } else {
                untried.pop();
                if let Some(node) = path.pop() {
                    is_taken[node as usize] = false;
                }
            }
            let Some(moves) = untried.last_mut() else {
                break;
            };
            next = moves.find(|&other| !is_taken[other as usize] && may_move(&path, other));
        }
        // Every loop through this node has now been seen.
        is_taken[start as usize] = best.closed;
    }
    Ok(())
}

/// How many more nodes a path could have at most.
fn room(
    best: &Best<'_>,
    path: &[Node],
    is_taken: &mut [bool],
    may_move: MayMove<'_>,
    meter: &mut Meter<'_>,
) -> Result<usize, Stopped> {
    let graph = best.graph;
    let end = path[path.len() - 1];
    let mut reached: Vec<_> = graph
        .neighbours(end)
        .filter(|&other| !is_taken[other as usize] && may_move(path, other))
        .collect();
    let mut done = 0;
    for &node in reached.iter() {
        is_taken[node as usize] = true;
    }
    while let Some(&node) = reached.get(done) {
        reached.extend(
            graph
                .neighbours(node)
                .filter(|&other| !std::mem::replace(&mut is_taken[other as usize], true)),
        );
        done += 1;
    }
    for &node in reached.iter() {
        is_taken[node as usize] = false;
    }
    meter.spend(1 + reached.len() * graph.density() / 2)?;

    let can_close = || !best.closed || reached.iter().any(|&node| graph.joins(node, path[0]));
    if best.to.is_some_and(|to| !reached.contains(&to)) || !can_close() {
        return Ok(0);
    }
    // A node with one way in can only be the last.
    let is_open = |&other: &Node| {
        !is_taken[other as usize] || other == end || best.closed && other == path[0]
    };
    let mut passable = [0; 2];
    let mut has_dead_end = false;
    for &node in &reached {
        if graph.neighbours(node).filter(is_open).nth(1).is_some() {
            passable[usize::from(graph.is_light(node) == graph.is_light(end))] += 1;
        } else {
            has_dead_end = true;
        }
    }
    let [opposite, alike] = passable;
    let by_colours = if graph.colour_counts().is_some() {
        (2 * opposite).min(2 * alike + 1)
    } else {
        opposite + alike
    };
    Ok(by_colours + usize::from(has_dead_end && !best.closed))
}
