//! Many walks of a knight on a rectangle, as fast as one thread can without vectors.
//!
//! The moves are those of [`Steps`](crate::Steps). Here the moves still in question are a byte, move 0 in
//! bit 0. Each criterion clears some bits, and the ending picks one of the rest.

use std::hint::select_unpredictable;

use geometry::{MOVES, Size, Square};
use tour_api::Stream;

use super::around::{Around, TAKEN};
use super::rule::off_centre;
use super::{Criterion, Ending, Measure, Rule};

/// A square, as its index in a grid with a border two squares wide. The border is never free, so no
/// move needs a test for the edge.
type Place = usize;

const BORDER: usize = 2;

/// Each move waits for the one before, so a thread walks this many tours by turns.
const SIDE_BY_SIDE: usize = 3;

/// A board, and a rule to walk it by.
#[derive(Clone)]
pub struct Walker {
    rule: Rule,
    size: Size,
    width: usize,
    /// What each move adds to a place, modulo the range of `usize`.
    jumps: [usize; 8],
    /// For each set of moves, the first in the rule's order.
    first_in_order: [u8; 256],
    empty: Vec<u8>,
}

/// A walk under way.
struct Position {
    cells: Vec<u8>,
    knight: Place,
    around: Around,
    stream: Stream,
    moves: u32,
}

/// What is kept of a finished walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walked {
    pub moves: u32,
    /// Whether it is full, and ends a move from its start.
    pub is_closed: bool,
}

impl Position {
    /// The moves to free squares.
    #[inline(always)]
    fn open(&self) -> u8 {
        self.around.open()
    }
}

/// For each set of moves, their numbers, and then how many they are.
static MEMBERS: [([u8; 8], u8); 256] = {
    let mut table = [([0; 8], 0); 256];
    let mut index = 0;
    while index < 256 * 8 {
        let set = index / 8;
        let number = index % 8;
        if set >> number & 1 == 1 {
            table[set].0[table[set].1 as usize] = number as u8;
            table[set].1 += 1;
        }
        index += 1;
    }
    table
};

#[inline(always)]
fn members(moves: u8) -> &'static [u8] {
    let (numbers, count) = &MEMBERS[usize::from(moves)];
    &numbers[..usize::from(*count).min(8)]
}

impl Walker {
    /// The most squares of a board.
    pub const MOST_SQUARES: u64 = 1_000_000;

    pub fn new(rule: &Rule, size: Size) -> Self {
        let width = size.cols() as usize + 2 * BORDER;
        let mut empty = vec![TAKEN + 8; width * (size.rows() as usize + 2 * BORDER)];
        for square in size.squares() {
            empty[place(width, square)] = size.reach(square).count() as u8;
        }
        let first_in_order = std::array::from_fn(|moves| match rule.ending {
            Ending::Order(order) => order
                .numbers()
                .into_iter()
                .find(|k| moves >> k & 1 == 1)
                .unwrap_or(0),
            Ending::Random => 0,
        });
        let jumps =
            MOVES.map(|(down, right)| (down as isize * width as isize + right as isize) as usize);
        Self {
            rule: rule.clone(),
            size,
            width,
            jumps,
            first_in_order,
            empty,
        }
    }

