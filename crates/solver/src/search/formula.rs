//! A SAT solver under a meter, with the counting constraints that the searches give it.
//!
//! A *literal* is a variable or its negation. A *clause* says that at least one of its literals is true.

mod metering;

pub(super) use batsat::Lit;
use batsat::{Solver, SolverInterface, SolverOpts, lbool};
use progress::{Meter, Stopped};

use metering::{Metering, StopFlag};

/// "At most one" takes a clause for each pair of a list. Up to this length, which covers a knight's edges and a
/// hub's, those 36 clauses are cheaper than more variables. A longer list is cut into groups.
const MOST_IN_PAIRS: usize = 9;
/// With the variable that stands for it, a group of this length is well within [`MOST_IN_PAIRS`].
const GROUP: usize = 5;

/// "At most two" takes a clause for each triple of a list: 120 at this length, which covers a knight's edges and
/// both ends. A longer list gets a counter, which takes eight clauses an item but propagates more slowly.
const MOST_IN_TRIPLES: usize = 10;

/// The literal which says that `literal` has this value.
pub(super) fn with_value(literal: Lit, value: bool) -> Lit {
    if value { literal } else { !literal }
}

pub(super) struct Formula {
    solver: Solver<StopFlag>,
    pace: Pace,
}

/// What suits one kind of formula, found by trial.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    /// The conflicts before the solver's first restart.
    pub first_restart: i32,
    /// How many assignments of a variable count as one step on the meter.
    pub assignments_per_step: usize,
}

impl Formula {
    pub(super) fn new(pace: Pace) -> Self {
        let options = SolverOpts {
            restart_first: pace.first_restart,
            ..SolverOpts::default()
        };
        Self {
            solver: Solver::new(options, StopFlag::default()),
            pace,
        }
    }

    /// A new variable, with the value that is always tried first, if any.
    pub(super) fn variable(&mut self, guess: Option<bool>) -> Lit {
        Lit::new(
            self.solver
                .new_var(guess.map_or(lbool::UNDEF, lbool::new), true),
            true,
        )
    }

    pub(super) fn clause(&mut self, any_of: impl IntoIterator<Item = Lit>) {
        self.solver.add_clause_reuse(&mut Vec::from_iter(any_of));
    }

    pub(super) fn exactly_one(&mut self, all: &[Lit]) {
        self.clause(all.iter().copied());
        self.at_most_one(all);
    }

    pub(super) fn exactly_two(&mut self, all: &[Lit]) {
        if all.len() > MOST_IN_TRIPLES {
            return self.count_to_two(all);
        }
        self.at_least_two(all);
        for (index, &one) in all.iter().enumerate() {
            for (earlier, &two) in all[..index].iter().enumerate() {
                for &three in all[..earlier].iter() {
                    self.clause([!one, !two, !three]);
                }
            }
        }
    }

    /// Whichever item is skipped, one of the others is true.
    pub(super) fn at_least_two(&mut self, all: &[Lit]) {
        for skipped in 0..all.len().max(1) {
            self.clause(
                (0..)
                    .zip(all)
                    .filter(|&(index, _)| index != skipped)
                    .map(|(_, &other)| other),
            );
        }
    }

    /// Sinz's *sequential counter*: after each item, two variables say whether one is true so far, and two.
    fn count_to_two(&mut self, all: &[Lit]) {
        let mut one = self.variable(None);
        let mut two = self.variable(None);
        self.clause([!one]);
        self.clause([!two]);
        for &item in all {
            let next_one = self.variable(None);
            let next_two = self.variable(None);
            // The count rises with a true item, and never falls.
            self.clause([!one, next_one]);
            self.clause([!item, next_one]);
            self.clause([!two, next_two]);
            self.clause([!one, !item, next_two]);
            // It rises in no other way, and never past two.
            self.clause([!next_one, one, item]);
            self.clause([!next_two, one]);
            self.clause([!next_two, two, item]);
            self.clause([!two, !item]);
            one = next_one;
            two = next_two;
        }
        self.clause([two]);
    }

    /// A long list gets the *commander encoding*: each group has a variable that stands for it.
    fn at_most_one(&mut self, all: &[Lit]) {
        if all.len() <= MOST_IN_PAIRS {
            for (index, &one) in all.iter().enumerate() {
                for &other in &all[..index] {
                    self.clause([!one, !other]);
                }
            }
            return;
        }
        let mut commanders = Vec::new();
        for group in all.chunks(GROUP) {
            let commander = self.variable(None);
            self.exactly_one(&[group, &[!commander]].concat());
            commanders.push(commander);
        }
        self.at_most_one(&commanders);
    }

    /// Whether there is a solution with these assumptions. What is learnt stays, even if it is stopped.
    pub(super) fn solve(
        &mut self,
        assumed: &[Lit],
        meter: &mut Meter<'_>,
    ) -> Result<bool, Stopped> {
        let mut metering = Metering::new(meter, self.pace.assignments_per_step, self.solver.cb());
        let answer = self.solver.solve_limited_th(&mut metering, assumed);
        if answer == lbool::UNDEF {
            Err(Stopped)
        } else {
            Ok(answer == lbool::TRUE)
        }
    }

    /// A value in the latest solution.
    pub(super) fn is_true(&self, literal: Lit) -> bool {
        self.solver.value_lit(literal) == lbool::TRUE
    }
}
