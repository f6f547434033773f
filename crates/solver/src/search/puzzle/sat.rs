//! For a hard puzzle: a SAT solver that the search consults.
//!
//! The search forgets why a branch failed, and on a hard puzzle meets the same conflict again and
//! again. A SAT solver learns a clause from each. It gets a variable for each *placement*, which says that a node
//! has a step, and one for each edge.

use std::collections::BTreeMap;

use graph::Node;
use progress::Meter;
use rustc_hash::FxHashMap;

use super::propagator::Possibilities;
use crate::search::formula::{Formula, Lit, Pace, with_value};
use crate::search::state::State;
use crate::search::stop::Stop;
use crate::search::task::Edge;

/// Each placement takes some twenty clauses. With more of them, the formula would take seconds and
/// gigabytes to build, and the puzzle is so loose that the search does better alone.
const MOST_PLACEMENTS: usize = 400_000;

/// Restarts are five times rarer than by default, since after each the solver must assign very many placements
/// again. Most of those assignments are cheap.
const PACE: Pace = Pace {
    first_restart: 500,
    assignments_per_step: 8,
};

pub(super) struct SatModel {
    formula: Formula,
    /// For each edge, from its lower end, the literal which says that it is drawn.
    edges: BTreeMap<Edge, Lit>,
}

struct Placements {
    literals: FxHashMap<(Node, usize), Lit>,
    last_step: usize,
    is_closed: bool,
}

impl Placements {
    /// The literal which says that a node has a step, if that is possible.
    fn of(&self, node: Node, step: Option<usize>) -> Option<Lit> {
        self.literals.get(&(node, step?)).copied()
    }

    fn step_before(&self, step: usize) -> Option<usize> {
        if step > 1 {
            Some(step - 1)
        } else {
            self.is_closed.then_some(self.last_step)
        }
    }

    fn step_after(&self, step: usize) -> Option<usize> {
        if step < self.last_step {
            Some(step + 1)
        } else {
            self.is_closed.then_some(1)
        }
    }
}

impl SatModel {
    /// `None` if the puzzle is too loose.
    pub(super) fn new(nodes: &[Possibilities], is_closed: bool) -> Option<Self> {
        if nodes
            .iter()
            .map(|possible| possible.steps.len())
            .sum::<usize>()
            > MOST_PLACEMENTS
        {
            return None;
        }
        let mut model = Self {
            formula: Formula::new(PACE),
            edges: BTreeMap::new(),
        };
        let placements = model.add_variables(nodes, is_closed);
        for possible in nodes {
            model.tie_edges_to_steps(possible, &placements);
        }
        Some(model)
    }

    /// Also says that each node has one step, and each step one node.
    fn add_variables(&mut self, nodes: &[Possibilities], is_closed: bool) -> Placements {
        let mut literals = FxHashMap::default();
        let mut of_each_step = vec![Vec::new(); nodes.len()];
        for &Possibilities {
            node,
            ref steps,
            ref neighbours,
        } in nodes
        {
            let mut of_node = Vec::new();
            for &step in steps {
                let is_here = self.formula.variable(None);
                literals.insert((node, step), is_here);
                of_node.push(is_here);
                of_each_step[step - 1].push(is_here);
            }
            self.formula.exactly_one(&of_node);
            for &other in neighbours.iter().filter(|&&other| other > node) {
                self.edges
                    .insert([node, other], self.formula.variable(Some(true)));
            }
        }
        for of_step in &of_each_step {
            self.formula.exactly_one(of_step);
        }
        Placements {
            literals,
            last_step: nodes.len(),
            is_closed,
        }
    }

    /// Says that a node has two edges, which lead to the steps before and after its own.
    fn tie_edges_to_steps(&mut self, possible: &Possibilities, placements: &Placements) {
        let &Possibilities {
            node,
            ref steps,
            ref neighbours,
        } = possible;
        let edges: Vec<Lit> = neighbours
            .iter()
            .map(|&other| self.edges[&[node.min(other), node.max(other)]])
            .collect();
        // To be an end of an open tour counts as an edge.
        let mut edges_and_ends = edges.clone();
        if !placements.is_closed {
            let ends = [1, placements.last_step];
            edges_and_ends.extend(
                ends.into_iter()
                    .filter_map(|end| placements.of(node, Some(end))),
            );
        }
        self.formula.exactly_two(&edges_and_ends);

        for &step in steps {
            let is_here = placements.literals[&(node, step)];
            let adjacent @ [_, after] = [placements.step_before(step), placements.step_after(step)];
            // Some neighbour has the step before, and some neighbour the step after.
            for next in adjacent.into_iter().filter(Option::is_some) {
                let somewhere = neighbours
                    .iter()
                    .filter_map(|&other| placements.of(other, next));
                self.formula.clause(somewhere.chain([!is_here]));
            }
            // An edge is drawn just if it leads to one of those.
            for (&other, &is_drawn) in neighbours.iter().zip(&edges) {
                let is_adjacent = adjacent
                    .into_iter()
                    .filter_map(|next| placements.of(other, next));
                self.formula
                    .clause(is_adjacent.chain([!is_here, !is_drawn]));
                if let Some(is_next) = placements.of(other, after) {
                    self.formula.clause([!is_here, !is_next, is_drawn]);
                }
            }
        }
    }

    /// The edges of a solution that agrees with all that is decided. If that `is_final`, those
    /// decisions will never be taken back.
    pub(super) fn solution(
        &mut self,
        state: &State<'_>,
        is_final: bool,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Edge>, Stop> {
        let mut assumed: Vec<Lit> = self
            .edges
            .iter()
            .filter(|&(&edge, _)| !state.is_undecided(edge))
            .map(|(&edge, &is_drawn)| with_value(is_drawn, state.are_mates(edge)))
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
            .filter(|&(_, &is_drawn)| self.formula.is_true(is_drawn));
        Ok(drawn.map(|(&edge, _)| edge).collect())
    }
}
