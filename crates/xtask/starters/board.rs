//! The chess board and its accessibility table.
//!
//! Author: your name, course and section

#![allow(unused_variables)] // Delete this line when you are done.

use std::io;

use tour_api::{Board, Square};

/// Fills the `board` slot. The program looks for a function of this name.
pub fn board() -> Box<dyn Board> {
    Box::new(MyBoard {})
}

struct MyBoard {
    // Your fields go here: each square's step and accessibility, and the steps taken so far.
}

// `square.row()` and `square.column()` run from 0 to 7, and `square.number()` from 0 to 63.
// `Square::all()` gives every square, and `square.reach()` those a knight's move away.
impl Board for MyBoard {
    /// Makes every square free. The next visit is step 1.
    fn clear(&mut self) {}

    /// Sets each square's accessibility to the number of squares in its reach.
    fn init_access(&mut self) {}

    /// Gives the square the next step, and lowers the accessibility of those in its reach.
    fn visit(&mut self, square: Square) {}

    /// The step at which the knight stood here, from 1; `None` if the square is free.
    fn step(&self, square: Square) -> Option<u8> {
        None
    }

    /// From how many free squares this free square can be reached.
    fn accessibility(&self, square: Square) -> u8 {
        0
    }

    /// Eight lines of eight cells: the step, or `.`, two characters wide with a space between.
    fn print(&self, out: &mut dyn io::Write) -> io::Result<()> {
        Ok(())
    }
}
