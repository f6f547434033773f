//! The *blocks* of a graph: its largest parts that no single node cuts in two.
//!
//! A cycle lies within one block. A path goes through a chain of them, and comes back to none.

use graph::{Graph, Node};
use progress::{Meter, Stopped};

/// The blocks of a node's component, each after all those that lie beyond it. A block's last node is
/// the one by which it is entered. `times` is 0 for each node that no call has reached.
pub(super) fn from(
    graph: &Graph,
    root: Node,
    times: &mut [u32],
    meter: &mut Meter<'_>,
) -> Result<Vec<Vec<Node>>, Stopped> {
    // A depth-first search. For each node on its stack: the earliest time that is reached from below it.
    let mut blocks = Vec::new();
    let mut unassigned = Vec::new();
    let mut clock = 1;
    let mut stack = vec![(root, clock, graph.neighbours(root))];
    times[root as usize] = clock;
    while let Some((node, low, neighbours)) = stack.last_mut() {
        match neighbours.next() {
            Some(other) if times[other as usize] == 0 => {
                clock += 1;
                meter.pass(clock as usize)?;
                times[other as usize] = clock;
                unassigned.push(other);
                stack.push((other, clock, graph.neighbours(other)));
            }
            Some(other) => *low = times[other as usize].min(*low),
            None => {
                let child = *node;
                let low = *low;
                stack.pop();
                meter.pass(child as usize)?;
                let Some((parent, parents_low, _)) = stack.last_mut() else {
                    break;
                };
                *parents_low = low.min(*parents_low);
                if low >= times[*parent as usize] {
                    let first = unassigned
                        .iter()
                        .rposition(|&node| node == child)
                        .unwrap_or(0);
                    blocks.push(unassigned.drain(first..).chain([*parent]).collect());
                }
            }
        }
    }
    Ok(blocks)
}
