//! What an experiment was asked, and what it found.

use std::num::NonZeroUsize;
use std::time::Duration;

use tour_api::{Kernel, Longest, Seed, Square, Swap, Tally};

use super::algorithms::Name;

#[derive(Clone, Copy)]
pub(super) struct Settings {
    /// Tours per algorithm; with `until_full`, the most that may be tried.
    pub tours: u64,
    pub until_full: bool,
    pub seed: Seed,
    pub threads: NonZeroUsize,
    pub kernel: Kernel,
}

pub(super) struct Results {
    pub settings: Settings,
    pub swapped: &'static [Swap],
    pub trials: Vec<Trial>,
    pub interrupted: bool,
}

/// One algorithm's part of the results. It holds at least one tour.
pub(super) struct Trial {
    pub name: Name,
    pub tally: Tally,
    pub cpu: Duration,
    pub wall: Duration,
    pub longest: Longest,
    pub longest_board: String,
}

impl Trial {
    pub(super) fn lengths(&self) -> Lengths {
        Lengths(self.tally.lengths())
    }

    pub(super) fn by_start(&self) -> impl Iterator<Item = Lengths> {
        Square::all().map(|start| Lengths(self.tally.lengths_from(start)))
    }

    pub(super) fn ns_per_tour(&self) -> f64 {
        ratio(self.cpu.as_nanos() as f64, self.tally.tours())
    }

    pub(super) fn ns_per_move(&self) -> f64 {
        ratio(self.cpu.as_nanos() as f64, self.lengths().moves())
    }
}

/// The number of tours of each length.
#[derive(Clone, Copy)]
pub(super) struct Lengths(pub [u64; 64]);

impl Lengths {
    pub(super) fn tours(self) -> u64 {
        self.0.iter().sum()
    }

    pub(super) fn full(self) -> u64 {
        self.0[63]
    }

    /// The count of the commonest length.
    pub(super) fn peak(self) -> u64 {
        self.0.into_iter().fold(0, u64::max)
    }

    /// The mean length; 0 without tours.
    pub(super) fn mean(self) -> f64 {
        ratio(self.moves() as f64, self.tours())
    }

    fn moves(self) -> u64 {
        (0..).zip(self.0).map(|(moves, tours)| moves * tours).sum()
    }
}

fn ratio(amount: f64, count: u64) -> f64 {
    if count == 0 { 0.0 } else { amount / count as f64 }
}
