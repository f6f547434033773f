//! A board: a rectangle or a box, perhaps with holes, or else a graph.

use crate::moves::Moves;
use crate::{Error, Piece, Size, Square, Vertices, Wrap};

/// The squares that a tour must visit, and the moves between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    pub(crate) size: Size,
    /// In reading order. Empty if there is no hole, so that a plain rectangle costs no memory.
    holes: Vec<bool>,
    light: u64,
    dark: u64,
    pub(crate) moves: Moves,
}

impl From<Size> for Shape {
    fn from(size: Size) -> Self {
        let (light, dark) = (size.area().div_ceil(2), size.area() / 2);
        Self {
            size,
            holes: Vec::new(),
            light,
            dark,
            moves: Moves::new(Piece::KNIGHT, Wrap::None, size),
        }
    }
}

impl Shape {
    /// The rectangle without the squares for which `is_hole` is true. It is asked in reading order.
    pub fn with_holes(size: Size, mut is_hole: impl FnMut(Square) -> bool) -> Result<Self, Error> {
        let mut shape = Self::from(size.holdable()?);
        let mut holes = Vec::with_capacity(size.area() as usize);
        for square in size.squares() {
            let is_hole = is_hole(square);
            *(if square.is_light() {
                &mut shape.light
            } else {
                &mut shape.dark
            }) -= u64::from(is_hole);
            holes.push(is_hole);
        }
        if shape.len() < size.area() {
            shape.holes = holes;
        }
        Ok(shape)
    }

    /// The graph of these vertices, of which there must be one.
    pub fn of_graph(mut vertices: Vertices) -> Result<Self, Error> {
        let size = vertices.finish()?;
        Ok(Self {
            moves: Moves::along_edges(vertices),
            ..size.into()
        })
    }

    /// The rectangle around the board.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether the board has no holes.
    pub fn is_rectangle(&self) -> bool {
        self.holes.is_empty()
    }

    /// The number of open squares.
    pub fn len(&self) -> u64 {
        self.light + self.dark
    }

    /// The number of pairs of squares that are a move apart: for a graph, its edges.
    pub fn edge_count(&self) -> u64 {
        self.squares()
            .map(|square| self.reach(square).count() as u64)
            .sum::<u64>()
            / 2
    }

    /// Whether the board is all holes.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The number of open squares that have the colour of the top left corner, and of the others.
    pub fn light_and_dark(&self) -> (u64, u64) {
        (self.light, self.dark)
    }

    /// Whether the square is on the board and no hole.
    #[inline]
    pub fn is_open(&self, square: Square) -> bool {
        self.size.contains(square) && !self.is_hole_at(self.size.index(square))
    }

    /// Whether the square at this place in reading order is a hole.
    #[inline]
    pub fn is_hole_at(&self, index: usize) -> bool {
        self.holes.get(index) == Some(&true)
    }

    /// The square if it is open, or else why the piece cannot stand there.
    pub fn check(&self, square: Square) -> Result<Square, Error> {
        self.size.check(square)?;
        if self.is_open(square) {
            Ok(square)
        } else {
            Err(Error::Hole(self.size.describe(square)))
        }
    }

    /// The open squares, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone {
        self.size.squares().filter(|&square| self.is_open(square))
    }
}
