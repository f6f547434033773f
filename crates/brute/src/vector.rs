//! Many random walks at once, one in each lane of a vector.
//!
//! All the knights start on one colour, so at every step they jump to the same colour. Each step
//! uses one byte of each lane's stream. A knight whose byte is rejected stays where it is; it is
//! then on the wrong colour for a step, and sits that one out too, as [`tour_api::Stream`] does.
//!
//! Walks differ in length. After every 16 steps, which is one block of random bytes, the lanes
//! whose knight is stuck hand in their result and take the next tour.

use simd::{DARK, Knights, LIGHT, LaneStreams, MOST_LANES, Planes, Vector, VectorTask};
use simd::{draw, square_at};
use tour_api::{Batch, Moves, Outcome, Round, Square};

/// The task of filling `rounds`.
pub(crate) struct Walks<'a> {
    pub batch: Batch,
    pub rounds: &'a mut [Round],
}

impl VectorTask for Walks<'_> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        walk_from::<V::Wide, LIGHT>(self.batch, self.rounds.as_flattened_mut());
        walk_from::<V::Wide, DARK>(self.batch, self.rounds.as_flattened_mut());
    }
}

/// Walks the tours that start on one colour, which are every round's 32 positions in turn.
#[inline(always)]
fn walk_from<V: Vector, const COLOUR: usize>(batch: Batch, outcomes: &mut [Outcome]) {
    let total = outcomes.len() / 2;
    let mut streams = LaneStreams::<V>::new(batch.streams);
    let mut walkers = Walkers::at(V::splat(0));
    let (mut tours, mut starts) = ([usize::MAX; MOST_LANES], [0; MOST_LANES]);
    let (mut issued, mut finished) = (0, 0);
    let mut stuck = V::splat(0xFF);
    while finished < total {
        let (moves, ends) = (walkers.moves.to_array(), walkers.knights.0.to_array());
        let mut lanes = stuck.mask_bits();
        while lanes != 0 {
            let lane = lanes.trailing_zeros() as usize;
            lanes &= lanes - 1;
            // Near the end, lanes take tours past the last round; those walks are dropped.
            if let Some(outcome) = outcomes.get_mut(tours[lane]) {
                // The end matters only for a full tour, which ends on the other colour.
                let end = square_at(1 - COLOUR, ends[lane].into());
                *outcome = Outcome::new(Square::new(tours[lane] % 64), end, Moves(moves[lane]));
                finished += 1;
            }
            tours[lane] = issued / 32 * 64 + square_at(COLOUR, issued).number();
            starts[lane] = (issued % 32) as u8;
            streams.restart(lane, batch.first + tours[lane] as u64);
            issued += 1;
        }
        walkers.replace(stuck, Walkers::at(V::load(&starts)));
        for bytes in streams.next_block().chunks_exact(2) {
            let stuck_away = walkers.step(COLOUR, AWAY, bytes[0]);
            stuck = stuck_away.or(walkers.step(1 - COLOUR, HOME, bytes[1]));
        }
    }
}

/// The colour of the start square, and the other one.
const HOME: usize = 0;
const AWAY: usize = 1;

/// A walk in each lane.
struct Walkers<V> {
    knights: Knights<V>,
    /// The free squares, at `HOME` and `AWAY`.
    free: [Planes<V>; 2],
    moves: V,
    /// The mask of the knights that stand on the wrong colour for the next step.
    waiting: V,
}

impl<V: Vector> Walkers<V> {
    #[inline(always)]
    fn at(starts: V) -> Self {
        let knights = Knights(starts);
        let free = [knights.other_squares(), [V::splat(0xFF); 4]];
        Self { knights, free, moves: V::splat(0), waiting: V::splat(0) }
    }

    /// Takes over the walks of `fresh` in the lanes of a mask.
    #[inline(always)]
    fn replace(&mut self, lanes: V, fresh: Self) {
        self.knights.0 = lanes.select(fresh.knights.0, self.knights.0);
        self.moves = lanes.select(fresh.moves, self.moves);
        self.waiting = lanes.select(fresh.waiting, self.waiting);
        for (plane, fresh) in self.free.as_flattened_mut().iter_mut().zip(fresh.free.as_flattened())
        {
            *plane = lanes.select(*fresh, *plane);
        }
    }

    /// Moves the knights that stand on `colour`, and returns the mask of those that cannot move.
    #[inline(always)]
    fn step(&mut self, colour: usize, side: usize, random: V) -> V {
        let reach = self.knights.reach(colour);
        let squares = reach.gather(&self.free[side]).without(self.waiting);
        let (number, moving) = draw(self.knights.moves_to(colour, squares), random);
        self.knights.jump(colour, number, moving, reach, &mut self.free[side]);
        // A set mask is -1.
        self.moves = self.moves.sub(moving);
        let stuck = squares.is_zero().without(self.waiting);
        self.waiting = moving.or(self.waiting).not();
        stuck
    }
}
