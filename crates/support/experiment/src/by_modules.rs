//! The plain experiment, through the five modules.

mod wrappers;

use std::num::NonZeroUsize;
use std::ops::Range;
use std::time::Duration;

use tour_api::{Algorithm, Board, Job, Kernel, Modules, Moves, Square, Streams, TieBreak};

use wrappers::{Observed, OnTheBoard};

use crate::counts::Counts;
use crate::engine::{Chance, Engine, Measured, Printed};
use crate::{Error, Name, Settings};

pub(crate) struct ByModules<'a> {
    name: Name,
    algorithm: Box<dyn Algorithm>,
    streams: Streams,
    modules: &'a Modules,
    settings: Settings,
}

impl<'a> ByModules<'a> {
    pub(crate) fn new(name: Name, modules: &'a Modules, settings: Settings) -> Result<Self, Error> {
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
        Ok(Self { name, algorithm, streams: settings.streams(&name.into()), modules, settings })
    }

    fn broken(&self, index: u64, fault: &'static str) -> Error {
        Error::Broken { name: self.name.as_str().to_owned(), index, fault }
    }
}

impl Engine for ByModules<'_> {
    fn measure(&self, tours: Range<u64>) -> Result<Measured, Error> {
        let observed = Observed::new(&*self.algorithm);
        let mut job = Job::new(&observed, self.modules.board, tours.clone(), self.streams);
        let is_foreign = self.algorithm.foreign().is_some();
        job.kernel = self.settings.kernel;
        job.threads = if is_foreign { NonZeroUsize::MIN } else { self.settings.threads };
        let measured = (self.modules.driver)().run(&job, &mut *(self.modules.timing)());
        if measured.tally.tours() != tours.end - tours.start {
            return Err(self.broken(tours.start, "is in a job that the driver miscounted"));
        }
        Ok(Measured {
            counts: Counts::of(&measured.tally, self.settings),
            cpu: Duration::from_micros(measured.cpu.0),
            threads: observed.threads.into_inner(),
            kernel: observed.kernel.into_inner().unwrap_or(Kernel::Scalar),
        })
    }

    /// The tour is walked on the board module, and checked there.
    fn walk(&self, index: u64) -> Result<Printed, Error> {
        let (mut board, mut start) = ((self.modules.board)(), Square::start_of(index));
        let printed = |start: Square, moves: Moves, board| Printed {
            start: self.settings.size.square(start.number()),
            moves: moves.0.into(),
            board,
        };
        let stream = &mut self.streams.of_tour(index);
        let moves = if let Some(foreign) = self.algorithm.foreign() {
            let (moves, path) = foreign.recall(start, stream);
            let Some((&first, rest)) = path.split_first() else {
                return Ok(printed(start, moves, None));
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
        Ok(printed(start, moves, Some(String::from_utf8_lossy(&text).into_owned())))
    }

    /// A student's heuristic may break its ties in any way, so a few tours are tried.
    fn chance(&self) -> Result<Chance, Error> {
        if self.algorithm.foreign().is_some() {
            return Ok(Chance::Foreign);
        }
        let mut chance = Chance::None;
        for index in 0..8 {
            let tour = self.walk(index)?;
            if tour != self.walk(index)? {
                return Ok(Chance::Unseeded);
            } else if tour != self.walk(index + 64)? {
                chance = Chance::Seeded;
            }
        }
        Ok(chance)
    }

    fn first_job(&self) -> u64 {
        1 << 16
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
