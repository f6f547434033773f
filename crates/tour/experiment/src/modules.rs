//! The course's engine: tours of the chessboard, through the five modules.

mod wrappers;

use std::num::NonZeroUsize;
use std::ops::Range;
use std::time::Duration;

use tour_api::{Algorithm, Board, Job, Kernel, Modules, Moves, Square, Streams};

use self::wrappers::{Observed, OnTheBoard};
use crate::{Chance, Counts, Engine, Error, Measured, Name, Printed, Repeats, Settings};

pub struct ByModules<'a> {
    name: Name,
    algorithm: Box<dyn Algorithm>,
    /// Only the project's own are repeated for the clock. A student's may print, or keep state.
    may_be_repeated: bool,
    streams: Streams,
    modules: &'a Modules,
    settings: Settings,
}

impl<'a> ByModules<'a> {
    /// The settings must be those of the chessboard, with its starts in turn.
    pub fn new(name: Name, modules: &'a Modules, settings: Settings) -> Result<Self, Error> {
        let mut algorithm = name.algorithm(modules).ok_or(Error::NotOffered(name))?;
        let is_swapped = |slot| modules.swapped.iter().any(|swap| swap.slot == slot);
        let is_own = !is_swapped(name.slot());
        // The project's own algorithms walk their batches in registers, and would bypass the board.
        if is_own && is_swapped("board") {
            algorithm = Box::new(OnTheBoard(algorithm));
        }
        Ok(Self {
            name,
            may_be_repeated: is_own && algorithm.uses_kernels(),
            algorithm,
            streams: Streams {
                seed: settings.seed,
                family: name.family(),
            },
            modules,
            settings,
        })
    }

    fn broken(&self, index: u64, fault: &'static str) -> Error {
        Error::Broken {
            name: self.name(),
            index,
            fault,
        }
    }
}

impl Engine for ByModules<'_> {
    fn name(&self) -> String {
        self.name.to_string()
    }

    fn measure(&self, tours: Range<u64>, repeats: &Repeats) -> Result<Measured, Error> {
        let observed = Observed::new(&*self.algorithm, self.may_be_repeated.then_some(repeats));
        let mut job = Job::new(&observed, self.modules.board, tours.clone(), self.streams);
        job.kernel = self.settings.kernel;
        // A module in C++ has one board for all threads.
        let is_foreign = self.algorithm.foreign().is_some();
        job.threads = if is_foreign {
            NonZeroUsize::MIN
        } else {
            self.settings.threads
        };

        let driver = (self.modules.driver)();
        let mut timer = (self.modules.timing)();
        let measured = driver.run(&job, &mut *timer);
        if measured.tally.tours() != tours.end - tours.start {
            return Err(self.broken(tours.start, "is in a job that the driver miscounted"));
        }
        Ok(Measured {
            counts: Counts::of(&measured.tally, &self.settings),
            cpu: Duration::from_micros(measured.cpu.0),
            threads: observed.threads(),
            kernel: if observed.has_used_a_kernel() {
                job.kernel
            } else {
                Kernel::Scalar
            },
        })
    }

    /// The tour is walked on the board module, and checked there.
    fn walk(&self, index: u64) -> Result<Printed, Error> {
        let mut board = (self.modules.board)();
        let mut start = Square::start_of(index);
        let printed = |start: Square, moves: Moves, board| Printed {
            start: start.number(),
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
            for &square in rest {
                board.visit(square);
            }
            moves
        } else {
            board.begin(start);
            self.algorithm.tour(start, &mut *board, stream)
        };
        if let Some(fault) = fault(&*board, start, moves) {
            return Err(self.broken(index, fault));
        }
        let mut text = Vec::new();
        board
            .print(&mut text)
            .map_err(|_| self.broken(index, "cannot be printed"))?;
        Ok(printed(
            start,
            moves,
            Some(String::from_utf8_lossy(&text).into_owned()),
        ))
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

    fn square_name(&self, number: usize) -> String {
        Square::new(number).to_string()
    }
}

/// What is wrong with the walk on the board, if anything.
fn fault(board: &dyn Board, start: Square, moves: Moves) -> Option<&'static str> {
    let mut at = start;
    let mut step = 1;
    while let Some(next) = at
        .reach()
        .find(|&square| board.step(square) == Some(step + 1))
    {
        at = next;
        step += 1;
    }
    let visited = Square::all()
        .filter(|&square| !board.is_free(square))
        .count();
    if board.step(start) != Some(1) || visited != usize::from(step) {
        Some("is not a chain of knight's moves")
    } else if at.reach().any(|square| board.is_free(square)) {
        Some("stops while a move remains")
    } else {
        (moves != Moves(step - 1)).then_some("has its moves miscounted")
    }
}
