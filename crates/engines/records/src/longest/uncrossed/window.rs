//! The squares that a move from the present one can reach or cross, and their moves as bits.
//!
//! Squares are *numbered* along the board's shorter side first. A move belongs to its earlier square, and is
//! one of a few *steps* forward. The *window* is a run of numbers that begins at the present square. It is a ring
//! buffer: a square keeps its *slot* while it is in the window, and a move has a bit for its slot and step.

use geometry::{Question, Square, Symmetry, moves_meet};

use super::moves::{MOVES_PER_WORD, Moves};

/// A drawing notes its steps from a square in one byte.
const MOST_STEPS: usize = u8::BITS as usize;

/// The room that a state has.
#[derive(Clone, Copy)]
pub(super) struct Capacity {
    pub slots: usize,
    pub words: usize,
}

/// How the squares and moves of a board are numbered.
pub(super) struct Layout<'a> {
    question: &'a Question,
    is_transposed: bool,
    width: usize,
    /// The rows down and columns right of each step.
    steps: Vec<(i32, i32)>,
    /// How many numbers on each step leads.
    pub step_lengths: Vec<usize>,
    /// The squares in the window.
    pub slots: usize,
    /// The moves that the walk must make, each with its earlier square first.
    required: Vec<[Square; 2]>,
}

/// What the present square needs to know of the moves in the window.
pub(super) struct Window<const WORDS: usize> {
    /// The slot of the present square.
    pub present: usize,
    /// For each slot, the moves to it and from it.
    pub moves_at: Vec<Moves<WORDS>>,
    /// The moves from the present square.
    pub exits: Vec<Exit<WORDS>>,
    /// The slots that can lose a move by what is decided at the present square, and its own.
    pub affected: Vec<usize>,
    /// The required moves of later squares.
    pub required_later: Moves<WORDS>,
}

/// A move from the present square.
pub(super) struct Exit<const WORDS: usize> {
    pub step: usize,
    pub bit: usize,
    /// The slot to which it leads.
    pub to: usize,
    pub is_required: bool,
    /// The moves that it meets, and itself.
    pub clashes: Moves<WORDS>,
}

impl<'a> Layout<'a> {
    /// Of a board that is too wide for the piece, it takes a strip. `None` if that would leave out a square that
    /// the question names.
    pub(super) fn new(question: &'a Question, capacity: Capacity) -> Option<Self> {
        let side = question.shape().size().shorter_side() as usize;
        let mut layouts = (1..=side)
            .rev()
            .map(|width| Self::of_width(question, width));
        let layout = layouts.find(|layout| layout.fits(capacity))?;
        let mut named = question
            .ends()
            .chain(layout.required.iter().flatten().copied());
        let has_all_named =
            named.all(|square| (layout.upright(square).col as usize) < layout.width);
        drop(named);
        has_all_named.then_some(layout)
    }

    fn of_width(question: &'a Question, width: usize) -> Self {
        let size = question.shape().size();
        let mut steps = question.shape().piece().moves();
        steps.retain(|&(down, right)| {
            (down, right) > (0, 0) && down < size.longer_side() as i32 && right.abs() < width as i32
        });
        let step_lengths: Vec<_> = steps
            .iter()
            .map(|&(down, right)| (down * width as i32 + right) as usize)
            .collect();
        let mut layout = Self {
            question,
            is_transposed: size.cols() > size.rows(),
            width,
            steps,
            slots: 1 + step_lengths.iter().copied().fold(0, usize::max),
            step_lengths,
            required: question.required().to_vec(),
        };
        // A loop with both ends named is closed by the move between them.
        let closing = question
            .first()
            .zip(question.last())
            .filter(|_| question.is_closed());
        layout.required.extend(closing.map(<[Square; 2]>::from));
        layout.required = Vec::from_iter(layout.required.iter().map(|&[a, b]| {
            if layout.number(a) < layout.number(b) {
                [a, b]
            } else {
                [b, a]
            }
        }));
        layout
    }

    pub(super) fn fits(&self, capacity: Capacity) -> bool {
        self.slots <= capacity.slots
            && self.steps.len() <= MOST_STEPS
            && self.slots * self.steps.len() <= capacity.words * MOVES_PER_WORD
    }

    /// Whether it passes over all of the board, and not just a strip.
    pub(super) fn covers_board(&self) -> bool {
        self.width == self.question.shape().size().shorter_side() as usize
    }

