//! What an animation needs of a search: to skip ahead, and to look inside.

use std::ops::ControlFlow;

use geometry::Square;

use super::{Next, Stepper};
use crate::Hopeless;

/// One entry of the stack.
#[derive(Clone)]
pub struct Level {
    /// A square of the path.
    pub square: Square,
    /// The moves from it in the order of trial, each with its number of exits.
    pub choices: Vec<(Square, u8)>,
    /// How many of those have been begun.
    pub tried: usize,
}

impl<W: FnMut(u64) -> ControlFlow<()>> Stepper<W> {
    /// Takes a step after the start without describing it, and says whether that pruned a branch.
    /// `None` if the search has ended.
    #[inline]
    pub fn skip_step(&mut self) -> Option<bool> {
        match self.end.is_none().then(|| self.decide())? {
            Next::Move(index) => {
                self.end = self.advance(index).err().map(Err);
                Some(false)
            }
            Next::Retreat(why) => {
                let is_pruned = why != Hopeless::Exhausted && self.board.untried().len() > 0;
                self.retreat();
                Some(is_pruned)
            }
            Next::End { .. } => None,
        }
    }

    fn foresee(&self) -> Next {
        Next::on(
            &self.board,
            self.cut,
            &mut self.stack[self.board.moves()].clone(),
        )
    }

    /// Whether there is a tour, if no step is left.
    pub fn verdict(&self) -> Option<bool> {
        match (self.end, self.foresee()) {
            (Some(end), _) => end.ok(),
            (None, Next::End { is_tour }) => Some(is_tour),
            _ => None,
        }
    }

    /// Whether the next step is a move, and no retreat.
    pub fn moves_next(&self) -> bool {
        self.end.is_none() && matches!(self.foresee(), Next::Move(_))
    }

    /// The moves made, including those taken back.
    pub fn moves(&self) -> u64 {
        self.meter.spent()
    }

    /// The stack, from the top down.
    pub fn levels(&self) -> impl Iterator<Item = Level> {
        let mut board = self.board.clone();
        self.stack.iter().rev().map(move |untried| {
            let square = board.square(board.knight());
            let choices = board.choices();
            board.retreat();
            Level {
                square,
                tried: choices.len() - untried.len(),
                choices,
            }
        })
    }
}
