//! The one measure by which a block of text is a walk or not, in every notation.
//!
//! Two steps in a row make a *link*. By chance about one link in ten is a move of the piece, so a
//! run of them is no accident. In a run, each link that is no move cancels one that is.

use geometry::{Piece, Square};

/// The run that makes a walk of up to 63 links. Each eightfold of that needs a move more.
const LONG_RUN: usize = 6;

/// Two squares in a row, and whether they make a move to a new square.
type Link = ([Square; 2], bool);

#[derive(Clone, Copy, Default)]
pub(super) struct Evidence {
    /// The links that a whole walk over these steps would have.
    pub wanted: usize,
    /// Whether the layout alone says that these are squares, as chess names do.
    pub is_plain: bool,
    /// Whether the entries are moves, each with both of its squares.
    pub are_moves: bool,
    /// The links that are written, and those of them that are moves to a new square.
    pub links: usize,
    pub moves: usize,
    /// The longest run, or 0 if the links only count along as a table's lines do.
    pub run: usize,
}

impl Evidence {
    pub(super) fn weigh(mut self, links: impl Iterator<Item = Link>, piece: &Piece) -> Self {
        // How often the row goes up by one, or down; and likewise the column.
        let mut unit_steps = [0; 4];
        let mut run = 0_usize;
        for ([from, to], is_move) in links {
            let down = to.row.wrapping_sub(from.row).cast_signed();
            let right = to.col.wrapping_sub(from.col).cast_signed();
            for (count, is_unit) in
                unit_steps
                    .iter_mut()
                    .zip([down == 1, down == -1, right == 1, right == -1])
            {
                *count += usize::from(is_unit);
            }
            run = if is_move {
                run + 1
            } else {
                run.saturating_sub(1)
            };
            self.run = self.run.max(run);
            self.links += 1;
            self.moves += usize::from(is_move);
        }
        // Named squares may well lie in a line, but `Q1 Q2 Q3` is no walk of a king.
        let counts_along = 5 * unit_steps.into_iter().fold(0, usize::max) >= 4 * self.links;
        if counts_along && (!self.is_plain || piece.leaps(0, 1) || piece.leaps(1, 1)) {
            self.run = 0;
        }
        self
    }

    /// Whether it has a long run, or is plainly laid out and little else than a short one.
    pub(super) fn is_walk(self) -> bool {
        let needed = LONG_RUN + (self.links / 8).checked_ilog(8).unwrap_or(0) as usize;
        let is_dense = self.moves > LONG_RUN && 3 * self.moves > 2 * self.wanted;
        let is_short = is_dense || self.is_plain && self.is_mostly_moves();
        self.run >= needed || self.run >= 2 && is_short
    }

    pub(super) fn is_mostly_moves(self) -> bool {
        2 * self.moves > self.wanted
    }

    /// Whether four in five of the links that a whole walk would have are written.
    pub(super) fn has_few_gaps(self) -> bool {
        5 * self.links >= 4 * self.wanted
    }

    /// Whether it is a walk that no other reading of its text could better by much.
    pub(super) fn is_beyond_doubt(self) -> bool {
        self.is_walk() && self.moves >= LONG_RUN && 5 * self.moves >= 4 * self.wanted
    }

    /// How much of the text it explains. A move with both its ends is more than a step.
    pub(super) fn weight(self) -> usize {
        self.moves * if self.are_moves { 3 } else { 2 }
    }
}
