//! A walk that someone offers as a tour.

use std::collections::BTreeMap;
use std::io;

use crate::{Cell, Error, Fault, FaultKind, Question, Shape, Size, Square, Walk};

/// A walk as it was written, right or wrong, held whole.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub(crate) shape: Shape,
    /// The squares in the order of their numbers.
    pub(crate) path: Vec<Square>,
    /// Each square's step from 0, in reading order. In a list, that of its first visit.
    pub(crate) steps: Vec<u32>,
    /// The numbers that are too large for `steps`, as they were written.
    large: BTreeMap<Square, String>,
    /// Whether the steps were written as numbers, which may skip or repeat.
    pub(crate) is_numbered: bool,
    base: u8,
    pub(crate) fault: Option<Fault>,
    /// Whether it was judged as a loop that may leave squares out.
    pub(crate) is_loop: bool,
}

const UNVISITED: u32 = u32::MAX;

impl Attempt {
    /// The walk over these squares, numbered from 1. A closed tour may repeat its first at the end.
    pub fn from_path(shape: Shape, mut path: Vec<Square>) -> Result<Self, Error> {
        let size = shape.size().holdable()?;
        if let [first, _, .., before, last] = path[..]
            && first == last
            && shape.joins(before, last)
            && path.len() as u64 == shape.len() + 1
        {
            path.pop();
        }
        let mut steps = vec![UNVISITED; size.area() as usize];
        for (step, &square) in path.iter().enumerate().rev() {
            steps[size.index(size.check(square)?)] = step as u32;
        }
        let large = BTreeMap::new();
        Ok(Self {
            shape,
            path,
            steps,
            large,
            is_numbered: false,
            base: 1,
            fault: None,
            is_loop: false,
        }
        .judged())
    }

    /// The walk that numbers the squares, which come in reading order. `base` is the first number;
    /// a square with a lower one or with none is unvisited.
    pub fn from_numbers(
        shape: Shape,
        numbers: impl IntoIterator<Item = Option<u32>>,
        base: u8,
    ) -> Result<Self, Error> {
        let size = shape.size().holdable()?;
        let step_of = |number: Option<u32>| number?.checked_sub(base.into());
        let mut steps = Vec::with_capacity(size.area() as usize);
        // Unlike a `for` loop, this runs through nested rows as nested loops, which is quicker.
        numbers
            .into_iter()
            .for_each(|number| steps.push(step_of(number).unwrap_or(UNVISITED)));
        steps.resize(size.area() as usize, UNVISITED);

        let attempt = Self {
            path: in_order_of_steps(size, &steps),
            shape,
            steps,
            large: BTreeMap::new(),
            is_numbered: true,
            base,
            fault: None,
            is_loop: false,
        };
        Ok(attempt.judged())
    }

    /// Restores the numbers, as they were written, that were too large for [`from_numbers`](Self::from_numbers).
    #[must_use]
    pub fn with_large_numbers(mut self, large: BTreeMap<Square, String>) -> Self {
        if large.is_empty() {
            return self;
        }
        self.path
            .sort_by_key(|square| large.get(square).map(|digits| (digits.len(), digits)));
        Self { large, ..self }.judged()
    }

    /// Judges this walk as the answer to a question, whose board alone says where the holes are and
    /// what the moves are.
    pub fn answering(self, question: &Question) -> Result<Self, Error> {
        let mut walk = self.on_board_of(question)?.judged();
        let fault = walk.missed_given(question.givens()).or(walk.fault.take());
        walk.fault = fault.or_else(|| walk.unmet_condition(question));
        Ok(walk)
    }

    pub(crate) fn on_board_of(self, question: &Question) -> Result<Self, Error> {
        let drawn = self.shape.size();
        let asked = question.shape().size();
        if drawn != asked {
            return Err(Error::OtherSize { drawn, asked });
        }
        Ok(Self {
            shape: question.shape().clone(),
            ..self
        })
    }

    fn judged(mut self) -> Self {
        self.fault = self.wrong_step().or_else(|| self.early_end());
        self
    }

    /// Whether it visits every square, and nothing is wrong with it.
    pub fn is_tour(&self) -> bool {
        self.fault.is_none() && self.path.len() as u64 == self.shape.len()
    }

    /// Whether its last square is a move from its first. There and back is no loop.
    pub(crate) fn ends_are_joined(&self) -> bool {
        matches!(self.path[..], [first, _, .., last] if self.shape.joins(last, first))
    }

