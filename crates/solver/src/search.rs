//! The complete search.
//!
//! A tour gives every square two links to neighbours. (For an open tour, [`graph`] supplies the
//! missing links at the ends.) Any choice of two links per square is called a *cover*; it falls
//! into loops, and a tour is a cover of one loop. Covers are easy to find, so the search works on
//! them:
//!
//! 1. [`graph`] draws the consequences of every decision: a square with two moves left needs both.
//! 2. [`flow`] finds a cover, and [`cover`] keeps it whole. If there is none, there is no tour.
//! 3. [`loops`] joins loops that run side by side.
//! 4. Each loop left over is *pried open*: one move out of it is forced for a moment and the cover
//!    is mended. If that fails, the move is ruled out. Steps 3 and 4 alone solve nearly every board.
//! 5. When they stall, [`filter`] rules out the moves that are in no cover.
//! 6. The search then branches on a move out of the most isolated loop: with it, or without it.

mod blossom;
pub(crate) mod cover;
pub(crate) mod filter;
mod flow;
pub(crate) mod graph;
mod learner;
pub(crate) mod listing;
mod loops;
mod steps;
mod sums;

use std::ops::ControlFlow;

use geometry::Square;
use progress::{Meter, Stopped, Watch};

use crate::problem::Problem;
use cover::Mender;
use graph::{Graph, Link};

/// Why a line of search ended.
#[derive(Debug)]
pub(crate) enum Stop {
    /// No tour agrees with the decisions made.
    Conflict,
    GaveUp,
}

impl From<Stopped> for Stop {
    fn from(_: Stopped) -> Self {
        Self::GaveUp
    }
}

/// Rounds of joining and prying that may pass without progress before the search branches.
const PATIENCE: usize = 6;

/// The tour's squares in order, or `None` if there is none. The problem must have passed
/// [`at_a_glance`](crate::proofs::at_a_glance).
pub(crate) fn find(
    problem: Problem<'_>,
    meter: &mut Meter<Watch<'_>>,
) -> Result<Option<Vec<Square>>, Stopped> {
    if !problem.givens.is_empty() || problem.shape.len() == 1 {
        return listing::first(|visit| list(problem, meter, visit));
    }
    let mut tour = None;
    with_search(problem, meter, |mut search| {
        search.solve()?;
        // The mender goes before the path comes, to keep the peak of memory low.
        drop(search.mender);
        tour = Some(search.graph.tour(problem));
        Ok(())
    })?;
    Ok(tour)
}

/// Hands over every tour, until `visit` breaks. The problem must have passed
/// [`at_a_glance`](crate::proofs::at_a_glance).
pub(crate) fn list(
    problem: Problem<'_>,
    meter: &mut Meter<Watch<'_>>,
    visit: listing::Visit<'_>,
) -> Result<ControlFlow<()>, Stopped> {
    if problem.shape.len() == 1 {
        return Ok(visit(problem.shape.squares().collect()));
    }
    let mut flow = ControlFlow::Continue(());
    with_search(problem, meter, |mut search| {
        search.list(problem, visit).map(|()| flow = ControlFlow::Break(()))
    })?;
    Ok(flow)
}

/// Sets a search up and runs it. A conflict that reaches this far means that there is nothing more.
fn with_search(
    problem: Problem<'_>,
    meter: &mut Meter<Watch<'_>>,
    run: impl FnOnce(Search<'_, '_>) -> Result<(), Stop>,
) -> Result<(), Stopped> {
    let ended = Graph::new(problem).and_then(|graph| {
        let mut search = Search { mender: Mender::new(&graph), graph, meter };
        search.begin(problem.seed.is_some())?;
        run(search)
    });
    if matches!(ended, Err(Stop::GaveUp)) { Err(Stopped) } else { Ok(()) }
}

/// An early decision may be the bad one, so a search starts afresh now and then. The conflicts
/// allowed in between grow without bound, which keeps it complete.
struct Restarts {
    conflicts: usize,
    allowed: usize,
}

impl Restarts {
    fn new() -> Self {
        Self { conflicts: 0, allowed: 8 }
    }

    fn is_due(&mut self, more_conflicts: usize) -> bool {
        self.conflicts += more_conflicts;
        let is_due = self.conflicts > self.allowed;
        if is_due {
            (self.conflicts, self.allowed) = (0, self.allowed + self.allowed / 4);
        }
        is_due
    }
}

