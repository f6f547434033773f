//! The contract of the `brute` and `heuristic` modules.

use crate::{Board, Kernel, Moves, Outcome, Square, Stream, Streams};

/// A way of walking the knight.
pub trait Algorithm: Send + Sync {
    /// Walks one tour and returns the moves made.
    ///
    /// The knight already stands on `start`, on an otherwise clear board. Call [`Board::visit`] for
    /// each move, and stop only when no free square is in reach. Take all randomness from `stream`,
    /// so that the tour can be walked again.
    fn tour(&self, start: Square, board: &mut dyn Board, stream: &mut Stream) -> Moves;

    /// Walks many tours and fills `rounds` with their outcomes.
    ///
    /// Override this only for speed. The outcomes must be those that [`tour`](Algorithm::tour)
    /// gives, and every tour must really be walked, because this call is what gets timed.
    fn batch(&self, batch: Batch, board: &mut dyn Board, rounds: &mut [Round]) {
        batch.one_by_one(rounds, |start, stream| {
            board.begin(start);
            let moves = self.tour(start, board, stream);
            let end = start.reach().find(|&square| board.step(square) == Some(64));
            Outcome::new(start, end.unwrap_or(start), moves)
        });
    }

    /// Whether [`batch`](Algorithm::batch) walks with the batch's kernel. The results then name
    /// that kernel.
    fn uses_kernels(&self) -> bool {
        false
    }

    /// Only for the project's bridge to C++.
    #[doc(hidden)]
    fn foreign(&self) -> Option<&dyn Foreign> {
        None
    }
}

/// An algorithm with a board and random numbers of its own, whose tours cannot be walked again.
#[doc(hidden)]
pub trait Foreign {
    /// Its longest tour so far if that had this start, or else a new one. The path is empty if the
    /// board does not show it.
    fn recall(&self, start: Square, stream: &mut Stream) -> (Moves, Vec<Square>);
}

/// The outcomes of 64 consecutive tours: one from each square, in order.
pub type Round = [Outcome; 64];

/// Which tours [`Algorithm::batch`] is to walk, and how.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Batch {
    /// The number of the first tour, a multiple of 64.
    pub first: u64,
    /// The source of each tour's stream.
    pub streams: Streams,
    /// The instructions that the module may use.
    pub kernel: Kernel,
}

impl Batch {
    /// The batch that begins with the tour numbered `first`.
    ///
    /// # Panics
    ///
    /// Unless `first` is a multiple of 64.
    pub fn new(first: u64, streams: Streams, kernel: Kernel) -> Self {
        assert!(first.is_multiple_of(64), "a batch begins on square 0");
        Self {
            first,
            streams,
            kernel,
        }
    }

    /// Fills `rounds` by calling `walk` with each tour's start and stream.
    pub fn one_by_one(
        self,
        rounds: &mut [Round],
        mut walk: impl FnMut(Square, &mut Stream) -> Outcome,
    ) {
        for (tour, outcome) in (self.first..).zip(rounds.as_flattened_mut()) {
            *outcome = walk(Square::start_of(tour), &mut self.streams.of_tour(tour));
        }
    }
}

/// How the heuristic chooses among squares of equally low accessibility.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TieBreak {
    /// `heuristic`: the lowest move number. A student's module may put any tie-break here.
    MoveOrder,
    /// `look-ahead`: the square from which the next move reaches the lowest accessibility, then
    /// the lowest move number.
    LookAhead,
    /// `random-ties`: each equally likely.
    Random,
}
