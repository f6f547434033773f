//! Depth-first search on edges, with probing and restarts: steps 3 to 6 of [`search`](super).
//!
//! A *decision* fixes an edge. If that leads to a conflict, the decision is taken back and the edge is
//! ruled out. So the two branches of a decision cover every tour, each once. A conflict with no decision
//! left to take back proves that there is no further tour.

use progress::{Meter, Stopped};

use super::matcher::Matcher;
use super::state::{Mark, State};
use super::stop::Stop;
use super::task::{Edge, Task};
use super::{cycles, filter};

/// Rounds of joining and probing that may pass without progress before the search branches. Each
/// round passes over the whole graph, but a decision that is wrong costs many more.
const PATIENCE: usize = 6;

/// The rounds without progress after which probing may also move an end of the tour.
const ROUNDS_BEFORE_MOVING_ENDS: usize = 2;

/// With a seed, so many random edges are probed first. That changes a small board all over, and takes no
/// noticeable time on a large one.
const SHUFFLING_PROBES: usize = 1000;

/// The conflicts before the first restart. Early restarts are cheap, since the 2-factor is kept.
const FIRST_RESTART: usize = 8;

pub(super) struct Search<'a, 'w> {
    pub state: State<'a>,
    pub matcher: Matcher,
    pub meter: &'a mut Meter<'w>,
}

/// An edge that was fixed on trial, and the state before that.
pub(super) struct Decision {
    pub edge: Edge,
    before: Mark,
}

/// An early decision may be the bad one, so a search starts afresh now and then. The conflicts
/// allowed in between grow by a quarter each time, which keeps the search complete.
pub(super) struct Restarts {
    conflicts: usize,
    allowed: usize,
}

impl Restarts {
    pub(super) fn new() -> Self {
        Self {
            conflicts: 0,
            allowed: FIRST_RESTART,
        }
    }

    /// Counts some conflicts, and returns whether a restart is due.
    pub(super) fn count(&mut self, conflicts: usize) -> bool {
        self.conflicts += conflicts;
        let is_due = self.conflicts > self.allowed;
        if is_due {
            self.conflicts = 0;
            self.allowed += self.allowed / 4;
        }
        is_due
    }
}

impl Search<'_, '_> {
    /// Sets a search up with its first 2-factor, and runs it. `None` if it ends in a conflict.
    pub(super) fn run<T>(
        task: &Task<'_>,
        meter: &mut Meter<'_>,
        work: impl FnOnce(Search<'_, '_>) -> Result<T, Stop>,
    ) -> Result<Option<T>, Stopped> {
        let outcome = State::new(task).and_then(|state| {
            let matcher = Matcher::new(&state);
            let mut search = Search {
                state,
                matcher,
                meter,
            };
            search.find_first_two_factor(task)?;
            work(search)
        });
        match outcome {
            Ok(answer) => Ok(Some(answer)),
            Err(Stop::Conflict) => Ok(None),
            Err(Stop::GaveUp) => Err(Stopped),
        }
    }

    fn find_first_two_factor(&mut self, task: &Task<'_>) -> Result<(), Stop> {
        self.state.propagate_all()?;
        self.matcher.begin(&mut self.state, self.meter)?;
        if task.seed.is_some() {
            for _ in 0..self.state.len().min(SHUFFLING_PROBES) {
                if let Some(edge) = self.state.random_edge() {
                    self.probe(edge)?;
                }
            }
        }
        Ok(())
    }

