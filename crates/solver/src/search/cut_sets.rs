//! A SAT solver that finds 2-factors, and is told of each cycle that a tour must leave it.
//!
//! The search by branching forgets why a branch failed; this one learns a clause from each failure.
//! The clauses for the cycles, *cut-set constraints*, are added only when a solution breaks them.

use progress::{Meter, Stopped};

use super::cycles;
use super::formula::{Formula, Lit, Pace};
use super::remainder::Remainder;
use super::state::{Edge, State};

/// An assignment takes about as long as a step of branching.
const PACE: Pace = Pace {
    first_restart: 100,
    assignments_per_step: 1,
};

/// A tour crosses a cut twice. Of a cut with more edges than this, it is only said that it does once.
const MOST_TO_CROSS_TWICE: usize = 12;

pub(super) struct CutSets {
    formula: Formula,
    /// Each edge that was undecided at first, and whether it is drawn.
    edges: Vec<(Edge, Lit)>,
}

impl CutSets {
    /// The state's decisions, now and later, must stand for as long as this does.
    pub(super) fn new(state: &State<'_>) -> Self {
        let graph = Remainder::of(state);
        let mut formula = Formula::new(PACE);
        let edges = edge_variables(&graph, state, &mut formula);
        for node in graph.nodes() {
            let own: Vec<_> = graph.edges_at[node as usize]
                .iter()
                .map(|&edge| edges[edge as usize].1)
                .collect();
            if graph.need(node) == 1 {
                formula.exactly_one(&own)
            } else {
                formula.exactly_two(&own)
            }
        }
        Self { formula, edges }
    }

    /// Whether there is a tour, which is then the state's 2-factor. `label` is room for a number per node.
    pub(super) fn solve(
        &mut self,
        state: &mut State<'_>,
        label: &mut [u32],
        meter: &mut Meter<'_>,
    ) -> Result<bool, Stopped> {
        for &(edge, is_drawn) in self
            .edges
            .iter()
            .filter(|(edge, _)| !state.is_undecided(*edge))
        {
            self.formula.clause([is_drawn ^ !state.are_mates(edge)]);
        }
        loop {
            meter.spend(state.len() * state.graph.density())?;
            self.cut_off_cycles(state, label);
            match cycles::join(state, label, true) {
                Ok(exits) if !exits.is_empty() => self.cut_off_cycles(state, label),
                joined => return Ok(joined.is_ok()),
            }
            if !self.formula.solve(&[], meter)? {
                return Ok(false);
            }
            self.copy_solution(state);
        }
    }

    /// Says that a tour leaves each cycle of the state's 2-factor, unless that is a tour itself.
    fn cut_off_cycles(&mut self, state: &State<'_>, label: &mut [u32]) {
        let mut cuts = vec![Vec::new(); cycles::label(state, label).len()];
        for &(edge, is_drawn) in &self.edges {
            let [a, b] = edge.map(|end| label[end as usize] as usize);
            if a != b {
                cuts[a].push(is_drawn);
                cuts[b].push(is_drawn);
            }
        }
        for cut in cuts.iter().filter(|_| cuts.len() > 1) {
            if cut.len() <= MOST_TO_CROSS_TWICE {
                self.formula.at_least_two(cut);
            } else {
                self.formula.clause(cut.iter().copied());
            }
        }
    }

    fn copy_solution(&self, state: &mut State<'_>) {
        let differs = |&&(edge, is_drawn): &&(Edge, Lit)| {
            self.formula.is_true(is_drawn) != state.are_mates(edge)
        };
        let changed = self.edges.iter().filter(differs).map(|&(edge, _)| edge);
        let (lost, gained): (Vec<Edge>, _) = changed.partition(|&edge| state.are_mates(edge));
        for edge in lost {
            state.unpair(edge);
        }
        for edge in gained {
            state.pair(edge);
        }
    }
}

/// Each edge with its variable. Of the two edges of a node that needs one, each is the other's negation.
fn edge_variables(graph: &Remainder, state: &State<'_>, formula: &mut Formula) -> Vec<(Edge, Lit)> {
    let mut edges = Vec::new();
    let mut known = vec![None; graph.edges.len()];
    for first in 0..graph.edges.len() as u32 {
        let edge = graph.original(first);
        // The solver first tries each variable as false, which is to be the present 2-factor.
        let is_drawn =
            known[first as usize].unwrap_or_else(|| formula.variable(None) ^ state.are_mates(edge));
        let mut pending = vec![(first, is_drawn)];
        while let Some((edge, is_drawn)) = pending.pop() {
            if known[edge as usize].is_none() {
                known[edge as usize] = Some(is_drawn);
                for end in graph.edges[edge as usize]
                    .into_iter()
                    .filter(|&end| graph.need(end) == 1)
                {
                    if let [one, other] = graph.edges_at[end as usize][..] {
                        pending.push((if one == edge { other } else { one }, !is_drawn));
                    }
                }
            }
        }
        edges.push((edge, is_drawn));
    }
    edges
}
