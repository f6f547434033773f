//! The longest walk or loop, where there may be no tour.
//!
//! [`bound`] says how long one can be at most. Three methods then take turns, until that is met or the
//! last of them has tried everything:
//!
//! - [`omission`] leaves out the nodes that matching finds no room for, and tours the rest;
//! - [`rotations`] lengthens the best walk by end-reversals;
//! - [`backtracking`] is a complete search, for small boards.

pub(crate) mod backtracking;
mod blocks;
mod bound;
mod omission;
mod rotations;

use std::collections::HashSet;
use std::io;

use fastrand::Rng;
use geometry::{Attempt, Cell, Naming, Question, Shape, Square, Walk};
use graph::{Graph, Node};
use progress::{Meter, Stopped, Watch};

use crate::problem::Problem;
use crate::{Error, answer};

/// The steps of each method's first turn, and more for each square. Each later turn is half as long again.
const FIRST_TURN: u64 = 50_000;
const FIRST_TURN_PER_SQUARE: u64 = 300;

/// The longest walk or loop that was found. Read it through [`Walk`]. A loop counts as closed, though it
/// may leave squares out.
#[derive(Debug)]
pub struct Longest {
    walk: Attempt,
    is_loop: bool,
    /// Its length, with the move that closes a loop.
    pub moves: u64,
    /// It is proved that none has more moves than this, which may be `moves` itself.
    pub most_moves: u64,
}

impl Longest {
    /// This walk, with the one that it goes on from. For a loop it ends where that began.
    fn after(self, begun: &[Square], question: &Question) -> Result<Self, Error> {
        let onward = self
            .walk
            .squares()
            .skip(1)
            .filter(|&square| square != begun[0]);
        let path: Vec<_> = begun.iter().copied().chain(onward).collect();
        let walk = Attempt::from_path(question.shape().clone(), path)?;
        let [moves, most_moves] =
            [self.moves, self.most_moves].map(|moves| moves + begun.len() as u64 - 1);
        Ok(Self {
            walk,
            is_loop: question.is_closed(),
            moves,
            most_moves,
        })
    }
}

impl Walk for Longest {
    fn shape(&self) -> &Shape {
        self.walk.shape()
    }

    fn last_step(&self) -> u64 {
        self.walk.last_step()
    }

    fn is_closed(&self) -> bool {
        self.is_loop || self.walk.is_closed()
    }

    fn squares(&self) -> Box<dyn Iterator<Item = Square> + '_> {
        self.walk.squares()
    }

    fn rows(&self, visit: &mut dyn FnMut(&[Cell]) -> io::Result<()>) -> io::Result<()> {
        self.walk.rows(visit)
    }
}

/// Looks for the longest walk, or loop, with the question's ends, until that is proved or the watcher
/// stops it. `None` if it is proved that there is none at all. It gives up only if it has none by then.
pub fn longest(
    question: &Question,
    seed: Option<u64>,
    watch: Watch<'_>,
) -> Result<Option<Longest>, Error> {
    if let Some((begun, rest)) = after_first_moves(question)? {
        let found = longest(&rest, seed, watch)?
            .map(|found| found.after(&begun, question))
            .transpose()?;
        // There and back is no loop.
        return match found {
            Some(short) if short.is_loop && short.most_moves < 3 => Ok(None),
            Some(short) if short.is_loop && short.moves < 3 => Err(Error::GaveUp),
            found => Ok(found),
        };
    }
    let problem = Problem::new(question, seed)?;
    let meter = &mut Meter::new(watch);
    check(question)?;
    // A tour of a large rectangle is found much sooner than any bound.
    if problem.suits_blocks()
        && let Some(Some(tour)) = meter.within(
            FIRST_TURN + FIRST_TURN_PER_SQUARE * problem.shape.len(),
            |meter| answer::find(problem, meter),
        )?
    {
        let walk = Attempt::from_path(question.shape().clone(), tour.squares().collect())?;
        let moves = problem.shape.len() - u64::from(!problem.closed);
        return Ok(Some(Longest {
            walk,
            is_loop: problem.closed,
            moves,
            most_moves: moves,
        }));
    }
    let graph = Graph::listed(question.shape(), meter)?;
    let mut best = Best::new(question, &graph);
    let ended = best.improve(problem, meter);
    best.finish(question, ended)
}

/// If the givens are a walk's first moves: that walk, and the question of how it goes on.
fn after_first_moves(question: &Question) -> Result<Option<(Vec<Square>, Question)>, Error> {
    let shape = question.shape();
    let givens = question.givens();
    let begun: Vec<_> = givens.iter().map(|given| given.square).collect();
    let is_begun = question.is_puzzle()
        && (1..).zip(givens).all(|(step, given)| given.step == step)
        && HashSet::<_>::from_iter(&begun).len() == begun.len();
    if !is_begun
        || question.is_magic()
        || !question.required().is_empty()
        || question.symmetry().is_some()
    {
        return Ok(None);
    }
    if let Some(pair) = begun.windows(2).find(|pair| !shape.joins(pair[0], pair[1])) {
        let [from, to] = [pair[0], pair[1]].map(|square| shape.name(square, Naming::Full));
        return Err(geometry::Error::NoSuchMove(from, to).into());
    }
    let rest = Question::after(&begun, shape, question.is_closed())?;
    Ok(Some((begun, rest)))
}

