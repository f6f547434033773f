//! What a search does, step by step.

use geometry::Square;

/// The knight is put on a square, or taken off it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    /// The square's number in the path, from 0.
    pub step: usize,
    /// The square.
    pub square: Square,
    /// What happens there.
    pub action: Action,
}

/// What happens on a square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// The knight is put there. These are the free squares in its reach, in the order in which they
    /// will be tried, each with its number of exits.
    Place(Vec<(Square, u8)>),
    /// The move is taken back, since no tour lies ahead. Any squares are those that show it.
    Retreat(Hopeless, Vec<Square>),
}

/// Why no tour lies ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl Hopeless {
    /// Whether a plain search would have gone on.
    pub fn is_pruning(self) -> bool {
        !matches!(self, Self::Stuck | Self::Exhausted)
    }
}

impl Event {
    /// The squares on the stack after the event.
    pub fn depth(&self) -> usize {
        self.step + usize::from(matches!(self.action, Action::Place(_)))
    }

    /// Whether it leaves a branch that a plain search would have entered.
    pub fn is_pruning(&self) -> bool {
        matches!(self.action, Action::Retreat(why, _) if why.is_pruning())
    }
}
