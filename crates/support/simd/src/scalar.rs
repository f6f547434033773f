//! One tour at a time, on bitboards.

use std::hint::select_unpredictable;

use tour_api::{HORIZONTAL, Moves, Outcome, Square, VERTICAL};

use crate::bitboard::{Bitboard, INITIAL_ACCESS, REACH, members};
use crate::lanes::Walks;
use crate::{Criterion, Ending};

/// The first square from which no move would fall off the low end of a bitboard.
const MIDDLE: u32 = 17;

/// What a move adds to the number of the knight's square.
fn jump(number: u8) -> i8 {
    8 * VERTICAL[usize::from(number)] + HORIZONTAL[usize::from(number)]
}

fn bit(jump: i8) -> Bitboard {
    1 << MIDDLE.wrapping_add_signed(jump.into())
}

/// A set of squares around [`MIDDLE`], as a byte. The factor was found by trial: it gives each of the 256 sets
/// another.
fn key(around: Bitboard) -> usize {
    (around.wrapping_mul(0x2002_0318_0200_0200) >> 56) as usize
}

/// For each [`key`]: the jumps to those squares by rising move number, and how many they are.
fn jumps() -> [([i8; 8], u8); 256] {
    let mut table = [([0; 8], 0); 256];
    for moves in 0..256 {
        let jumps = || members(moves).map(|number| jump(number as u8));
        let (list, count) = &mut table[key(jumps().map(bit).sum())];
        list.iter_mut().zip(jumps()).for_each(|(entry, jump)| *entry = jump);
        *count = moves.count_ones() as u8;
    }
    table
}

pub(crate) fn walk_all(Walks { rule, batch, starts, outcomes }: Walks<'_>) {
    let (jumps, order) = (jumps(), rule.ending.order().map(jump));
    for (index, outcome) in outcomes.iter_mut().enumerate() {
        let start = starts[index % 64];
        *outcome = if rule.ending == Ending::Random {
            let mut stream = batch.streams.of_tour(batch.first + index as u64);
            walk(&rule.criteria, start, |around| {
                let (jumps, count) = &jumps[key(around)];
                jumps[stream.below(usize::from(*count)) % 8]
            })
        } else {
            // These tours repeat, so the processor learns the branches, and need not wait for the set.
            walk(&rule.criteria, start, |around| {
                order.into_iter().find(|&jump| around & bit(jump) != 0).unwrap_or(0)
            })
        };
    }
}

/// `pick` is given the best squares, shifted so that the knight is on [`MIDDLE`], and returns its jump.
#[inline(never)]
fn walk(criteria: &[Criterion], start: Square, mut pick: impl FnMut(Bitboard) -> i8) -> Outcome {
    let mut board = Board { free: Bitboard::MAX, access: INITIAL_ACCESS };
    let (mut knight, mut moves) = (start.number(), 0);
    loop {
        board.free &= !(1 << knight);
        let open = REACH[knight] & board.free;
        if open == 0 {
            return Outcome::new(start, Square::new(knight), Moves(moves));
        }
        let best = criteria.iter().fold(open, |kept, criterion| board.best(kept, criterion));
        board.reduce(open);
        let jump = pick(best.rotate_left(MIDDLE.wrapping_sub(knight as u32)));
        knight = knight.wrapping_add_signed(jump.into()) % 64;
        moves += 1;
    }
}

struct Board {
    free: Bitboard,
    /// As in [`INITIAL_ACCESS`].
    access: [Bitboard; 3],
}

impl Board {
    /// Subtracts one from the accessibility of these squares.
    fn reduce(&mut self, mut borrow: Bitboard) {
        for digit in &mut self.access {
            *digit ^= borrow;
            borrow &= *digit;
        }
    }

    /// The best of some squares in the knight's reach.
    #[inline(always)]
    fn best(&self, squares: Bitboard, criterion: &Criterion) -> Bitboard {
        let [low, middle, high] = self.access;
        match *criterion {
            Criterion::Access { is_high: false } => lowest(squares, [high, middle, low]),
            Criterion::Access { is_high: true } => lowest(squares, [!high, !middle, !low]),
            Criterion::Fixed(digits) => lowest(squares, digits),
            Criterion::LookAhead if squares.is_power_of_two() => squares,
            Criterion::LookAhead => {
                let dead_ends = squares & !(low | middle | high);
                let beyond = lowest(reach_of(squares) & self.free, [high, middle, low]);
                if dead_ends != 0 { dead_ends } else { squares & reach_of(beyond) }
            }
        }
    }
}

/// From the highest digit down, keeps the squares that have a 0 there, if there are any.
fn lowest<const N: usize>(squares: Bitboard, digits: [Bitboard; N]) -> Bitboard {
    let narrow =
        |kept, digit: Bitboard| select_unpredictable(kept & !digit == 0, kept, kept & !digit);
    digits.into_iter().fold(squares, narrow)
}

fn reach_of(squares: Bitboard) -> Bitboard {
    members(squares).fold(0, |reach, square| reach | REACH[square])
}
