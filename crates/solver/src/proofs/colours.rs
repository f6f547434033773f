//! Arguments from two colours, which hold only if every move changes colour.

use geometry::Square;
use graph::Graph;

use crate::problem::Problem;
use crate::reason::{Argument, ColourCounts, Reason, WrongEnds};

/// A colouring in which every move changes colour.
#[derive(Clone, Copy)]
pub(super) struct Colours<'a> {
    light: u64,
    dark: u64,
    /// The graph in which it was found; `None` for the chessboard's.
    graph: Option<&'a Graph>,
}

impl<'a> Colours<'a> {
    /// The chessboard's colours are counted already, so they take no time at any size.
    pub(super) fn of_chessboard(problem: Problem<'_>) -> Option<Self> {
        problem.colours().map(|(light, dark)| Self {
            light,
            dark,
            graph: None,
        })
    }

    pub(super) fn of_graph(graph: &'a Graph) -> Option<Self> {
        let (light, dark) = graph.colour_counts()?;
        Some(Self {
            light: light as u64,
            dark: dark as u64,
            graph: Some(graph),
        })
    }

    /// That the colours do not balance, or that a named end has the wrong one.
    pub(super) fn reason(self, problem: Problem<'_>) -> Option<Reason> {
        let allowed_difference = if problem.closed { 0 } else { 1 };
        if self.light.abs_diff(self.dark) > allowed_difference {
            return Some(problem.reason(&[], Argument::UnequalColours(self.counts())));
        }
        if problem.closed {
            return None;
        }
        let wrong = self.wrong_ends(&Vec::from_iter(problem.ends()))?;
        Some(problem.reason(&wrong.ends.clone(), Argument::EndColours(wrong)))
    }

    /// Of an open tour's ends, two at most: one that has the rarer colour, or two that must differ.
    pub(super) fn wrong_ends(self, ends: &[Square]) -> Option<WrongEnds> {
        let ends = match *ends {
            _ if self.light != self.dark => {
                vec![
                    *ends
                        .iter()
                        .find(|&&end| self.is_light(end) != (self.light > self.dark))?,
                ]
            }
            [one, other] if self.is_light(one) == self.is_light(other) => vec![one, other],
            _ => return None,
        };
        Some(WrongEnds {
            are_light: self.is_light(ends[0]),
            ends,
            counts: self.counts(),
        })
    }

    fn is_light(self, square: Square) -> bool {
        self.graph.map_or(square.is_light(), |graph| {
            graph.is_light(graph.node(square))
        })
    }

    fn counts(self) -> ColourCounts {
        let first = |graph: &Graph| {
            graph
                .nodes()
                .next()
                .map(|node| (graph.square(node), graph.is_light(node)))
        };
        ColourCounts {
            light: self.light,
            dark: self.dark,
            sample: self.graph.and_then(first),
        }
    }
}
