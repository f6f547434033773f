//! Modules that call C++.

use std::ffi::c_int;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use tour_api::{
    Algorithm, Batch, Board, Foreign, Microseconds, Moves, Outcome, Round, Square, Stream,
    TieBreak, Timer,
};

use crate::contract::{self, Table, with_tables};

pub fn brute() -> Box<dyn Algorithm> {
    Box::new(Function {
        name: "brute",
        call: contract::brute,
        longest: Mutex::default(),
    })
}

pub fn heuristic(tie_break: TieBreak) -> Option<Box<dyn Algorithm>> {
    let function = Function {
        name: "heuristic",
        call: contract::heuristic,
        longest: Mutex::default(),
    };
    (tie_break == TieBreak::MoveOrder).then(|| Box::new(function) as _)
}

pub fn timing() -> Box<dyn Timer> {
    Box::new(Stopwatch)
}

struct Stopwatch;

impl Timer for Stopwatch {
    fn start(&mut self) {
        contract::start_timing();
    }

    fn stop(&mut self) -> Microseconds {
        Microseconds(contract::stop_timing() as u64)
    }
}

struct Function {
    name: &'static str,
    call: extern "C" fn(c_int) -> c_int,
    longest: Mutex<Option<Walked>>,
}

#[derive(Clone, Copy)]
struct Walked {
    start: Square,
    moves: Moves,
    board: Table,
}

/// The one thread that may use the C++ globals. The first to get here seeds `rand`.
fn turn(stream: &mut Stream) -> MutexGuard<'static, ()> {
    static GLOBALS: Mutex<()> = Mutex::new(());
    static SEEDING: Once = Once::new();
    SEEDING.call_once(|| contract::srand(u32::from_le_bytes([(); 4].map(|()| stream.byte()))));
    GLOBALS.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Function {
    fn walk(&self, start: Square) -> Moves {
        let result = (self.call)(start.number() as c_int);
        if !(0..=63).contains(&result) {
            let name = self.name;
            let start = start.number();
            eprintln!(
                "error: {name}({start}) returns {result}, but a tour has 0 to 63 moves. Check the module."
            );
            std::process::exit(2);
        }
        Moves(result as u8)
    }

    /// Looks at the board only after a record or a full tour, so the time is that of the C++.
    fn outcome(&self, start: Square, longest: &mut Option<Walked>) -> Outcome {
        let moves = self.walk(start);
        if longest.as_ref().is_none_or(|longest| moves > longest.moves) {
            *longest = Some(Walked::just_now(start, moves));
        }
        if moves < Moves::FULL {
            return Outcome::new(start, start, moves);
        }
        with_tables(|board, _| {
            // The step goes above the square, so that one minimum and one maximum find both ends.
            let keys = (0..).zip(&*board).map(|(square, step)| step << 6 | square);
            let (first, last) = keys.fold((c_int::MAX, 0), |(low, high), key| {
                (key.min(low), key.max(high))
            });
            let square = |key: c_int| Square::new((key & 63) as usize);
            let is_numbered = (last >> 6) - (first >> 6) == 63;
            Outcome::new(
                square(first),
                square(if is_numbered { last } else { first }),
                moves,
            )
        })
    }

    fn longest(&self) -> MutexGuard<'_, Option<Walked>> {
        self.longest.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Walked {
    fn just_now(start: Square, moves: Moves) -> Self {
        Self {
            start,
            moves,
            board: with_tables(|board, _| *board),
        }
    }

    /// Empty unless each visited square has a number of its own.
    fn path(&self) -> Vec<Square> {
        let step = |square: &Square| self.board[square.number()];
        let mut path: Vec<Square> = Square::all().collect();
        path.sort_by_key(step);
        let blank = step(&path[0]);
        path.retain(|square| self.moves == Moves::FULL || step(square) != blank);
        if path.windows(2).any(|pair| step(&pair[0]) == step(&pair[1])) {
            path.clear();
        }
        path
    }
}

impl Algorithm for Function {
    fn tour(&self, start: Square, board: &mut dyn Board, stream: &mut Stream) -> Moves {
        let _turn = turn(stream);
        let outcome = self.outcome(start, &mut self.longest());
        // A driver looks at the board only to see whether a full tour closes.
        if outcome.is_closed()
            && let [first, rest @ ..] = &Walked::just_now(start, Moves::FULL).path()[..]
            && *first == start
        {
            for &square in rest.iter() {
                board.visit(square);
            }
        }
        outcome.moves()
    }

    fn batch(&self, batch: Batch, _: &mut dyn Board, rounds: &mut [Round]) {
        let _turn = turn(&mut batch.streams.of_tour(0));
        let mut longest = self.longest();
        batch.one_by_one(rounds, |start, _| self.outcome(start, &mut longest));
        contract::flush();
    }

    fn foreign(&self) -> Option<&dyn Foreign> {
        Some(self)
    }
}

impl Foreign for Function {
    fn recall(&self, start: Square, stream: &mut Stream) -> (Moves, Vec<Square>) {
        let _turn = turn(stream);
        let longest = self.longest().filter(|longest| longest.start == start);
        let walked = longest.unwrap_or_else(|| Walked::just_now(start, self.walk(start)));
        (walked.moves, walked.path())
    }
}
