//! A shorter way to ask: the question is built and solved in one chain of calls.

use std::ops::ControlFlow;

use geometry::{Given, Question, Shape, Square};

use progress::Watch;

use crate::answer;
use crate::blocks::Tour;
use crate::error::Error;

/// A board, and the commonest conditions on its tour. A [`Question`] has the others.
#[derive(Clone, Debug)]
#[must_use]
pub struct Request {
    shape: Shape,
    from: Option<Square>,
    givens: Vec<Given>,
    closed: bool,
}

impl Request {
    /// Any tour of a board, which is a [`Size`](geometry::Size) or a [`Shape`].
    pub fn new(board: impl Into<Shape>) -> Self {
        Self {
            shape: board.into(),
            from: None,
            givens: Vec::new(),
            closed: false,
        }
    }

    /// The first square. Without one, the tour starts at the top left if one can.
    pub fn from(self, square: impl Into<Option<Square>>) -> Self {
        Self {
            from: square.into(),
            ..self
        }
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

    /// Finds a tour, or proves that there is none, however long that takes.
    pub fn solve(&self) -> Result<Tour, Error> {
        self.solve_watched(&mut |_| ControlFlow::Continue(()))
    }

    /// Finds a tour under a watcher that can stop the search. See [`solve`](crate::solve).
    pub fn solve_watched(&self, watch: Watch<'_>) -> Result<Tour, Error> {
        answer::solve(&self.question()?, None, watch)?.or_error()
    }

    /// Hands over every tour, as [`list`](crate::list) does. If there is no tour, the error says why.
    pub fn for_each(
        &self,
        watch: Watch<'_>,
        visit: &mut dyn FnMut(&Tour) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        answer::list(&self.question()?, None, watch, visit)?.or_error()
    }

    /// What is asked, if every square that is named is open.
    fn question(&self) -> Result<Question, Error> {
        let question = Question::new(self.shape.clone()).closed(self.closed);
        Ok(question
            .from(self.from)?
            .with_givens(self.givens.iter().copied())?)
    }
}