    /// Whether it covers a board on which a half-turn takes each wanted walk to another.
    pub(super) fn has_half_turn(&self) -> bool {
        let half_turns = self.question.shape().motions(Symmetry::HalfTurn);
        let keeps_question = |turn| self.question.motions().contains(turn);
        self.covers_board()
            && self.question.ends().count() == 0
            && half_turns.iter().any(keeps_question)
    }

    /// The squares that it passes over, holes included.
    pub(super) fn squares(&self) -> usize {
        self.width * self.question.shape().size().longer_side() as usize
    }

    /// The square with this number, which may lie beyond the board.
    pub(super) fn square(&self, number: usize) -> Square {
        self.upright(Square::new(
            (number / self.width) as u32,
            (number % self.width) as u32,
        ))
    }

    pub(super) fn number(&self, square: Square) -> usize {
        let Square { row, col } = self.upright(square);
        row as usize * self.width + col as usize
    }

    /// The square on the board that is turned so that its rows are the shorter side, and back again.
    fn upright(&self, square: Square) -> Square {
        if self.is_transposed {
            Square::new(square.col, square.row)
        } else {
            square
        }
    }

    /// The number of the last square at which a required move begins.
    pub(super) fn last_required(&self) -> Option<usize> {
        self.required
            .iter()
            .map(|&[from, _]| self.number(from))
            .max()
    }

    /// The moves that the board has from the square with this number.
    pub(super) fn moves_from<const WORDS: usize>(&self, number: usize) -> Moves<WORDS> {
        let mut moves = Moves::NONE;
        for (step, ends) in self.steps_from(number) {
            let is_ruled_out =
                |&required: &[Square; 2]| required != ends && moves_meet(required, ends);
            if !self.required.iter().any(is_ruled_out) {
                moves.insert(self.bit(number, step));
            }
        }
        moves
    }

    /// The window that begins at the square with this number.
    pub(super) fn window<const WORDS: usize>(&self, present: usize) -> Window<WORDS> {
        let own_moves: Vec<_> = self.steps_from(present).collect();
        let exit = |&(step, ends): &(usize, [Square; 2])| Exit {
            step,
            bit: self.bit(present, step),
            to: (present + self.step_lengths[step]) % self.slots,
            is_required: self.required.contains(&ends),
            clashes: Moves::NONE,
        };
        let mut window = Window {
            present: present % self.slots,
            moves_at: vec![Moves::NONE; self.slots],
            exits: own_moves.iter().map(exit).collect(),
            affected: Vec::new(),
            required_later: Moves::NONE,
        };
        let beyond = present + self.slots;
        for from in present..beyond {
            for (step, ends) in self.steps_from(from) {
                let bit = self.bit(from, step);
                for number in [from, from + self.step_lengths[step]]
                    .into_iter()
                    .filter(|&number| number < beyond)
                {
                    window.moves_at[number % self.slots].insert(bit);
                }
                for (exit, &(_, own)) in window.exits.iter_mut().zip(&own_moves) {
                    if own == ends || moves_meet(own, ends) {
                        exit.clashes.insert(bit);
                    }
                }
                if from > present && self.required.contains(&ends) {
                    window.required_later.insert(bit);
                }
            }
        }
        let mut at_risk = Moves::NONE;
        for exit in &window.exits {
            at_risk |= &exit.clashes;
            at_risk |= &window.moves_at[exit.to];
        }
        let is_affected =
            |&slot: &usize| slot == window.present || window.moves_at[slot].meets(&at_risk);
        window.affected = (0..self.slots).filter(is_affected).collect();
        window
    }

    fn bit(&self, number: usize, step: usize) -> usize {
        number % self.slots * self.steps.len() + step
    }

    /// Each step that is a move from the square with this number, with the move's two squares.
    fn steps_from(&self, number: usize) -> impl Iterator<Item = (usize, [Square; 2])> {
        let board = self.question.shape();
        let col = (number % self.width) as i32;
        let stays_inside =
            move |&step: &usize| (0..self.width as i32).contains(&(col + self.steps[step].1));
        (0..self.steps.len())
            .filter(stays_inside)
            .map(move |step| {
                (
                    step,
                    [
                        self.square(number),
                        self.square(number + self.step_lengths[step]),
                    ],
                )
            })
            .filter(|&(_, [from, to])| {
                board.is_open(from) && board.is_open(to) && board.joins(from, to)
            })
    }
}
