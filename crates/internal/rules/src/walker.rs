//! The one mechanism that serves every rule.
//!
//! The moves still in question are a byte, move 0 in bit 0. Each criterion clears some bits, and the
//! ending picks one of the rest.

use std::hint::select_unpredictable;
use std::sync::Arc;

use geometry::{MOVES, Size, Square};
use tour_api::Stream;

use crate::{Criterion, Ending, Measure, Rule};

/// A square, as its index in a grid with a border two squares wide. The border is never free, so no
/// move needs a test for the edge.
type Place = usize;

const BORDER: usize = 2;

/// A cell holds its square's access, plus this if it is not free.
const TAKEN: u8 = 0x80;

/// A board, and a rule to walk it by. Each thread needs a clone of its own.
#[derive(Clone)]
pub struct Walker {
    pub(crate) rule: Rule,
    size: Size,
    width: usize,
    /// What each move adds to a place, modulo the range of `usize`.
    jumps: [usize; 8],
    /// For each set of moves, the first in the rule's order.
    first_in_order: [u8; 256],
    empty: Arc<[u8]>,
    cells: Vec<u8>,
    knight: Place,
}

/// What is kept of a finished walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walked {
    /// Its length.
    pub moves: u32,
    /// Whether it is full, and ends a move from its start.
    pub is_closed: bool,
}

/// The cells in the knight's reach, a byte each, move 0 lowest.
#[derive(Clone, Copy)]
pub(crate) struct Around(u64);

impl Around {
    /// The moves whose cell has this bit set. The product gathers eight such bits in its top byte.
    #[inline(always)]
    fn with_bit(self, bit: u32) -> u8 {
        ((self.0 >> bit & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
    }

    #[inline(always)]
    pub(crate) fn open(self) -> u8 {
        !self.with_bit(TAKEN.trailing_zeros())
    }

    /// The best of these moves by access, which is below 8 next to the knight. From the highest
    /// digit down, those with the better digit are kept, if there are any: no branch to guess.
    #[inline(always)]
    fn best_access(self, moves: u8, is_high: bool) -> u8 {
        [2, 1, 0].into_iter().fold(moves, |kept, bit| {
            let better = kept & (self.with_bit(bit) ^ if is_high { 0 } else { u8::MAX });
            select_unpredictable(better == 0, kept, better)
        })
    }
}

/// For each set of moves, their numbers, and then how many they are.
static MEMBERS: [([u8; 8], u8); 256] = {
    let (mut table, mut index) = ([([0; 8], 0); 256], 0);
    while index < 256 * 8 {
        let (set, number) = (index / 8, index % 8);
        if set >> number & 1 == 1 {
            table[set].0[table[set].1 as usize] = number as u8;
            table[set].1 += 1;
        }
        index += 1;
    }
    table
};

#[inline(always)]
pub(crate) fn members(moves: u8) -> &'static [u8] {
    let (numbers, count) = &MEMBERS[usize::from(moves)];
    &numbers[..usize::from(*count).min(8)]
}

impl Walker {
    /// The most squares of a board.
    pub const MOST_SQUARES: u64 = 1_000_000;

    /// Lays out the board.
    pub fn new(rule: &Rule, size: Size) -> Self {
        let width = size.cols() as usize + 2 * BORDER;
        let mut empty = vec![TAKEN + 8; width * (size.rows() as usize + 2 * BORDER)];
        for square in size.squares() {
            empty[place(width, square)] = size.reach(square).count() as u8;
        }
        let first_in_order = std::array::from_fn(|moves| match rule.ending {
            Ending::Order(order) => {
                order.numbers().into_iter().find(|k| moves >> k & 1 == 1).unwrap_or(0)
            }
            Ending::Random => 0,
        });
        let jumps =
            MOVES.map(|(down, right)| (down as isize * width as isize + right as isize) as usize);
        let (rule, cells) = (rule.clone(), empty.clone());
        Self { rule, size, width, jumps, first_in_order, empty: empty.into(), cells, knight: 0 }
    }

