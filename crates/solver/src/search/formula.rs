//! A SAT solver, with the constraints that the searches give it, under a meter.

mod metering;

pub(super) use batsat::Lit;
use batsat::{Solver, SolverInterface, SolverOpts, lbool};
use progress::{Meter, Stopped};

use metering::{Metering, StopFlag};

/// "At most one" is said pair by pair for a list up to this long. A longer one is cut into groups.
const MOST_IN_PAIRS: usize = 9;
const GROUP: usize = 5;

/// "At most two" is said triple by triple for a list up to this long. A longer one is counted.
const MOST_IN_TRIPLES: usize = 10;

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

    /// It takes as many clauses as the list is long.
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

    /// A *sequential counter*: after each item, two variables say whether one is true so far, and two.
    fn count_to_two(&mut self, all: &[Lit]) {
        let [mut one, mut two] = [(); 2].map(|()| self.variable(None));
        self.clause([!one]);
        self.clause([!two]);
        for &item in all {
            let [next_one, next_two] = [(); 2].map(|()| self.variable(None));
            let onward = [
                &[!one, next_one][..],
                &[!item, next_one],
                &[!two, next_two],
                &[!one, !item, next_two],
            ];
            let back = [
                &[!next_one, one, item][..],
                &[!next_two, one],
                &[!next_two, two, item],
                &[!two, !item],
            ];
            for clause in onward.into_iter().chain(back) {
                self.clause(clause.iter().copied());
            }
            [one, two] = [next_one, next_two];
        }
        self.clause([two]);
    }

    /// Each group of a long list has a variable that stands for it.
    fn at_most_one(&mut self, all: &[Lit]) {
        if all.len() <= MOST_IN_PAIRS {
            for (index, &one) in all.iter().enumerate() {
                for &other in all[..index].iter() {
                    self.clause([!one, !other]);
                }
            }
            return;
        }
        let groups: Vec<_> = all
            .chunks(GROUP)
            .map(|group| {
                let any = self.variable(None);
                self.exactly_one(&[group, &[!any]].concat());
                any
            })
            .collect();
        self.at_most_one(&groups);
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
