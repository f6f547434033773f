//! What a caller asks for, and the way from there to a tour or a reason.

use std::ops::ControlFlow;

use geometry::{Grouped, Shape, Square, Walk};

use crate::blocks::Tour;
use crate::budget::{Budget, GaveUp, Watch};
use crate::problem::{Given, Problem};
use crate::{reasons, search};

/// A puzzle keeps a bit for every square and step.
const LARGEST_PUZZLE: u64 = 10_000;

/// A board, and the conditions on its tour.
#[derive(Clone, Debug)]
#[must_use]
pub struct Request {
    shape: Shape,
    from: Option<Square>,
    to: Option<Square>,
    givens: Vec<Given>,
    closed: bool,
    seed: Option<u64>,
}

/// Why there is no tour to return.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// It is proved that there is none. The text says why, and may name a start that works.
    #[error("{0}")]
    NoTour(String),
    /// The watcher stopped the search. There may be a tour or not.
    #[error("the search was stopped before it had an answer")]
    GaveUp,
    /// A named square is not open, or the board is too large to hold.
    #[error(transparent)]
    Invalid(#[from] geometry::Error),
    /// The board is too large to have givens other than its first and last steps.
    #[error("a puzzle with givens is limited to {} squares", Grouped(LARGEST_PUZZLE))]
    PuzzleTooLarge,
}

impl From<GaveUp> for Error {
    fn from(_: GaveUp) -> Self {
        Self::GaveUp
    }
}

impl Request {
    /// Any tour of a board, which is a [`Size`](geometry::Size) or a [`Shape`].
    pub fn new(board: impl Into<Shape>) -> Self {
        Self {
            shape: board.into(),
            from: None,
            to: None,
            givens: Vec::new(),
            closed: false,
            seed: None,
        }
    }

    /// The first square. Without one, the tour starts at the top left if one can.
    pub fn from(self, square: impl Into<Option<Square>>) -> Self {
        Self { from: square.into(), ..self }
    }

    /// The last square.
    pub fn to(self, square: impl Into<Option<Square>>) -> Self {
        Self { to: square.into(), ..self }
    }

    /// Adds a given: the knight stands on this square at this step, counted from 1.
    pub fn given(mut self, square: Square, step: u64) -> Self {
        self.givens.push(Given { step, square });
        self
    }

    /// Whether the last square must be a move from the first.
    pub fn closed(self, closed: bool) -> Self {
        Self { closed, ..self }
    }

    /// Another tour for each seed, where the board has many. Equal requests give equal tours.
    pub fn seed(self, seed: impl Into<Option<u64>>) -> Self {
        Self { seed: seed.into(), ..self }
    }

    /// The board.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// Whether a closed tour is asked for.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// The first and the last square, where they are fixed. `None` if the givens say more than
    /// that.
    pub fn ends(&self) -> Option<(Option<Square>, Option<Square>)> {
        let (mut from, mut to) = (self.from, self.to);
        let is_an_end = |&Given { step, square }| match step {
            1 => *from.get_or_insert(square) == square,
            _ => step == self.shape.len() && *to.get_or_insert(square) == square,
        };
        self.givens.iter().all(is_an_end).then_some((from, to))
    }

    /// Finds a tour, or proves that there is none, however long that takes.
    pub fn solve(&self) -> Result<Tour, Error> {
        self.solve_watched(&mut |_| ControlFlow::Continue(()))
    }

    /// The same, under a watcher that can stop it. A rectangle with no more than its start given
    /// needs only searches of a bounded size, which are never stopped.
    pub fn solve_watched(&self, watch: Watch<'_>) -> Result<Tour, Error> {
        let givens = self.all_givens()?;
        let problem = self.problem(&givens);
        let is_bounded =
            self.shape.is_rectangle() && givens.is_empty() && (problem.to.is_none() || self.closed);
        let budget = &mut Budget::new((!is_bounded).then_some(watch));
        let can_be_held = self.shape.size().holdable();
        if problem.ends().count() == 2 {
            can_be_held.clone()?;
        }

        // A loop can be begun anywhere, so the search itself starts it at the top left.
        let corner = Square::new(0, 0);
        let has_free_start =
            problem.from.is_none() && !(self.closed && problem.to.is_none()) && givens.is_empty();
        if has_free_start
            && self.shape.is_open(corner)
            && (problem.to.is_none() || can_be_held.is_ok())
        {
            let from_corner = Problem { from: Some(corner), ..problem };
            if let Ok(Some(tour)) =
                budget.briefly(self.shape.len(), |budget| find(from_corner, budget))
            {
                return Ok(tour);
            }
        }
        find(problem, budget)?.ok_or_else(|| no_tour(problem, budget))
    }

