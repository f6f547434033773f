//! What is asked of a tour. Solving, counting and checking all take this one value.

use crate::{Error, Piece, Shape, Square, Symmetry, Wrap};

/// The piece stands on this square at this step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Given {
    /// Counted from 1.
    pub step: u64,
    /// An open square.
    pub square: Square,
}

/// A board, and the conditions on its tours.
///
/// The ends are givens like any other: those of the first and the last step. Every given is on an
/// open square. Givens that contradict each other make a fair question, whose answer is no.
///
/// ```
/// use geometry::{Given, Question, Size, Square};
///
/// let square = Square::new(2, 1);
/// let question = Question::new(Size::CHESS).to(square)?;
/// assert_eq!(question.givens(), [Given { step: 64, square }]);
/// assert!(question.from(Square::new(8, 0)).is_err());
/// # Ok::<(), geometry::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Question {
    shape: Shape,
    /// By rising step, each once.
    givens: Vec<Given>,
    /// By rising number, which here says only in which order they are passed.
    waypoints: Vec<Given>,
    /// Sorted, each from its lower square.
    required: Vec<[Square; 2]>,
    closed: bool,
    symmetry: Option<Symmetry>,
    magic: bool,
    distinct: bool,
}

impl Question {
    /// Any tour of a board, which is a [`Size`](crate::Size) or a [`Shape`].
    pub fn new(board: impl Into<Shape>) -> Self {
        Self {
            shape: board.into(),
            givens: Vec::new(),
            waypoints: Vec::new(),
            required: Vec::new(),
            closed: false,
            symmetry: None,
            magic: false,
            distinct: false,
        }
    }

    /// What is left to do on a board after a walk: a tour of the other squares from the walk's last
    /// one, and with `closed` back to its first.
    pub fn after(walk: &[Square], board: &Shape, closed: bool) -> Result<Self, Error> {
        let size = board.size().holdable()?;
        let left_behind = &walk[..walk.len().saturating_sub(1)];
        let home = left_behind.first().copied().filter(|_| closed);

        let mut is_gone = vec![false; size.area() as usize];
        for &square in left_behind {
            is_gone[size.index(square)] = Some(square) != home;
        }
        let is_hole = |square| !board.is_open(square) || is_gone[size.index(square)];
        Self::new(board.clone().with_other_holes(is_hole)?)
            .closed(closed && home.is_none())
            .from(walk.last().copied())?
            .to(home)
    }

    /// Adds givens.
    pub fn with_givens(mut self, givens: impl IntoIterator<Item = Given>) -> Result<Self, Error> {
        for given in givens {
            self.shape.check(given.square)?;
            self.givens.push(given);
        }
        self.givens.sort_unstable();
        self.givens.dedup();
        Ok(self)
    }

    /// Turns the givens into *waypoints*, which a tour must pass in the order of their numbers, at any
    /// steps. The lowest is then given as the first square, and the highest as the last.
    pub fn ordered(mut self) -> Self {
        if self.is_ordered() {
            return self;
        }
        self.waypoints = std::mem::take(&mut self.givens);
        let mut squares = self.waypoints.iter().map(|waypoint| waypoint.square);
        let first = squares.next();
        let last = squares.next_back();
        self.from(first)
            .and_then(|question| question.to(last))
            .expect("a given is on an open square")
    }

    pub(crate) fn without_givens(&self) -> Self {
        Self {
            givens: Vec::new(),
            ..self.clone()
        }
    }

    /// Adds the given of the first step.
    pub fn from(self, square: impl Into<Option<Square>>) -> Result<Self, Error> {
        self.with_givens(square.into().map(|square| Given { step: 1, square }))
    }

    /// Adds the given of the last step.
    pub fn to(self, square: impl Into<Option<Square>>) -> Result<Self, Error> {
        let step = self.shape.len();
        self.with_givens(square.into().map(|square| Given { step, square }))
    }

    /// Adds moves that the tour must make, in either direction. The move from the last square to the
    /// first counts only if a closed tour is asked for.
    pub fn requiring(
        mut self,
        moves: impl IntoIterator<Item = [Square; 2]>,
    ) -> Result<Self, Error> {
        for ends in moves {
            self.required.push(self.shape.check_move(ends)?);
        }
        self.required.sort_unstable();
        self.required.dedup();
        Ok(self)
    }

