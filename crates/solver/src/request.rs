//! What a caller asks for, and the way from there to a tour or a reason.

use geometry::{Shape, Square, Walk};

use crate::blocks::Tour;
use crate::budget::{Budget, GaveUp, Watch};
use crate::problem::Problem;
use crate::{reasons, search};

/// A board, and the conditions on its tour.
#[derive(Clone, Debug)]
#[must_use]
pub struct Request {
    shape: Shape,
    from: Option<Square>,
    to: Option<Square>,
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
    /// An end is not an open square, or both are given on a board too large to hold.
    #[error(transparent)]
    Invalid(#[from] geometry::Error),
}

impl From<GaveUp> for Error {
    fn from(_: GaveUp) -> Self {
        Self::GaveUp
    }
}

impl Request {
    /// Any tour of a board, which is a [`Size`](geometry::Size) or a [`Shape`].
    pub fn new(board: impl Into<Shape>) -> Self {
        Self { shape: board.into(), from: None, to: None, closed: false, seed: None }
    }

    /// The first square. Without one, the tour starts at the top left if one can.
    pub fn from(self, square: impl Into<Option<Square>>) -> Self {
        Self { from: square.into(), ..self }
    }

    /// The last square.
    pub fn to(self, square: impl Into<Option<Square>>) -> Self {
        Self { to: square.into(), ..self }
    }

    /// Whether the last square must be a move from the first.
    pub fn closed(self, closed: bool) -> Self {
        Self { closed, ..self }
    }

    /// Another tour for each seed, where the board has many. Equal requests give equal tours.
    pub fn seed(self, seed: impl Into<Option<u64>>) -> Self {
        Self { seed: seed.into(), ..self }
    }

    /// Finds a tour, or proves that there is none, however long that takes.
    pub fn solve(&self) -> Result<Tour, Error> {
        self.solve_within(&mut Budget::new(None))
    }

    /// The same, under a watcher that can stop it. A rectangle with at most one end given needs only
    /// searches of a bounded size, which are never stopped.
    pub fn solve_watched(&self, watch: Watch<'_>) -> Result<Tour, Error> {
        let is_bounded = self.shape.is_rectangle() && (self.to.is_none() || self.closed);
        self.solve_within(&mut Budget::new((!is_bounded).then_some(watch)))
    }

    /// Whether there is a tour, without the work of explaining a "no".
    pub fn has_tour(&self, watch: Watch<'_>) -> Result<bool, Error> {
        Ok(find(self.problem()?, &mut Budget::new(Some(watch)))?.is_some())
    }

    fn problem(&self) -> Result<Problem<'_>, geometry::Error> {
        let Self { ref shape, from, to, closed, seed } = *self;
        let problem = Problem { shape, from, to, closed, required: &[], seed };
        for end in problem.ends() {
            shape.check(end)?;
        }
        if problem.ends().count() == 2 {
            shape.size().holdable()?;
        }
        Ok(problem)
    }

    fn solve_within(&self, budget: &mut Budget<'_>) -> Result<Tour, Error> {
        let problem = self.problem()?;
        let (size, squares) = (self.shape.size(), self.shape.len());
        let corner = Square::new(0, 0);
        // A loop can be begun anywhere, so the search itself starts it at the top left.
        let is_loop = self.closed && self.to.is_none();
        if self.from.is_none()
            && !is_loop
            && self.shape.is_open(corner)
            && (self.to.is_none() || size.holdable().is_ok())
        {
            let from_corner = Problem { from: Some(corner), ..problem };
            if let Ok(Some(tour)) = budget.briefly(squares, |budget| find(from_corner, budget)) {
                return Ok(tour);
            }
        }
        if let Some(tour) = find(problem, budget)? {
            return Ok(tour);
        }

        let mut reason = reasons::explain(problem, budget);
        if self.from.is_some() {
            let from_anywhere = Problem { from: None, ..problem };
            if let Ok(Some(tour)) = budget.briefly(squares, |budget| find(from_anywhere, budget)) {
                let start = tour.squares().next().expect("a tour has a first square");
                reason += &format!(" A start on {} would work.", size.describe(start));
            }
        }
        Err(Error::NoTour(reason))
    }
}

/// A tour, or `None` if it is proved that there is none.
fn find(problem: Problem<'_>, budget: &mut Budget<'_>) -> Result<Option<Tour>, GaveUp> {
    if reasons::at_a_glance(problem).is_some() {
        return Ok(None);
    }
    if let Some(tour) = Tour::in_blocks(problem, budget)? {
        return Ok(Some(tour));
    }
    // That the blocks do not fit proves nothing: only a search of the whole board can say no.
    problem.shape.size().holdable().map_err(|_| GaveUp)?;
    Ok(search::find(problem, budget)?.map(|path| Tour::whole(problem.shape.clone(), path)))
}
