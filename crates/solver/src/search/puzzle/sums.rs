//! For a magic tour: the steps that let each row and column reach its sum.
//!
//! This is *bounds consistency*. If a line must sum to 20, and its other nodes have at least 15 together, then
//! a node can have 5 at most. The same holds the other way round.

use super::propagator::Propagator;
use crate::search::stop::Stop;
use crate::search::task::Line;

pub(super) fn propagate<const WORDS: usize>(
    lines: &[Line],
    propagator: &mut Propagator<WORDS>,
) -> Result<(), Stop> {
    let mut ranges = Vec::new();
    for line in lines {
        ranges.clear();
        for &node in &line.nodes {
            ranges.push(propagator.step_range(node).ok_or(Stop::Conflict)?);
        }
        let least_sum: usize = ranges.iter().map(|range| range.start()).sum();
        let greatest_sum: usize = ranges.iter().map(|range| range.end()).sum();
        if !(least_sum..=greatest_sum).contains(&line.sum) {
            return Err(Stop::Conflict);
        }
        for (&node, range) in line.nodes.iter().zip(&ranges) {
            let lowest = range.end().saturating_sub(greatest_sum - line.sum);
            let highest = range.start() + (line.sum - least_sum);
            if lowest > *range.start() || highest < *range.end() {
                propagator.restrict_to(node, lowest..=highest);
            }
        }
    }
    Ok(())
}
