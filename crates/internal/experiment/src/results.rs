//! What an experiment was asked, and what it found.

use std::num::NonZeroUsize;
use std::time::Duration;

use tour_api::{Kernel, Longest, Seed, Square, Swap, Tally};

use crate::algorithms::{Name, Printed};

/// The tours for each algorithm if no number is asked for.
pub const DEFAULT_TOURS: u64 = 64_000;

/// Keeps every count below 2^53, where any reader of JSON holds it exactly.
pub const MOST_TOURS: u64 = 1_000_000_000_000_000;

/// What is asked.
#[derive(Clone, Copy)]
pub struct Settings {
    /// Tours per algorithm; with `until_full`, the most that may be tried.
    pub tours: u64,
    /// Whether each algorithm stops at its first full tour.
    pub until_full: bool,
    /// The seed of every tour's stream.
    pub seed: Seed,
    /// The most threads that the driver may use.
    pub threads: NonZeroUsize,
    /// The instructions that the algorithms may use.
    pub kernel: Kernel,
}

/// What was found.
pub struct Results {
    /// What was asked.
    pub settings: Settings,
    /// The modules that are not the project's own.
    pub swapped: &'static [Swap],
    /// One for each algorithm.
    pub trials: Vec<Trial>,
    /// Whether the watcher stopped the run early.
    pub interrupted: bool,
}

/// One algorithm's part of the results. It holds at least one tour.
pub struct Trial {
    /// The algorithm.
    pub name: Name,
    /// Its tours, by start and length.
    pub tally: Tally,
    /// The CPU time, summed over threads.
    pub cpu: Duration,
    pub(crate) wall: Duration,
    /// The earliest of the longest tours.
    pub longest: Longest,
    /// That tour, as the board module prints it.
    pub(crate) longest_tour: Printed,
    pub(crate) is_foreign: bool,
}

impl Trial {
    /// Of all its tours.
    pub fn lengths(&self) -> Lengths {
        Lengths(self.tally.lengths())
    }

    /// Of the tours from each square in turn.
    pub fn by_start(&self) -> impl Iterator<Item = Lengths> {
        Square::all().map(|start| Lengths(self.tally.lengths_from(start)))
    }

    /// In CPU time.
    pub fn ns_per_tour(&self) -> f64 {
        ratio(self.cpu.as_nanos() as f64, self.tally.tours())
    }

    /// In CPU time.
    pub fn ns_per_move(&self) -> f64 {
        ratio(self.cpu.as_nanos() as f64, self.lengths().moves())
    }
}

/// The number of tours of each length.
#[derive(Clone, Copy)]
pub struct Lengths(pub [u64; 64]);

impl Lengths {
    /// The tours of any length.
    pub fn tours(self) -> u64 {
        self.0.iter().sum()
    }

    /// The tours that visit every square.
    pub fn full(self) -> u64 {
        self.0[63]
    }

    /// The count of the commonest length.
    pub fn peak(self) -> u64 {
        self.0.into_iter().fold(0, u64::max)
    }

    /// The mean length; 0 without tours.
    pub fn mean(self) -> f64 {
        ratio(self.moves() as f64, self.tours())
    }

    fn moves(self) -> u64 {
        (0..).zip(self.0).map(|(moves, tours)| moves * tours).sum()
    }
}

fn ratio(amount: f64, count: u64) -> f64 {
    if count == 0 { 0.0 } else { amount / count as f64 }
}
