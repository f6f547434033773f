//! Many tours by the accessibility rule at once, one in each lane of a vector.
//!
//! The accessibility table is *bit-sliced*: one set of planes holds the lowest bit of every
//! square's number, the next the middle bit, the last the highest. Three bits are enough, because a
//! square in the knight's reach has already lost the way in that the knight stands on; an 8 is kept
//! as 0.

use std::hint::black_box;

use lanes::{DARK, Knights, LIGHT, MOST_LANES, Planes, Vector, VectorTask, square_at, table};
use tour_api::{Moves, Outcome, Round};

/// The task of filling these rounds.
pub(crate) struct Walks<'a>(pub &'a mut [Round]);

impl VectorTask for Walks<'_> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        walk_from::<V, LIGHT>(self.0);
        walk_from::<V, DARK>(self.0);
    }
}

/// Start positions in turn, long enough to be loaded from any of them.
const STARTS: [u8; MOST_LANES + 32] = table!(0; MOST_LANES + 32, |index| (index % 32) as u8);

/// The table of the empty board: `[colour][binary digit][plane]`.
const INITIAL_ACCESS: [[[u8; 4]; 3]; 2] = table!([[0; 4]; 3]; 2, |colour| {
    table!([0; 4]; 3, |digit| table!(0; 4, |plane| {
        let (mut bits, mut bit) = (0, 0);
        while bit < 8 {
            let access = lanes::INITIAL_ACCESS[square_at(colour, plane * 8 + bit).number()];
            bits |= (access >> digit & 1) << bit;
            bit += 1;
        }
        bits
    }))
});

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
        let (moves, ends) = (walkers.moves.to_array(), walkers.knights.0.to_array());
        for (lane, tour) in (first..total).take(V::LANES).enumerate() {
            let start = square_at(COLOUR, tour);
            // The end matters only for a full tour, which ends on the other colour.
            let end = square_at(1 - COLOUR, ends[lane].into());
            rounds[tour / 32][start.number()] = Outcome::new(start, end, Moves(moves[lane]));
        }
    }
}

/// The squares of one colour, in every lane.
struct Side<V> {
    free: Planes<V>,
    /// The binary digits of the accessibility, lowest first.
    access: [Planes<V>; 3],
}

impl<V: Vector> Side<V> {
    #[inline(always)]
    fn new(colour: usize, free: Planes<V>) -> Self {
        let mut access = [free; 3];
        let initial = INITIAL_ACCESS[colour].as_flattened();
        for (plane, &bits) in access.as_flattened_mut().iter_mut().zip(initial) {
            *plane = V::splat(bits);
        }
        Self { free, access }
    }

    /// Subtracts one from the accessibility of these squares.
    #[inline(always)]
    fn reduce(&mut self, mut borrow: Planes<V>) {
        for digit in &mut self.access {
            for (plane, borrow) in digit.iter_mut().zip(&mut borrow) {
                *plane = plane.xor(*borrow);
                *borrow = borrow.and(*plane);
            }
        }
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
        let mut best = reach.gather(&side.free);
        self.moving = self.moving.without(best.is_zero());
        // From the highest digit down, keep the squares that have a 0 there, if there are any.
        for digit in side.access.iter().rev() {
            let lower = best.without(reach.gather(digit));
            best = lower.is_zero().select(best, lower);
        }
        let (upward, downward) = self.knights.moves_to(colour, best).nibbles();
        let number =
            upward.is_zero().select(downward.lookup(&FIRST_DOWNWARD), upward.lookup(&FIRST_UPWARD));
        self.knights.jump(colour, number, self.moving, reach, &mut side.free);
        // A set mask is -1.
        self.moves = self.moves.sub(self.moving);
    }
}