    /// Whether there is a tour, without the work of explaining a "no".
    pub fn has_tour(&self, watch: Watch<'_>) -> Result<bool, Error> {
        Ok(find(self.problem(&self.all_givens()?), &mut Budget::new(Some(watch)))?.is_some())
    }

    /// Hands over every tour once, until `visit` breaks. If there is none, the error says why.
    ///
    /// A tour and its reverse are two. Only for a closed tour with no square fixed is each loop
    /// one, without start or direction.
    pub fn for_each(
        &self,
        watch: Watch<'_>,
        visit: &mut dyn FnMut(&Tour) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let givens = self.all_givens()?;
        let (problem, budget) = (self.problem(&givens), &mut Budget::new(Some(watch)));
        let mut found = false;
        if reasons::at_a_glance(problem).is_none() {
            self.shape.size().holdable()?;
            search::list(problem, budget, &mut |path| {
                found = true;
                visit(&Tour::whole(self.shape.clone(), path))
            })?;
        }
        if found { Ok(()) } else { Err(no_tour(problem, budget)) }
    }

    /// Checks the named squares. For a puzzle, returns them all by rising step, the ends included.
    fn all_givens(&self) -> Result<Vec<Given>, Error> {
        let ends = [(self.from, 1), (self.to, self.shape.len())];
        let ends =
            ends.into_iter().filter_map(|(square, step)| Some(Given { step, square: square? }));
        let mut givens: Vec<Given> = ends.chain(self.givens.iter().copied()).collect();
        for given in &givens {
            self.shape.check(given.square)?;
        }
        if self.ends().is_some() {
            return Ok(Vec::new());
        }
        givens.sort_unstable();
        givens.dedup();
        if self.shape.size().area() > LARGEST_PUZZLE {
            Err(Error::PuzzleTooLarge)
        } else {
            Ok(givens)
        }
    }

    fn problem<'a>(&'a self, givens: &'a [Given]) -> Problem<'a> {
        let at = |step| givens.iter().find(|given| given.step == step).map(|given| given.square);
        let (from, to) = self.ends().unwrap_or_else(|| (at(1), at(self.shape.len())));
        Problem {
            shape: &self.shape,
            from,
            to,
            givens,
            closed: self.closed,
            required: &[],
            seed: self.seed,
        }
    }
}

/// A tour, or `None` if it is proved that there is none.
fn find(problem: Problem<'_>, budget: &mut Budget<'_>) -> Result<Option<Tour>, GaveUp> {
    if reasons::at_a_glance(problem).is_some() {
        return Ok(None);
    }
    let can_be_held = problem.shape.size().holdable().is_ok();
    if problem.givens.is_empty()
        && (can_be_held || problem.ends().count() < 2)
        && let Some(tour) = Tour::in_blocks(problem, budget)?
    {
        return Ok(Some(tour));
    }
    // That the blocks do not fit proves nothing: only a search of the whole board can say no.
    if !can_be_held {
        return Err(GaveUp);
    }
    Ok(search::find(problem, budget)?.map(|path| Tour::whole(problem.shape.clone(), path)))
}

/// The reason for a proved "no", with a start that would work.
fn no_tour(problem: Problem<'_>, budget: &mut Budget<'_>) -> Error {
    let mut reason = reasons::explain(problem, budget);
    let from_anywhere = Problem { from: None, ..problem };
    if problem.from.is_some()
        && problem.givens.is_empty()
        && let Ok(Some(tour)) =
            budget.briefly(problem.shape.len(), |budget| find(from_anywhere, budget))
        && let Some(start) = tour.squares().next()
    {
        reason += &format!(" A start on {} would work.", problem.shape.size().describe(start));
    }
    Error::NoTour(reason)
}
