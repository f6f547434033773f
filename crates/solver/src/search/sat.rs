//! For a hard puzzle: a SAT solver that the search consults.
//!
//! The search forgets why a branch failed, and on a hard puzzle meets the same failure again and
//! again. A SAT solver learns a clause from each. It gets a variable for each node and step that
//! the givens leave possible, and one for each edge.

use std::cell::Cell;
use std::collections::BTreeMap;

use batsat::{Callbacks, Lit, Solver, SolverInterface, SolverOpts, lbool};
use progress::Meter;

use super::Stop;
use super::{
    Node,
    state::{Edge, State},
};

/// A larger model would take more memory and time to build than it saves.
const MOST_PLACES: usize = 400_000;

/// The conflicts before the solver's first restart, found by trial.
const FIRST_RESTART: i32 = 500;

const WORK_BETWEEN_PAUSES: u32 = 30_000;
const PROPAGATIONS_PER_STEP: usize = 8;

/// "At most one" is said pair by pair for a list up to this long. A longer one is cut into groups.
const MOST_IN_PAIRS: usize = 9;
const GROUP: usize = 5;

/// What is possible before any decision: for each node, its steps and the nodes that it may be joined to.
pub(super) struct Domains {
    pub nodes: BTreeMap<Node, (Vec<usize>, Vec<Node>)>,
    pub closed: bool,
}

pub(super) struct SatModel {
    solver: Solver<Pause>,
    /// Whether each edge is drawn, the lower end first.
    edges: BTreeMap<Edge, Lit>,
}

/// Breaks the solver's work off now and then, so that the watcher can be asked.
#[derive(Default)]
struct Pause(Cell<u32>);

impl Callbacks for Pause {
    fn stop(&self) -> bool {
        self.0.replace(self.0.get().saturating_sub(1)) == 0
    }
}

impl SatModel {
    /// `None` if the puzzle is too loose.
    pub(super) fn new(domains @ Domains { nodes, closed }: &Domains) -> Option<Self> {
        if nodes.values().map(|(steps, _)| steps.len()).sum::<usize>() > MOST_PLACES {
            return None;
        }
        let options = SolverOpts { restart_first: FIRST_RESTART, ..SolverOpts::default() };
        let mut model =
            Self { solver: Solver::new(options, Pause::default()), edges: BTreeMap::new() };
        let (last, mut at) = (nodes.len(), rustc_hash::FxHashMap::default());
        let mut places = vec![Vec::new(); last + 1];
        for (&node, (steps, others)) in nodes {
            let own = Vec::from_iter(steps.iter().map(|_| model.variable(lbool::UNDEF)));
            model.exactly_one(&own);
            for (&step, &is_here) in steps.iter().zip(&own) {
                at.insert((node, step), is_here);
                places[step].push(is_here);
            }
            for &other in others.iter().filter(|&&other| other > node) {
                let is_drawn = model.variable(lbool::TRUE);
                model.edges.insert([node, other], is_drawn);
            }
        }
        places[1..].iter().for_each(|places| model.exactly_one(places));
        // Steps 0 and n + 1 are nowhere, unless the tour is closed.
        model.tie_edges_to_steps(domains, |node, step| {
            at.get(&(node, if *closed { (step + last - 1) % last + 1 } else { step })).copied()
        });
        Some(model)
    }

    /// Says that a node has two edges, which lead to the steps before and after its own. `at` gives the
    /// variable for a node at a step, if that is possible.
    fn tie_edges_to_steps(
        &mut self,
        Domains { nodes, closed }: &Domains,
        at: impl Fn(Node, usize) -> Option<Lit>,
    ) {
        let last = nodes.len();
        for (&node, (steps, others)) in nodes {
            let edges = others.iter().map(|&other| self.edges[&[node.min(other), node.max(other)]]);
            let edges = Vec::from_iter(edges);
            let ends = [1, last].into_iter().filter(|_| !closed).filter_map(|end| at(node, end));
            self.exactly_two(&Vec::from_iter(edges.iter().copied().chain(ends)));
            for (step, here) in steps.iter().filter_map(|&step| Some((step, at(node, step)?))) {
                let beside = [step - 1, step + 1];
                for next in beside.into_iter().filter(|next| *closed || (1..=last).contains(next)) {
                    self.clause(others.iter().filter_map(|&other| at(other, next)).chain([!here]));
                }
                for (&other, &edge) in others.iter().zip(&edges) {
                    self.clause(
                        beside.iter().filter_map(|&next| at(other, next)).chain([!here, !edge]),
                    );
                    if let Some(there) = at(other, step + 1) {
                        self.clause([!here, !there, edge]);
                    }
                }
            }
        }
    }

    /// A new variable, with the value that is always tried first, if any.
    fn variable(&mut self, guess: lbool) -> Lit {
        Lit::new(self.solver.new_var(guess, true), true)
    }

    fn clause(&mut self, any_of: impl IntoIterator<Item = Lit>) {
        self.solver.add_clause_reuse(&mut Vec::from_iter(any_of));
    }

    fn exactly_one(&mut self, all: &[Lit]) {
        self.clause(all.iter().copied());
        self.at_most_one(all);
    }

    fn exactly_two(&mut self, all: &[Lit]) {
        for (index, &one) in all.iter().enumerate() {
            self.clause(all.iter().copied().filter(|&other| other != one));
            for (earlier, &two) in all[..index].iter().enumerate() {
                all[..earlier].iter().for_each(|&three| self.clause([!one, !two, !three]));
            }
        }
    }

    /// Each group of a long list has a variable that stands for it.
    fn at_most_one(&mut self, all: &[Lit]) {
        if all.len() <= MOST_IN_PAIRS {
            for (index, &one) in all.iter().enumerate() {
                all[..index].iter().for_each(|&other| self.clause([!one, !other]));
            }
            return;
        }
        let groups = Vec::from_iter(all.chunks(GROUP).map(|group| {
            let any = self.variable(lbool::UNDEF);
            self.exactly_one(&[group, &[!any]].concat());
            any
        }));
        self.at_most_one(&groups);
    }

    /// The edges of a solution that agrees with all that is decided. With `is_final`, those
    /// decisions will never be taken back.
    pub(super) fn solution(
        &mut self,
        state: &State<'_>,
        is_final: bool,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Edge>, Stop> {
        let decided = self.edges.iter().filter(|&(&edge, _)| !state.is_undecided(edge));
        let mut assumed =
            Vec::from_iter(decided.map(|(&edge, &is_drawn)| is_drawn ^ !state.are_mates(edge)));
        if is_final {
            assumed.drain(..).for_each(|fact| self.clause([fact]));
        }
        loop {
            let before = self.solver.num_propagations();
            self.solver.cb().0.set(WORK_BETWEEN_PAUSES);
            let answer = self.solver.solve_limited(&assumed);
            meter.spend(
                (self.solver.num_propagations() - before) as usize / PROPAGATIONS_PER_STEP,
            )?;
            if answer == lbool::FALSE {
                return Err(Stop::Conflict);
            } else if answer == lbool::TRUE {
                let drawn =
                    self.edges.iter().filter(|edge| self.solver.value_lit(*edge.1) == lbool::TRUE);
                return Ok(drawn.map(|edge| *edge.0).collect());
            }
        }
    }
}
