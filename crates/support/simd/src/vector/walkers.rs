//! A walk in each lane of a vector, and one step of them all.
//!
//! The steps take turns: first the knights on light squares move, then those on dark squares. A
//! knight that does not move in its step is on the wrong colour for the next, so it *waits*, and
//! sits that one out too. That one mechanism serves three cases:
//!
//! - A knight whose random byte is rejected misses two bytes, as [`tour_api::Stream`] does.
//! - A knight that is stuck never moves again.
//! - A knight that starts on a dark square begins by waiting, and so takes each byte a step late.
//!
//! A step brings the board up to date first, and makes the choice last. No write to the board then
//! waits for the choice, and the processor can go on to the next vector while it is being made.

use super::layout::{DARK, LIGHT, Landing};
use super::philox::Philox;
use super::register::Vector;
use super::squares::{Accessibility, HalfBoard, Planes, folded_square};
use super::turn::Turn;
use super::{draw, first_move};
use crate::Rule;
use crate::needs::Needs;

/// The steps for which one block of random bytes suffices. Lanes are refilled between blocks.
pub(super) const BLOCK: usize = 16;

/// A walk in each lane.
#[derive(Clone)]
pub(super) struct Walkers<V> {
    /// By colour.
    board: [HalfBoard<V>; 2],
    positions: V,
    /// The square that each knight has just left, folded; 0 if it has not just moved. That square
    /// is still marked as free. Being in reach, it is marked in the next step's pass over the board.
    came_from: V,
    /// The mask of the knights that stand on the wrong colour for the next step.
    waiting: V,
    /// The position of the square on which each walk began.
    starts: V,
    /// The mask of the walks that began on a dark square.
    started_late: V,
    /// What the rule has chosen in this step: one move, or several to draw from.
    choice: V,
    /// The blocks of random bytes that each walk has taken.
    blocks: V,
    /// The last byte of the block before, and then the present block.
    random: [V; 1 + BLOCK],
}

impl<V: Vector> Walkers<V> {
    /// Knights that are all stuck, on boards with no free square.
    #[inline(always)]
    pub(super) fn new() -> Self {
        let zero = V::splat(0);
        let accessibility = Accessibility([Planes::empty(); 3]);
        Self {
            board: [HalfBoard {
                free: Planes::empty(),
                accessibility,
            }; 2],
            positions: zero,
            came_from: zero,
            waiting: zero,
            starts: zero,
            started_late: zero,
            choice: zero,
            blocks: zero,
            random: [zero; 1 + BLOCK],
        }
    }

    /// Between blocks, begins new walks in the lanes of a mask. `starts` has 32 × colour + position
    /// for the walk of every lane, new or old.
    #[inline(always)]
    pub(super) fn restart(&mut self, lanes: V, starts: V, needs: Needs) {
        self.starts = starts.and(V::splat(31));
        self.started_late = starts.lacks(32).not();
        self.positions = lanes.select(self.starts, self.positions);
        self.came_from = self.came_from.without(lanes);
        self.waiting = lanes.select(self.started_late, self.waiting);
        self.blocks = self.blocks.without(lanes);
        for (colour, half) in self.board.iter_mut().enumerate() {
            for plane in &mut half.free.0 {
                *plane = plane.or(lanes);
            }
            if needs.accessibility {
                half.accessibility.reset(colour, lanes);
            }
        }
    }

    /// Makes the random bytes of the next block. `tours` is as [`Philox::block`] takes it.
    #[inline(always)]
    pub(super) fn next_random_block(&mut self, philox: &Philox, tours: [V; 2]) {
        self.random[0] = self.random[BLOCK];
        philox.block(self.blocks, tours, &mut self.random[1..]);
        self.blocks = self.blocks.add(V::splat(1));
    }

    /// The first half of a step of the knights on this colour: the rule looks around and chooses.
    #[inline(always)]
    pub(super) fn choose(&mut self, rule: &impl Rule, needs: Needs, colour: usize) {
        let [light, dark] = &mut self.board;
        let (own_colour, other_colour) = if colour == LIGHT {
            (light, dark)
        } else {
            (dark, light)
        };
        let positions = self.positions;
        let reach = Planes::in_reach(colour, positions.or(self.waiting));

        other_colour.free = other_colour.free.without(reach.only(self.came_from));
        let free = reach.and(other_colour.free).fold();
        let mut accessibility = [V::splat(0); 3];
        if needs.accessibility {
            accessibility = other_colour.accessibility.fold_and_reduce(reach);
        }

        self.choice = rule.choose(Turn {
            colour,
            positions,
            reach,
            free,
            accessibility,
            own_colour,
        });
    }

    /// The second half of a step: the knights make the move that was chosen, or draw one.
    /// `step` counts the steps of a block, from 0.
    #[inline(always)]
    pub(super) fn go(&mut self, needs: Needs, colour: usize, step: usize) {
        let landing = if needs.random_bytes {
            self.draw(needs, colour, step)
        } else {
            first_move::go(self.positions, self.choice)
        };
        self.came_from = folded_square(self.positions.or(landing.stays));
        self.positions = landing.positions;
        self.waiting = landing.stays.without(self.waiting);
    }

    #[inline(always)]
    fn draw(&mut self, needs: Needs, colour: usize, step: usize) -> Landing<V> {
        let random = self
            .started_late
            .select(self.random[step], self.random[step + 1]);
        let landing = draw::go(colour, self.positions, self.choice, random);

        // A knight whose byte is rejected will reduce the same squares again at its next try.
        let is_rejected = landing.stays.without(self.choice.is_zero());
        if needs.accessibility && is_rejected.mask_bits() != 0 {
            let reach = Planes::in_reach(colour, self.positions).only(is_rejected);
            self.board[1 - colour].accessibility.raise(reach);
        }
        landing
    }

    /// Between blocks, the mask of the knights that have no free square in reach.
    #[inline(always)]
    pub(super) fn stuck(&self) -> V {
        let free = Planes::select(self.waiting, self.board[LIGHT].free, self.board[DARK].free);
        self.reach()
            .and(free)
            .fold()
            .without(self.came_from)
            .is_zero()
    }

    /// Between blocks, the moves made, and one more for a full tour that ends a move from its start.
    #[inline(always)]
    pub(super) fn scores(&self) -> V {
        // Each move has left one square. A set mask is -1.
        let marked_free = self.board[LIGHT]
            .free
            .len()
            .add(self.board[DARK].free.len());
        let moves = V::splat(64)
            .sub(marked_free)
            .sub(self.came_from.is_zero().not());

        // A full tour ends on the other colour than it began, so its start has the colour in reach.
        let start_in_reach = self.reach().and(Planes::square(self.starts)).fold();
        let is_closed = moves.equals(V::splat(63)).without(start_in_reach.is_zero());
        moves.sub(is_closed)
    }

    /// The squares in reach between blocks, when a knight that waits is on a dark square.
    #[inline(always)]
    fn reach(&self) -> Planes<V> {
        let from_light = Planes::in_reach(LIGHT, self.positions);
        let from_dark = Planes::in_reach(DARK, self.positions);
        Planes::select(self.waiting, from_dark, from_light)
    }
}
