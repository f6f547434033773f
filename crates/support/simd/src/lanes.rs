//! Keeping every lane of a vector busy.
//!
//! All the knights start on one colour, so at every step they jump to the same colour. Walks differ in
//! length. After every 16 steps, which is one block of random bytes, the lanes whose knight is stuck hand in
//! their result and take the next tour.

use tour_api::{Batch, Moves, Outcome, Square};

use crate::arch::VectorTask;
use crate::layout::{DARK, LIGHT, place_of, square_at};
use crate::philox::LaneStreams;
use crate::walkers::{Tables, Walkers};
use crate::{Ending, MOST_LANES, Rule, Vector};

/// The task of filling `outcomes`.
pub(crate) struct Walks<'a> {
    pub rule: &'a Rule,
    pub batch: Batch,
    /// The start of each tour of a round.
    pub starts: &'a [Square; 64],
    pub outcomes: &'a mut [Outcome],
}

impl VectorTask for Walks<'_> {
    /// The kernel is compiled three times, each without what its rules do not need.
    #[inline(always)]
    fn run<V: Vector>(mut self) {
        let tables = Tables::new(self.rule);
        for colour in [LIGHT, DARK] {
            match (self.rule.criteria.is_empty(), self.rule.ending) {
                (true, Ending::Random) => self.walk_from::<V::Wide, false, true>(colour, &tables),
                (false, Ending::Random) => self.walk_from::<V::Wide, true, true>(colour, &tables),
                (_, Ending::Order(_)) => self.walk_from::<V::Wide, true, false>(colour, &tables),
            }
        }
    }
}

impl Walks<'_> {
    /// Walks the tours that start on one colour.
    #[inline(always)]
    fn walk_from<V: Vector, const HAS_CRITERIA: bool, const IS_RANDOM: bool>(
        &mut self,
        colour: usize,
        tables: &Tables,
    ) {
        let mut queue = Queue::new(self.starts, colour);
        let mut unfinished = queue.count_below(self.outcomes.len());
        let mut streams = LaneStreams::<V>::new(self.batch.streams);
        let mut walkers = Walkers::<V, HAS_CRITERIA, IS_RANDOM>::new();
        let (mut tours, mut starts) = ([usize::MAX; MOST_LANES], [0; MOST_LANES]);
        let (mut stuck, no_bytes) = (V::splat(0xFF), [V::splat(0); 16]);
        while unfinished > 0 {
            let (moves, ends) = (walkers.moves.to_array(), walkers.knights.0.to_array());
            let mut lanes = stuck.mask_bits();
            if lanes != 0 {
                while lanes != 0 {
                    let lane = lanes.trailing_zeros() as usize;
                    lanes &= lanes - 1;
                    // Near the end, lanes take tours past the last; those walks are dropped.
                    if let Some(outcome) = self.outcomes.get_mut(tours[lane]) {
                        // The end matters only for a full tour, which ends on the other colour.
                        let end = square_at(1 - colour, ends[lane].into());
                        *outcome =
                            Outcome::new(self.starts[tours[lane] % 64], end, Moves(moves[lane]));
                        unfinished -= 1;
                    }
                    (tours[lane], starts[lane]) = queue.next();
                    if IS_RANDOM {
                        streams.restart(lane, self.batch.first + tours[lane] as u64);
                    }
                }
                walkers.restart(stuck, colour, V::load(&starts));
            }
            let bytes = if IS_RANDOM { streams.next_block() } else { &no_bytes };
            for (step, &random) in bytes.iter().enumerate() {
                // The colour is a constant in each call, and so are the tables that go by it.
                stuck = match (colour + step) % 2 {
                    LIGHT => walkers.step(LIGHT, tables, random),
                    _ => walkers.step(DARK, tables, random),
                };
            }
        }
    }
}

/// The tours that start on one colour, round after round.
struct Queue {
    /// Those of a round: each one's place in it, and the position of its start.
    round: Vec<(usize, u8)>,
    first_of_round: usize,
    taken: usize,
}

impl Queue {
    fn new(starts: &[Square; 64], colour: usize) -> Self {
        let places = starts.iter().map(|&start| place_of(start)).enumerate();
        let own = places.filter_map(|(tour, place)| (place.0 == colour).then_some((tour, place.1)));
        Self { round: own.collect(), first_of_round: 0, taken: 0 }
    }

    fn count_below(&self, end: usize) -> usize {
        end / 64 * self.round.len() + self.round.partition_point(|&(tour, _)| tour < end % 64)
    }

    /// A tour's index, and the position of its start.
    #[inline(always)]
    fn next(&mut self) -> (usize, u8) {
        if self.taken == self.round.len() {
            (self.first_of_round, self.taken) = (self.first_of_round + 64, 0);
        }
        let (tour, position) = self.round[self.taken];
        self.taken += 1;
        (self.first_of_round + tour, position)
    }
}
