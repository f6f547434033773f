//! Many tours by the accessibility rule at once, one in each lane of a vector.

use std::hint::black_box;

use simd::{DARK, Knights, LIGHT, MOST_LANES, Vector, VectorTask, square_at, table};
use tour_api::{Moves, Outcome, Round};

use crate::side::Side;

/// The task of filling these rounds.
pub(crate) struct Walks<'a>(pub &'a mut [Round]);

impl VectorTask for Walks<'_> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        walk_from::<V::Wide, LIGHT>(self.0);
        walk_from::<V::Wide, DARK>(self.0);
    }
}

/// Start positions in turn, long enough to be loaded from any of them.
pub(crate) const STARTS: [u8; MOST_LANES + 32] =
    table!(0; MOST_LANES + 32, |index| (index % 32) as u8);

/// The lowest move number in a nibble of moves 0 to 3, and in one of moves 4 to 7.
const FIRST_UPWARD: [u8; 16] = table!(0; 16, |nibble| (nibble.trailing_zeros() % 4) as u8);
const FIRST_DOWNWARD: [u8; 16] = table!(0; 16, |nibble| FIRST_UPWARD[nibble] + 4);

/// Walks the tours that start on one colour.
#[inline(always)]
fn walk_from<V: Vector, const COLOUR: usize>(rounds: &mut [Round]) {
    let total = 32 * rounds.len();
    for first in (0..total).step_by(V::LANES) {
        // Every pass has the same starts. Hidden from the compiler, they are still walked each
        // time.
        let knights = Knights(V::load(black_box(&STARTS[first % 32..])));
        let mut home = Side::new(COLOUR, knights.other_squares());
        let mut away = Side::new(1 - COLOUR, [V::splat(0xFF); 4]);
        let mut walkers = Walkers { knights, moves: V::splat(0), moving: V::splat(0xFF) };
        for _ in 0..32 {
            walkers.step(COLOUR, &mut away);
            walkers.step(1 - COLOUR, &mut home);
        }
        hand_in::<V, COLOUR>(walkers.knights, walkers.moves, first, rounds);
    }
}

/// Writes down the finished tours, of which lane 0 has number `first` among those of its colour.
#[inline(always)]
pub(crate) fn hand_in<V: Vector, const COLOUR: usize>(
    knights: Knights<V>,
    moves: V,
    first: usize,
    rounds: &mut [Round],
) {
    let (moves, ends) = (moves.to_array(), knights.0.to_array());
    for (lane, tour) in (first..32 * rounds.len()).take(V::LANES).enumerate() {
        let start = square_at(COLOUR, tour);
        // The end matters only for a full tour, which ends on the other colour.
        let end = square_at(1 - COLOUR, ends[lane].into());
        rounds[tour / 32][start.number()] = Outcome::new(start, end, Moves(moves[lane]));
    }
}

/// A tour in each lane.
struct Walkers<V> {
    knights: Knights<V>,
    moves: V,
    /// The mask of the knights that are not yet stuck.
    moving: V,
}

impl<V: Vector> Walkers<V> {
    /// Moves the knights from `colour` to the least accessible free square of the other side.
    #[inline(always)]
    fn step(&mut self, colour: usize, side: &mut Side<V>) {
        let reach = self.knights.reach(colour);
        side.reduce(reach.0);
        let best = side.least_accessible(reach);
        self.moving = self.moving.without(best.is_zero());
        let (upward, downward) = self.knights.moves_to(colour, best).nibbles();
        let number =
            upward.is_zero().select(downward.lookup(&FIRST_DOWNWARD), upward.lookup(&FIRST_UPWARD));
        self.knights.jump(colour, number, self.moving, reach, &mut side.free);
        // A set mask is -1.
        self.moves = self.moves.sub(self.moving);
    }
}
