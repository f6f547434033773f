//! A piece's moves on rows and columns, whose edges may meet.

use std::borrow::Cow;

use crate::{MOVES, Piece, Size, Square, Wrap};

/// Rows down and columns to the right.
pub(crate) type Step = (i32, i32);

/// A rectangle, the way in which its edges meet, and the piece that tours it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FlatBoard {
    size: Size,
    piece: Piece,
    wrap: Wrap,
    /// Unless the board is twisted, no two steps land on one square, and none where it began.
    steps: Cow<'static, [Step]>,
}

impl FlatBoard {
    pub(crate) fn new(size: Size, piece: Piece, wrap: Wrap) -> Self {
        let steps = if piece == Piece::KNIGHT && wrap == Wrap::None {
            Cow::Borrowed(&MOVES[..])
        } else if wrap.is_twisted() {
            piece.steps().into()
        } else {
            distinct_steps(&piece, wrap, size).into()
        };
        Self {
            size,
            piece,
            wrap,
            steps,
        }
    }

    pub(crate) fn piece(&self) -> &Piece {
        &self.piece
    }

    /// Which of its edges meet.
    pub fn wrap(&self) -> Wrap {
        self.wrap
    }

    #[inline]
    pub(crate) fn steps(&self) -> &[Step] {
        &self.steps
    }

    #[inline]
    pub(super) fn landing(&self, from: Square, number: usize) -> Option<Square> {
        let step = self.steps[number];
        let to = self.land(from, step)?;
        // Across a twisted edge, it depends on the square which steps land alike. Only one counts.
        (!self.wrap.is_twisted() || self.step(from, to) == Some(step)).then_some(to)
    }

    /// The rows down and columns to the right of the move between two squares, if there is one. The
    /// move crosses an edge of the board only if it must.
    pub fn step(&self, from: Square, to: Square) -> Option<(i32, i32)> {
        if from == to {
            return None;
        }
        let (down, right) = from.step_to(to);
        if self.piece.leaps(down.unsigned_abs(), right.unsigned_abs()) {
            return Some((down, right));
        }
        self.steps
            .iter()
            .copied()
            .find(|&step| self.land(from, step) == Some(to))
    }

    /// Where a step of so many rows and columns ends, unless it leaves the board.
    #[inline]
    pub fn land(&self, from: Square, step: (i32, i32)) -> Option<Square> {
        match self.size.step(from, step) {
            None if self.wrap != Wrap::None => self.land_across_edge(from, step),
            landing => landing,
        }
    }

    fn land_across_edge(&self, from: Square, (down, right): Step) -> Option<Square> {
        let (rows, cols) = (i64::from(self.size.rows()), i64::from(self.size.cols()));
        let mut row = i64::from(from.row) + i64::from(down);
        let col = i64::from(from.col) + i64::from(right);
        if self.wrap.joins_top_and_bottom() {
            row = row.rem_euclid(rows);
        }
        let seams_crossed = col.div_euclid(cols);
        if self.wrap.is_twisted() && seams_crossed % 2 != 0 {
            row = rows - 1 - row;
        }
        (0..rows)
            .contains(&row)
            .then(|| Square::new(row as u32, col.rem_euclid(cols) as u32))
    }

    /// Whether every move leads from a light square to a dark one or back. A king's moves do not,
    /// nor does a knight's across the seam of an odd side.
    pub(crate) fn alternates_colours(&self) -> bool {
        let has_odd_height = self.wrap.joins_top_and_bottom() && self.size.rows() % 2 == 1;
        let has_odd_width = self.wrap.joins_sides() && self.size.cols() % 2 == 1;
        let changes_colour = |&(down, right): &Step| {
            let may_cross_odd_seam = has_odd_height && down != 0 || has_odd_width && right != 0;
            (down + right) % 2 != 0 && !may_cross_odd_seam
        };
        !self.wrap.is_twisted() && self.steps.iter().all(changes_colour)
    }

    /// The number of the knight's move between two squares, if the piece is a knight.
    pub(crate) fn move_number(&self, from: Square, to: Square) -> Option<u8> {
        if self.piece != Piece::KNIGHT {
            return None;
        }
        let lands_there = |&number: &u8| self.land(from, MOVES[usize::from(number)]) == Some(to);
        from.move_to(to).or_else(|| (0..8).find(lands_there))
    }
}

/// The steps that fit an untwisted board, one for each square on which they land.
fn distinct_steps(piece: &Piece, wrap: Wrap, size: Size) -> Vec<Step> {
    // Around a side that does not wrap, no leap is long enough to come back.
    let girth = |wraps, side| if wraps { side as i32 } else { i32::MAX };
    let rows = girth(wrap.joins_top_and_bottom(), size.rows());
    let cols = girth(wrap.joins_sides(), size.cols());

    let mut steps = Vec::new();
    let mut landings = vec![(0, 0)];
    for (down, right) in piece.steps() {
        let (down, right) = (down % rows, right % cols);
        let landing = (down.rem_euclid(rows), right.rem_euclid(cols));
        let fits = down.unsigned_abs() < size.rows() && right.unsigned_abs() < size.cols();
        if fits && !landings.contains(&landing) {
            steps.push((down, right));
            landings.push(landing);
        }
    }
    steps
}
