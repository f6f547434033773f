//! A board's adjacency: which squares its piece joins, on its surface.

use std::borrow::Cow;

use crate::{MOVES, Piece, Shape, Size, Square, Wrap};

/// Rows down and columns to the right.
type Step = (i32, i32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Moves {
    piece: Piece,
    wrap: Wrap,
    /// From any one square, no two of these land alike, and none lands where it began.
    steps: Cow<'static, [Step]>,
    is_plain: bool,
}

impl Moves {
    pub(crate) const PLAIN: Self = Self {
        piece: Piece::KNIGHT,
        wrap: Wrap::None,
        steps: Cow::Borrowed(&MOVES),
        is_plain: true,
    };

    fn new(piece: Piece, wrap: Wrap, size: Size) -> Self {
        if piece == Piece::KNIGHT && wrap == Wrap::None {
            return Self::PLAIN;
        }
        // Around a side that does not wrap, no leap is long enough to come back.
        let [rows, cols] = wrap.rows_and_cols();
        let girth = |wraps, side| if wraps { side as i32 } else { i32::MAX };
        let (rows, cols) = (girth(rows, size.rows()), girth(cols, size.cols()));
        let (mut steps, mut landings) = (Vec::new(), vec![(0, 0)]);
        for (down, right) in piece.steps() {
            let (step, landing) =
                ((down % rows, right % cols), (down.rem_euclid(rows), right.rem_euclid(cols)));
            let fits = step.0.unsigned_abs() < size.rows() && step.1.unsigned_abs() < size.cols();
            if fits && !landings.contains(&landing) {
                steps.push(step);
                landings.push(landing);
            }
        }
        Self { piece, wrap, steps: steps.into(), is_plain: false }
    }
}

impl Shape {
    /// This board, with the moves of a piece on a surface.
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
        self.moves = Moves::new(piece, wrap, self.size());
        self
    }

    /// The piece that tours it: a knight, unless another was named.
    pub fn piece(&self) -> &Piece {
        &self.moves.piece
    }

    /// Which of its edges meet.
    pub fn wrap(&self) -> Wrap {
        self.moves.wrap
    }

    /// Whether it is a knight on a flat board.
    #[inline]
    pub fn has_plain_moves(&self) -> bool {
        self.moves.is_plain
    }

    /// The open squares a move from `from`, each once. The knight's come by rising move number.
    #[inline]
    pub fn reach(&self, from: Square) -> impl Iterator<Item = Square> + Clone {
        let landings = self.moves.steps.iter().filter_map(move |&step| self.land(from, step));
        landings.filter(|&square| self.is_open(square))
    }

    /// Whether two squares of the rectangle are a move apart.
    #[inline]
    pub fn joins(&self, from: Square, to: Square) -> bool {
        if self.moves.is_plain { from.reaches(to) } else { self.step(from, to).is_some() }
    }

    /// The rows down and columns to the right of the move between two squares, if there is one. It
    /// crosses an edge of the board only if it must.
    pub fn step(&self, from: Square, to: Square) -> Option<(i32, i32)> {
        let direct = (to.row.wrapping_sub(from.row) as i32, to.col.wrapping_sub(from.col) as i32);
        if self.piece().leaps(direct.0.unsigned_abs(), direct.1.unsigned_abs()) {
            return Some(direct);
        }
        self.moves.steps.iter().copied().find(|&step| self.land(from, step) == Some(to))
    }

    /// Whether every move leads from a light square to a dark one or back. A king's moves do not,
    /// nor does a knight's across the seam of an odd side.
    pub fn alternates_colours(&self) -> bool {
        let ([rows, cols], size) = (self.wrap().rows_and_cols(), self.size());
        let (odd_rows, odd_cols) = (rows && size.rows() % 2 == 1, cols && size.cols() % 2 == 1);
        self.moves.steps.iter().all(|&(down, right)| {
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
        from.move_to(to).or_else(across_an_edge).filter(|_| *self.piece() == Piece::KNIGHT)
    }

    /// Where a (row, column) step ends, if within the rectangle or across an edge that wraps.
    #[inline]
    pub fn land(&self, from: Square, (down, right): (i32, i32)) -> Option<Square> {
        let size = self.size();
        size.step(from, (down, right)).or_else(|| {
            let [rows, cols] =
                Some(self.wrap()).filter(|&wrap| wrap != Wrap::None)?.rows_and_cols();
            let along = |at: u32, by: i32, side: u32, wraps| {
                if wraps {
                    (i64::from(at) + i64::from(by)).rem_euclid(side.into()) as u32
                } else {
                    at.wrapping_add_signed(by)
                }
            };
            let row = along(from.row, down, size.rows(), rows);
            Some(Square::new(row, along(from.col, right, size.cols(), cols)))
                .filter(|&to| size.contains(to))
        })
    }
}
