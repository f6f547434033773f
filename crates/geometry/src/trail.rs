//! A walk under way, on any board or graph.

use std::sync::Arc;

use crate::{MoveOrder, Shape, Square};

/// A path that grows and shrinks at its end. It knows the *accessibility* of every square: how many
/// free squares are a move away. Warnsdorff's rule goes to the square where that is least.
///
/// ```
/// use geometry::{Size, Square, Trail};
///
/// let mut trail = Trail::new(Size::CHESS.into());
/// assert_eq!(trail.access(Square::new(1, 2)), 6);
/// trail.visit(Square::new(0, 0));
/// assert_eq!(trail.access(Square::new(1, 2)), 5);
/// ```
#[derive(Clone, Debug)]
pub struct Trail {
    shape: Arc<Shape>,
    /// The piece's moves, by their numbers.
    leaps: Arc<[(i32, i32)]>,
    path: Vec<Square>,
    /// These two are in reading order.
    is_visited: Vec<bool>,
    access: Vec<u32>,
}

impl Trail {
    /// A board on which no square is visited yet. It must be small enough to hold.
    pub fn new(shape: Shape) -> Self {
        let size = shape.size();
        Self {
            leaps: shape.piece().moves().into(),
            path: Vec::new(),
            is_visited: vec![false; size.area() as usize],
            access: size
                .squares()
                .map(|square| shape.reach(square).count() as u32)
                .collect(),
            shape: shape.into(),
        }
    }

    /// The board.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// The visited squares, in order.
    pub fn path(&self) -> &[Square] {
        &self.path
    }

    /// Whether every square is visited.
    pub fn is_full(&self) -> bool {
        self.path.len() as u64 == self.shape.len()
    }

    /// Adds a free square to the path.
    pub fn visit(&mut self, square: Square) {
        let size = self.shape.size();
        self.path.push(square);
        self.is_visited[size.index(square)] = true;
        for neighbour in self.shape.reach(square) {
            self.access[size.index(neighbour)] -= 1;
        }
    }

    /// Takes the last square off the path.
    pub fn take_back(&mut self) {
        let Some(square) = self.path.pop() else {
            return;
        };
        let size = self.shape.size();
        self.is_visited[size.index(square)] = false;
        for neighbour in self.shape.reach(square) {
            self.access[size.index(neighbour)] += 1;
        }
    }

    /// The free squares that are a move from this one.
    pub fn free_around(&self, square: Square) -> impl Iterator<Item = Square> {
        let size = self.shape.size();
        self.shape
            .reach(square)
            .filter(move |&next| !self.is_visited[size.index(next)])
    }

    /// The free squares that are a move from the end of the path, by rising move number.
    pub fn choices(&self) -> Vec<Square> {
        let Some(&end) = self.path.last() else {
            return Vec::new();
        };
        let mut choices = Vec::with_capacity(self.leaps.len());
        choices.extend(self.free_around(end));
        // A knight's come in that order by themselves.
        if !self.shape.has_plain_moves() {
            choices.sort_by_cached_key(|&to| self.move_number(to));
        }
        choices
    }

    /// How many free squares are a move from this one.
    pub fn access(&self, square: Square) -> u32 {
        self.access[self.shape.size().index(square)]
    }

    /// The number of the move from the end of the path to a square. Only the moves of a flat board
    /// have numbers.
    pub fn move_number(&self, to: Square) -> Option<usize> {
        let step = self.shape.step(*self.path.last()?, to)?;
        self.leaps.iter().position(|&leap| leap == step)
    }

    /// Where the move to a square comes in an order. An order names eight directions, so the moves
    /// of any other piece than the knight are shared out evenly among those.
    pub fn rank(&self, to: Square, order: MoveOrder) -> Option<usize> {
        let direction = self.move_number(to)? * 8 / self.leaps.len();
        order
            .numbers()
            .into_iter()
            .position(|number| usize::from(number) == direction)
    }
}
