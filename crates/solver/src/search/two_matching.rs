//! What matching can tell of a graph that may have no 2-factor.
//!
//! A *2-matching* gives each node at most two edges. Any path or cycle is one, so none is longer than the
//! largest. And its nodes with too few edges are those that a long cycle had best leave out.

use graph::{Graph, Node};
use progress::{Meter, Stopped};

use super::matcher::Matcher;
use super::state::{NO_NODE, State};
use super::task::{Edge, Task};
use super::{cycles, push_relabel};

/// A largest 2-matching.
pub struct TwoMatching<'g> {
    state: State<'g>,
    matcher: Matcher,
}

impl<'g> TwoMatching<'g> {
    /// The matching has the `required` edges, which are the stubs of [`Graph::with_stubs`].
    pub fn new(
        graph: &'g Graph,
        required: Vec<Edge>,
        seed: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stopped> {
        let task = Task {
            closed: true,
            required,
            ..Task::new(graph, Some(seed))
        };
        let mut state = State::even_if_hopeless(&task).expect("no node has three stubs");
        let mut matcher = Matcher::new(&state);
        push_relabel::first_two_factor(&mut state, matcher.scratch(), meter)?;
        // Every augmenting path has an end of each colour. From the rarer colour, few searches fail.
        let rarer = graph.colour_counts().map(|(light, dark)| light < dark);
        for node in graph
            .nodes()
            .filter(|&node| rarer.is_none_or(|light| graph.is_light(node) == light))
        {
            matcher.fill(&mut state, node, meter)?;
        }
        Ok(Self { state, matcher })
    }

    /// The number of its edges.
    pub fn edge_count(&self) -> usize {
        self.state
            .nodes()
            .map(|node| 2 - self.state.missing_mates(node))
            .sum::<usize>()
            / 2
    }

    /// Whether an edge is one of them.
    pub fn has(&self, edge: Edge) -> bool {
        self.state.are_mates(edge)
    }

    /// Leaves nodes out until the others have a 2-factor, and returns those. The `unwanted` nodes go
    /// first, and the `wanted` only if it cannot be helped.
    pub fn nodes_with_two_factor(
        mut self,
        unwanted: &[Node],
        wanted: &[Node],
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Node>, Stopped> {
        let mut is_kept = vec![true; self.state.len()];
        for &node in unwanted {
            self.leave_out(node, &mut is_kept, meter)?;
        }
        loop {
            let mut short: Vec<_> = self
                .state
                .nodes()
                .filter(|&node| is_kept[node as usize] && self.state.lacks_a_mate(node))
                .collect();
            if short.is_empty() {
                return Ok(self
                    .state
                    .nodes()
                    .filter(|&node| is_kept[node as usize])
                    .collect());
            }
            meter.spend(self.state.len())?;
            self.state.random.shuffle(&mut short);
            // Where a node cannot have two mates, it is in the way of its neighbours.
            short.sort_by_key(|&node| {
                (
                    self.state.undecided_count(node).min(2),
                    2 - self.state.missing_mates(node),
                )
            });
            for node in short {
                if wanted.contains(&node) {
                    self.take_mates(node, &mut is_kept, meter)?;
                }
                if is_kept[node as usize] && self.state.lacks_a_mate(node) {
                    self.leave_out(node, &mut is_kept, meter)?;
                }
            }
        }
    }

    /// Gives a node its neighbours as mates, and leaves out the nodes that those had before.
    fn take_mates(
        &mut self,
        node: Node,
        is_kept: &mut [bool],
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        for other in Vec::from_iter(self.state.neighbours(node)) {
            let rival = self.state.unfixed_mates(other).next();
            if self.state.lacks_a_mate(node)
                && !self.state.are_mates([node, other])
                && let Some(rival) = rival
            {
                self.state.unpair([other, rival]);
                self.state.pair([node, other]);
                self.leave_out(rival, is_kept, meter)?;
            }
        }
        Ok(())
    }

    fn leave_out(
        &mut self,
        node: Node,
        is_kept: &mut [bool],
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        let mates = self.state.mates(node);
        is_kept[node as usize] = false;
        for other in Vec::from_iter(self.state.neighbours(node)) {
            self.state.rule_out([node, other]);
        }
        for mate in mates.into_iter().filter(|&mate| mate != NO_NODE) {
            self.matcher.fill(&mut self.state, mate, meter)?;
        }
        Ok(())
    }

    /// Joins what cycles lie side by side, and returns the longest. The matching must be a 2-factor.
    pub fn long_cycle(mut self) -> Vec<Node> {
        // That some cycle has no way out does not matter here.
        let _ = cycles::join(&mut self.state, self.matcher.scratch(), false);
        let state = &self.state;
        let label = self.matcher.scratch();
        let lengths = cycles::label(state, label);
        let first = state
            .nodes()
            .max_by_key(|&node| lengths[label[node as usize] as usize]);
        first.map_or(Vec::new(), |first| {
            state.cycle_from(first, state.mates(first)[0]).collect()
        })
    }
}
