//! What a search does, step by step.

use std::fmt;

use geometry::{Size, Square};

/// The knight is put on a square, or taken off it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// The square's number in the path, from 0.
    pub step: usize,
    /// The square.
    pub square: Square,
    /// What happens there.
    pub action: Action,
    pub(crate) size: Size,
}

/// What happens on a square.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// The knight is put there. These are the free squares in its reach, in the order in which they
    /// will be tried, each with its number of exits.
    Place(Vec<(Square, u8)>),
    /// The move is taken back, since no tour lies ahead. Any squares are those that show it.
    Retreat(Hopeless, Vec<Square>),
}

/// Why no tour lies ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hopeless {
    /// No free square is in reach.
    Stuck,
    /// Every move from the square has been tried.
    Exhausted,
    /// Two free squares would each have to be the last.
    TwoLastSquares,
    /// A free square would have to be the last, and has the wrong colour for that.
    LastSquareColour,
    /// No chain of free squares joins two free squares.
    CutOff,
    /// The solver has proved it.
    Proved,
}

impl Event {
    /// The squares on the stack after the event.
    pub fn depth(&self) -> usize {
        self.step + usize::from(matches!(self.action, Action::Place(_)))
    }
}

/// `place` or `retreat`, the step, the square, the depth of the stack, and an explanation.
impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |square| self.size.describe(square);
        let verb = if matches!(self.action, Action::Place(_)) { "place" } else { "retreat" };
        write!(f, "{verb} {} {} depth {}: ", self.step, name(self.square), self.depth())?;
        match &self.action {
            Action::Place(_) if self.depth() as u64 == self.size.area() => {
                write!(f, "the board is full")
            }
            Action::Place(choices) if choices.is_empty() => write!(f, "no move to try"),
            Action::Place(choices) => {
                write!(f, "to try")?;
                choices
                    .iter()
                    .try_for_each(|&(square, _)| write!(f, " {}", self.size.chess_name(square)))
            }
            Action::Retreat(why, squares) => {
                let names = Vec::from_iter(squares.iter().copied().map(name)).join(" and ");
                match why {
                    Hopeless::Stuck => write!(f, "stuck"),
                    Hopeless::Exhausted => write!(f, "every move from here has failed"),
                    Hopeless::TwoLastSquares => {
                        write!(f, "pruned, as {names} have one exit each, and only one can be last")
                    }
                    Hopeless::LastSquareColour => write!(
                        f,
                        "pruned, as {names} has one exit and so must be last, but has the wrong colour"
                    ),
                    Hopeless::CutOff => {
                        write!(f, "pruned, as no chain of free squares joins {names}")
                    }
                    Hopeless::Proved => {
                        write!(f, "pruned, as the solver proves that no tour goes on from here")
                    }
                }
            }
        }
    }
}
