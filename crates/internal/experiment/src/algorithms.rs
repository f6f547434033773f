//! The algorithms by name, and single tours of theirs on the board module.

use std::fmt;

use tour_api::{Algorithm, Board, Modules, Moves, Seed, Square, Stream, Streams, TieBreak};

use crate::Error;

/// An algorithm. The numbers are the stream families: to change one is to change every result of a
/// seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    /// The random walk.
    Brute = 0,
    /// The lowest accessibility, ties in move order.
    Heuristic = 1,
    /// Ties settled by the move after.
    LookAhead = 2,
    /// Ties settled at random.
    RandomTies = 3,
}

impl Name {
    /// Every algorithm.
    pub const ALL: [Self; 4] = [Self::Brute, Self::Heuristic, Self::LookAhead, Self::RandomTies];

    /// The name that users know.
    pub fn as_str(self) -> &'static str {
        ["brute", "heuristic", "look-ahead", "random-ties"][self as usize]
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// An algorithm, ready to walk the tours of one seed.
pub struct Walker {
    pub(crate) name: Name,
    pub(crate) algorithm: Box<dyn Algorithm>,
    pub(crate) streams: Streams,
}

/// One tour, as the board module prints it.
#[derive(PartialEq)]
pub struct Printed {
    pub(crate) start: Square,
    pub(crate) moves: Moves,
    /// The numbered squares, if the module lets its path be seen.
    pub board: Option<String>,
}

/// An algorithm without its own `batch`, so that every tour is walked on the board module.
struct OnTheBoard(Box<dyn Algorithm>);

impl Algorithm for OnTheBoard {
    fn tour(&self, start: Square, board: &mut dyn Board, stream: &mut Stream) -> Moves {
        self.0.tour(start, board, stream)
    }
}

impl Walker {
    /// Takes the algorithm from the modules.
    pub fn new(name: Name, modules: &Modules, seed: Seed) -> Result<Self, Error> {
        let algorithm = match name {
            Name::Brute => Some((modules.brute)()),
            Name::Heuristic => (modules.heuristic)(TieBreak::MoveOrder),
            Name::LookAhead => (modules.heuristic)(TieBreak::LookAhead),
            Name::RandomTies => (modules.heuristic)(TieBreak::Random),
        };
        let mut algorithm = algorithm.ok_or(Error::NotOffered(name))?;
        // The project's own algorithms walk their batches in registers, and would bypass the board.
        let is_swapped = |slot| modules.swapped.iter().any(|swap| swap.slot == slot);
        if is_swapped("board")
            && !is_swapped(if name == Name::Brute { "brute" } else { "heuristic" })
        {
            algorithm = Box::new(OnTheBoard(algorithm));
        }
        Ok(Self { name, algorithm, streams: Streams { seed, family: name as u32 } })
    }

    /// Walks the tour with this number on the board module, checks it there, and prints it.
    pub fn walk(&self, modules: &Modules, index: u64) -> Result<Printed, Error> {
        let (mut board, mut start) = ((modules.board)(), Square::start_of(index));
        let stream = &mut self.streams.of_tour(index);
        let moves = if let Some(foreign) = self.algorithm.foreign() {
            let (moves, path) = foreign.recall(start, stream);
            let Some((&first, rest)) = path.split_first() else {
                return Ok(Printed { start, moves, board: None });
            };
            start = first;
            board.begin(start);
            rest.iter().for_each(|&square| board.visit(square));
            moves
        } else {
            board.begin(start);
            self.algorithm.tour(start, &mut *board, stream)
        };
        if let Some(fault) = fault(&*board, start, moves) {
            return Err(self.broken(index, fault));
        }
        let mut text = Vec::new();
        board.print(&mut text).map_err(|_| self.broken(index, "cannot be printed"))?;
        Ok(Printed { start, moves, board: Some(String::from_utf8_lossy(&text).into_owned()) })
    }

    /// The same, if it is the tour that this number always gives.
    pub fn repeat(&self, modules: &Modules, index: u64) -> Result<Printed, Error> {
        let tour = self.walk(modules, index)?;
        let is_same = tour == self.walk(modules, index)?;
        if is_same { Ok(tour) } else { Err(Error::Unrepeatable(self.name)) }
    }

    pub(crate) fn broken(&self, index: u64, fault: &'static str) -> Error {
        Error::Broken { name: self.name, index, fault }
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
