//! Every tour, once.
//!
//! The search branches on links: the tours with a link, then those without. Memory holds only the
//! decisions on the way to the present tour. Without givens, a tour is found first and its links
//! are the decisions, so no branch is entered that has none. With givens, [`steps`](super::steps)
//! narrows the choices and picks the link; if that keeps failing, a [`learner`](super::learner) finds
//! the tour first.

use std::ops::ControlFlow;

use geometry::Square;
use progress::Stopped;

use super::graph::Link;
use super::learner::{Learner, Outset};
use super::steps::Steps;
use super::{Restarts, Search, Stop};
use crate::problem::Problem;

pub(crate) type Visit<'a> = &'a mut dyn FnMut(Vec<Square>) -> ControlFlow<()>;

/// The dead ends in a row after which a puzzle counts as hard.
const MOST_FAILURES: usize = 30;

/// The search of a puzzle.
struct Puzzle {
    steps: Steps,
    /// Kept until the learner is needed.
    outset: Option<Outset>,
    learner: Option<Learner>,
    /// Since the last tour.
    failures: usize,
}

/// The first tour of a listing.
pub(crate) fn first(
    list: impl FnOnce(Visit<'_>) -> Result<ControlFlow<()>, Stopped>,
) -> Result<Option<Vec<Square>>, Stopped> {
    let mut tour = None;
    let _ = list(&mut |path| {
        tour = Some(path);
        ControlFlow::Break(())
    })?;
    Ok(tour)
}

impl Search<'_, '_> {
    /// Ends with a conflict when all tours have been listed, and with `Ok` if `visit` breaks.
    pub(super) fn list(&mut self, problem: Problem<'_>, visit: Visit<'_>) -> Result<(), Stop> {
        let mut puzzle = (!problem.givens.is_empty()).then(|| self.puzzle(problem)).transpose()?;
        let mut decisions = Vec::new();
        // Once a tour has been listed, a fresh start would list it again.
        let mut restarts = Some(Restarts::new());
        loop {
            let mut outcome = match &mut puzzle {
                Some(puzzle) => self.follow_givens(puzzle, problem, &mut decisions),
                None => self.solve().and_then(|()| self.fix_the_cover(&mut decisions)),
            };
            if outcome.is_ok() {
                if numberings(self.graph.tour(problem), problem)
                    .into_iter()
                    .try_for_each(&mut *visit)
                    .is_break()
                {
                    return Ok(());
                }
                (outcome, restarts) = (Err(Stop::Conflict), None);
                puzzle.iter_mut().for_each(|puzzle| puzzle.failures = 0);
            } else if let (Some(puzzle), Some(&(link, _))) = (&mut puzzle, decisions.last()) {
                puzzle.steps.blame(link);
                puzzle.failures += 1;
                if let Some(outset) = puzzle.outset.take_if(|_| puzzle.failures > MOST_FAILURES) {
                    puzzle.learner = Learner::new(&outset);
                    if restarts.is_some() && matches!(outcome, Err(Stop::Conflict)) {
                        self.take_back(&mut decisions);
                        outcome = self.mend();
                    }
                }
            }
            let conflicts = self.backtrack(outcome, &mut decisions)?;
            if restarts.as_mut().is_some_and(|restarts| restarts.is_due(conflicts)) {
                self.take_back(&mut decisions);
            }
        }
    }

    fn fix_the_cover(&mut self, decisions: &mut Vec<(Link, usize)>) -> Result<(), Stop> {
        for id in 0..self.graph.len() as u32 {
            for mate in self.graph.mates(id) {
                if self.graph.need(id) > 0 && self.graph.is_loose([id, mate]) {
                    self.decide([id, mate], decisions)?;
                }
            }
        }
        Ok(())
    }

    fn puzzle(&mut self, problem: Problem<'_>) -> Result<Puzzle, Stop> {
        let mut steps = Steps::new(&self.graph, problem);
        self.narrow(&mut steps, problem)?;
        // The learner knows nothing of sums and images.
        let outset =
            (!problem.magic && problem.motion.is_none()).then(|| steps.outset(&self.graph));
        Ok(Puzzle { steps, outset, learner: None, failures: 0 })
    }

    /// Decides links until all are fixed.
    fn follow_givens(
        &mut self,
        Puzzle { steps, learner, failures, .. }: &mut Puzzle,
        problem: Problem<'_>,
        decisions: &mut Vec<(Link, usize)>,
    ) -> Result<(), Stop> {
        steps.forget();
        self.narrow(steps, problem)?;
        let mut advice = match learner.as_mut().filter(|_| *failures > MOST_FAILURES) {
            Some(learner) => learner.solution(&self.graph, decisions.is_empty(), self.meter)?,
            None => Vec::new(),
        };
        while let Some(best) = steps.best_link(&self.graph) {
            advice.retain(|&link| self.graph.is_loose(link));
            let near = advice.iter().find(|link| link.contains(&best[0])).or(advice.first());
            self.decide(near.copied().unwrap_or(best), decisions)?;
            self.narrow(steps, problem)?;
        }
        Ok(())
    }

    fn narrow(&mut self, steps: &mut Steps, problem: Problem<'_>) -> Result<(), Stop> {
        loop {
            self.meter.spend(self.graph.len())?;
            if !self.copy_to_images(problem)? && !steps.narrow(&mut self.graph)? {
                return Ok(());
            }
            self.mend()?;
        }
    }

    /// For a symmetric figure: decides each link as its image is decided. Returns whether there
    /// was one.
    fn copy_to_images(&mut self, problem: Problem<'_>) -> Result<bool, Stop> {
        let (Some(motion), graph) = (problem.motion, &mut self.graph) else { return Ok(false) };
        let (mark, size) = (graph.mark(), problem.shape.size());
        for from in problem.shape.squares() {
            for squares in problem.shape.reach(from).filter(|&to| to > from).map(|to| [from, to]) {
                let link = squares.map(|square| graph.id(square));
                let image = squares.map(|square| graph.id(motion.of(square, size)));
                match (graph.is_loose(link), graph.is_loose(image)) {
                    (true, false) if graph.are_mates(image) => graph.fix(link)?,
                    (true, false) => graph.rule_out(link),
                    (false, false) if graph.are_mates(link) != graph.are_mates(image) => {
                        return Err(Stop::Conflict);
                    }
                    _ => {}
                }
            }
        }
        Ok(graph.mark() > mark)
    }
}

/// The tours that one loop or path stands for.
pub(crate) fn numberings(forward: Vec<Square>, problem: Problem<'_>) -> Vec<Vec<Square>> {
    let backward = forward.iter().rev().copied().collect();
    let length = forward.len();
    let ends = [(problem.from, 0), (problem.to, length - 1)]
        .into_iter()
        .filter_map(|(square, index)| Some((square?, index)));
    let fixed: Vec<_> = problem
        .givens
        .iter()
        .map(|given| (given.square, given.step as usize - 1))
        .chain(ends)
        .collect();
    let mut tours = vec![forward, backward];
    match fixed.first() {
        None if problem.closed => tours.truncate(1),
        Some(&(square, index)) if problem.closed => {
            for tour in &mut tours {
                let now =
                    tour.iter().position(|&at| at == square).expect("a tour has every square");
                tour.rotate_left((length + now - index) % length);
            }
        }
        _ => {}
    }
    tours.retain(|tour| fixed.iter().all(|&(square, index)| tour[index] == square));
    tours
}
