//! The counts that many tours add up to, on a board of any size.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use tour_api::{Square, Tally};

use crate::Settings;

/// The order of counting makes no difference. A large board has few of its lengths, so the tables
/// hold only what has occurred.
#[derive(Clone, Default)]
pub(crate) struct Counts {
    pub lengths: BTreeMap<u32, u64>,
    pub closed: u64,
    pub longest: Option<Longest>,
    /// By the square's number, if that is asked for.
    pub starts: BTreeMap<usize, Totals>,
}

/// The earliest of the longest tours.
#[derive(Clone, Copy, Default)]
pub(crate) struct Longest {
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
    /// Those of the chessboard.
    pub(crate) fn of(tally: &Tally, settings: Settings) -> Self {
        let longest =
            tally.longest().map(|tour| Longest { index: tour.index, moves: tour.moves.0.into() });
        let lengths = (0..).zip(tally.lengths()).filter(|&(_, tours)| tours > 0).collect();
        let mut counts = Self { lengths, closed: tally.closed(), longest, ..Self::default() };
        // A tally goes by the tour's place in its round, wherever it really starts.
        for place in Square::all().filter(|_| settings.by_start) {
            let start = settings.size.index(settings.start_of(place.number() as u64));
            for (moves, tours) in
                (0..).zip(tally.lengths_from(place)).filter(|&(_, tours)| tours > 0)
            {
                counts.starts.entry(start).or_default().add(moves, tours, settings.full_length());
            }
        }
        counts
    }

    pub(crate) fn merge(&mut self, other: Self) {
        for (moves, tours) in other.lengths {
            *self.lengths.entry(moves).or_default() += tours;
        }
        for (square, more) in other.starts {
            let totals = self.starts.entry(square).or_default();
            (totals.tours, totals.moves) = (totals.tours + more.tours, totals.moves + more.moves);
            totals.full += more.full;
        }
        self.closed += other.closed;
        if let Some(tour) = other.longest {
            self.offer(tour);
        }
    }

    pub(crate) fn offer(&mut self, tour: Longest) {
        if self.longest.is_none_or(|best| (tour.moves, best.index) > (best.moves, tour.index)) {
            self.longest = Some(tour);
        }
    }

    /// The tours of these lengths.
    pub(crate) fn within(&self, lengths: RangeInclusive<u32>) -> u64 {
        self.lengths.range(lengths).map(|(_, tours)| tours).sum()
    }

    pub(crate) fn totals(&self, full_length: u32) -> Totals {
        let mut totals = Totals::default();
        self.lengths.iter().for_each(|(&moves, &tours)| totals.add(moves, tours, full_length));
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
