//! A board with its holes and its walls.

use crate::{Board, BoxBoard, Error, FlatBoard, Naming, Piece, Size, Square, Vertices, Wrap};

/// The squares that a tour must visit, and the moves between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    board: Board,
    size: Size,
    /// In reading order. Empty if there is no hole, so that a plain rectangle costs no memory.
    holes: Vec<bool>,
    light_squares: u64,
    dark_squares: u64,
    /// The forbidden moves, sorted, each from its lower square.
    walls: Vec<[Square; 2]>,
    /// Kept because every move of a tour asks it. See [`has_plain_moves`](Self::has_plain_moves).
    has_plain_moves: bool,
}

/// The knight's board, or box, without holes.
impl From<Size> for Shape {
    fn from(size: Size) -> Self {
        let board = match size.layers() {
            Some(_) => Board::Box(BoxBoard::new(size, Piece::KNIGHT)),
            None => Board::Flat(FlatBoard::new(size, Piece::KNIGHT, Wrap::None)),
        };
        Self {
            has_plain_moves: matches!(board, Board::Flat(_)),
            board,
            size,
            holes: Vec::new(),
            light_squares: size.area().div_ceil(2),
            dark_squares: size.area() / 2,
            walls: Vec::new(),
        }
    }
}

impl Shape {
    /// The rectangle without the squares for which `is_hole` is true. It is asked in reading order.
    pub fn with_holes(size: Size, is_hole: impl FnMut(Square) -> bool) -> Result<Self, Error> {
        Self::from(size).with_other_holes(is_hole)
    }

    /// This board with the same moves, but with just these holes.
    pub(crate) fn with_other_holes(
        mut self,
        mut is_hole: impl FnMut(Square) -> bool,
    ) -> Result<Self, Error> {
        let size = self.size.holdable()?;
        let mut holes = Vec::with_capacity(size.area() as usize);
        let (mut light, mut dark) = (0, 0);
        for row in 0..size.rows() {
            for col in 0..size.cols() {
                let square = Square::new(row, col);
                let is_open = !is_hole(square);
                light += u64::from(is_open && square.is_light());
                dark += u64::from(is_open && !square.is_light());
                holes.push(!is_open);
            }
        }
        self.holes = if light + dark < size.area() {
            holes
        } else {
            Vec::new()
        };
        self.light_squares = light;
        self.dark_squares = dark;
        Ok(self)
    }

    /// The graph of these vertices, of which there must be at least one.
    pub fn of_graph(mut vertices: Vertices) -> Result<Self, Error> {
        let size = vertices.finish()?;
        Ok(Self {
            board: Board::Graph(vertices.into()),
            has_plain_moves: false,
            ..size.into()
        })
    }

    /// This board, with the moves of a piece on a surface. A box has no surface, and a graph no piece.
    ///
    /// ```
    /// use geometry::{Shape, Size, Square, Wrap};
    ///
    /// let board = Shape::from(Size::CHESS).with_moves("king".parse()?, Wrap::Cylinder);
    /// assert_eq!(board.reach(Square::new(0, 0)).count(), 5);
    /// # Ok::<(), geometry::Error>(())
    /// ```
    #[must_use]
    pub fn with_moves(mut self, piece: Piece, wrap: Wrap) -> Self {
        match &mut self.board {
            Board::Flat(board) => {
                self.has_plain_moves =
                    piece == Piece::KNIGHT && wrap == Wrap::None && self.walls.is_empty();
                *board = FlatBoard::new(self.size, piece, wrap);
            }
            Board::Box(board) => *board = BoxBoard::new(self.size, piece),
            Board::Graph(_) => {}
        }
        self
    }

    /// This board with *walls*: moves that may not be made, in either direction.
    pub fn forbidding(
        mut self,
        moves: impl IntoIterator<Item = [Square; 2]>,
    ) -> Result<Self, Error> {
        for ends in moves {
            self.walls.push(self.check_move(ends)?);
        }
        self.walls.sort_unstable();
        self.walls.dedup();
        self.has_plain_moves &= self.walls.is_empty();
        Ok(self)
    }

    /// Whether it is a flat board, a box or a graph.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The flat board, if it is one. Only there has a tour a figure, and rows to sum.
    #[inline]
    pub fn flat(&self) -> Option<&FlatBoard> {
        match &self.board {
            Board::Flat(board) => Some(board),
            Board::Box(_) | Board::Graph(_) => None,
        }
    }

