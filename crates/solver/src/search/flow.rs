//! The first cover of a board.
//!
//! A greedy start leaves some light and some dark nodes short of a mate, often far apart. Seeking a
//! path for each would sweep the board each time. Instead one sweep gives every node its distance
//! to a dark node that lacks a mate, and all the shortages of the light ones roll downhill
//! together: the push-relabel method of Goldberg and Tarjan. Hubs are left to the mender: a hub is
//! near every square, so all shortages would roll to it, though it can take only one or two.
//! So are any links within one colour.

use progress::{Meter, Stopped, Watch};

use std::collections::VecDeque;

use super::graph::{Graph, Id};

const UNREACHED: u32 = u32::MAX;

/// Finds mates for as many nodes as it readily can. `height` is room for a number per node.
pub(super) fn first_cover(
    graph: &mut Graph,
    height: &mut [u32],
    meter: &mut Meter<Watch<'_>>,
) -> Result<(), Stopped> {
    cover_greedily(graph);
    let mut fewest = usize::MAX;
    loop {
        let lacking =
            std::mem::take(&mut graph.lacking).into_iter().filter(|&id| graph.lacks_a_mate(id));
        let (mut light, dark): (Vec<Id>, Vec<Id>) = lacking.partition(|&id| graph.is_light(id));
        light.sort_unstable();
        light.dedup();
        let shortages: usize = light.iter().map(|&id| graph.missing_mates(id)).sum();
        let is_stuck = shortages <= graph.free_light_ends() || shortages >= fewest;
        if !is_stuck {
            meter.spend(graph.len())?;
            measure_heights(graph, &dark, height);
            light = roll(graph, light.into(), height);
        }
        graph.lacking = [light, dark].concat();
        if is_stuck {
            return Ok(());
        }
        fewest = shortages;
    }
}

/// Each node takes the earliest neighbours that it can, which are those with the fewest chances
/// left.
fn cover_greedily(graph: &mut Graph) {
    for id in 0..graph.len() as Id {
        while graph.is_present(id) && graph.lacks_a_mate(id) {
            let is_free = |&other: &Id| {
                other > id && graph.lacks_a_mate(other) && !graph.are_mates([id, other])
            };
            let Some(other) = graph.opposites(id).filter(is_free).min() else {
                graph.lacking.push(id);
                break;
            };
            graph.pair([id, other]);
        }
    }
}

fn measure_heights(graph: &Graph, dark: &[Id], height: &mut [u32]) {
    height.fill(UNREACHED);
    dark.iter().for_each(|&id| height[id as usize] = 0);
    let mut queue: VecDeque<Id> = dark.iter().copied().collect();
    while let Some(id) = queue.pop_front() {
        let here = height[id as usize];
        for light in graph.opposites(id) {
            if height[light as usize] == UNREACHED && !graph.are_mates([id, light]) {
                height[light as usize] = here + 1;
                for mate in graph.loose_mates(light) {
                    if height[mate as usize] == UNREACHED {
                        height[mate as usize] = here + 2;
                        queue.push_back(mate);
                    }
                }
            }
        }
    }
}

/// Moves shortages downhill. Returns the light nodes that still lack a mate.
///
/// A shortage that arrives too late finds itself in a pit, and must fill it to get out. Past a
/// point it is cheaper to stop there and measure the heights again.
fn roll(graph: &mut Graph, mut rolling: VecDeque<Id>, height: &mut [u32]) -> Vec<Id> {
    let mut stranded = Vec::new();
    let mut climbs = 0..graph.len() / 12;
    while let Some(id) = rolling.pop_front() {
        if !graph.lacks_a_mate(id) {
            continue;
        }
        let choices = graph.opposites(id).filter(|&other| !graph.are_mates([id, other]));
        let can_go =
            |&dark: &Id| height[dark as usize] < height[id as usize] || climbs.next().is_some();
        let Some(dark) = lowest(choices, height).filter(can_go) else {
            stranded.push(id);
            continue;
        };
        height[id as usize] = height[dark as usize] + 1;
        if !graph.lacks_a_mate(dark) {
            let Some(dropped) = lowest(graph.loose_mates(dark), height) else {
                height[dark as usize] = UNREACHED;
                rolling.push_back(id);
                continue;
            };
            height[dark as usize] = height[dropped as usize] + 1;
            graph.part([dark, dropped]);
            rolling.push_back(dropped);
        }
        graph.pair([id, dark]);
        rolling.extend(graph.lacks_a_mate(id).then_some(id));
    }

    stranded
}

fn lowest(ids: impl Iterator<Item = Id>, height: &[u32]) -> Option<Id> {
    ids.min_by_key(|&id| height[id as usize]).filter(|&id| height[id as usize] != UNREACHED)
}
