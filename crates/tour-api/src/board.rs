//! The contract of the `board` module.

use std::io;

use crate::Square;

/// The chess board and its accessibility table.
pub trait Board {
    /// Makes every square free. The next visit is step 1.
    fn clear(&mut self);

    /// Sets each square's accessibility to the number of squares a knight's move away from it.
    fn init_access(&mut self);

    /// Puts the knight on a free square: gives it the next step number, and lowers by one the
    /// accessibility of every free square a move away.
    fn visit(&mut self, square: Square);

    /// The step at which the knight stood on this square, from 1; `None` if it is free.
    fn step(&self, square: Square) -> Option<u8>;

    /// From how many free squares this free square can be reached.
    fn accessibility(&self, square: Square) -> u8;

    /// Writes eight lines of eight cells: the step, or `.` for a free square. Cells are
    /// right-aligned to two characters, with one space between them.
    fn print(&self, out: &mut dyn io::Write) -> io::Result<()>;

    /// Whether the knight has yet to visit this square.
    fn is_free(&self, square: Square) -> bool {
        self.step(square).is_none()
    }

    /// Prepares a tour: a clear board, a fresh table, and the knight on `start`.
    fn begin(&mut self, start: Square) {
        self.clear();
        self.init_access();
        self.visit(start);
    }
}
