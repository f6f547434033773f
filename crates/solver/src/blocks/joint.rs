//! How a block hangs on its neighbour.
//!
//! The parent's tour is made to use the move `a`–`b`, the *socket*. The child is toured from `A` to
//! `B`, the *plug*. Then `a → A … B → b` takes the place of that move:
//!
//! ```text
//!  parent . . a │ . . .  child
//!         . . . │ B . .
//!         . b . │ A . .
//! ```
//!
//! A strip four squares wide is different. It has two *layers*: the outer squares of one colour
//! with the inner ones of the other. A tour crosses between them only once, so there each layer is
//! a chain of blocks of its own.

use geometry::{Size, Square};

/// How far a block reaches from its parent. It is even, so that all blocks have the same colours. Deeper
/// blocks would take longer to solve; the tests show that these have their tours at every width.
pub(super) const DEPTH: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Right,
    Down,
    Left,
    Up,
}

impl Side {
    pub(super) const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    pub(super) fn is_vertical(self) -> bool {
        matches!(self, Self::Down | Self::Up)
    }

    /// The length of this side of a block.
    pub(super) fn breadth(self, block: Size) -> u32 {
        if self.is_vertical() {
            block.cols()
        } else {
            block.rows()
        }
    }

    /// The lines of the board that lie beyond this side of a block.
    pub(super) fn lines_beyond(self, board: Size, origin: Square, block: Size) -> u32 {
        match self {
            Self::Right => board.cols() - origin.col - block.cols(),
            Self::Down => board.rows() - origin.row - block.rows(),
            Self::Left => origin.col,
            Self::Up => origin.row,
        }
    }

    /// The size of the child on this side of a block.
    pub(super) fn child_size(self, block: Size) -> Size {
        let (rows, cols) = if self.is_vertical() {
            (DEPTH, block.cols())
        } else {
            (block.rows(), DEPTH)
        };
        Size::new(rows, cols).expect("no side is longer than the board's")
    }

    /// The top left square of that child.
    pub(super) fn child_origin(self, Square { row, col }: Square, block: Size) -> Square {
        match self {
            Self::Right => Square::new(row, col + block.cols()),
            Self::Down => Square::new(row + block.rows(), col),
            Self::Left => Square::new(row, col - DEPTH),
            Self::Up => Square::new(row - DEPTH, col),
        }
    }

    /// The square so far along this side and so far beyond it, in the block's coordinates. Outside
    /// the block they wrap below zero. Each side counts from another corner, so sockets never meet.
    fn square(self, block: Size, (along, beyond): (i32, i32)) -> Square {
        let (rows, cols) = (block.rows() as i32, block.cols() as i32);
        let (row, col) = match self {
            Self::Right => (along, cols + beyond),
            Self::Down => (rows + beyond, cols - 1 - along),
            Self::Left => (rows - 1 - along, -1 - beyond),
            Self::Up => (-1 - beyond, along),
        };
        Square::new(row as u32, col as u32)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Joint {
    pub side: Side,
    /// `a`, `A`, `B` and `b`, in the order in which the knight passes them. Each is so far along the
    /// parent's side, and so far beyond it.
    points: [(i32, i32); 4],
    /// Whether the child is only one layer of a strip four squares wide.
    pub is_layer: bool,
}

impl Joint {
    /// The joints on one side of a block: one, or one per layer.
    pub(super) fn on(side: Side, block: Size) -> Vec<Self> {
        let is_layer = side.breadth(block) == 4;
        let all: &[_] = if is_layer {
            &[
                [(0, -1), (2, 0), (3, 0), (2, -2)],
                [(3, -1), (1, 0), (0, 0), (1, -2)],
            ]
        } else {
            &[[(0, -1), (2, 0), (1, 0), (2, -2)]]
        };
        all.iter()
            .map(|&points| Self {
                side,
                points,
                is_layer,
            })
            .collect()
    }

    /// This joint, passed the other way.
    pub(super) fn reversed(mut self) -> Self {
        self.points.reverse();
        self
    }

    /// `a`, `A`, `B` and `b` in the parent's coordinates.
    pub(super) fn in_parent(self, parent: Size) -> [Square; 4] {
        self.points.map(|point| self.side.square(parent, point))
    }

    /// `a`, `A`, `B` and `b` in the child's coordinates.
    pub(super) fn in_child(self, child: Size) -> [Square; 4] {
        self.points
            .map(|(along, beyond)| self.side.square(child, (along, beyond - DEPTH as i32)))
    }

    /// Whether a square of the child's rectangle belongs to the child.
    pub(super) fn covers(self, child: Size, square: Square) -> bool {
        let layer = |square: Square| {
            let line = if self.side.is_vertical() {
                square.col
            } else {
                square.row
            };
            square.is_light() == matches!(line, 1 | 2)
        };
        !self.is_layer || layer(square) == layer(self.in_child(child)[1])
    }
}
