//! The first 2-factor of a graph, by Goldberg and Tarjan's push-relabel method.
//!
//! A greedy start leaves some light and some dark nodes short of a mate, often far apart. Seeking an
//! augmenting path for each would pass over the graph each time. Instead one pass gives every node a *height*:
//! its distance to a dark node that lacks a mate. Then each light node that lacks a mate takes its lowest
//! neighbour, which drops a mate of its own. That *pushes* the shortage downhill. A node without a lower neighbour is
//! *relabelled* with a greater height.
//!
//! Hubs are left to the matcher: a hub is near every node, so all shortages would flow to it, though it can
//! take only one or two. So are any edges within one colour.

use std::collections::VecDeque;

use graph::Node;
use progress::{Meter, Stopped};

use super::state::State;

const UNREACHED: u32 = u32::MAX;

/// The heights are measured afresh after one relabelling for so many nodes. Measuring costs a pass over the
/// graph, but with stale heights a shortage wanders for long.
const NODES_PER_RELABELLING: usize = 12;

/// Finds mates for as many nodes as it readily can. `height` is room for a number per node.
pub(super) fn first_two_factor(
    state: &mut State<'_>,
    height: &mut [u32],
    meter: &mut Meter<'_>,
) -> Result<(), Stopped> {
    match_greedily(state, meter)?;
    let mut fewest_shortages = usize::MAX;
    loop {
        let (mut light, dark): (Vec<Node>, Vec<Node>) = std::mem::take(&mut state.unmatched)
            .into_iter()
            .filter(|&node| state.lacks_a_mate(node))
            .partition(|&node| state.is_light(node));
        light.sort_unstable();
        light.dedup();

        let shortages: usize = light.iter().map(|&node| state.missing_mates(node)).sum();
        if shortages <= state.free_light_ends() || shortages >= fewest_shortages {
            state.unmatched = [light, dark].concat();
            return Ok(());
        }
        fewest_shortages = shortages;
        meter.spend(state.len())?;
        measure_heights(state, &dark, height);
        let stranded = push_downhill(state, light.into(), height);
        state.unmatched = [stranded, dark].concat();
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
                state.unmatched.push(node);
                break;
            };
            state.pair([node, other]);
        }
    }
    Ok(())
}

/// A breadth-first search from the `dark` nodes that lack a mate, backwards along augmenting paths.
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

/// Moves the shortages of some light nodes downhill. Returns the light nodes that still lack a mate.
fn push_downhill(
    state: &mut State<'_>,
    mut active: VecDeque<Node>,
    height: &mut [u32],
) -> Vec<Node> {
    let mut stranded = Vec::new();
    let mut relabellings_left = state.len() / NODES_PER_RELABELLING;
    while let Some(light) = active.pop_front() {
        if !state.lacks_a_mate(light) {
            continue;
        }
        let candidates = state
            .opposites(light)
            .filter(|&other| !state.are_mates([light, other]));
        let Some(dark) = lowest(candidates, height) else {
            stranded.push(light);
            continue;
        };
        if height[dark as usize] >= height[light as usize] {
            if relabellings_left == 0 {
                stranded.push(light);
                continue;
            }
            relabellings_left -= 1;
        }
        height[light as usize] = height[dark as usize] + 1;

        if !state.lacks_a_mate(dark) {
            let Some(dropped) = lowest(state.unfixed_mates(dark), height) else {
                height[dark as usize] = UNREACHED;
                active.push_back(light);
                continue;
            };
            height[dark as usize] = height[dropped as usize] + 1;
            state.unpair([dark, dropped]);
            active.push_back(dropped);
        }
        state.pair([light, dark]);
        if state.lacks_a_mate(light) {
            active.push_back(light);
        }
    }
    stranded
}

fn lowest(nodes: impl Iterator<Item = Node>, height: &[u32]) -> Option<Node> {
    nodes
        .min_by_key(|&node| height[node as usize])
        .filter(|&node| height[node as usize] != UNREACHED)
}
