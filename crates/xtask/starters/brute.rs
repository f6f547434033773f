//! A random walk: move to any free square in reach, each equally likely, until there is none.
//!
//! Author: your name, course and section

use tour_api::{Algorithm, Board, Moves, Square, Stream};

/// Fills the `brute` slot. The program looks for a function of this name.
pub fn brute() -> Box<dyn Algorithm> {
    Box::new(MyBrute)
}

struct MyBrute;

impl Algorithm for MyBrute {
    /// The knight already stands on `start`. Walk it until it is stuck, and return the moves made.
    #[allow(unused_variables)] // Delete this line when you are done.
    fn tour(&self, start: Square, board: &mut dyn Board, stream: &mut Stream) -> Moves {
        // Your code goes here. You will want:
        //
        //   square.reach()           the squares a knight's move away
        //   board.is_free(square)    whether the knight has yet to visit one
        //   stream.choose(&squares)  one of them at random, or `None` if there are none
        //   board.visit(square)      makes the move
        //   moves += 1               counts it, after `let mut moves = Moves::NONE;`
        Moves::NONE
    }
}
