//! For a hard puzzle: a SAT solver that the search consults.
//!
//! The search forgets why a branch failed, and on a hard puzzle meets the same failure again and
//! again. A SAT solver learns a clause from each. It gets a variable for each square and step that
//! the givens leave possible, and one for each link.

use std::cell::Cell;
use std::collections::BTreeMap;

use batsat::{Callbacks, Lit, Solver, SolverInterface, SolverOpts, lbool};
use progress::{Meter, Watch};

use super::Stop;
use super::graph::{Graph, Id, Link};

/// A larger model would take more memory and time to build than it saves.
const MOST_PLACES: usize = 400_000;

/// What is possible before any decision: for each square, its steps and the squares it may link to.
pub(super) struct Outset {
    pub squares: BTreeMap<Id, (Vec<usize>, Vec<Id>)>,
    pub closed: bool,
}

pub(super) struct Learner {
    solver: Solver<Pause>,
    /// Whether each link is drawn, the lower end first.
    links: BTreeMap<Link, Lit>,
}

/// Breaks the solver's work off now and then, so that the watcher can be asked.
#[derive(Default)]
struct Pause(Cell<u32>);

impl Callbacks for Pause {
    fn stop(&self) -> bool {
        self.0.replace(self.0.get().saturating_sub(1)) == 0
    }
}

impl Learner {
    /// `None` if the puzzle is too loose.
    pub(super) fn new(Outset { squares, closed }: &Outset) -> Option<Self> {
        if squares.values().map(|(steps, _)| steps.len()).sum::<usize>() > MOST_PLACES {
            return None;
        }
        let options = SolverOpts { restart_first: 500, ..SolverOpts::default() };
        let mut model =
            Self { solver: Solver::new(options, Pause::default()), links: BTreeMap::new() };
        let (last, mut at) = (squares.len(), rustc_hash::FxHashMap::default());
        let mut places = vec![Vec::new(); last + 1];
        for (&id, (steps, others)) in squares {
            let own = Vec::from_iter(steps.iter().map(|_| model.variable(lbool::UNDEF)));
            model.exactly_one(&own);
            for (&step, &is_here) in steps.iter().zip(&own) {
                at.insert((id, step), is_here);
                places[step].push(is_here);
            }
            for &other in others.iter().filter(|&&other| other > id) {
                let is_drawn = model.variable(lbool::TRUE);
                model.links.insert([id, other], is_drawn);
            }
        }
        places[1..].iter().for_each(|places| model.exactly_one(places));

        // Steps 0 and n + 1 are nowhere, unless the tour is closed.
        let at = |id, step: usize| {
            at.get(&(id, if *closed { (step + last - 1) % last + 1 } else { step })).copied()
        };
        for (&id, (steps, others)) in squares {
            let links = others.iter().map(|&other| model.links[&[id.min(other), id.max(other)]]);
            let links = Vec::from_iter(links);
            let ends = [1, last].into_iter().filter(|_| !closed).filter_map(|end| at(id, end));
            model.exactly_two(&Vec::from_iter(links.iter().copied().chain(ends)));
            for (step, here) in steps.iter().filter_map(|&step| Some((step, at(id, step)?))) {
                let beside = [step - 1, step + 1];
                for next in beside.into_iter().filter(|next| *closed || (1..=last).contains(next)) {
                    model.clause(others.iter().filter_map(|&other| at(other, next)).chain([!here]));
                }
                for (&other, &link) in others.iter().zip(&links) {
                    model.clause(
                        beside.iter().filter_map(|&next| at(other, next)).chain([!here, !link]),
                    );
                    at(other, step + 1)
                        .into_iter()
                        .for_each(|there| model.clause([!here, !there, link]));
                }
            }
        }
        Some(model)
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

    /// Long lists are cut into groups, each with a variable that stands for it.
    fn at_most_one(&mut self, all: &[Lit]) {
        if all.len() <= 9 {
            for (index, &one) in all.iter().enumerate() {
                all[..index].iter().for_each(|&other| self.clause([!one, !other]));
            }
            return;
        }
        let groups = Vec::from_iter(all.chunks(5).map(|group| {
            let any = self.variable(lbool::UNDEF);
            self.exactly_one(&[group, &[!any]].concat());
            any
        }));
        self.at_most_one(&groups);
    }

    /// The links of a solution that agrees with all that is decided. With `is_final`, those
    /// decisions will never be taken back.
    pub(super) fn solution(
        &mut self,
        graph: &Graph,
        is_final: bool,
        meter: &mut Meter<Watch<'_>>,
    ) -> Result<Vec<Link>, Stop> {
        let decided = self.links.iter().filter(|&(&link, _)| !graph.is_loose(link));
        let mut assumed =
            Vec::from_iter(decided.map(|(&link, &is_drawn)| is_drawn ^ !graph.are_mates(link)));
        if is_final {
            assumed.drain(..).for_each(|fact| self.clause([fact]));
        }
        loop {
            let before = self.solver.num_propagations();
            self.solver.cb().0.set(30_000);
            let answer = self.solver.solve_limited(&assumed);
            meter.spend((self.solver.num_propagations() - before) as usize / 8)?;
            if answer == lbool::FALSE {
                return Err(Stop::Conflict);
            } else if answer == lbool::TRUE {
                let drawn =
                    self.links.iter().filter(|link| self.solver.value_lit(*link.1) == lbool::TRUE);
                return Ok(drawn.map(|link| *link.0).collect());
            }
        }
    }
}
