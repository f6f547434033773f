//! The count of moves, and the watcher that is told of it.

use std::ops::ControlFlow;

use solver::Watch;

/// The watcher has stopped the search.
pub(crate) struct Stopped;

pub(crate) struct Meter<'a> {
    watch: Watch<'a>,
    moves: u64,
}

impl<'a> Meter<'a> {
    pub(crate) fn new(watch: Watch<'a>) -> Self {
        Self { watch, moves: 0 }
    }

    pub(crate) fn moves(&self) -> u64 {
        self.moves
    }

    pub(crate) fn count_move(&mut self) -> Result<(), Stopped> {
        self.moves += 1;
        if self.moves.is_multiple_of(256) && self.ask().is_break() { Err(Stopped) } else { Ok(()) }
    }

    /// Asks the watcher whether to go on.
    pub(crate) fn ask(&mut self) -> ControlFlow<()> {
        (self.watch)(self.moves)
    }
}
