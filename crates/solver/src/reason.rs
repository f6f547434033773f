//! Why there is no tour.

use std::fmt;

use geometry::{Size, Square};

use crate::problem::Problem;

/// A proof that there is no tour. `Display` words it so that a person can check it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// The kind of argument.
    pub kind: ReasonKind,
    /// The squares that it is about.
    pub squares: Vec<Square>,
    /// If the start was given: another from which there is a tour, if one was found.
    pub working_start: Option<Square>,
    size: Size,
    argument: String,
}

/// The kinds of argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReasonKind {
    /// The board has no square, or fewer than three where a loop is wanted.
    TooFewSquares,
    /// No chain of moves joins some squares.
    FallsApart,
    /// The ends are one square, or too far apart to close the tour.
    Ends,
    /// The numbers of light and dark squares do not suit the tour, or its ends or givens.
    Colours,
    /// A board of four rows or columns has no such tour.
    FourLines,
    /// Squares with one way in cannot all be ends.
    DeadEnds,
    /// A square would have to be passed twice.
    Bottleneck,
    /// Some squares need more moves than their neighbours can give.
    TooFewNeighbours,
    /// The moves that are forced leave no way past a square.
    ForcedMoves,
    /// A given is out of range, or two cannot both hold.
    Givens,
    /// The board's shape or colours rule the symmetry out.
    Symmetry,
    /// Rows and columns cannot share one sum.
    Magic,
    /// Nothing simpler was found than a complete search.
    Search,
}

impl Problem<'_> {
    pub(crate) fn reason(&self, kind: ReasonKind, squares: &[Square], argument: String) -> Reason {
        let (squares, size) = (squares.to_vec(), self.shape.size());
        Reason { kind, squares, working_start: None, size, argument }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.argument)?;
        match self.working_start {
            Some(start) => write!(f, " A start on {} would work.", self.size.describe(start)),
            None => Ok(()),
        }
    }
}
