//! A SAT solver that finds 2-factors, and is told of each cycle that a tour must leave it.
//!
//! There is a variable for each edge, and a constraint that each node has two. If the solution has the cycle
//! `a b c`, the solver gets a *cut-set constraint*: at least two of the edges between those nodes and the rest are
//! drawn. Every tour meets these, so an unsolvable formula proves that there is none. The method is
//! known as counterexample-guided abstraction refinement.
//!
//! The search by branching forgets why a branch failed; this one learns a clause from each failure.

use progress::{Meter, Stopped};

use super::contracted::Contracted;
use super::cycles;
use super::formula::{Formula, Lit, Pace, with_value};
use super::state::State;
use super::task::Edge;

/// The solver's own default for restarts. An assignment takes about as long as a step of branching.
const PACE: Pace = Pace {
    first_restart: 100,
    assignments_per_step: 1,
};

/// A tour crosses a cut twice, but to say so takes a clause for each edge of the cut. Of a cut with more edges than
/// this, one clause says only that the tour crosses it once.
const MOST_TO_CROSS_TWICE: usize = 12;

pub(super) struct CutSets {
    formula: Formula,
    /// Each edge that was undecided at first, with the literal which says that it is drawn.
    edges: Vec<(Edge, Lit)>,
}

impl CutSets {
    /// The state's decisions, now and later, must stand for as long as this does.
    pub(super) fn new(state: &State<'_>) -> Self {
        let graph = Contracted::of(state);
        let mut formula = Formula::new(PACE);
        let edges = edge_variables(&graph, state, &mut formula);
        for node in graph.nodes() {
            let own: Vec<_> = graph.edges_at[node as usize]
                .iter()
                .map(|&edge| edges[edge as usize].1)
                .collect();
            if graph.edges_needed(node) == 1 {
                formula.exactly_one(&own)
            } else {
                formula.exactly_two(&own)
            }
        }
        Self { formula, edges }
    }

    /// Whether there is a tour, which is then the state's 2-factor. `labels` is room for a number per node.
    pub(super) fn solve(
        &mut self,
        state: &mut State<'_>,
        labels: &mut [u32],
        meter: &mut Meter<'_>,
    ) -> Result<bool, Stopped> {
        for &(edge, is_drawn) in self
            .edges
            .iter()
            .filter(|(edge, _)| !state.is_undecided(*edge))
        {
            self.formula
                .clause([with_value(is_drawn, state.are_mates(edge))]);
        }
        loop {
            meter.spend(state.len() * state.graph.density())?;
            self.cut_off_cycles(state, labels);
            match cycles::join(state, labels, true) {
                Ok(exits) if !exits.is_empty() => self.cut_off_cycles(state, labels),
                joined => return Ok(joined.is_ok()),
            }
            if !self.formula.solve(&[], meter)? {
                return Ok(false);
            }
            self.copy_solution(state);
        }
    }

    /// Says that a tour leaves each cycle of the state's 2-factor, unless that is a tour itself.
    fn cut_off_cycles(&mut self, state: &State<'_>, labels: &mut [u32]) {
        let mut cuts = vec![Vec::new(); cycles::label(state, labels).len()];
        for &(edge, is_drawn) in &self.edges {
            let [a, b] = edge.map(|end| labels[end as usize] as usize);
            if a != b {
                cuts[a].push(is_drawn);
                cuts[b].push(is_drawn);
            }
        }
        if cuts.len() == 1 {
            return;
        }
        for cut in &cuts {
            if cut.len() <= MOST_TO_CROSS_TWICE {
                self.formula.at_least_two(cut);
            } else {
                self.formula.clause(cut.iter().copied());
            }
        }
    }

    /// Makes the solver's solution the state's 2-factor.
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

/// Each edge with its literal. If a node needs one of just two edges, each is the other's negation, and they
/// share a variable.
fn edge_variables(
    graph: &Contracted,
    state: &State<'_>,
    formula: &mut Formula,
) -> Vec<(Edge, Lit)> {
    let mut edges = Vec::new();
    let mut literals = vec![None; graph.edges.len()];
    for index in 0..graph.edges.len() as u32 {
        let edge = graph.original(index);
        let is_drawn = literals[index as usize].unwrap_or_else(|| {
            // The solver first tries each variable as false, which is to be the present 2-factor.
            let is_drawn = with_value(formula.variable(None), !state.are_mates(edge));
            share_variable(graph, index, is_drawn, &mut literals);
            is_drawn
        });
        edges.push((edge, is_drawn));
    }
    edges
}

/// Gives an edge its literal, and each edge that is an alternative to it the negation, and so on.
fn share_variable(graph: &Contracted, first: u32, is_drawn: Lit, literals: &mut [Option<Lit>]) {
    let mut pending = vec![(first, is_drawn)];
    while let Some((edge, is_drawn)) = pending.pop() {
        if literals[edge as usize].is_some() {
            continue;
        }
        literals[edge as usize] = Some(is_drawn);
        for end in graph.edges[edge as usize] {
            if graph.edges_needed(end) == 1
                && let [one, other] = graph.edges_at[end as usize][..]
            {
                let alternative = if one == edge { other } else { one };
                pending.push((alternative, !is_drawn));
            }
        }
    }
}
