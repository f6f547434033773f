//! What an experiment on one board is asked.

use std::num::NonZeroUsize;
use std::time::Duration;

use tour_api::{Kernel, Seed};

/// The tours for each algorithm on the chessboard, if no number is asked for.
pub const DEFAULT_TOURS: u64 = 64_000;

/// Keeps every count below 2^53, where any reader of JSON holds it exactly.
pub const MOST_TOURS: u64 = 1_000_000_000_000_000;

/// Squares are numbered row by row, from 0 at the top left.
#[derive(Clone, Copy)]
pub struct Settings {
    pub rows: u32,
    pub cols: u32,
    /// The square on which every tour starts. Without it, the squares take turns.
    pub from: Option<usize>,
    /// Tours per algorithm; with `until_full`, the most that may be tried.
    pub tours: u64,
    /// Whether each algorithm stops at its first full tour.
    pub until_full: bool,
    /// Whether the results give figures for each start.
    pub by_start: bool,
    pub seed: Seed,
    pub threads: NonZeroUsize,
    /// The instructions that may be used.
    pub kernel: Kernel,
    /// If an algorithm's tours take less time than this, they are repeated for the clock.
    pub least_time: Duration,
}

impl Settings {
    /// The plain experiment on the chessboard, on one thread and one tour at a time.
    pub fn new(seed: Seed) -> Self {
        Self {
            rows: 8,
            cols: 8,
            from: None,
            tours: DEFAULT_TOURS,
            until_full: false,
            by_start: false,
            seed,
            threads: NonZeroUsize::MIN,
            kernel: Kernel::Scalar,
            least_time: Duration::ZERO,
        }
    }

    /// The board's size, as in `8x8`.
    pub fn size_name(&self) -> String {
        format!("{}x{}", self.rows, self.cols)
    }

    /// The number of squares.
    pub fn area(&self) -> u64 {
        u64::from(self.rows) * u64::from(self.cols)
    }

    /// The tours after which the starts repeat.
    pub fn round(&self) -> u64 {
        if self.from.is_some() { 1 } else { self.area() }
    }

    /// The first square of the tour with this number.
    pub fn start_of(&self, tour: u64) -> usize {
        self.from.unwrap_or((tour % self.area()) as usize)
    }

    /// The moves of a full tour.
    pub fn full_length(&self) -> u32 {
        self.area() as u32 - 1
    }

    /// Whether the report has room for a picture of the board.
    pub(crate) fn is_board_shown(&self) -> bool {
        self.rows <= 20 && self.cols <= 20
    }
}
