//! Many tours with random ties at once: the rule's best moves, handed to the random walk's draw.
//!
//! Each step uses one byte of each lane's stream. A knight whose byte is rejected stays where it is,
//! and sits out the next step too, as [`tour_api::Stream`] does.

use simd::{DARK, Knights, LIGHT, LaneStreams, Vector, VectorTask, draw, square_at};
use tour_api::{Batch, Round};

use crate::side::Side;
use crate::vector::{STARTS, hand_in};

/// The task of filling `rounds`.
pub(crate) struct Walks<'a> {
    pub batch: Batch,
    pub rounds: &'a mut [Round],
}

impl VectorTask for Walks<'_> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        walk_from::<V::Wide, LIGHT>(self.batch, self.rounds);
        walk_from::<V::Wide, DARK>(self.batch, self.rounds);
    }
}

/// Nearly all tours are full, so the lanes begin together and wait for the last.
#[inline(always)]
fn walk_from<V: Vector, const COLOUR: usize>(batch: Batch, rounds: &mut [Round]) {
    let mut streams = LaneStreams::<V>::new(batch.streams);
    for first in (0..32 * rounds.len()).step_by(V::LANES) {
        for (lane, tour) in (first..first + V::LANES).enumerate() {
            streams.restart(
                lane,
                batch.first + (tour / 32 * 64 + square_at(COLOUR, tour).number()) as u64,
            );
        }
        let (knights, none, all) =
            (Knights(V::load(&STARTS[first % 32..])), V::splat(0), V::splat(0xFF));
        let mut home = Side::new(COLOUR, knights.other_squares());
        let mut away = Side::new(1 - COLOUR, [all; 4]);
        let mut walkers = Walkers { knights, moves: none, arrived: all, waiting: none, going: all };
        'walking: loop {
            for bytes in streams.next_block().chunks_exact(2) {
                walkers.step(COLOUR, &mut away, bytes[0]);
                walkers.step(1 - COLOUR, &mut home, bytes[1]);
                if walkers.going.mask_bits() == 0 {
                    break 'walking;
                }
            }
        }
        hand_in::<V, COLOUR>(walkers.knights, walkers.moves, first, rounds);
    }
}

/// A tour in each lane.
struct Walkers<V> {
    knights: Knights<V>,
    moves: V,
    /// The mask of the knights that have just moved, and have yet to reduce the squares around them.
    arrived: V,
    /// The mask of those that stand on the wrong colour for the next step.
    waiting: V,
    /// The mask of those that are not yet stuck.
    going: V,
}

impl<V: Vector> Walkers<V> {
    #[inline(always)]
    fn step(&mut self, colour: usize, side: &mut Side<V>, random: V) {
        let reach = self.knights.reach(colour);
        let mut reduced = reach.0;
        for plane in &mut reduced {
            *plane = plane.and(self.arrived);
        }
        side.reduce(reduced);
        let best = side.least_accessible(reach).without(self.waiting);
        let (number, moving) = draw(self.knights.moves_to(colour, best), random);
        self.knights.jump(colour, number, moving, reach, &mut side.free);
        // A set mask is -1.
        self.moves = self.moves.sub(moving);
        self.going = self.going.without(best.is_zero().without(self.waiting));
        (self.arrived, self.waiting) = (moving, moving.or(self.waiting).not());
    }
}
