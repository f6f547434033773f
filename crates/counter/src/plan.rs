//! The two halves of a reduction, and the order in which their edges are decided.
//!
//! Any order of the nodes can be cut anywhere. The nodes before the cut are the left half's own,
//! their neighbours are the *middle*, and the rest are the right half's own. Several orders and cuts
//! are tried, and the cheapest is taken.

mod half;
mod order;
mod sides;
mod symmetry;

use graph::Reduction;

use crate::Result;
use crate::budget::Budget;
use crate::class::{MOST_POSITIONS, Renaming};
use crate::cost::{Calibration, Census, Cost};
pub(crate) use half::Half;
use sides::{Node, Side, Sides};
use symmetry::{Image, Kept};

/// What it takes to plan one edge, in the units of [`Plan::cost`].
const COST_OF_PLANNING: f64 = 1000.0;

/// Joining a state costs about as much as making so many.
const COST_OF_JOINING: f64 = 4.0;

pub(crate) struct Plan {
    /// The left half, and the right one unless it is an image of the left.
    pub halves: Vec<Half>,
    /// From a left class to the right one that completes it.
    pub to_partner: Renaming,
    /// From a left class to others that are in as many cycles, by symmetry.
    pub to_equals: Vec<Renaming>,
    /// A rough guess at the states that will be made. It serves to compare plans.
    pub cost: f64,
    /// A rough guess at the states that its widest step could have.
    pub peak: f64,
}

/// Where a board may be cut.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Cut {
    Anywhere,
    /// The left half is everything.
    Nowhere,
    /// No cut, and the one order that the boards of a series share: along their length.
    NowhereLengthwise,
}

impl Plan {
    /// `None` if the frontier would be too wide. The choice uses only arithmetic that is the same on
    /// all machines, so that parts that are counted on several add up.
    pub(crate) fn best(graph: &Reduction, cut: Cut, budget: Budget<'_>) -> Result<Option<Self>> {
        let images = symmetry::images(graph);
        let (mut best, mut effort) = (None::<Self>, 0.0);
        let most_orders = if cut == Cut::NowhereLengthwise {
            1
        } else {
            usize::MAX
        };
        for order in order::candidates(graph).take(most_orders) {
            let cuts = if cut == Cut::Anywhere {
                order::cuts(graph, &order)
            } else {
                Vec::new()
            };
            for cut in cuts.into_iter().chain([order.len()]) {
                (budget.report)(0.0)?;
                let to_beat = best.as_ref().map_or(f64::INFINITY, |best| best.cost);
                best = Self::new(graph, &Sides::new(graph, &order, cut), &images, to_beat).or(best);
                effort += COST_OF_PLANNING * graph.edges.len() as f64;
            }
            // To plan any further would take longer than to count.
            if best.as_ref().is_some_and(|best| best.cost < effort) {
                break;
            }
        }
        Ok(best)
    }

    /// What the sweeps would cost, from the plan alone. For a knight it is good to a factor of about three.
    pub(crate) fn rough_cost(&self, calibration: Calibration) -> Cost {
        // Both are fitted to the surveys of the widest boards.
        const STATES_PER_GUESS: f64 = 2.5;
        const STATES_PER_CLASS: f64 = 100.0;
        let census = |&guess: &f32| {
            let states = STATES_PER_GUESS * f64::from(guess);
            Census {
                classes: states / STATES_PER_CLASS,
                states,
            }
        };
        let costs = self
            .halves
            .iter()
            .map(|half| calibration.cost_of_sweep(half.layers.iter().map(census)));
        costs.fold(Cost::default(), Cost::then)
    }

    /// Whether more parts or passes need less memory. They do not if the largest layer is in the prefix.
    pub(crate) fn can_be_thinned(&self) -> bool {
        let largest = |layers: &[f32]| layers.iter().copied().fold(0.0, f32::max);
        self.halves
            .iter()
            .all(|half| largest(&half.layers[..half.prefix_len()]) < largest(&half.layers) / 2.0)
    }

    /// `None` if the frontier would be too wide, or the cost not below `to_beat`.
    fn new(graph: &Reduction, sides: &Sides, images: &[Image], to_beat: f64) -> Option<Self> {
        let middle = sides.middle_from(Side::Left);
        if middle.len() > MOST_POSITIONS {
            return None;
        }
        let (kept, is_left) = symmetry::share_out(graph, sides, images);
        let half = |side| {
            let is_own = |edge: usize| is_left[edge] == (side == Side::Left);
            Half::new(
                graph,
                &sides.own_nodes(side),
                &sides.middle_from(side),
                is_own,
                to_beat,
            )
        };
        let swap = kept.iter().find(|kept| kept.swaps_halves);
        let mut halves = vec![half(Side::Left)?];
        if swap.is_none() {
            halves.push(half(Side::Right)?);
        }
        let (left, right) = (&halves[0], &halves[halves.len() - 1]);

        let renaming = |target: &Half, by: Option<&Kept>, completes| {
            let image = |node: Node| by.map_or(node, |kept| kept.image.of(node));
            Renaming {
                positions: middle
                    .iter()
                    .map(|&node| [left.position(node), target.position(image(node))])
                    .collect(),
                completes,
                flips_parity: completes && graph.must_be_odd,
            }
        };
        let to_partner = renaming(right, swap, true);
        let to_equals = kept
            .iter()
            .map(|kept| renaming(left, Some(kept), kept.swaps_halves))
            .collect();

        let joining =
            COST_OF_JOINING * left.last_states.min(right.last_states) / (1 + kept.len()) as f64;
        let cost = joining + halves.iter().map(|half| half.states).sum::<f64>();
        let peak = left.peak.max(right.peak);
        (cost < to_beat).then_some(Self {
            halves,
            to_partner,
            to_equals,
            cost,
            peak,
        })
    }
}
