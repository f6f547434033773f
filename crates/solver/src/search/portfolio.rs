//! For a graph on which branching does not soon succeed: three methods take turns.
//!
//! Each is exact, and each is by far the best on some graphs of the FHCP Challenge Set, on which the
//! constants here were tuned. The turns double in length, so the method that is needed gets a fixed
//! share of the work. Elimination also shrinks the graph for the other two.

#[cfg(test)]
mod tests;

use progress::{Outcome, Schedule, Turn};

use super::branching::{Restarts, Search};
use super::contracted::Contracted;
use super::cut_sets::CutSets;
use super::stop::Stop;
use super::{elimination, filter};

/// The steps of the first turn at branching. They solve nearly every board, which is then spared the
/// cost of setting up the other methods.
const FIRST_TURN: u64 = 100_000;
const FIRST_TURN_PER_NODE: u64 = 100;

/// The other methods keep some hundred bytes for each edge. A larger graph is left to branching, so
/// that they stay well under a gigabyte.
const MOST_EDGES: usize = 2_000_000;

/// Elimination's steps are the quickest, so it gets so many times more for about the same time.
const ELIMINATION_SHARE: u64 = 8;

/// Elimination's steps also fill tables, so its turns grow no further than this.
const MOST_ELIMINATION_STEPS: u64 = 1_000_000_000;

/// The steps that one join of two tables may take in the first round. Cheap joins come first, since
/// the edges that they rule out make the dear ones cheaper.
const FIRST_JOIN_LIMIT: u64 = 10_000;

/// A table grows several times over with each node that it shares, so this limit grows faster than the turns.
const JOIN_LIMIT_GROWTH: u64 = 8;

/// Elimination is making progress if it rules out one edge in so many. It is then run again at once.
const EDGES_PER_NEEDLESS_EDGE: usize = 100;

/// While elimination makes progress, the others' turns are so many times shorter.
const SHORT_TURN_DIVISOR: u64 = 8;

enum Method {
    Elimination,
    CutSets,
    Branching,
}

impl Search<'_, '_> {
    /// Works until the 2-factor is one cycle. Its own decisions are then taken back.
    pub(super) fn solve(&mut self) -> Result<(), Stop> {
        let first_turn = FIRST_TURN + FIRST_TURN_PER_NODE * self.state.len() as u64;
        let mut restarts = Restarts::new();
        if self.branch(first_turn, &mut restarts)? {
            return Ok(());
        }
        if self.state.undecided_edge_count() > MOST_EDGES {
            self.branch(u64::MAX, &mut restarts)?;
            return Ok(());
        }
        // Elimination rules out edges that some tours have, and a listing will want those back.
        let before = self.state.mark();
        self.take_turns(Schedule::new(first_turn, 2.0), restarts)?;
        self.state.undo(before);
        Ok(())
    }

    fn take_turns(&mut self, schedule: Schedule, mut restarts: Restarts) -> Result<(), Stop> {
        let mut cut_sets = None;
        let mut divisor = 1;
        let methods = [Method::Elimination, Method::CutSets, Method::Branching];
        schedule.take_turns(methods, |method, turn| {
            let is_solved = match method {
                Method::Elimination => {
                    divisor = if self.eliminate(turn)? {
                        SHORT_TURN_DIVISOR
                    } else {
                        1
                    };
                    false
                }
                Method::CutSets => {
                    let cut_sets = cut_sets.get_or_insert_with(|| CutSets::new(&self.state));
                    self.solve_by_cut_sets(cut_sets, turn.budget / divisor)?
                }
                Method::Branching => self.branch(turn.budget / divisor, &mut restarts)?,
            };
            Ok::<_, Stop>(if is_solved {
                Outcome::Answer(())
            } else {
                Outcome::Unfinished
            })
        })?;
        Ok(())
    }

    /// Returns whether so many steps make the 2-factor one cycle.
    fn solve_by_cut_sets(&mut self, cut_sets: &mut CutSets, budget: u64) -> Result<bool, Stop> {
        let Self {
            state,
            matcher,
            meter,
        } = self;
        match meter.within(budget, |meter| {
            cut_sets.solve(state, matcher.scratch(), meter)
        })? {
            Some(true) => Ok(true),
            Some(false) => Err(Stop::Conflict),
            None => Ok(false),
        }
    }

    /// Runs elimination for as long as it makes progress. Returns whether it made any.
    fn eliminate(&mut self, turn: Turn) -> Result<bool, Stop> {
        let budget = turn
            .budget
            .saturating_mul(ELIMINATION_SHARE)
            .min(MOST_ELIMINATION_STEPS);
        let growth = JOIN_LIMIT_GROWTH.saturating_pow(turn.round as u32);
        let limits = elimination::Limits {
            most_per_join: FIRST_JOIN_LIMIT.saturating_mul(growth),
            end: self.meter.spent() + budget,
        };
        let mut has_made_progress = false;
        while self.rule_out_needless_edges(limits)? {
            has_made_progress = true;
        }
        Ok(has_made_progress)
    }

    /// Returns whether there were many.
    fn rule_out_needless_edges(&mut self, limits: elimination::Limits) -> Result<bool, Stop> {
        while filter::apply(&mut self.state)? {
            self.repair()?;
        }
        let graph = Contracted::of(&self.state);
        let needless =
            elimination::needless_edges(&graph, limits, &mut self.state.random, self.meter)?;
        for &edge in &needless {
            self.state.rule_out(graph.original(edge));
        }
        self.repair()?;
        Ok(EDGES_PER_NEEDLESS_EDGE * needless.len() > graph.edges.len())
    }
}
