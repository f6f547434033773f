//! For a graph on which branching does not soon succeed: three methods take turns.
//!
//! Each is exact, and each is by far the best on some graphs. [`elimination`] also shrinks the graph for
//! the other two. The turns double in length, so the one that is needed gets a fixed share of the work.

#[cfg(test)]
mod tests;

use super::cut_sets::CutSets;
use super::remainder::Remainder;
use super::{Restarts, Search, Stop, elimination, filter};

/// The steps of the first turn at branching, and more for each node. It solves nearly every board.
const FIRST_TURN: u64 = 100_000;
const FIRST_TURN_PER_NODE: u64 = 100;

/// The other methods keep some hundred bytes for each edge. A larger graph is left to branching.
const MOST_EDGES: usize = 2_000_000;

/// Elimination's steps are the quickest, so it gets so many times more. They also take memory, which
/// sets the most.
const ELIMINATION_SHARE: u64 = 8;
const MOST_ELIMINATION_STEPS: u64 = 1_000_000_000;

/// The steps that one join of two tables may take in the first round, and their growth.
const FIRST_JOINS: u64 = 10_000;
const GROWTH_OF_JOINS: u64 = 8;

/// Elimination is getting on if it rules out one edge in so many. The others then get short turns.
const EDGES_PER_NEEDLESS: usize = 100;
const SHORT_TURN: u64 = 8;

impl Search<'_, '_> {
    /// Works until the 2-factor is one cycle. Its own decisions are then taken back.
    pub(super) fn solve(&mut self) -> Result<(), Stop> {
        let steps = FIRST_TURN + FIRST_TURN_PER_NODE * self.state.len() as u64;
        let mut restarts = Restarts::new();
        if self.branch(steps, &mut restarts)? {
            return Ok(());
        } else if self.undecided_edges() > MOST_EDGES {
            return self.branch(u64::MAX, &mut restarts).map(drop);
        }
        // From here on edges are ruled out that some tours have, which a listing will want.
        let mark = self.state.mark();
        self.take_turns(steps, restarts)?;
        self.state.undo(mark);
        Ok(())
    }

    fn take_turns(&mut self, mut steps: u64, mut restarts: Restarts) -> Result<(), Stop> {
        let mut cut_sets = None;
        let mut most_per_join = FIRST_JOINS;
        loop {
            let end = self.meter.spent()
                + steps
                    .saturating_mul(ELIMINATION_SHARE)
                    .min(MOST_ELIMINATION_STEPS);
            let mut turn = steps;
            while self.contract(elimination::Limits { most_per_join, end })? {
                turn = steps / SHORT_TURN;
            }
            let cut_sets = cut_sets.get_or_insert_with(|| CutSets::new(&self.state));
            let Self {
                state,
                matcher,
                meter,
            } = self;
            match meter.within(turn, |meter| {
                cut_sets.solve(state, matcher.scratch(), meter)
            })? {
                Some(true) => return Ok(()),
                Some(false) => return Err(Stop::Conflict),
                None if self.branch(turn, &mut restarts)? => return Ok(()),
                None => {
                    (steps, most_per_join) = (
                        steps.saturating_mul(2),
                        most_per_join.saturating_mul(GROWTH_OF_JOINS),
                    )
                }
            }
        }
    }

    /// Rules out needless edges. Returns whether there were many.
    fn contract(&mut self, limits: elimination::Limits) -> Result<bool, Stop> {
        while filter::apply(&mut self.state)? {
            self.repair()?;
        }
        let graph = Remainder::of(&self.state);
        let needless =
            elimination::needless_edges(&graph, limits, &mut self.state.random, self.meter)?;
        for &edge in needless.iter() {
            self.state.rule_out(graph.original(edge));
        }
        self.repair()?;
        Ok(EDGES_PER_NEEDLESS * needless.len() > graph.edges.len())
    }

    fn undecided_edges(&self) -> usize {
        self.state
            .nodes()
            .map(|node| self.state.choices(node))
            .sum::<usize>()
            / 2
    }
}
