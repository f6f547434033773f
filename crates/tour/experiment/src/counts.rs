//! The counts that many tours add up to, on a board of any size.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use tour_api::{Square, Tally};

use crate::Settings;

/// The order of counting makes no difference. A large board has few of its lengths, so the tables
/// hold only what has occurred.
#[derive(Clone, Default)]
pub struct Counts {
    /// The tours of each length.
    pub(crate) lengths: BTreeMap<u32, u64>,
    pub(crate) closed: u64,
    pub longest: Option<Longest>,
    /// By the square's number, if that is asked for.
    pub(crate) starts: BTreeMap<usize, Totals>,
}

/// The earliest of the longest tours.
#[derive(Clone, Copy, Default)]
pub struct Longest {
    pub index: u64,
    pub moves: u32,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Totals {
    pub tours: u64,
    pub moves: u128,
    pub full: u64,
}

impl Counts {
    /// The counts of a tally, which knows only the chessboard.
    pub fn of(tally: &Tally, settings: &Settings) -> Self {
        let mut counts = Self {
            lengths: (0..)
                .zip(tally.lengths())
                .filter(|&(_, tours)| tours > 0)
                .collect(),
            closed: tally.closed(),
            ..Self::default()
        };
        if let Some(tour) = tally.longest() {
            counts.offer(Longest {
                index: tour.index,
                moves: tour.moves.0.into(),
            });
        }
        if settings.by_start {
            // A tally goes by the tour's place in its round, wherever it really starts.
            for place in Square::all() {
                let start = settings.start_of(place.number() as u64);
                let totals = counts.starts.entry(start).or_default();
                for (moves, tours) in (0..).zip(tally.lengths_from(place)) {
                    totals.add(moves, tours, settings.full_length());
                }
            }
        }
        counts
    }

    /// Counts the tour with this number.
    pub fn record(&mut self, index: u64, moves: u32, is_closed: bool, settings: &Settings) {
        *self.lengths.entry(moves).or_default() += 1;
        self.closed += u64::from(is_closed);
        self.offer(Longest { index, moves });
        if settings.by_start {
            let totals = self.starts.entry(settings.start_of(index)).or_default();
            totals.add(moves, 1, settings.full_length());
        }
    }

    /// Adds the tours of other counts.
    pub fn merge(&mut self, other: Self) {
        for (moves, tours) in other.lengths {
            *self.lengths.entry(moves).or_default() += tours;
        }
        for (square, more) in other.starts {
            let totals = self.starts.entry(square).or_default();
            totals.tours += more.tours;
            totals.moves += more.moves;
            totals.full += more.full;
        }
        self.closed += other.closed;
        if let Some(tour) = other.longest {
            self.offer(tour);
        }
    }

    fn offer(&mut self, tour: Longest) {
        let is_beaten = |best: Longest| {
            tour.moves > best.moves || (tour.moves == best.moves && tour.index < best.index)
        };
        if self.longest.is_none_or(is_beaten) {
            self.longest = Some(tour);
        }
    }

    /// The tours of these lengths.
    pub(crate) fn within(&self, lengths: RangeInclusive<u32>) -> u64 {
        self.lengths.range(lengths).map(|(_, tours)| tours).sum()
    }

    pub(crate) fn totals(&self, full_length: u32) -> Totals {
        let mut totals = Totals::default();
        for (&moves, &tours) in &self.lengths {
            totals.add(moves, tours, full_length);
        }
        totals
    }
}

impl Totals {
    pub(crate) fn add(&mut self, moves: u32, tours: u64, full_length: u32) {
        self.tours += tours;
        self.moves += u128::from(moves) * u128::from(tours);
        self.full += if moves == full_length { tours } else { 0 };
    }

    /// The mean length; 0 without tours.
    pub(crate) fn mean(self) -> f64 {
        self.moves as f64 / self.tours.max(1) as f64
    }

    pub(crate) fn share_full(self) -> f64 {
        self.full as f64 / self.tours.max(1) as f64
    }
}
