//! Which bit of a [`StepSet`] stands for which step.
//!
//! Where every move changes colour, the nodes of one colour have the odd steps and the others the even ones. A
//! node's set then has bits only for its own steps, so that twice as many fit. Step `s` is bit `s / 2`:
//!
//! ```text
//!  bit           0  1  2  3
//!  even nodes       2  4  6
//!  odd nodes     1  3  5  7
//! ```
//!
//! In any other graph all nodes count as one colour, and step `s` is bit `s`.

use std::hint::select_unpredictable;
use std::ops::RangeInclusive;

use graph::Node;

use crate::search::puzzle::step_set::{BITS_PER_WORD, StepSet};
use crate::search::state::State;
use crate::search::task::Task;

pub(super) struct Layout<const WORDS: usize> {
    /// One or two. A colour's index is the remainder of its steps, when divided by the number of colours.
    colours: Vec<Colour<WORDS>>,
    /// For each node and hub, the index of its colour.
    colour_indices: Vec<u8>,
    nodes: Vec<Node>,
    is_closed: bool,
}

pub(super) struct Colour<const WORDS: usize> {
    pub nodes: Vec<Node>,
    pub steps: StepSet<WORDS>,
    /// The first step and the last. Each is empty unless it has this colour.
    first_step: StepSet<WORDS>,
    last_step: StepSet<WORDS>,
}

/// The steps that a neighbour could have, in the neighbour's own bits.
#[derive(Clone, Copy)]
pub(super) struct Adjacent<const WORDS: usize> {
    /// If it comes just after the node.
    pub after: StepSet<WORDS>,
    /// If it comes just before the node.
    pub before: StepSet<WORDS>,
}

impl<const WORDS: usize> Adjacent<WORDS> {
    pub(super) const NONE: Self = Self {
        after: StepSet::EMPTY,
        before: StepSet::EMPTY,
    };

    /// The steps that come after one of the two nodes, and before the other.
    #[inline(always)]
    pub(super) fn completed_by(&self, other: &Self) -> StepSet<WORDS> {
        self.after & other.before | self.before & other.after
    }

    #[inline(always)]
    pub(super) fn or(&self, other: &Self) -> Self {
        Self {
            after: self.after | other.after,
            before: self.before | other.before,
        }
    }

    #[inline(always)]
    pub(super) fn within(&self, steps: StepSet<WORDS>) -> Self {
        Self {
            after: self.after & steps,
            before: self.before & steps,
        }
    }
}

fn colour_count(state: &State<'_>) -> usize {
    if state.is_bipartite { 2 } else { 1 }
}

/// The words that the sets of a puzzle need.
pub(in crate::search::puzzle) fn words_needed(state: &State<'_>) -> usize {
    let highest_bit = state.graph.node_count() / colour_count(state);
    highest_bit / BITS_PER_WORD + 1
}

impl<const WORDS: usize> Layout<WORDS> {
    pub(super) fn new(state: &State<'_>, task: &Task<'_>) -> Self {
        let count = colour_count(state);
        let last_step = task.graph.node_count();
        let (given_node, given_step) = task.givens[0];
        let colour_index = |node| {
            let differs = state.is_light(node) != state.is_light(given_node);
            (given_step + usize::from(differs)) % count
        };
        let colour = |index| {
            let own = |steps: RangeInclusive<usize>| {
                StepSet::of(
                    steps
                        .filter(|step| step % count == index)
                        .map(|step| step / count),
                )
            };
            Colour {
                nodes: task
                    .graph
                    .nodes()
                    .filter(|&node| colour_index(node) == index)
                    .collect(),
                steps: own(1..=last_step),
                first_step: own(1..=1),
                last_step: own(last_step..=last_step),
            }
        };
        Self {
            colours: (0..count).map(colour).collect(),
            colour_indices: (0..state.len() as Node)
                .map(|node| colour_index(node) as u8)
                .collect(),
            nodes: task.graph.nodes().collect(),
            is_closed: task.closed,
        }
    }

    pub(super) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub(super) fn colours(&self) -> &[Colour<WORDS>] {
        &self.colours
    }

    #[inline(always)]
    fn colour_index(&self, node: Node) -> usize {
        self.colour_indices[node as usize].into()
    }

    #[inline(always)]
    pub(super) fn colour_of(&self, node: Node) -> &Colour<WORDS> {
        &self.colours[self.colour_index(node)]
    }

    #[inline(always)]
    fn colour_of_neighbours(&self, node: Node) -> &Colour<WORDS> {
        &self.colours[self.colours.len() - 1 - self.colour_index(node)]
    }

    /// The step for which a bit of a node's set stands.
    pub(super) fn step_of(&self, node: Node, bit: usize) -> usize {
        bit * self.colours.len() + self.colour_index(node)
    }

    /// The steps of a node's colour that are within a range.
    pub(super) fn steps_within(&self, node: Node, range: RangeInclusive<usize>) -> StepSet<WORDS> {
        let steps_below = |end: usize| {
            StepSet::below(
                end.saturating_sub(self.colour_index(node))
                    .div_ceil(self.colours.len()),
            )
        };
        steps_below(range.end() + 1) - steps_below(*range.start())
    }

    /// What a node with these steps offers to its neighbours.
    #[inline(always)]
    pub(super) fn adjacent(&self, node: Node, steps: StepSet<WORDS>) -> Adjacent<WORDS> {
        // In the picture above, an even step and the one after it have the same bit.
        let index = self.colour_index(node);
        let mut after =
            select_unpredictable(index + 1 == self.colours.len(), steps.shifted_up(), steps);
        let mut before = select_unpredictable(index == 0, steps.shifted_down(), steps);
        if self.is_closed {
            let (own, theirs) = (self.colour_of(node), self.colour_of_neighbours(node));
            after = select_unpredictable(
                steps.meets(&own.last_step),
                after | theirs.first_step,
                after,
            );
            before = select_unpredictable(
                steps.meets(&own.first_step),
                before | theirs.last_step,
                before,
            );
        }
        Adjacent { after, before }
    }

    /// What a hub offers: the first step comes after it, and the last before it.
    pub(super) fn adjacent_to_outside(&self, hub: Node) -> Adjacent<WORDS> {
        let theirs = self.colour_of_neighbours(hub);
        Adjacent {
            after: theirs.first_step,
            before: theirs.last_step,
        }
    }
}
