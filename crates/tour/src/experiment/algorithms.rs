//! The algorithms by name, and single tours of theirs on the board module.

use std::{fmt, io};

use clap::ValueEnum;
use tour_api::{Algorithm, Board, Modules, Moves, Seed, Square, Streams, TieBreak};

use crate::failure::Failure;

/// The numbers are the stream families: to change one is to change every result of a seed.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Name {
    /// Any free square in reach, each equally likely.
    Brute = 0,
    /// The free square in reach with the lowest accessibility. A tie goes to the lowest move
    /// number.
    Heuristic = 1,
    /// As heuristic, but a tie goes to the square from which the next move reaches the lowest
    /// accessibility.
    LookAhead = 2,
    /// As heuristic, but a tie is settled at random.
    RandomTies = 3,
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.to_possible_value().expect("no name is skipped").get_name())
    }
}

/// An algorithm, ready to walk the tours of one seed.
pub(super) struct Walker {
    pub name: Name,
    pub algorithm: Box<dyn Algorithm>,
    pub streams: Streams,
}

/// One tour, as the board module prints it.
pub(super) struct Printed {
    pub moves: Moves,
    pub board: String,
}

impl Walker {
    pub(super) fn new(name: Name, modules: &Modules, seed: Seed) -> Result<Self, Failure> {
        let algorithm = match name {
            Name::Brute => Some((modules.brute)()),
            Name::Heuristic => (modules.heuristic)(TieBreak::MoveOrder),
            Name::LookAhead => (modules.heuristic)(TieBreak::LookAhead),
            Name::RandomTies => (modules.heuristic)(TieBreak::Random),
        };
        let algorithm = algorithm.ok_or_else(|| {
            Failure::about(
                name,
                "the swapped-in heuristic module does not offer it; plain `make` brings it back",
            )
        })?;
        Ok(Self { name, algorithm, streams: Streams { seed, family: name as u32 } })
    }

    /// Walks the tour with this number on the board module, checks it there, and prints it.
    pub(super) fn walk(&self, modules: &Modules, index: u64) -> Result<Printed, Failure> {
        let (mut board, start) = ((modules.board)(), Square::start_of(index));
        board.begin(start);
        let moves = self.algorithm.tour(start, &mut *board, &mut self.streams.of_tour(index));
        if let Some(fault) = fault(&*board, start, moves) {
            return Err(self.broken(index, fault));
        }
        let mut text = Vec::new();
        board.print(&mut text)?;
        Ok(Printed { moves, board: String::from_utf8(text).map_err(io::Error::other)? })
    }

    /// The refusal to report what a faulty module came up with.
    pub(super) fn broken(&self, index: u64, fault: &str) -> Failure {
        Failure::Refused(format!(
            "tour {index} of {}, from {}, {fault}. A module is faulty: run `make conform` with the \
             same modules to see why.",
            self.name,
            Square::start_of(index)
        ))
    }
}

/// What is wrong with the walk on the board, if anything.
fn fault(board: &dyn Board, start: Square, moves: Moves) -> Option<&'static str> {
    let (mut at, mut step) = (start, 1);
    while let Some(next) = at.reach().find(|&square| board.step(square) == Some(step + 1)) {
        (at, step) = (next, step + 1);
    }
    let visited = Square::all().filter(|&square| !board.is_free(square)).count();
    if board.step(start) != Some(1) || visited != usize::from(step) {
        Some("is not a chain of knight's moves")
    } else if at.reach().any(|square| board.is_free(square)) {
        Some("stops while a move remains")
    } else {
        (moves != Moves(step - 1)).then_some("has its moves miscounted")
    }
}
