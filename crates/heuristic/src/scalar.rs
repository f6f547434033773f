//! One tour by the accessibility rule, with any tie-break.

use simd::{INITIAL_ACCESS, landings};
use tour_api::{Board, Moves, Outcome, Square, Stream, TieBreak};

/// The rank of a visited square. It stays above 8 however often it is reduced.
const TAKEN: u8 = 64;

/// What the rule needs of a board. A single tour uses the board module; a batch uses a [`Table`],
/// which keeps trait objects out of its loop.
pub(crate) trait Ground {
    /// The accessibility of a free square; more than 8 for a visited one.
    fn rank(&self, square: Square) -> u8;
    fn take(&mut self, square: Square);
}

impl Ground for dyn Board + '_ {
    fn rank(&self, square: Square) -> u8 {
        if self.is_free(square) { self.accessibility(square) } else { TAKEN }
    }

    fn take(&mut self, square: Square) {
        self.visit(square);
    }
}

/// The rank of every square.
pub(crate) struct Table([u8; 64]);

impl Table {
    pub(crate) fn with_knight_on(start: Square) -> Self {
        let mut table = Self(INITIAL_ACCESS);
        table.take(start);
        table
    }
}

impl Ground for Table {
    fn rank(&self, square: Square) -> u8 {
        self.0[square.number()]
    }

    fn take(&mut self, square: Square) {
        self.0[square.number()] = TAKEN;
        for landing in landings(square) {
            self.0[landing.number()] -= 1;
        }
    }
}

/// Walks on from `start`, which is already taken, until the knight is stuck.
pub(crate) fn walk(
    tie_break: TieBreak,
    start: Square,
    ground: &mut (impl Ground + ?Sized),
    stream: &mut Stream,
) -> Outcome {
    let (mut at, mut moves) = (start, Moves::NONE);
    loop {
        let around = landings(at);
        // With the move number below the rank, one minimum finds both.
        let keys = (0..8).map(|number| usize::from(ground.rank(around[number])) * 8 + number);
        let best = keys.fold(usize::MAX, usize::min);
        let (lowest, first) = ((best / 8) as u8, around[best % 8]);
        if lowest > 8 {
            return Outcome::new(start, at, moves);
        }
        let (mut tied, mut count) = ([first; 8], 0);
        if tie_break != TieBreak::MoveOrder {
            for &landing in around {
                tied[count] = landing;
                count += usize::from(ground.rank(landing) == lowest);
            }
        }
        at = match tie_break {
            TieBreak::LookAhead if count > 1 => {
                let tied = tied[..count].iter().copied();
                tied.min_by_key(|&square| lowest_beyond(ground, square)).unwrap_or(first)
            }
            TieBreak::Random => tied[stream.below(count)],
            _ => first,
        };
        ground.take(at);
        moves += 1;
    }
}

/// The lowest accessibility a move from the free square `from`, or 9 at a dead end.
fn lowest_beyond(ground: &(impl Ground + ?Sized), from: Square) -> u8 {
    landings(from)
        .iter()
        .map(|&to| if to == from { TAKEN } else { ground.rank(to) })
        .fold(9, u8::min)
}
