//! The accessibility rule: move to the free square in reach that has the lowest accessibility.
//!
//! Author: your name, course and section

use tour_api::{Algorithm, Board, Moves, Square, Stream, TieBreak};

/// Fills the `heuristic` slot. The program looks for a function of this name.
pub fn heuristic(tie_break: TieBreak) -> Option<Box<dyn Algorithm>> {
    match tie_break {
        TieBreak::MoveOrder => Some(Box::new(MyHeuristic)),
        // `look-ahead` and `random-ties` are optional.
        _ => None,
    }
}

struct MyHeuristic;

impl Algorithm for MyHeuristic {
    /// The knight already stands on `start`. Walk it until it is stuck, and return the moves made.
    #[allow(unused_variables)] // Delete this line when you are done.
    fn tour(&self, start: Square, board: &mut dyn Board, _stream: &mut Stream) -> Moves {
        // Your code goes here. Break ties as you like. You will want:
        //
        //   square.reach()               the squares a knight's move away
        //   board.is_free(square)        whether the knight has yet to visit one
        //   board.accessibility(square)  from how many free squares it can be reached
        //   board.visit(square)          makes the move, and reduces the numbers around it
        //   moves += 1                   counts it, after `let mut moves = Moves::NONE;`
        Moves::NONE
    }
}
