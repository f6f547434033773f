//! One step by a rule, in every lane.
//!
//! With a random ending, each step uses one byte of each lane's stream. A knight whose byte is rejected stays
//! where it is. It is then on the wrong colour for a step, and sits that one out too, as
//! [`tour_api::Stream`] does.

use crate::bitboard::{Bitboard, REACH, members};
use crate::draw::draw;
use crate::knights::Knights;
use crate::layout::{DARK, LIGHT, planes_of, square_at};
use crate::look_ahead::look_ahead;
use crate::side::{Side, without_if_any_left};
use crate::{Criterion, Rule, Vector};

/// A rule, as the tables that a step looks up.
pub(crate) struct Tables {
    criteria: Vec<Narrowing>,
    /// For a set of moves 0 to 3, and one of moves 4 to 7: the first in the rule's order, as 8 × its place in
    /// that order + its number.
    first_move: [[u8; 16]; 2],
}

enum Narrowing {
    Access {
        is_high: bool,
    },
    LookAhead,
    /// For each digit of the rank, by the knight's colour and position: the squares in reach that have a 1 there,
    /// or-ed into one byte.
    Fixed(Vec<[[[u8; 16]; 2]; 2]>),
}

impl Tables {
    pub(crate) fn new(rule: &Rule) -> Self {
        let gathered = |&digit: &Bitboard| {
            let from = |colour, position| {
                let squares = digit & REACH[square_at(colour, position).number()];
                planes_of(squares, 1 - colour).into_iter().fold(0, |all, plane| all | plane)
            };
            [LIGHT, DARK]
                .map(|colour| [0, 16].map(|half| std::array::from_fn(|at| from(colour, half + at))))
        };
        let narrowing = |criterion: &Criterion| match criterion {
            &Criterion::Access { is_high } => Narrowing::Access { is_high },
            Criterion::LookAhead => Narrowing::LookAhead,
            Criterion::Fixed(digits) => Narrowing::Fixed(digits.iter().map(gathered).collect()),
        };
        let mut keys = [0; 8];
        for (place, number) in (0..).zip(rule.ending.order()) {
            keys[usize::from(number)] = 8 * place + number;
        }
        let first = |moves: usize| {
            members(moves as u64).map(|number| keys[number]).min().unwrap_or(u8::MAX)
        };
        let first_move = [0, 4].map(|shift| std::array::from_fn(|nibble| first(nibble << shift)));
        Self { criteria: rule.criteria.iter().map(narrowing).collect(), first_move }
    }
}

/// A walk in each lane.
pub(crate) struct Walkers<V, const HAS_CRITERIA: bool, const IS_RANDOM: bool> {
    pub knights: Knights<V>,
    pub moves: V,
    /// By colour. They do not fit in the registers; on the stack, the compiler would copy them at every step.
    sides: Box<[Side<V>; 2]>,
    /// The mask of the knights that stand on the wrong colour for the next step.
    waiting: V,
    /// The mask of those that have no free square in reach.
    stuck: V,
}

impl<V: Vector, const HAS_CRITERIA: bool, const IS_RANDOM: bool>
    Walkers<V, HAS_CRITERIA, IS_RANDOM>
{
    /// Lanes that have yet to be given their tours.
    #[inline(always)]
    pub(crate) fn new() -> Self {
        let none = V::splat(0);
        let side = Side { free: [none; 4], access: [[none; 4]; 3] };
        Self {
            knights: Knights(none),
            moves: none,
            sides: Box::new([side; 2]),
            waiting: none,
            stuck: none,
        }
    }

    /// Begins new walks in the lanes of a mask, from these positions of a colour.
    #[inline(always)]
    pub(crate) fn restart(&mut self, lanes: V, colour: usize, starts: V) {
        self.knights.0 = lanes.select(starts, self.knights.0);
        self.moves = self.moves.without(lanes);
        self.waiting = self.waiting.without(lanes);
        self.stuck = self.stuck.without(lanes);
        let taken = Knights(starts).own_square();
        for (own, side) in self.sides.iter_mut().enumerate() {
            let starting = if own == colour { lanes } else { V::splat(0) };
            for (free, taken) in side.free.iter_mut().zip(taken) {
                *free = free.or(lanes).without(taken.and(starting));
            }
            if HAS_CRITERIA {
                side.init_access(own, lanes);
            }
        }
    }

    /// Moves the knights that stand on `colour`, and returns the mask of all that are stuck.
    #[inline(always)]
    pub(crate) fn step(&mut self, colour: usize, tables: &Tables, random: V) -> V {
        let [light, dark] = &mut *self.sides;
        let (home, away) = if colour == LIGHT { (light, dark) } else { (dark, light) };
        let reach = self.knights.reach(colour);
        let mut best = reach.gather(&away.free);
        if IS_RANDOM {
            best = best.without(self.waiting);
            self.stuck = self.stuck.or(best.is_zero().without(self.waiting));
        } else {
            self.stuck = self.stuck.or(best.is_zero());
        }
        if HAS_CRITERIA {
            for criterion in &tables.criteria {
                match criterion {
                    &Narrowing::Access { is_high } => best = away.best_access(reach, best, is_high),
                    Narrowing::LookAhead => best = look_ahead(colour, [home, away], reach, best),
                    Narrowing::Fixed(digits) => {
                        for digit in digits {
                            best =
                                without_if_any_left(best, self.knights.0.lookup_32(&digit[colour]));
                        }
                    }
                }
            }
        }
        let moves = self.knights.moves_to(colour, best);
        let (number, moving) = match IS_RANDOM {
            true => draw(moves, random),
            false => (first_of(moves, &tables.first_move), self.stuck.not()),
        };
        self.knights.jump(colour, number, moving, reach, &mut away.free);
        if HAS_CRITERIA {
            away.reduce(if IS_RANDOM { reach.only(moving) } else { reach.0 });
        }
        // A set mask is -1.
        self.moves = self.moves.sub(moving);
        self.waiting = moving.or(self.waiting).not();
        self.stuck
    }
}

#[inline(always)]
fn first_of<V: Vector>(moves: V, first_move: &[[u8; 16]; 2]) -> V {
    let (upward, downward) = moves.nibbles();
    upward.lookup(&first_move[0]).min(downward.lookup(&first_move[1])).and(V::splat(7))
}
