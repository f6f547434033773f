//! A deduction, as a reader is given it.

use geometry::{Given, Square};

use crate::grade::Grade;

/// One step of a solution.
#[derive(Clone, Debug)]
pub struct Deduction {
    pub grade: Grade,
    pub conclusion: Conclusion,
    /// A sentence; for a trial, several lines.
    pub text: String,
    pub trial: Option<Trial>,
}

/// A supposition that fails.
#[derive(Clone, Debug)]
pub struct Trial {
    pub supposed: Conclusion,
    /// What would follow from it. The text has a line for each, between its first and its last.
    pub consequences: Vec<Conclusion>,
}

/// What a deduction shows to hold in every solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    Place(Given),
    /// These three squares follow each other, in either direction.
    Pencil([Square; 3]),
    /// The square has a step from `first` to `last`. In a closed tour they may run past the end.
    Reserve {
        square: Square,
        first: u64,
        last: u64,
    },
    RuleOut(Given),
    /// With waypoints: the move between two squares is made, or it is not.
    Draw([Square; 2]),
    CrossOut([Square; 2]),
}

impl Deduction {
    /// The number that it places, if any.
    pub fn places(&self) -> Option<Given> {
        if let Conclusion::Place(given) = self.conclusion {
            Some(given)
        } else {
            None
        }
    }
}
