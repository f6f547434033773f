//! Lengthening a path by a random walk of its end.
//!
//! The end moves on to a free neighbour if it has one. Otherwise it is joined to a node of the path, whose
//! successor becomes the end: an end-reversal. Now and then it steps back, so that the nodes which are left
//! out change too.

use fastrand::Rng;
use graph::Node;
use progress::{Meter, Stopped};

use super::Best;

/// One step in so many is back, and one in so many goes over to the other end.
const STEPS_PER_RETREAT: u32 = 16;
const STEPS_PER_CHANGE_OF_END: u32 = 32;

/// It steps back only to within so many nodes of the longest path that it has had.
const MOST_SLACK: usize = 4;

/// So many nodes are turned round in the time of one step.
const NODES_PER_STEP: usize = 64;

const FREE: u32 = u32::MAX;

/// Works for so many steps on `start`, or on the best path if that is longer.
pub(super) fn lengthen(
    best: &mut Best<'_>,
    start: Vec<Node>,
    steps: u64,
    random: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<(), Stopped> {
    let graph = best.graph;
    let mut path = if start.len() >= best.path.len() {
        start
    } else {
        best.path.clone()
    };
    if path.is_empty() && !best.is_proved() {
        path.push(
            best.from
                .unwrap_or_else(|| random.u32(..graph.bound() as Node)),
        );
    }
    // A named last node is only ever added for a moment.
    path.truncate(
        path.iter()
            .skip(1)
            .position(|&node| Some(node) == best.to)
            .map_or(path.len(), |before| before + 1),
    );
    let mut places = vec![FREE; graph.bound()];
    for (place, &node) in (0..).zip(&path) {
        places[node as usize] = place;
    }
    let mut longest = 0;
    let slack = random.usize(1..=MOST_SLACK);
    let end_of_turn = meter.spent() + steps;
    let mut choices = Vec::new();
    let mut work = 0;
    while !best.is_proved() && meter.spent() < end_of_turn {
        let length = path.len();
        let end = path[path.len() - 1];
        path.extend(best.to.filter(|&to| graph.joins(end, to)));
        if best.is_beaten_by(&path) {
            best.path.clone_from(&path);
            work += length;
        }
        path.truncate(length);
        longest = longest.max(length);

        choices.clear();
        choices.extend(
            graph
                .neighbours(end)
                .filter(|&other| Some(other) != best.to),
        );
        let is_free = |&other: &Node| places[other as usize] == FREE;
        // Of the free neighbours, the one with the fewest ways on is the likeliest to be lost otherwise.
        let ways_on = |&other: &Node| {
            (
                graph.neighbours(other).filter(is_free).count(),
                random.u8(..),
            )
        };
        let onward = choices.iter().copied().filter(is_free).min_by_key(ways_on);
        let mut turned = length;
        if length > 1 && length + slack > longest && random.u32(..STEPS_PER_RETREAT) == 0 {
            places[end as usize] = FREE;
            path.pop();
        } else if best.from.is_none() && random.u32(..STEPS_PER_CHANGE_OF_END) == 0 {
            turned = 0;
        } else if let Some(next) = onward.filter(|_| length == longest || random.bool()) {
            places[next as usize] = length as u32;
            path.push(next);
        } else if let Some(&joined) = random.choice(&choices) {
            turned = length.min(places[joined as usize].saturating_add(1) as usize);
        }
        if turned < length {
            path[turned..].reverse();
            for (place, &node) in (turned as u32..).zip(&path[turned..]) {
                places[node as usize] = place;
            }
        }
        work += NODES_PER_STEP * graph.density() + length - turned;
        if work > 1000 * NODES_PER_STEP {
            meter.spend(std::mem::take(&mut work) / NODES_PER_STEP)?;
        }
    }
    Ok(())
}