    /// The first thing wrong with it. `None` for a tour, and for a right walk that was judged
    /// [in part](Self::answering_in_part).
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    /// Whether every move is right, though there may be too few.
    pub fn is_legal(&self) -> bool {
        self.fault().is_none_or(|fault| {
            fault.reached == self.path.len() || fault.kind == FaultKind::Crossing
        })
    }

    /// The number of the first square, as it was written.
    pub fn base(&self) -> u8 {
        self.base
    }

    /// The squares in the order of their numbers.
    pub fn path(&self) -> &[Square] {
        &self.path
    }

    /// The step, from 0, at which the piece first stands on a square.
    pub fn step(&self, square: Square) -> Option<u32> {
        let size = self.shape.size();
        size.contains(square)
            .then(|| self.steps[size.index(square)])
            .filter(|&step| step != UNVISITED)
    }

    /// The number on a square, in the walk's own numbering.
    pub fn label(&self, square: Square) -> Option<String> {
        let number = u64::from(self.step(square)?) + u64::from(self.base);
        Some(
            self.large
                .get(&square)
                .cloned()
                .unwrap_or_else(|| number.to_string()),
        )
    }

    /// Whether more numbers are missing than a slip of the pen would explain.
    pub fn is_puzzle(&self) -> bool {
        if self
            .fault()
            .is_none_or(|fault| fault.kind != FaultKind::MissingNumber)
        {
            return false;
        }
        let mut steps: Vec<_> = self
            .shape
            .squares()
            .filter_map(|square| self.step(square))
            .collect();
        steps.sort_unstable();
        let highest = steps.last().map_or(0, |&highest| u64::from(highest));
        let are_distinct = steps.windows(2).all(|pair| pair[0] < pair[1]);
        let lacks_several = highest > steps.len() as u64;
        are_distinct && highest < self.shape.len() && lacks_several
    }

    fn cell(&self, square: Square) -> Cell {
        let Some(step) = self.step(square) else {
            return if self.shape.is_open(square) {
                Cell::UNVISITED
            } else {
                Cell::HOLE
            };
        };
        let next = self.path.get(step as usize + 1);
        let move_out = next.and_then(|&next| self.shape.move_number(square, next));
        let written_step = match self.large.get(&square) {
            Some(digits) => self.large_step(digits),
            None => Some(step.into()),
        };
        written_step.map_or(Cell::UNVISITED, |step| Cell::visited(step, move_out))
    }

    /// The step that a large number stands for, if a grid's cell has room for it.
    fn large_step(&self, digits: &str) -> Option<u64> {
        let number: u64 = digits.parse().ok().filter(|_| digits.len() < 15)?;
        number.checked_sub(self.base.into())
    }
}

/// The squares that have a step, sorted by it. Steps that neither skip nor repeat need no sorting.
fn in_order_of_steps(size: Size, steps: &[u32]) -> Vec<Square> {
    const NOWHERE: Square = Square::new(u32::MAX, 0);
    let visited = steps.iter().filter(|&&step| step != UNVISITED).count();
    let mut path = vec![NOWHERE; visited];
    for (row, steps) in (0..).zip(steps.chunks(size.cols() as usize)) {
        for (col, &step) in (0..).zip(steps) {
            if let Some(square) = path.get_mut(step as usize) {
                *square = Square::new(row, col);
            }
        }
    }
    if path.contains(&NOWHERE) {
        let step = |square: &Square| steps[size.index(*square)];
        path.clear();
        path.extend(size.squares().filter(|square| step(square) != UNVISITED));
        path.sort_by_key(step);
    }
    path
}

impl Walk for Attempt {
    fn shape(&self) -> &Shape {
        &self.shape
    }

    fn last_step(&self) -> u64 {
        let steps = self
            .steps
            .iter()
            .filter(|&&step| step != UNVISITED)
            .map(|&step| step.into());
        steps
            .chain(
                self.large
                    .values()
                    .filter_map(|digits| self.large_step(digits)),
            )
            .fold(0, u64::max)
    }

    fn is_closed(&self) -> bool {
        self.is_tour() && self.ends_are_joined()
    }

    fn squares(&self) -> Box<dyn Iterator<Item = Square> + '_> {
        Box::new(self.path.iter().copied())
    }

    fn rows(&self, visit: &mut dyn FnMut(&[Cell]) -> io::Result<()>) -> io::Result<()> {
        let size = self.shape.size();
        for row in 0..size.rows() {
            let cells: Vec<_> = (0..size.cols())
                .map(|col| self.cell(Square::new(row, col)))
                .collect();
            visit(&cells)?;
        }
        Ok(())
    }
}
