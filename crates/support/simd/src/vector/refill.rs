//! Keeps every lane of a vector busy.
//!
//! Walks differ in length. After every 16 steps, which is one block of random bytes, each lane
//! whose knight is stuck hands in its outcome and takes the next tour.

use tour_api::{Batch, Moves, Outcome, Square};

use super::arch::{InstructionSet, VectorTask};
use super::layout::{DARK, LIGHT, colour_and_position};
use super::philox::Philox;
use super::register::{MOST_LANES, Vector};
use super::walkers::{BLOCK, Walkers};
use crate::Rule;
use crate::bitboard::set_bits;
use crate::needs::Needs;

/// A batch is cut wherever a tour's number is a multiple of this. Within such a *stretch*, two bytes
/// tell a tour, and have room for the numbers past the end that lanes take when no tour is left.
const STRETCH: u64 = 1 << 15;

/// Each step of a vector waits for the one before, so several vectors take turns. More of them idle
/// longer at the end of a batch.
const MOST_VECTORS: usize = 4;

/// Walks a tour for each of the `outcomes`. `starts` has the start of each tour of a round.
pub(crate) fn walk_batch(
    rule: &impl Rule,
    instructions: InstructionSet,
    batch: Batch,
    starts: &[Square; 64],
    mut outcomes: &mut [Outcome],
) {
    let starts = starts.map(colour_and_position);
    let mut first = batch.first;
    while !outcomes.is_empty() {
        let length = outcomes.len().min((STRETCH - first % STRETCH) as usize);
        let (stretch, rest) = outcomes.split_at_mut(length);
        let philox = Philox::new(batch.streams, first);
        let tours = Tours::new(first as u16, stretch);
        instructions.run(Stretch {
            rule,
            philox,
            starts,
            tours,
        });
        first = first.wrapping_add(length as u64);
        outcomes = rest;
    }
}

/// The task of walking the tours of one stretch.
struct Stretch<'a, R> {
    rule: &'a R,
    philox: Philox,
    /// The colour and position of the start of each tour of a round.
    starts: [u8; 64],
    tours: Tours<'a>,
}

impl<R: Rule> VectorTask for Stretch<'_, R> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self {
            rule,
            philox,
            starts,
            mut tours,
        } = self;
        let needs = Needs::of(rule);
        let count = tours.unfinished.div_ceil(V::LANES).min(MOST_VECTORS);
        let mut all = vec![Walkers::<V>::new(); count];
        let mut taken = [tours.none_taken(); MOST_VECTORS];
        let mut stuck = [V::splat(0); MOST_VECTORS];
        loop {
            // Each loop is apart from the next, which would otherwise have to wait for it.
            for (walkers, stuck) in all.iter().zip(&mut stuck) {
                *stuck = walkers.stuck();
            }
            for ((walkers, taken), stuck) in all.iter().zip(&mut taken).zip(&stuck) {
                if stuck.mask_bits() != 0 {
                    tours.exchange(stuck.mask_bits(), &walkers.scores().to_array(), taken);
                }
            }
            if tours.unfinished == 0 {
                return;
            }
            for ((walkers, taken), stuck) in all.iter_mut().zip(&taken).zip(&stuck) {
                let numbers = [V::load(&taken.low_bytes), V::load(&taken.high_bytes)];
                if stuck.mask_bits() != 0 {
                    walkers.restart(*stuck, start_of(numbers[0], &starts), needs);
                }
                if needs.random_bytes {
                    walkers.next_random_block(&philox, numbers);
                }
            }
            for pair in 0..BLOCK / 2 {
                step(&mut all, rule, needs, LIGHT, 2 * pair);
                step(&mut all, rule, needs, DARK, 2 * pair + 1);
            }
        }
    }
}

/// Moves the knights of every vector that stand on this colour.
///
/// The processor looks only some dozens of operations ahead. In two short passes it can work on
/// several vectors at once, as it could not in one long pass.
#[inline(always)]
fn step<V: Vector>(
    all: &mut [Walkers<V>],
    rule: &impl Rule,
    needs: Needs,
    colour: usize,
    number: usize,
) {
    for walkers in &mut *all {
        walkers.choose(rule, needs, colour);
    }
    for walkers in all {
        walkers.go(needs, colour, number);
    }
}

/// `starts[number % 64]` in every lane.
#[inline(always)]
fn start_of<V: Vector>(numbers: V, starts: &[u8; 64]) -> V {
    let halves = starts.as_chunks().0;
    let index = numbers.and(V::splat(31));
    numbers
        .lacks(32)
        .select(index.lookup_32(&halves[0]), index.lookup_32(&halves[1]))
}

/// The tours of a stretch, each known by the two lowest bytes of its number.
struct Tours<'a> {
    first: u16,
    /// The first tour that no lane has taken.
    next: u16,
    unfinished: usize,
    outcomes: &'a mut [Outcome],
    /// The outcome that each of the [`Walkers::scores`] stands for.
    by_score: [Outcome; 256],
}

/// The tour that each lane of a vector has taken.
#[derive(Clone, Copy)]
struct Taken {
    low_bytes: [u8; MOST_LANES],
    high_bytes: [u8; MOST_LANES],
}

impl<'a> Tours<'a> {
    fn new(first: u16, outcomes: &'a mut [Outcome]) -> Self {
        let corner = Square::new(0);
        let mut by_score = [Outcome::default(); 256];
        for moves in 0..=Moves::FULL.0 {
            by_score[usize::from(moves)] = Outcome::new(corner, corner, Moves(moves));
        }
        by_score[64] = Outcome::new(corner, Square::new(10), Moves::FULL);
        Self {
            first,
            next: first,
            unfinished: outcomes.len(),
            outcomes,
            by_score,
        }
    }

    /// Lanes that hold a number outside the stretch.
    fn none_taken(&self) -> Taken {
        let [low, high] = self.first.wrapping_sub(1).to_le_bytes();
        Taken {
            low_bytes: [low; MOST_LANES],
            high_bytes: [high; MOST_LANES],
        }
    }

    /// Each of these lanes hands in its score, and takes the next tour.
    #[inline(always)]
    fn exchange(&mut self, lanes: u64, scores: &[u8; MOST_LANES], taken: &mut Taken) {
        for lane in set_bits(lanes) {
            let tour = u16::from_le_bytes([taken.low_bytes[lane], taken.high_bytes[lane]]);
            if let Some(outcome) = self
                .outcomes
                .get_mut(usize::from(tour.wrapping_sub(self.first)))
            {
                *outcome = self.by_score[usize::from(scores[lane])];
                self.unfinished -= 1;
            }
            [taken.low_bytes[lane], taken.high_bytes[lane]] = self.next.to_le_bytes();
            self.next = self.next.wrapping_add(1);
        }
    }
}