    /// Walks each tour until its knight is stuck, and hands it to `finished`, in no fixed order. A
    /// tour is given as any tag, its start and its stream.
    pub fn walk_all<T>(
        &self,
        mut tours: impl Iterator<Item = (T, Square, Stream)>,
        mut finished: impl FnMut(T, Square, Walked),
    ) {
        let mut begin = |cells| {
            tours
                .next()
                .map(|(tag, start, stream)| (tag, start, self.begin(start, stream, cells)))
        };
        let mut walks: Vec<_> = (0..SIDE_BY_SIDE).map_while(|_| begin(Vec::new())).collect();
        while !walks.is_empty() {
            let stuck = 'walking: loop {
                for (index, (.., position)) in walks.iter_mut().enumerate() {
                    if !self.advance(position) {
                        break 'walking index;
                    }
                }
            };
            let (tag, start, position) = walks.swap_remove(stuck);
            let is_full = u64::from(position.moves) + 1 == self.size.area();
            let is_closed = is_full && self.knight(&position).reaches(start);
            finished(
                tag,
                start,
                Walked {
                    moves: position.moves,
                    is_closed,
                },
            );
            walks.extend(begin(position.cells));
        }
    }

    /// `cells` is any memory that can be used again.
    fn begin(&self, start: Square, stream: Stream, mut cells: Vec<u8>) -> Position {
        cells.clone_from(&self.empty);
        let mut position = Position {
            cells,
            knight: 0,
            around: Around::default(),
            stream,
            moves: 0,
        };
        self.visit(&mut position, place(self.width, start));
        position
    }

    /// Makes the rule's move, unless the knight is stuck.
    #[inline(always)]
    fn advance(&self, position: &mut Position) -> bool {
        let mut kept = position.open();
        if kept == 0 {
            return false;
        }
        for &criterion in &self.rule.criteria {
            kept = self.keep_best(position, kept, criterion);
        }
        self.settle_and_jump(position, kept);
        true
    }

    /// Makes one of these moves. A draw is made even from one, as the course's modules do.
    #[inline(always)]
    fn settle_and_jump(&self, position: &mut Position, moves: u8) {
        let number = match self.rule.ending {
            Ending::Random => position.stream.choose(members(moves)).unwrap_or(0),
            Ending::Order(_) => self.first_in_order[usize::from(moves)],
        };
        self.visit(position, self.landing(position, number));
        position.moves += 1;
    }

    #[inline(always)]
    fn visit(&self, position: &mut Position, place: Place) {
        position.cells[place] |= TAKEN;
        position.around = Around::reduce(&mut position.cells, place, &self.jumps);
        position.knight = place;
    }

    /// The moves among these that are best by a criterion.
    #[inline(always)]
    fn keep_best(&self, position: &Position, moves: u8, criterion: Criterion) -> u8 {
        match criterion.measure {
            Measure::Access => position.around.best_access(moves, criterion.is_high),
            _ if moves.is_power_of_two() => moves,
            _ => self.best_by_value(position, moves, criterion),
        }
    }

    #[inline(never)]
    fn best_by_value(&self, position: &Position, moves: u8, criterion: Criterion) -> u8 {
        let flip = if criterion.is_high { u64::MAX } else { 0 };
        let mut best = u64::MAX;
        let mut kept = 0;
        for &number in members(moves) {
            let cost = self.value(position, number, criterion.measure) ^ flip;
            kept = select_unpredictable(cost < best, 0, kept) | u8::from(cost <= best) << number;
            best = best.min(cost);
        }
        kept
    }

    /// The measure of a move's square; for `Centre`, as [`off_centre`] gives it.
    #[inline(always)]
    fn value(&self, position: &Position, number: u8, measure: Measure) -> u64 {
        let cells = &position.cells;
        let place = self.landing(position, number);
        let beyond = || {
            self.jumps
                .iter()
                .map(|&jump| cells[place.wrapping_add(jump)])
        };
        match measure {
            Measure::Access => cells[place].into(),
            Measure::Static => self.empty[place].into(),
            Measure::Next => beyond()
                .min()
                .filter(|&least| least < TAKEN)
                .unwrap_or(0)
                .into(),
            Measure::Sum => beyond()
                .map(|cell| if cell < TAKEN { u64::from(cell) } else { 0 })
                .sum(),
            Measure::Centre => off_centre(self.size, self.square(place)),
        }
    }

    #[inline(always)]
    fn landing(&self, position: &Position, number: u8) -> Place {
        position
            .knight
            .wrapping_add(self.jumps[usize::from(number % 8)])
    }

    fn knight(&self, position: &Position) -> Square {
        self.square(position.knight)
    }

    fn square(&self, place: Place) -> Square {
        let place = place as u32;
        let width = self.width as u32;
        Square::new(place / width - BORDER as u32, place % width - BORDER as u32)
    }
}

fn place(width: usize, square: Square) -> Place {
    (square.row as usize + BORDER) * width + square.col as usize + BORDER
}
