//! What an experiment on one board has found.

use std::ops::RangeInclusive;
use std::time::Duration;

use numbers::Grouped;
use tour_api::{Kernel, Swap};

use crate::counts::{Counts, Longest, Totals};
use crate::interval::decimals;
use crate::{Chance, Settings, interval};

pub struct Results {
    pub settings: Settings,
    /// One for each algorithm.
    pub trials: Vec<Trial>,
    /// Whether the run was stopped early.
    pub interrupted: bool,
    pub swapped: &'static [Swap],
    /// Sentences that a reader of the figures must know.
    pub remarks: Vec<String>,
}

/// One algorithm's part of the results. It holds at least one tour.
pub struct Trial {
    pub name: String,
    pub(crate) counts: Counts,
    pub(crate) totals: Totals,
    pub(crate) full_length: u32,
    pub(crate) chance: Chance,
    pub(crate) longest: Longest,
    /// The name of the square on which the longest tour starts.
    pub(crate) longest_start: String,
    /// Left out if the board is too large to show, or the module hides its path.
    pub(crate) longest_board: Option<String>,
    pub(crate) effort: Effort,
}

/// What it took to walk some tours once.
#[derive(Clone, Copy, Default)]
pub(crate) struct Effort {
    pub cpu: Duration,
    pub wall: Duration,
    /// The tours from whose time those two were worked out. Each repeat counts.
    pub timed_tours: u64,
    /// The most that walked at one time.
    pub threads: usize,
    /// `None` until a tour has been walked.
    pub kernel: Option<Kernel>,
}

impl Effort {
    pub(crate) fn add(&mut self, more: Self) {
        self.cpu += more.cpu;
        self.wall += more.wall;
        self.timed_tours += more.timed_tours;
        self.threads = self.threads.max(more.threads);
        self.kernel = more.kernel;
    }
}

/// The most threads and the widest kernel that any of these runs really used.
pub(crate) fn most_used(all: &[Results]) -> (usize, Kernel) {
    let efforts = all
        .iter()
        .flat_map(|results| &results.trials)
        .map(|trial| trial.effort);
    let threads = efforts
        .clone()
        .map(|effort| effort.threads)
        .fold(1, usize::max);
    let mut kernels = efforts.filter_map(|effort| effort.kernel);
    (
        threads,
        kernels
            .find(|&kernel| kernel != Kernel::Scalar)
            .unwrap_or(Kernel::Scalar),
    )
}

impl Results {
    /// Says why, if an algorithm waited in vain for a full tour. `cap` is what the user calls the
    /// number of tours.
    pub fn reason_for_giving_up(&self, cap: &str) -> Option<String> {
        let trial = self
            .trials
            .iter()
            .find(|trial| self.settings.until_full && trial.full() == 0)?;
        let remedy = if trial.has_chance() {
            format!("Raise {cap}, or leave it out.")
        } else {
            "It has no randomness, so more would repeat these.".to_owned()
        };
        let tours = Grouped(trial.tours());
        Some(format!(
            "{} made no full tour in {tours} attempts. {remedy}",
            trial.name
        ))
    }

    /// One length, or the first and the last of several with a word or a mark between them.
    pub fn name_of_group(lengths: &RangeInclusive<u32>, between: &str) -> String {
        let first = lengths.start();
        let last = lengths.end();
        if first == last {
            first.to_string()
        } else {
            format!("{first}{between}{last}")
        }
    }

    /// About so many ranges of lengths, for the bars of a histogram. The last is the full tours.
    pub fn bars(&self, most: u32) -> Vec<RangeInclusive<u32>> {
        let full = self.settings.full_length();
        self.groups(0..=full, round_step(full, most))
    }

