//! The squares that a move from the present one can reach or cross, and their moves as bits.
//!
//! Squares are numbered along the board's shorter side first. A move belongs to its earlier square. The
//! window begins at the present square, and has the same few bits for each square in it.

use geometry::{Question, Shape, Square, Symmetry};

use super::state::MOST_PLACES;
use super::sweep::STEP_BITS;
use geometry::moves_meet;

/// A set of the window's moves.
pub(super) type Moves = u128;

pub(super) struct Window<'a> {
    board: &'a Shape,
    /// Whether it passes over all of the board, and whether a half-turn keeps that.
    pub is_whole: bool,
    pub has_half_turn: bool,
    is_transposed: bool,
    width: usize,
    /// The rows down and columns right of the moves that a square may own, and how many places on each leads.
    steps: Vec<(i32, i32)>,
    pub lengths: Vec<usize>,
    /// The squares in the window.
    pub places: usize,
    /// For each place, the moves to it and from it.
    pub at_place: Vec<Moves>,
    /// For each column and each step from there, the moves that it meets, and itself.
    clashes: Vec<Vec<Moves>>,
}

impl<'a> Window<'a> {
    /// Of a board that is too wide for the piece, it takes a strip. `None` if that would be under two thirds
    /// of the board, where backtracking finds more, or would leave out a named end.
    pub(super) fn new(question: &'a Question) -> Option<Self> {
        let side = question.shape().size().shorter_side() as usize;
        let window = ((2 * side).div_ceil(3)..=side)
            .rev()
            .find_map(|width| Self::of_width(question, width))?;
        let has = |end| (0..window.squares()).any(|number| window.square(number) == end);
        question
            .first()
            .into_iter()
            .chain(question.last())
            .all(has)
            .then_some(window)
    }

    fn of_width(question: &'a Question, width: usize) -> Option<Self> {
        let board = question.shape();
        let size = board.size();
        let is_whole = width == board.size().shorter_side() as usize;
        let fits = |&(down, right): &(i64, i64)| {
            (down, right) > (0, 0) && down < size.longer_side().into() && right.abs() < width as i64
        };
        let steps: Vec<_> = board
            .piece()
            .moves()
            .into_iter()
            .filter(fits)
            .map(|(down, right)| (down as i32, right as i32))
            .collect();
        let lengths: Vec<_> = steps
            .iter()
            .map(|&(down, right)| (down * width as i32 + right) as usize)
            .collect();
        let places = 1 + lengths.iter().copied().fold(0, usize::max);
        if places > MOST_PLACES
            || steps.len() > STEP_BITS
            || places * steps.len() > Moves::BITS as usize
        {
            return None;
        }
        let has_half_turn = is_whole
            && board
                .motions(Symmetry::HalfTurn)
                .iter()
                .any(|turn| question.motions().contains(turn));
        let is_transposed = size.cols() > size.rows();
        let mut window = Self {
            board,
            is_whole,
            has_half_turn,
            is_transposed,
            width,
            steps,
            lengths,
            places,
            at_place: Vec::new(),
            clashes: Vec::new(),
        };
        window.at_place = (0..places)
            .map(|at| window.moves(|place, step| place == at || place + window.lengths[step] == at))
            .collect();
        let clashes = |col, own| {
            let line = window.line(col, own);
            let meets = |place, step| {
                line.zip(window.line(col + place, step))
                    .is_some_and(|(a, b)| a == b || moves_meet(a, b))
            };
            window.moves(meets)
        };
        window.clashes = (0..width)
            .map(|col| {
                (0..window.steps.len())
                    .map(|step| clashes(col, step))
                    .collect()
            })
            .collect();
        Some(window)
    }

    /// The squares that it passes over, holes included.
    pub(super) fn squares(&self) -> usize {
        self.width * self.board.size().longer_side() as usize
    }

    /// The square with this number, which may lie beyond the board.
    pub(super) fn square(&self, number: usize) -> Square {
        let row = (number / self.width) as u32;
        let col = (number % self.width) as u32;
        if self.is_transposed {
            Square::new(col, row)
        } else {
            Square::new(row, col)
        }
    }

    /// The moves that the board has from a square, if that is at this place.
    pub(super) fn moves_from(&self, number: usize, place: usize) -> Moves {
        let is_move = |step: usize| {
            let from = self.square(number);
            let to = self.square(number + self.lengths[step]);
            self.line(number, step).is_some()
                && self.board.is_open(from)
                && self.board.is_open(to)
                && self.board.joins(from, to)
        };
        self.moves(|at, step| at == place && is_move(step))
    }

    pub(super) fn clashes(&self, number: usize) -> &[Moves] {
        &self.clashes[number % self.width]
    }

    fn moves(&self, is_among: impl Fn(usize, usize) -> bool) -> Moves {
        let all =
            (0..self.places).flat_map(|place| (0..self.steps.len()).map(move |step| (place, step)));
        all.enumerate()
            .map(|(bit, (place, step))| Moves::from(is_among(place, step)) << bit)
            .sum()
    }

    /// A move's two ends, untransposed; `None` if it would leave by a side.
    fn line(&self, number: usize, step: usize) -> Option<[Square; 2]> {
        let from = Square::new((number / self.width) as u32, (number % self.width) as u32);
        let (down, right) = self.steps[step];
        let col = from
            .col
            .checked_add_signed(right)
            .filter(|&col| col < self.width as u32)?;
        Some([from, Square::new(from.row + down as u32, col)])
    }
}