    /// The graph's vertices, if it is one.
    #[inline]
    pub fn vertices(&self) -> Option<&Vertices> {
        match &self.board {
            Board::Graph(vertices) => Some(vertices),
            Board::Flat(_) | Board::Box(_) => None,
        }
    }

    /// The piece that tours it. A graph is left with the default, the knight.
    pub fn piece(&self) -> &Piece {
        match &self.board {
            Board::Flat(board) => board.piece(),
            Board::Box(board) => board.piece(),
            Board::Graph(_) => &Piece::KNIGHT,
        }
    }

    /// Which of its edges meet.
    pub fn wrap(&self) -> Wrap {
        self.flat().map_or(Wrap::None, FlatBoard::wrap)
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
        self.light_squares + self.dark_squares
    }

    /// Whether the board is all holes.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The number of open squares that have the colour of the top left corner, and of the others.
    pub fn light_and_dark(&self) -> (u64, u64) {
        (self.light_squares, self.dark_squares)
    }

    /// Whether the square is on the board and no hole.
    #[inline]
    pub fn is_open(&self, square: Square) -> bool {
        self.size.contains(square) && !self.is_hole_at(self.size.index(square))
    }

    /// Whether the square with this index in reading order is a hole.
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

    /// The forbidden moves, each from its lower square.
    pub fn walls(&self) -> &[[Square; 2]] {
        &self.walls
    }

    /// Whether the move between two squares is forbidden.
    #[inline]
    pub fn forbids(&self, a: Square, b: Square) -> bool {
        self.walls.binary_search(&[a.min(b), a.max(b)]).is_ok()
    }

    /// Whether it is a knight on a flat board without walls, whose edges do not meet.
    #[inline]
    pub fn has_plain_moves(&self) -> bool {
        self.has_plain_moves
    }

    /// The open squares a move from `from`, each once. The knight's come by rising move number.
    #[inline]
    pub fn reach(&self, from: Square) -> impl Iterator<Item = Square> + Clone {
        (0..self.board.move_count(from))
            .filter_map(move |number| self.board.landing(from, number))
            .filter(move |&to| self.is_open(to) && !self.forbids(from, to))
    }

    /// Whether two squares are a move apart, and that move is not forbidden. Either may be a hole.
    #[inline]
    pub fn joins(&self, from: Square, to: Square) -> bool {
        if self.has_plain_moves {
            return from.reaches(to);
        }
        self.board.is_move(from, to) && !self.forbids(from, to)
    }

    /// The move from its lower square, if the piece could make it but for any wall.
    pub(crate) fn check_move(&self, [a, b]: [Square; 2]) -> Result<[Square; 2], Error> {
        if self.board.is_move(self.check(a)?, self.check(b)?) {
            return Ok([a.min(b), a.max(b)]);
        }
        Err(Error::NoSuchMove(
            self.name(a, Naming::Full),
            self.name(b, Naming::Full),
        ))
    }

    /// The number of pairs of squares that are a move apart: for a graph, its edges.
    pub fn edge_count(&self) -> u64 {
        let move_ends: u64 = self
            .squares()
            .map(|square| self.reach(square).count() as u64)
            .sum();
        move_ends / 2
    }

    /// On a flat board: the rows down and columns to the right of a move. See [`FlatBoard::step`].
    pub fn step(&self, from: Square, to: Square) -> Option<(i32, i32)> {
        self.flat()?.step(from, to)
    }

    /// Whether every move changes the colour that the squares have on a chessboard. A twisted board,
    /// a box or a graph may have two colours, but not those.
    pub fn alternates_colours(&self) -> bool {
        self.flat().is_some_and(FlatBoard::alternates_colours)
    }

    /// For a knight on a flat board: the number of its move between two squares, if there is one.
    #[inline]
    pub fn move_number(&self, from: Square, to: Square) -> Option<u8> {
        if self.has_plain_moves {
            return from.move_to(to);
        }
        self.flat()?.move_number(from, to)
    }

    /// Whether it is a knight on a flat board, whose moves are numbered as [`MOVES`](crate::MOVES) are.
    pub fn has_numbered_moves(&self) -> bool {
        self.flat()
            .is_some_and(|board| *board.piece() == Piece::KNIGHT)
    }
}