    /// Walks until the knight is stuck.
    pub fn walk(&mut self, start: Square, mut stream: Stream) -> Walked {
        let (mut around, mut moves) = (self.begin(start), 0);
        while around.open() != 0 {
            let mut kept = around.open();
            for &criterion in &self.rule.criteria {
                kept = self.keep_best(around, kept, criterion);
            }
            around = self.jump(self.settle(kept, &mut stream));
            moves += 1;
        }
        let is_full = u64::from(moves) + 1 == self.size.area();
        Walked { moves, is_closed: is_full && self.knight().reaches(start) }
    }

    pub(crate) fn begin(&mut self, start: Square) -> Around {
        self.cells.copy_from_slice(&self.empty);
        self.visit(place(self.width, start))
    }

    #[inline(always)]
    pub(crate) fn jump(&mut self, number: u8) -> Around {
        self.visit(self.landing(number))
    }

    #[inline(always)]
    fn visit(&mut self, place: Place) -> Around {
        let cells = &mut self.cells[..];
        cells[place] |= TAKEN;
        self.knight = place;
        Around(u64::from_le_bytes(self.jumps.map(|jump| {
            let cell = &mut cells[place.wrapping_add(jump)];
            *cell -= 1;
            *cell
        })))
    }

    /// The moves among these that are best by a criterion.
    #[inline(always)]
    pub(crate) fn keep_best(&self, around: Around, moves: u8, criterion: Criterion) -> u8 {
        if criterion.measure == Measure::Access {
            return around.best_access(moves, criterion.is_high);
        }
        if moves.is_power_of_two() {
            return moves;
        }
        let flip = if criterion.is_high { u64::MAX } else { 0 };
        let (mut best, mut kept) = (u64::MAX, 0);
        for &number in members(moves) {
            let cost = self.value(number, criterion.measure) ^ flip;
            kept = select_unpredictable(cost < best, 0, kept) | u8::from(cost <= best) << number;
            best = best.min(cost);
        }
        kept
    }

    /// The measure of a move's square. For `Centre` it is the square of twice the distance, which is
    /// a whole number.
    #[inline(always)]
    pub(crate) fn value(&self, number: u8, measure: Measure) -> u64 {
        let place = self.landing(number);
        let beyond = || self.jumps.map(|jump| self.cells[place.wrapping_add(jump)]).into_iter();
        match measure {
            Measure::Access => self.cells[place].into(),
            Measure::Static => self.empty[place].into(),
            Measure::Next => beyond().min().filter(|&least| least < TAKEN).unwrap_or(0).into(),
            Measure::Sum => {
                beyond().map(|cell| if cell < TAKEN { u64::from(cell) } else { 0 }).sum()
            }
            Measure::Centre => {
                let Square { row, col } = self.square(place);
                let twice_off = |at: u32, side: u32| u64::from((2 * at + 1).abs_diff(side));
                twice_off(row, self.size.rows()).pow(2) + twice_off(col, self.size.cols()).pow(2)
            }
        }
    }

    /// A draw is made even from one move, as the course's modules do.
    #[inline(always)]
    pub(crate) fn settle(&self, moves: u8, stream: &mut Stream) -> u8 {
        match self.rule.ending {
            Ending::Random => stream.choose(members(moves)).unwrap_or(0),
            Ending::Order(_) => self.first_in_order[usize::from(moves)],
        }
    }

    #[inline(always)]
    fn landing(&self, number: u8) -> Place {
        self.knight.wrapping_add(self.jumps[usize::from(number % 8)])
    }

    pub(crate) fn knight(&self) -> Square {
        self.square(self.knight)
    }

    pub(crate) fn target(&self, number: u8) -> Square {
        self.square(self.landing(number))
    }

    fn square(&self, place: Place) -> Square {
        let (place, width) = (place as u32, self.width as u32);
        Square::new(place / width - BORDER as u32, place % width - BORDER as u32)
    }
}

fn place(width: usize, square: Square) -> Place {
    (square.row as usize + BORDER) * width + square.col as usize + BORDER
}
