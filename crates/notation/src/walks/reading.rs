//! A walk that has been read.

use geometry::{Attempt, Given};

use crate::Notation;

/// A walk, as it was read.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The walk.
    pub attempt: Attempt,
    /// The notation in which it is written.
    pub notation: Notation,
    /// The line on which it begins, from 1.
    pub line: u32,
    /// What the user may know better.
    pub caveat: Option<Caveat>,
}

/// What a walk's text leaves open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Caveat {
    /// Nothing gives the board, so it is the smallest that holds the squares.
    AssumedBoard,
    /// It would be a tour if the cells with this mark were holes. Blanks and empty cells are "".
    PossibleHoles(String),
    /// It is an empty board or a puzzle, which can be drawn but not judged.
    NoWalk,
    /// It is the solution that a puzzle's JSON holds beside these.
    Solution {
        /// The puzzle's givens.
        givens: Vec<Given>,
        /// Whether they are waypoints.
        is_ordered: bool,
        /// What it says, if it is a word puzzle.
        words: Option<crate::Words>,
    },
}