    /// Ranges of `step` lengths each that cover these, and then the length of a full tour by itself.
    pub(crate) fn groups(
        &self,
        lengths: RangeInclusive<u32>,
        step: u32,
    ) -> Vec<RangeInclusive<u32>> {
        let full = self.settings.full_length();
        let firsts = (lengths.start() / step * step..=*lengths.end()).step_by(step as usize);
        let short = firsts
            .filter(|&first| first < full)
            .map(|first| first..=(first + step).min(full) - 1);
        short.chain([full..=full]).collect()
    }
}

/// With less time or fewer moves than this, the figure is mostly the cost of starting.
const LEAST_TIME: Duration = Duration::from_millis(1);
const LEAST_MOVES: f64 = 30_000.0;

impl Trial {
    pub fn is_too_short_to_time(&self) -> bool {
        let passes = self.effort.timed_tours as f64 / self.tours() as f64;
        self.effort.cpu.mul_f64(passes) < LEAST_TIME
            || self.totals.moves as f64 * passes < LEAST_MOVES
    }

    pub fn tours(&self) -> u64 {
        self.totals.tours
    }

    /// The tours that visit every square.
    pub fn full(&self) -> u64 {
        self.totals.full
    }

    /// Whether two tours from one square may differ.
    pub fn has_chance(&self) -> bool {
        self.chance != Chance::None
    }

    /// The full tours that end a move from their start.
    pub fn closed(&self) -> u64 {
        self.counts.closed
    }

    /// The tours of these lengths.
    pub fn within(&self, lengths: RangeInclusive<u32>) -> u64 {
        self.counts.within(lengths)
    }

    pub fn mean(&self) -> f64 {
        self.totals.mean()
    }

    pub fn share_full(&self) -> f64 {
        self.totals.share_full()
    }

    /// The greatest length.
    pub fn most_moves(&self) -> u32 {
        self.longest.moves
    }

    /// The 95% intervals of the share of full tours and of the mean length, in words.
    pub fn intervals(&self) -> [String; 2] {
        let span = |ends @ [low, high]: [f64; 2], unit: &str| match decimals(ends, 2) {
            _ if low == high => format!("{low:.2}{unit} (not random)"),
            decimals => format!("{low:.decimals$}{unit} to {high:.decimals$}{unit}"),
        };
        [
            span(self.full_interval().map(|share| 100.0 * share), "%"),
            span(self.mean_interval(), ""),
        ]
    }

    pub fn full_interval(&self) -> [f64; 2] {
        if self.has_chance() {
            interval::of_share(self.full(), self.tours())
        } else {
            [self.totals.share_full(); 2]
        }
    }

    pub fn mean_interval(&self) -> [f64; 2] {
        if self.has_chance() {
            interval::of_mean(&self.counts, self.full_length)
        } else {
            [self.totals.mean(); 2]
        }
    }

    /// The tours of each length, from 0 moves to a full tour.
    pub(crate) fn lengths(&self) -> impl Iterator<Item = u64> {
        (0..=self.full_length).map(|moves| self.counts.lengths.get(&moves).copied().unwrap_or(0))
    }

    /// The tours from each square, in reading order.
    pub(crate) fn by_start(&self) -> impl Iterator<Item = Totals> {
        (0..=self.full_length as usize)
            .map(|square| self.counts.starts.get(&square).copied().unwrap_or_default())
    }

    /// The CPU time of a tour.
    pub fn ns_per_tour(&self) -> f64 {
        self.effort.cpu.as_nanos() as f64 / self.tours() as f64
    }

    pub(crate) fn ns_per_move(&self) -> f64 {
        if self.totals.moves == 0 {
            0.0
        } else {
            self.effort.cpu.as_nanos() as f64 / self.totals.moves as f64
        }
    }
}

/// The least of 1, 2, 5, 10, 20 and so on that covers a span in so many steps.
pub fn round_step(span: u32, steps: u32) -> u32 {
    let round = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
    round
        .into_iter()
        .find(|step| span.div_ceil(*step) <= steps)
        .unwrap_or(span)
}