    /// Branches for about so many steps, and then takes its decisions back. Returns whether the
    /// 2-factor is one cycle.
    pub(super) fn branch(&mut self, budget: u64, restarts: &mut Restarts) -> Result<bool, Stop> {
        let end = self.meter.spent().saturating_add(budget);
        let mut decisions = Vec::new();
        let is_solved = loop {
            // What probing finds before any decision holds for good, so it gets longer there.
            let patience = PATIENCE
                + if decisions.is_empty() {
                    restarts.allowed / 2
                } else {
                    0
                };
            let outcome = match self.join_and_probe(patience) {
                Ok(None) => break true,
                Ok(Some(_)) if self.meter.spent() > end => break false,
                Ok(Some(edge)) => self.decide(edge, &mut decisions),
                Err(stop) => Err(stop),
            };
            let conflicts = self.backtrack(outcome, &mut decisions)?;
            if restarts.count(conflicts) {
                self.take_back_all(&mut decisions);
            }
        };
        self.take_back_all(&mut decisions);
        Ok(is_solved)
    }

    pub(super) fn decide(&mut self, edge: Edge, decisions: &mut Vec<Decision>) -> Result<(), Stop> {
        decisions.push(Decision {
            edge,
            before: self.state.mark(),
        });
        self.fix(edge)
    }

    /// While there is a conflict, reverses the latest decision. Returns how many it reversed.
    pub(super) fn backtrack(
        &mut self,
        mut outcome: Result<(), Stop>,
        decisions: &mut Vec<Decision>,
    ) -> Result<usize, Stop> {
        let mut reversed = 0;
        while let Err(Stop::Conflict) = outcome {
            let decision = decisions.pop().ok_or(Stop::Conflict)?;
            outcome = self.reverse(decision);
            reversed += 1;
        }
        outcome.map(|()| reversed)
    }

    pub(super) fn take_back_all(&mut self, decisions: &mut Vec<Decision>) {
        if let Some(first) = decisions.first() {
            self.state.undo(first.before);
        }
        decisions.clear();
    }

    /// Steps 3 to 5. Returns the edge to branch on, or `None` if the 2-factor is one cycle.
    fn join_and_probe(&mut self, patience: usize) -> Result<Option<Edge>, Stop> {
        let mut fewest_cycles = usize::MAX;
        let mut stalled_rounds = 0;
        loop {
            self.meter
                .spend(self.state.len() * self.state.graph.density())?;
            let may_move_ends = stalled_rounds >= ROUNDS_BEFORE_MOVING_ENDS;
            let exits = cycles::join(&mut self.state, self.matcher.scratch(), may_move_ends)?;
            if exits.is_empty() {
                return Ok(None);
            }
            if exits.len() < fewest_cycles {
                fewest_cycles = exits.len();
                stalled_rounds = 0;
            } else {
                stalled_rounds += 1;
            }

            if stalled_rounds < patience {
                for exit in exits {
                    self.probe(exit.edge)?;
                }
            } else if filter::apply(&mut self.state)? {
                self.repair()?;
            } else {
                let most_isolated = exits.iter().min_by_key(|exit| exit.alternatives);
                return Ok(most_isolated.map(|exit| exit.edge));
            }
        }
    }

    /// Brings an edge into the 2-factor, or proves that it cannot be in the tour.
    fn probe(&mut self, edge: Edge) -> Result<(), Stop> {
        if !self.state.is_undecided(edge) {
            return Ok(());
        }
        let before = self.state.mark();
        match self.fix(edge) {
            Err(Stop::Conflict) => self.reverse(Decision { edge, before }),
            outcome => {
                self.state.undo(before);
                outcome
            }
        }
    }

    fn fix(&mut self, edge: Edge) -> Result<(), Stop> {
        self.state.fix(edge)?;
        self.repair()
    }

    /// Takes back a decision that led to a conflict, and rules its edge out.
    fn reverse(&mut self, decision: Decision) -> Result<(), Stop> {
        self.state.undo(decision.before);
        self.state.rule_out(decision.edge);
        self.repair()
    }

    /// Draws the consequences of the latest changes, and makes the 2-factor whole again.
    pub(super) fn repair(&mut self) -> Result<(), Stop> {
        self.state.propagate()?;
        self.matcher.repair(&mut self.state, self.meter)
    }
}