/// Refuses a question that asks for more than ends, or whose board cannot be held.
pub(crate) fn check(question: &Question) -> Result<(), Error> {
    if !question.is_about_ends() {
        return Err(Error::NeedsATour);
    }
    question.shape().size().holdable()?;
    Ok(())
}

/// What is asked, and the best so far. If only the last square is named, the walk is sought backwards.
pub(crate) struct Best<'g> {
    pub graph: &'g Graph,
    pub from: Option<Node>,
    pub to: Option<Node>,
    pub closed: bool,
    pub path: Vec<Node>,
    /// No walk has more nodes.
    pub bound: usize,
}

impl<'g> Best<'g> {
    pub(crate) fn new(question: &Question, graph: &'g Graph) -> Self {
        let mut ends = question
            .first()
            .into_iter()
            .chain(question.last())
            .map(|end| graph.node(end));
        let from = ends.next();
        let to = ends.next();
        let closed = question.is_closed();
        let cannot_close = closed
            && from
                .zip(to)
                .is_some_and(|(from, to)| !graph.joins(from, to));
        let (path, bound) = match from {
            _ if cannot_close => (Vec::new(), 0),
            Some(only) if from == to => (vec![only], 1),
            _ => (Vec::new(), graph.node_count()),
        };
        Self {
            graph,
            from,
            to,
            closed,
            path,
            bound,
        }
    }

    /// Whether a path from the right start is longer than the best, and ends as it should.
    pub(crate) fn is_beaten_by(&self, path: &[Node]) -> bool {
        let (Some(&first), Some(&last)) = (path.first(), path.last()) else {
            return false;
        };
        path.len() > self.path.len()
            && self.to.is_none_or(|to| to == last)
            && (!self.closed || path.len() > 2 && self.graph.joins(first, last))
    }

    pub(crate) fn is_proved(&self) -> bool {
        self.path.len() >= self.bound
    }

    fn improve(&mut self, problem: Problem<'_>, meter: &mut Meter<'_>) -> Result<(), Stopped> {
        let mut steps = FIRST_TURN + FIRST_TURN_PER_SQUARE * problem.shape.len();
        let mut random = Rng::with_seed(problem.seed.unwrap_or(0));
        let blocks = bound::tighten(self, meter)?;
        let mut may_have_tour = true;
        for round in 0.. {
            if may_have_tour && self.bound == self.graph.node_count() {
                let turned = Problem {
                    from: problem.ends().next(),
                    to: problem.ends().nth(1),
                    ..problem
                };
                match meter.within(steps, |meter| answer::find(turned, meter))? {
                    Some(Some(tour)) => {
                        self.path = tour
                            .squares()
                            .map(|square| self.graph.node(square))
                            .collect()
                    }
                    Some(None) => {
                        (may_have_tour, self.bound) = (
                            false,
                            bound::with_parity(self, self.bound.saturating_sub(1)),
                        )
                    }
                    None => {}
                }
            }
            let promising: Vec<_> = blocks
                .iter()
                .filter(|block| !self.closed || block.len() > self.path.len())
                .collect();
            let mut start = Vec::new();
            if !self.is_proved() && !promising.is_empty() {
                let block = promising[round % promising.len()];
                let extra = round / promising.len();
                start = omission::walk(self, block, extra, steps, &mut random, meter)?;
            }
            rotations::lengthen(self, start, steps, &mut random, meter)?;
            if self.is_proved()
                || meter
                    .within(steps, |meter| {
                        backtracking::search(self, &|_, _| true, meter)
                    })?
                    .is_some()
            {
                break;
            }
            steps += steps / 2;
        }
        Ok(())
    }

    /// The answer, once the search has `ended` by itself or been stopped.
    pub(crate) fn finish(
        self,
        question: &Question,
        ended: Result<(), Stopped>,
    ) -> Result<Option<Longest>, Error> {
        if self.path.is_empty() {
            return Ok(ended.map(|()| None)?);
        }
        let mut path = self.graph.squares(&self.path);
        if question.first().is_none() && question.last().is_some() {
            path.reverse();
        }
        let moves = |nodes: usize| nodes as u64 - u64::from(!self.closed);
        let (moves, most_moves) = (
            moves(path.len()),
            moves(if ended.is_ok() {
                path.len()
            } else {
                self.bound
            }),
        );
        let walk = Attempt::from_path(question.shape().clone(), path)?;
        Ok(Some(Longest {
            walk,
            is_loop: self.closed,
            moves,
            most_moves,
        }))
    }
}
