//! The counts that many tours add up to.

use crate::{Moves, Outcome, Square};

/// The earliest of the longest tours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Longest {
    /// The tour's number.
    pub index: u64,
    /// Its length.
    pub moves: Moves,
}

/// How many tours from each square had each outcome. The order of counting makes no difference.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// Indexed by outcome, then by start square.
    counts: Box<[[u64; 64]; 65]>,
    longest: Option<Longest>,
}

impl Default for Tally {
    fn default() -> Self {
        Self {
            counts: Box::new([[0; 64]; 65]),
            longest: None,
        }
    }
}

impl Tally {
    /// Counts consecutive tours, of which the first has the number `first`.
    pub fn record(&mut self, first: u64, outcomes: &[Outcome]) {
        for (tour, outcome) in (first..).zip(outcomes) {
            self.counts[outcome.index()][Square::start_of(tour).number()] += 1;
        }
        // The maximum comes first, as a pass that the compiler can vectorise.
        let moves = Moves(
            outcomes
                .iter()
                .map(|outcome| outcome.moves().0)
                .fold(0, u8::max),
        );
        if self.is_beaten_by(Longest {
            index: first,
            moves,
        }) && let Some(offset) = outcomes.iter().position(|outcome| outcome.moves() == moves)
        {
            self.offer(Longest {
                index: first + offset as u64,
                moves,
            });
        }
    }

    /// Adds the tours of another tally.
    pub fn merge(&mut self, other: &Self) {
        let counts = self.counts.as_flattened_mut();
        for (count, more) in counts.iter_mut().zip(other.counts.as_flattened()) {
            *count += more;
        }
        if let Some(tour) = other.longest {
            self.offer(tour);
        }
    }

    /// The number of tours.
    pub fn tours(&self) -> u64 {
        self.counts.as_flattened().iter().sum()
    }

    /// The number of full tours that end a move from their start.
    pub fn closed(&self) -> u64 {
        self.counts[Outcome::CLOSED.index()].iter().sum()
    }

    /// The number of tours of each length, indexed by moves.
    pub fn lengths(&self) -> [u64; 64] {
        self.histogram(|by_start| by_start.iter().sum())
    }

    /// The number of tours of each length that start on one square, indexed by moves.
    pub fn lengths_from(&self, start: Square) -> [u64; 64] {
        self.histogram(|by_start| by_start[start.number()])
    }

    /// The earliest of the longest tours; `None` if nothing has been counted.
    pub fn longest(&self) -> Option<Longest> {
        self.longest
    }

    fn histogram(&self, count: impl Fn(&[u64; 64]) -> u64) -> [u64; 64] {
        let mut lengths = std::array::from_fn(|moves| count(&self.counts[moves]));
        lengths[63] += count(&self.counts[Outcome::CLOSED.index()]);
        lengths
    }

    fn is_beaten_by(&self, tour: Longest) -> bool {
        self.longest.is_none_or(|best| {
            tour.moves > best.moves || (tour.moves == best.moves && tour.index < best.index)
        })
    }

    fn offer(&mut self, tour: Longest) {
        if self.is_beaten_by(tour) {
            self.longest = Some(tour);
        }
    }
}