struct Search<'a, 'w> {
    graph: Graph,
    mender: Mender,
    meter: &'a mut Meter<Watch<'w>>,
}

impl Search<'_, '_> {
    /// Finds a first cover.
    fn begin(&mut self, shuffle: bool) -> Result<(), Stop> {
        self.graph.settle_all()?;
        self.mender.begin(&mut self.graph, self.meter)?;
        if shuffle {
            for _ in 0..self.graph.len().min(1000) {
                if let Some(link) = self.graph.random_link() {
                    self.pry(link)?;
                }
            }
        }

        Ok(())
    }

    /// Works until the cover is one loop. Its own decisions are then taken back.
    fn solve(&mut self) -> Result<(), Stop> {
        let mut decisions = Vec::new();
        let mut restarts = Restarts::new();
        loop {
            let patience = PATIENCE + if decisions.is_empty() { restarts.allowed / 2 } else { 0 };
            let outcome = match self.explore(patience) {
                Ok(None) => break,
                Ok(Some(link)) => self.decide(link, &mut decisions),
                Err(stop) => Err(stop),
            };
            if restarts.is_due(self.backtrack(outcome, &mut decisions)?) {
                self.take_back(&mut decisions);
            }
        }
        self.take_back(&mut decisions);
        Ok(())
    }

    /// Fixes a link, and notes it with the mark that takes it back.
    fn decide(&mut self, link: Link, decisions: &mut Vec<(Link, usize)>) -> Result<(), Stop> {
        decisions.push((link, self.graph.mark()));
        self.graph.fix(link).and_then(|()| self.mend())
    }

    /// While there is a conflict, reverses the latest decision. Returns how many it reversed.
    fn backtrack(
        &mut self,
        mut outcome: Result<(), Stop>,
        decisions: &mut Vec<(Link, usize)>,
    ) -> Result<usize, Stop> {
        let before = decisions.len();
        while let Err(Stop::Conflict) = outcome {
            let (link, mark) = decisions.pop().ok_or(Stop::Conflict)?;
            outcome = self.retract(link, mark);
        }
        outcome.map(|()| before - decisions.len())
    }

    fn take_back(&mut self, decisions: &mut Vec<(Link, usize)>) {
        if let Some((_, mark)) = decisions.drain(..).next() {
            self.graph.undo(mark);
        }
    }

    /// Steps 3 to 5. Returns the link to branch on, or `None` if the cover is one loop.
    fn explore(&mut self, patience: usize) -> Result<Option<Link>, Stop> {
        let (mut fewest, mut stalled) = (usize::MAX, 0);
        loop {
            self.meter.spend(self.graph.len())?;
            let exits = loops::join(&mut self.graph, self.mender.scratch(), stalled > 1)?;
            if exits.is_empty() {
                return Ok(None);
            }
            (fewest, stalled) =
                if exits.len() < fewest { (exits.len(), 0) } else { (fewest, stalled + 1) };
            if stalled < patience {
                exits.into_iter().try_for_each(|exit| self.pry(exit.link))?;
            } else if filter::apply(&mut self.graph)? {
                self.mend()?;
            } else {
                return Ok(exits.iter().min_by_key(|exit| exit.choices).map(|exit| exit.link));
            }
        }
    }

    /// Brings a link into the cover, or proves that it cannot be in the tour.
    fn pry(&mut self, link: Link) -> Result<(), Stop> {
        if !self.graph.is_loose(link) {
            return Ok(());
        }
        let mark = self.graph.mark();
        match self.graph.fix(link).and_then(|()| self.mend()) {
            Err(Stop::Conflict) => self.retract(link, mark),
            outcome => {
                self.graph.undo(mark);
                outcome
            }
        }
    }

    /// Takes back the fixing of a link that led to a conflict, and rules the link out.
    fn retract(&mut self, link: Link, mark: usize) -> Result<(), Stop> {
        self.graph.undo(mark);
        self.graph.rule_out(link);
        self.mend()
    }

    fn mend(&mut self) -> Result<(), Stop> {
        self.graph.settle()?;
        self.mender.mend(&mut self.graph, self.meter)
    }
}
