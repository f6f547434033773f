//! A knight's walk, as its readers see it: in visiting order, or row by row.

use std::io;

use crate::{Shape, Square};

/// A walk over a board. It may be too large to hold, so it is only ever read as a stream.
pub trait Walk {
    /// The board.
    fn shape(&self) -> &Shape;

    /// The highest step that any cell holds.
    fn last_step(&self) -> u64;

    /// Whether the walk visits every square and ends a move from its start.
    fn is_closed(&self) -> bool;

    /// The squares in visiting order.
    fn squares(&self) -> Box<dyn Iterator<Item = Square> + '_>;

    /// Hands over the rows from the top down, until `visit` fails.
    fn rows(&self, visit: &mut dyn FnMut(&[Cell]) -> io::Result<()>) -> io::Result<()>;
}

/// What a walk makes of one square.
///
/// ```text
/// | step, from 0: 60 bits | move out, or 8 and up for none: 4 bits |
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(u64);

impl Cell {
    const MOVE_BITS: u32 = 4;
    const MOVE_MASK: u8 = (1 << Self::MOVE_BITS) - 1;
    const NO_MOVE: u8 = 8;
    /// A hole.
    pub const HOLE: Self = Self(u64::MAX);
    /// An open square to which the knight never came.
    pub const UNVISITED: Self = Self(u64::MAX - 1);

    /// A square visited at `step`, counted from 0, and left by the numbered move. A number from 8
    /// to 15 means the same as `None`.
    #[inline]
    pub fn visited(step: u64, move_out: Option<u8>) -> Self {
        let move_out = move_out.unwrap_or(Self::NO_MOVE) & Self::MOVE_MASK;
        Self(step << Self::MOVE_BITS | u64::from(move_out))
    }

    /// When the knight stood here, counted from 0.
    #[inline]
    pub fn step(self) -> Option<u64> {
        (self.0 < Self::UNVISITED.0).then_some(self.0 >> Self::MOVE_BITS)
    }

    /// The number of the move by which the knight left.
    #[inline]
    pub fn move_out(self) -> Option<u8> {
        Some(self.0 as u8 & Self::MOVE_MASK).filter(|&number| number < Self::NO_MOVE)
    }
}