    /// Adds walls to the board. See [`Shape::forbidding`].
    pub fn forbidding(self, moves: impl IntoIterator<Item = [Square; 2]>) -> Result<Self, Error> {
        Ok(Self {
            shape: self.shape.forbidding(moves)?,
            ..self
        })
    }

    /// Whether the last square must be a move from the first.
    pub fn closed(self, closed: bool) -> Self {
        Self { closed, ..self }
    }

    /// The symmetry that the figure must have. That includes the closing move only if it is asked for.
    pub fn symmetric(self, symmetry: impl Into<Option<Symmetry>>) -> Self {
        Self {
            symmetry: symmetry.into(),
            ..self
        }
    }

    /// Whether the rows must share one sum and the columns one, when the squares are numbered from 1.
    pub fn magic(self, magic: bool) -> Self {
        Self { magic, ..self }
    }

    /// Whether tours are one, in a count or a list, if they are reverses of each other or if one of the
    /// question's [motions](Self::motions) takes one to the other.
    pub fn distinct(self, distinct: bool) -> Self {
        Self { distinct, ..self }
    }

    /// This question, with the moves of a piece on a surface.
    pub fn with_moves(self, piece: Piece, wrap: Wrap) -> Self {
        Self {
            shape: self.shape.with_moves(piece, wrap),
            ..self
        }
    }

    /// The board.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// All that is fixed, by rising step.
    pub fn givens(&self) -> &[Given] {
        &self.givens
    }

    /// The [waypoints](Self::ordered), in their order.
    pub fn waypoints(&self) -> &[Given] {
        &self.waypoints
    }

    /// Whether it has waypoints.
    pub fn is_ordered(&self) -> bool {
        !self.waypoints.is_empty()
    }

    /// The numbers that are written on the board: its waypoints, or else its givens.
    pub fn numbers(&self) -> &[Given] {
        if self.is_ordered() {
            &self.waypoints
        } else {
            &self.givens
        }
    }

    /// Whether the waypoints say more than the ends do. That takes two between the ends.
    pub fn has_order(&self) -> bool {
        self.waypoints.len() > 3
    }

    /// The moves that the tour must make, each from its lower square.
    pub fn required(&self) -> &[[Square; 2]] {
        &self.required
    }

    /// Whether the tour must make the move between two squares.
    pub fn requires(&self, a: Square, b: Square) -> bool {
        self.required.binary_search(&[a.min(b), a.max(b)]).is_ok()
    }

    /// Whether a closed tour is asked for.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// The symmetry that is asked for.
    pub fn symmetry(&self) -> Option<Symmetry> {
        self.symmetry
    }

    /// Whether magic sums are asked for.
    pub fn is_magic(&self) -> bool {
        self.magic
    }

    /// Whether only distinct tours are asked for.
    pub fn is_distinct(&self) -> bool {
        self.distinct
    }

    /// The first square, if it is given.
    pub fn first(&self) -> Option<Square> {
        self.square_at(1)
    }

    /// The last square, if it is given and the board has more than one.
    pub fn last(&self) -> Option<Square> {
        self.square_at(self.shape.len())
            .filter(|_| self.shape.len() > 1)
    }

    /// The first square and the last, as far as they are given.
    pub fn ends(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        self.first().into_iter().chain(self.last())
    }

    /// Whether the givens say more than [`first`](Self::first) and [`last`](Self::last) do.
    pub fn is_puzzle(&self) -> bool {
        self.givens.len() > self.ends().count()
    }

    /// Whether it asks only where a tour ends, that it closes, and that it makes some moves. Such a
    /// question needs neither the squares' numbers nor the tour's figure.
    pub fn is_about_moves(&self) -> bool {
        !self.is_puzzle() && !self.has_order() && self.symmetry.is_none() && !self.magic
    }

    fn square_at(&self, step: u64) -> Option<Square> {
        self.givens
            .iter()
            .find(|given| given.step == step)
            .map(|given| given.square)
    }
}
