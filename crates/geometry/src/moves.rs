//! A board's adjacency: which squares its piece joins, on its surface and around its walls.

use std::borrow::Cow;
use std::sync::Arc;

use crate::{Error, MOVES, Naming, Piece, Shape, Size, Square, Vertices, Wrap};

/// Rows down and columns to the right.
type Step = (i32, i32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Moves {
    piece: Piece,
    wrap: Wrap,
    /// On a flat board. Unless it is twisted, no two of these land alike, and none where it began.
    steps: Cow<'static, [Step]>,
    /// In a box: rows, columns and layers.
    box_steps: Vec<[i32; 3]>,
    /// In a graph, the only moves are its edges.
    vertices: Option<Arc<Vertices>>,
    /// The forbidden moves, sorted, each from its lower square.
    walls: Vec<[Square; 2]>,
    is_plain: bool,
}

impl Moves {
    pub(crate) fn new(piece: Piece, wrap: Wrap, size: Size) -> Self {
        let (steps, box_steps, vertices, walls) = Default::default();
        let mut moves = Self {
            piece,
            wrap,
            steps,
            box_steps,
            vertices,
            walls,
            is_plain: false,
        };
        if size.layers().is_some() {
            moves.box_steps = box_steps_of(&moves.piece);
            moves.wrap = Wrap::None;
        } else if moves.piece == Piece::KNIGHT && wrap == Wrap::None {
            moves.steps = Cow::Borrowed(&MOVES[..]);
            moves.is_plain = true;
        } else if wrap.is_twisted() {
            moves.steps = moves.piece.steps().into();
        } else {
            moves.steps = distinct_steps(&moves.piece, wrap, size).into();
        }
        moves
    }

    pub(crate) fn along_edges(vertices: Vertices) -> Self {
        let plain = Self::new(Piece::KNIGHT, Wrap::None, Size::CHESS);
        Self {
            steps: Cow::default(),
            vertices: Some(vertices.into()),
            is_plain: false,
            ..plain
        }
    }
}

/// The steps that fit an untwisted board, one for each place in which they land.
fn distinct_steps(piece: &Piece, wrap: Wrap, size: Size) -> Vec<Step> {
    // Around a side that does not wrap, no leap is long enough to come back.
    let [rows, cols] = wrap.rows_and_cols();
    let girth = |wraps, side| if wraps { side as i32 } else { i32::MAX };
    let (rows, cols) = (girth(rows, size.rows()), girth(cols, size.cols()));
    let mut steps = Vec::new();
    let mut landings = vec![(0, 0)];
    for (down, right) in piece.steps() {
        let step = (down % rows, right % cols);
        let landing = (down.rem_euclid(rows), right.rem_euclid(cols));
        let fits = step.0.unsigned_abs() < size.rows() && step.1.unsigned_abs() < size.cols();
        if fits && !landings.contains(&landing) {
            steps.push(step);
            landings.push(landing);
        }
    }
    steps
}

/// A leap is made in any two of the three directions.
fn box_steps_of(piece: &Piece) -> Vec<[i32; 3]> {
    let in_each_plane = |(a, b): Step| [[a, b, 0], [a, 0, b], [0, a, b]];
    let mut steps: Vec<_> = piece.steps().into_iter().flat_map(in_each_plane).collect();
    steps.sort_unstable();
    steps.dedup();
    steps
}

impl Shape {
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
        if self.vertices().is_none() {
            let walls = self.moves.walls;
            let moves = Moves::new(piece, wrap, self.size);
            self.moves = Moves {
                is_plain: moves.is_plain && walls.is_empty(),
                walls,
                ..moves
            };
        }
        self
    }

    /// This board with *walls*: moves that may not be made, in either direction.
    pub fn forbidding(
        mut self,
        moves: impl IntoIterator<Item = [Square; 2]>,
    ) -> Result<Self, Error> {
        let walls = moves
            .into_iter()
            .map(|ends| self.check_move(ends))
            .collect::<Result<Vec<_>, _>>()?;
        self.moves.is_plain &= walls.is_empty();
        self.moves.walls.extend(walls);
        self.moves.walls.sort_unstable();
        self.moves.walls.dedup();
        Ok(self)
    }

    /// The forbidden moves, each from its lower square.
    pub fn walls(&self) -> &[[Square; 2]] {
        &self.moves.walls
    }

    /// Whether the move between two squares is forbidden.
    #[inline]
    pub fn forbids(&self, a: Square, b: Square) -> bool {
        self.walls().binary_search(&[a.min(b), a.max(b)]).is_ok()
    }

    /// The move from its lower square, if the piece could make it but for any wall.
    pub(crate) fn check_move(&self, [a, b]: [Square; 2]) -> Result<[Square; 2], Error> {
        if self.is_move(self.check(a)?, self.check(b)?) {
            return Ok([a.min(b), a.max(b)]);
        }
        Err(Error::NoSuchMove(
            self.name(a, Naming::Full),
            self.name(b, Naming::Full),
        ))
    }

    /// If it is a graph, its vertices.
    #[inline]
    pub fn vertices(&self) -> Option<&Vertices> {
        self.moves.vertices.as_deref()
    }

    /// Whether it is neither a box nor a graph. Only then has a tour a figure, and rows to sum.
    pub fn is_two_dimensional(&self) -> bool {
        self.size.layers().is_none() && self.vertices().is_none()
    }

    /// The piece that tours it: a knight, unless another was named.
    pub fn piece(&self) -> &Piece {
        &self.moves.piece
    }

    /// Which of its edges meet.
    pub fn wrap(&self) -> Wrap {
        self.moves.wrap
    }

    /// Whether it is a knight on a flat board without walls.
    #[inline]
    pub fn has_plain_moves(&self) -> bool {
        self.moves.is_plain
    }

    /// The open squares a move from `from`, each once. The knight's come by rising move number.
    #[inline]
    pub fn reach(&self, from: Square) -> impl Iterator<Item = Square> + Clone {
        // Across a twisted edge, it depends on the square which steps land alike.
        let is_twisted = self.wrap().is_twisted();
        let on_surface = self.moves.steps.iter().filter_map(move |&step| {
            self.land(from, step)
                .filter(|&to| !is_twisted || self.step(from, to) == Some(step))
        });
        let in_box = self.moves.box_steps.iter().filter_map(move |step| {
            let place = self.size.in_box(from);
            self.size
                .of_box([0, 1, 2].map(|axis| place[axis].wrapping_add_signed(step[axis])))
        });
        let edges = self
            .vertices()
            .map_or(&[][..], |vertices| vertices.neighbours(from));
        let landings = on_surface
            .chain(in_box)
            .chain(edges.iter().map(|&col| Square::new(0, col)));
        landings.filter(move |&to| self.is_open(to) && !self.forbids(from, to))
    }

    /// Whether two squares of the rectangle are a move apart, which is not forbidden.
    #[inline]
    pub fn joins(&self, from: Square, to: Square) -> bool {
        if self.moves.is_plain {
            return from.reaches(to);
        }
        self.is_move(from, to) && !self.forbids(from, to)
    }

    fn is_move(&self, from: Square, to: Square) -> bool {
        if let Some(vertices) = self.vertices() {
            return vertices.neighbours(from).binary_search(&to.col).is_ok();
        } else if self.is_two_dimensional() {
            return self.step(from, to).is_some();
        }
        let from = self.size.in_box(from);
        let to = self.size.in_box(to);
        let step = [0, 1, 2].map(|axis| to[axis].wrapping_sub(from[axis]) as i32);
        self.moves.box_steps.binary_search(&step).is_ok()
    }

    /// The rows down and columns to the right of the move between two squares, if there is one. It
    /// crosses an edge of the board only if it must. A box or a graph has no such steps.
    pub fn step(&self, from: Square, to: Square) -> Option<(i32, i32)> {
        if from == to || !self.is_two_dimensional() {
            return None;
        }
        let direct = (
            to.row.wrapping_sub(from.row) as i32,
            to.col.wrapping_sub(from.col) as i32,
        );
        if self
            .piece()
            .leaps(direct.0.unsigned_abs(), direct.1.unsigned_abs())
        {
            return Some(direct);
        }
        self.moves
            .steps
            .iter()
            .copied()
            .find(|&step| self.land(from, step) == Some(to))
    }

    /// Whether every move leads from a light square to a dark one or back. A king's moves do not,
    /// nor does a knight's across the seam of an odd side. The colours of a twisted board, a box or a
    /// graph are not those of the chessboard.
    pub fn alternates_colours(&self) -> bool {
        let [rows, cols] = self.wrap().rows_and_cols();
        let size = self.size();
        let odd_rows = rows && size.rows() % 2 == 1;
        let odd_cols = cols && size.cols() % 2 == 1;
        let has_chessboard_colours = self.is_two_dimensional() && !self.wrap().is_twisted();
        has_chessboard_colours
            && self.moves.steps.iter().all(|&(down, right)| {
                (down + right) % 2 != 0 && !(odd_rows && down != 0) && !(odd_cols && right != 0)
            })
    }

    pub(crate) fn steps(&self) -> &[Step] {
        &self.moves.steps
    }

    /// The number of the knight's move between two squares, if the piece is a knight and there is one.
    #[inline]
    pub fn move_number(&self, from: Square, to: Square) -> Option<u8> {
        if self.moves.is_plain {
            return from.move_to(to);
        }
        let across_an_edge = || (0..8).find(|&at| self.land(from, MOVES[at as usize]) == Some(to));
        from.move_to(to)
            .or_else(across_an_edge)
            .filter(|_| self.has_numbered_moves())
    }

    /// Whether it is a knight in two dimensions, whose moves are numbered as [`MOVES`] are.
    pub fn has_numbered_moves(&self) -> bool {
        *self.piece() == Piece::KNIGHT && self.is_two_dimensional()
    }

    /// Where a (row, column) step ends, if within the rectangle or across an edge that wraps.
    #[inline]
    pub fn land(&self, from: Square, (down, right): (i32, i32)) -> Option<Square> {
        let size = self.size();
        size.step(from, (down, right)).or_else(|| {
            let [rows, cols] = Some(self.wrap())
                .filter(|&wrap| wrap != Wrap::None)?
                .rows_and_cols();
            let along = |at: u32, by: i32, side: u32, wraps| {
                if wraps {
                    (i64::from(at) + i64::from(by)).rem_euclid(side.into()) as u32
                } else {
                    at.wrapping_add_signed(by)
                }
            };
            let mut row = along(from.row, down, size.rows(), rows);
            let crossings = (i64::from(from.col) + i64::from(right)).div_euclid(size.cols().into());
            if self.wrap().is_twisted() && crossings % 2 != 0 {
                row = (size.rows() - 1).wrapping_sub(row);
            }
            Some(Square::new(row, along(from.col, right, size.cols(), cols)))
                .filter(|&to| size.contains(to))
        })
    }
}
