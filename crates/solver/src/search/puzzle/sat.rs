//! For a hard puzzle: a SAT solver that the search consults.
//!
//! The search forgets why a branch failed, and on a hard puzzle meets the same failure again and
//! again. A SAT solver learns a clause from each. It gets a variable for each node and step that
//! the givens leave possible, and one for each edge.

use std::collections::BTreeMap;

use progress::Meter;

use super::Stop;
use super::formula::{Formula, Lit, Pace};
use super::steps::Domains;
use super::{
    Node,
    state::{Edge, State},
};

/// A larger model would take more memory and time to build than it saves.
const MOST_PLACES: usize = 400_000;

const PACE: Pace = Pace {
    first_restart: 500,
    assignments_per_step: 8,
};

pub(super) struct SatModel {
    formula: Formula,
    /// Whether each edge is drawn, the lower end first.
    edges: BTreeMap<Edge, Lit>,
}

impl SatModel {
    /// `None` if the puzzle is too loose.
    pub(super) fn new(domains @ Domains { nodes, closed, .. }: &Domains) -> Option<Self> {
        if nodes.values().map(|(steps, _)| steps.len()).sum::<usize>() > MOST_PLACES {
            return None;
        }
        let mut model = Self {
            formula: Formula::new(PACE),
            edges: BTreeMap::new(),
        };
        let last = nodes.len();
        let mut at = rustc_hash::FxHashMap::default();
        let mut places = vec![Vec::new(); last + 1];
        for (&node, (steps, others)) in nodes {
            let own: Vec<_> = steps.iter().map(|_| model.formula.variable(None)).collect();
            model.formula.exactly_one(&own);
            for (&step, &is_here) in steps.iter().zip(&own) {
                at.insert((node, step), is_here);
                places[step].push(is_here);
            }
            for &other in others.iter().filter(|&&other| other > node) {
                let is_drawn = model.formula.variable(Some(true));
                model.edges.insert([node, other], is_drawn);
            }
        }
        for places in places[1..].iter() {
            model.formula.exactly_one(places);
        }
        // Steps 0 and n + 1 are nowhere, unless the tour is closed.
        model.tie_edges_to_steps(domains, |node, step| {
            at.get(&(
                node,
                if *closed {
                    (step + last - 1) % last + 1
                } else {
                    step
                },
            ))
            .copied()
        });
        Some(model)
    }

    /// Says that a node has two edges, which lead to the steps before and after its own. `at` gives the
    /// variable for a node at a step, if that is possible.
    fn tie_edges_to_steps(
        &mut self,
        Domains { nodes, closed, .. }: &Domains,
        at: impl Fn(Node, usize) -> Option<Lit>,
    ) {
        let last = nodes.len();
        for (&node, (steps, others)) in nodes {
            let edges = others
                .iter()
                .map(|&other| self.edges[&[node.min(other), node.max(other)]]);
            let edges = Vec::from_iter(edges);
            let ends = [1, last]
                .into_iter()
                .filter(|_| !closed)
                .filter_map(|end| at(node, end));
            self.formula
                .exactly_two(&Vec::from_iter(edges.iter().copied().chain(ends)));
            for (step, here) in steps
                .iter()
                .filter_map(|&step| Some((step, at(node, step)?)))
            {
                let beside = [step - 1, step + 1];
                for next in beside
                    .into_iter()
                    .filter(|next| *closed || (1..=last).contains(next))
                {
                    self.formula.clause(
                        others
                            .iter()
                            .filter_map(|&other| at(other, next))
                            .chain([!here]),
                    );
                }
                for (&other, &edge) in others.iter().zip(&edges) {
                    self.formula.clause(
                        beside
                            .iter()
                            .filter_map(|&next| at(other, next))
                            .chain([!here, !edge]),
                    );
                    if let Some(there) = at(other, step + 1) {
                        self.formula.clause([!here, !there, edge]);
                    }
                }
            }
        }
    }

    /// The edges of a solution that agrees with all that is decided. With `is_final`, those
    /// decisions will never be taken back.
    pub(super) fn solution(
        &mut self,
        state: &State<'_>,
        is_final: bool,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Edge>, Stop> {
        let decided = self
            .edges
            .iter()
            .filter(|&(&edge, _)| !state.is_undecided(edge));
        let mut assumed: Vec<_> = decided
            .map(|(&edge, &is_drawn)| is_drawn ^ !state.are_mates(edge))
            .collect();
        if is_final {
            for fact in assumed.drain(..) {
                self.formula.clause([fact]);
            }
        }
        if !self.formula.solve(&assumed, meter)? {
            return Err(Stop::Conflict);
        }
        let drawn = self
            .edges
            .iter()
            .filter(|edge| self.formula.is_true(*edge.1));
        Ok(drawn.map(|edge| *edge.0).collect())
    }
}
