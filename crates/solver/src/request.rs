//! A shorter way to ask: the question is built and solved in one chain of calls.

use std::ops::ControlFlow;

use geometry::{Given, Question, Shape, Square};

use crate::{Error, Tour, Watch};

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

    /// The same, under a watcher that can stop it. See [`solve`](crate::solve).
    pub fn solve_watched(&self, watch: Watch<'_>) -> Result<Tour, Error> {
        crate::solve(&self.question()?, self.seed, watch)?.or_error()
    }

    /// See [`has_tour`](crate::has_tour).
    pub fn has_tour(&self, watch: Watch<'_>) -> Result<bool, Error> {
        crate::has_tour(&self.question()?, watch)
    }

    /// See [`list`](crate::list). If there is no tour, the error says why.
    pub fn for_each(
        &self,
        watch: Watch<'_>,
        visit: &mut dyn FnMut(&Tour) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        crate::list(&self.question()?, self.seed, watch, visit)?.or_error()
    }

    /// What is asked, if every square that is named is open.
    pub fn question(&self) -> Result<Question, Error> {
        let question = Question::new(self.shape.clone()).closed(self.closed);
        Ok(question.from(self.from)?.to(self.to)?.with_givens(self.givens.iter().copied())?)
    }
}
