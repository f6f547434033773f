//! The squares that a move from the present one can reach or cross, and their moves as bits.
//!
//! Squares are *numbered* along the board's shorter side first. A move belongs to its earlier square, and is
//! one of a few *steps* forward. The window begins at the present square, so a square's *place* in the window is its
//! number less the present one's. A set of moves has a bit for each place and step.

use bits::BitSet;
use geometry::{Question, Shape, Square, Symmetry, moves_meet};

use super::labels::MOST_PLACES;

/// A set of the window's moves.
pub(super) type Moves = BitSet<u128>;

/// A set of one square's steps.
pub(super) type Steps = BitSet<u8>;

pub(super) struct Window<'a> {
    board: &'a Shape,
    /// Whether it passes over all of the board, and not just a strip.
    pub covers_board: bool,
    /// Whether it covers a board that a half-turn keeps.
    pub has_half_turn: bool,
    is_transposed: bool,
    width: usize,
    /// The rows down and columns right of each step.
    steps: Vec<(i32, i32)>,
    /// How many places on each step leads.
    pub step_lengths: Vec<usize>,
    /// The squares in the window.
    pub places: usize,
    /// For each place, the moves to it and from it.
    pub moves_at: Vec<Moves>,
    /// For each column and each step from there: the moves that it meets, and itself.
    clashes: Vec<Vec<Moves>>,
}

impl<'a> Window<'a> {
    /// Of a board that is too wide for the piece, it takes a strip. `None` if that would be under two thirds
    /// of the board, where backtracking finds more, or would leave out a named end.
    pub(super) fn new(question: &'a Question) -> Option<Self> {
        let side = question.shape().size().shorter_side() as usize;
        let narrowest = (2 * side).div_ceil(3);
        let window = (narrowest..=side)
            .rev()
            .find_map(|width| Self::of_width(question, width))?;
        let passes = |end| (0..window.squares()).any(|number| window.square(number) == end);
        question.ends().all(passes).then_some(window)
    }

    /// `None` if the places or the moves would not fit their words.
    fn of_width(question: &'a Question, width: usize) -> Option<Self> {
        let board = question.shape();
        let size = board.size();
        let mut steps = board.piece().moves();
        steps.retain(|&(down, right)| {
            (down, right) > (0, 0) && down < size.longer_side() as i32 && right.abs() < width as i32
        });
        let step_lengths: Vec<_> = steps
            .iter()
            .map(|&(down, right)| (down * width as i32 + right) as usize)
            .collect();
        let places = 1 + step_lengths.iter().copied().fold(0, usize::max);
        if places > MOST_PLACES
            || steps.len() > u8::BITS as usize
            || places * steps.len() > u128::BITS as usize
        {
            return None;
        }

        let covers_board = width == size.shorter_side() as usize;
        let half_turns = board.motions(Symmetry::HalfTurn);
        let mut window = Self {
            board,
            covers_board,
            has_half_turn: covers_board
                && half_turns
                    .iter()
                    .any(|turn| question.motions().contains(turn)),
            is_transposed: size.cols() > size.rows(),
            width,
            steps,
            step_lengths,
            places,
            moves_at: Vec::new(),
            clashes: Vec::new(),
        };
        window.moves_at = (0..places)
            .map(|place| window.moves_touching(place))
            .collect();
        let clashes_from = |col| {
            (0..window.steps.len())
                .map(|step| window.moves_meeting(col, step))
                .collect()
        };
        window.clashes = (0..width).map(clashes_from).collect();
        Some(window)
    }

    /// The squares that it passes over, holes included.
    pub(super) fn squares(&self) -> usize {
        self.width * self.board.size().longer_side() as usize
    }

    /// The square with this number, which may lie beyond the board.
    pub(super) fn square(&self, number: usize) -> Square {
        let Square { row, col } = self.untransposed(number);
        if self.is_transposed {
            Square::new(col, row)
        } else {
            Square::new(row, col)
        }
    }

    fn untransposed(&self, number: usize) -> Square {
        Square::new((number / self.width) as u32, (number % self.width) as u32)
    }

    /// The moves that the board has from the square with this number, when that is at this place.
    pub(super) fn moves_from(&self, number: usize, place: usize) -> Moves {
        let from = self.square(number);
        let is_move = |step: usize| {
            let to = self.square(number + self.step_lengths[step]);
            self.ends_of(number, step).is_some()
                && self.board.is_open(from)
                && self.board.is_open(to)
                && self.board.joins(from, to)
        };
        self.moves_where(|own_place, step| own_place == place && is_move(step))
    }

    /// The moves that a step from the square with this number meets, when that is the present one.
    pub(super) fn clashes(&self, number: usize, step: usize) -> Moves {
        self.clashes[number % self.width][step]
    }

    /// The same moves, when the window has moved on by a square.
    pub(super) fn moved_on(&self, moves: Moves) -> Moves {
        BitSet(moves.0 >> self.steps.len())
    }

    fn moves_touching(&self, place: usize) -> Moves {
        self.moves_where(|from, step| from == place || from + self.step_lengths[step] == place)
    }

    fn moves_meeting(&self, col: usize, step: usize) -> Moves {
        let Some(own) = self.ends_of(col, step) else {
            return Moves::EMPTY;
        };
        let meets = |other| other == own || moves_meet(own, other);
        self.moves_where(|place, step| self.ends_of(col + place, step).is_some_and(meets))
    }

    fn moves_where(&self, test: impl Fn(usize, usize) -> bool) -> Moves {
        let steps = self.steps.len();
        (0..self.places * steps)
            .filter(|bit| test(bit / steps, bit % steps))
            .collect()
    }

    /// A move's two ends, untransposed; `None` if it would leave by a side.
    fn ends_of(&self, number: usize, step: usize) -> Option<[Square; 2]> {
        let from = self.untransposed(number);
        let (down, right) = self.steps[step];
        let col = from
            .col
            .checked_add_signed(right)
            .filter(|&col| col < self.width as u32)?;
        Some([from, Square::new(from.row + down as u32, col)])
    }
}
