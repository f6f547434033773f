//! What an experiment on one board is asked.

use std::num::NonZeroUsize;

use geometry::{Size, Square};
use tour_api::{Kernel, Modules, Seed, Streams};

use crate::Algorithm;

/// The tours for each algorithm if no number is asked for, and the board is small.
pub const DEFAULT_TOURS: u64 = 64_000;

/// Keeps every count below 2^53, where any reader of JSON holds it exactly.
pub const MOST_TOURS: u64 = 1_000_000_000_000_000;

/// A few seconds' worth of moves.
const DEFAULT_MOVES: u64 = 200_000_000;

#[derive(Clone, Copy)]
pub struct Settings {
    pub size: Size,
    /// The start of every tour. Without it, the squares take turns in reading order.
    pub from: Option<Square>,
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
}

impl Settings {
    /// The plain experiment, on one thread and one tour at a time.
    pub fn new(seed: Seed) -> Self {
        Self {
            size: Size::CHESS,
            from: None,
            tours: DEFAULT_TOURS,
            until_full: false,
            by_start: false,
            seed,
            threads: NonZeroUsize::MIN,
            kernel: Kernel::Scalar,
        }
    }

    /// The tours after which the starts repeat.
    pub fn round(&self) -> u64 {
        if self.from.is_some() { 1 } else { self.size.area() }
    }

    /// As many tours as keep a run over so many boards to seconds: whole rounds, if one fits.
    pub fn default_tours(&self, boards: usize) -> u64 {
        let affordable = (DEFAULT_MOVES / boards as u64 / self.size.area()).max(1);
        match affordable / self.round() {
            0 => affordable,
            rounds => self.round() * rounds.min(DEFAULT_TOURS.div_ceil(self.round())),
        }
    }

    /// The first square of the tour with this number.
    pub fn start_of(&self, tour: u64) -> Square {
        self.from.unwrap_or_else(|| self.size.square((tour % self.size.area()) as usize))
    }

    /// The random streams of an algorithm's tours.
    pub fn streams(&self, algorithm: &Algorithm) -> Streams {
        Streams { seed: self.seed, family: algorithm.rule.family() }
    }

    /// The length of a full tour.
    pub fn full_length(&self) -> u32 {
        self.size.area() as u32 - 1
    }

    /// Whether the algorithm runs through the five modules. They know one board, and its starts in
    /// turn.
    pub fn uses_modules(&self, algorithm: &Algorithm) -> bool {
        algorithm.named.is_some() && self.size == Size::CHESS && self.from.is_none()
    }

    /// A sentence that names the algorithms which pass a swapped module by, if any does.
    pub fn bypass(&self, algorithms: &[Algorithm], modules: &Modules) -> Option<String> {
        let list = |names: Vec<String>| (!names.is_empty()).then(|| names.join(" and "));
        let by_rule = algorithms.iter().filter(|algorithm| !self.uses_modules(algorithm));
        let slots = modules.swapped.iter().map(|swap| swap.slot).filter(|&slot| slot != "timing");
        Some(format!(
            "The built-in rules walk the tours of {}, and bypass the swapped {}.",
            list(by_rule.map(Algorithm::to_string).collect())?,
            list(slots.map(str::to_owned).collect())?
        ))
    }
}
