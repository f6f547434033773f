//! A piece's moves in a box.

use crate::{Piece, Size, Square};

/// A box, and the piece that tours it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoxBoard {
    size: Size,
    piece: Piece,
    /// What each move adds to the row, the column and the layer. They are sorted.
    steps: Vec<[i32; 3]>,
}

impl BoxBoard {
    /// A leap is made in any two of the three directions.
    pub(crate) fn new(size: Size, piece: Piece) -> Self {
        let in_each_plane = |(a, b)| [[a, b, 0], [a, 0, b], [0, a, b]];
        let mut steps: Vec<_> = piece.steps().into_iter().flat_map(in_each_plane).collect();
        steps.sort_unstable();
        steps.dedup();
        Self { size, piece, steps }
    }

    /// The number of layers.
    pub fn layers(&self) -> u32 {
        self.size.layers().unwrap_or(1)
    }

    pub(crate) fn piece(&self) -> &Piece {
        &self.piece
    }

    pub(super) fn move_count(&self) -> usize {
        self.steps.len()
    }

    pub(super) fn landing(&self, from: Square, number: usize) -> Option<Square> {
        let from = self.size.in_box(from);
        let step = self.steps[number];
        self.size
            .of_box([0, 1, 2].map(|axis| from[axis].wrapping_add_signed(step[axis])))
    }

    pub(super) fn is_move(&self, from: Square, to: Square) -> bool {
        let from = self.size.in_box(from);
        let to = self.size.in_box(to);
        let step = [0, 1, 2].map(|axis| to[axis].wrapping_sub(from[axis]) as i32);
        self.steps.binary_search(&step).is_ok()
    }
}
