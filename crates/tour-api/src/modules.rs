//! The five slots, filled.

use crate::{Algorithm, Board, Driver, TieBreak, Timer};

/// A module for each slot. A module's crate exports a function with its field's name and type.
#[derive(Clone, Copy, Debug)]
pub struct Modules {
    /// Makes a board.
    pub board: fn() -> Box<dyn Board>,
    /// Makes a stopwatch.
    pub timing: fn() -> Box<dyn Timer>,
    /// Makes the random walk.
    pub brute: fn() -> Box<dyn Algorithm>,
    /// Makes the accessibility rule. Only [`TieBreak::MoveOrder`] must be offered.
    pub heuristic: fn(TieBreak) -> Option<Box<dyn Algorithm>>,
    /// Makes the driver.
    pub driver: fn() -> Box<dyn Driver>,
    /// The slots that do not hold the project's own module.
    pub swapped: &'static [Swap],
}

/// A note that a slot holds another module.
#[derive(Clone, Copy, Debug)]
pub struct Swap {
    /// `board`, `timing`, `brute`, `heuristic` or `driver`.
    pub slot: &'static str,
    /// The module as the user named it: `reference`, or a path.
    pub module: &'static str,
}
