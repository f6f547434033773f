//! The first 2-factor of a graph.
//!
//! A greedy start leaves some light and some dark nodes short of a mate, often far apart. Seeking a
//! path for each would pass over the graph each time. Instead one pass gives every node its distance
//! to a dark node that lacks a mate, and all the shortages of the light ones roll downhill
//! together: the push-relabel method of Goldberg and Tarjan. Hubs are left to the matcher: a hub is
//! near every node, so all shortages would roll to it, though it can take only one or two.
//! So are any edges within one colour.

use progress::{Meter, Stopped};

use std::collections::VecDeque;

use super::{Node, state::State};

const UNREACHED: u32 = u32::MAX;

/// The heights are measured again after one climb for so many nodes.
const NODES_PER_CLIMB: usize = 12;

/// Finds mates for as many nodes as it readily can. `height` is room for a number per node.
pub(super) fn first_two_factor(
    state: &mut State<'_>,
    height: &mut [u32],
    meter: &mut Meter<'_>,
) -> Result<(), Stopped> {
    match_greedily(state, meter)?;
    let mut fewest = usize::MAX;
    loop {
        let lacking = std::mem::take(&mut state.lacking)
            .into_iter()
            .filter(|&node| state.lacks_a_mate(node));
        let (mut light, dark): (Vec<Node>, Vec<Node>) =
            lacking.partition(|&node| state.is_light(node));
        light.sort_unstable();
        light.dedup();
        let shortages: usize = light.iter().map(|&node| state.missing_mates(node)).sum();
        let is_stuck = shortages <= state.free_light_ends() || shortages >= fewest;
        if !is_stuck {
            meter.spend(state.len())?;
            measure_heights(state, &dark, height);
            light = roll(state, light.into(), height);
        }
        state.lacking = [light, dark].concat();
        if is_stuck {
            return Ok(());
        }
        fewest = shortages;
    }
}

/// Each node takes the earliest neighbours that it can, which are those with the fewest chances
/// left.
fn match_greedily(state: &mut State<'_>, meter: &mut Meter<'_>) -> Result<(), Stopped> {
    for node in 0..state.len() as Node {
        meter.pass(node as usize)?;
        while state.is_present(node) && state.lacks_a_mate(node) {
            let is_free = |&other: &Node| {
                other > node && state.lacks_a_mate(other) && !state.are_mates([node, other])
            };
            let Some(other) = state.opposites(node).filter(is_free).min() else {
                state.lacking.push(node);
                break;
            };
            state.pair([node, other]);
        }
    }
    Ok(())
}

fn measure_heights(state: &State<'_>, dark: &[Node], height: &mut [u32]) {
    height.fill(UNREACHED);
    for &node in dark.iter() {
        height[node as usize] = 0;
    }
    let mut queue: VecDeque<Node> = dark.iter().copied().collect();
    while let Some(node) = queue.pop_front() {
        let here = height[node as usize];
        for light in state.opposites(node) {
            if height[light as usize] == UNREACHED && !state.are_mates([node, light]) {
                height[light as usize] = here + 1;
                for mate in state.unfixed_mates(light) {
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
fn roll(state: &mut State<'_>, mut rolling: VecDeque<Node>, height: &mut [u32]) -> Vec<Node> {
    let mut stranded = Vec::new();
    let mut climbs = 0..state.len() / NODES_PER_CLIMB;
    while let Some(node) = rolling.pop_front() {
        if !state.lacks_a_mate(node) {
            continue;
        }
        let choices = state
            .opposites(node)
            .filter(|&other| !state.are_mates([node, other]));
        let can_go =
            |&dark: &Node| height[dark as usize] < height[node as usize] || climbs.next().is_some();
        let Some(dark) = lowest(choices, height).filter(can_go) else {
            stranded.push(node);
            continue;
        };
        height[node as usize] = height[dark as usize] + 1;
        if !state.lacks_a_mate(dark) {
            let Some(dropped) = lowest(state.unfixed_mates(dark), height) else {
                height[dark as usize] = UNREACHED;
                rolling.push_back(node);
                continue;
            };
            height[dark as usize] = height[dropped as usize] + 1;
            state.unpair([dark, dropped]);
            rolling.push_back(dropped);
        }
        state.pair([node, dark]);
        if state.lacks_a_mate(node) {
            rolling.push_back(node);
        }
    }

    stranded
}

fn lowest(nodes: impl Iterator<Item = Node>, height: &[u32]) -> Option<Node> {
    nodes
        .min_by_key(|&node| height[node as usize])
        .filter(|&node| height[node as usize] != UNREACHED)
}
