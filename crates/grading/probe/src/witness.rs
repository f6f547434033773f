//! A board that remembers the path, and stops a walk that has gone wrong.

use std::cell::Cell;
use std::{io, panic};

use tour_api::{Board, Square};

/// Far more questions than one move can need.
const MOST_QUESTIONS: u32 = 5_000_000;

#[derive(Clone)]
pub(crate) struct Witness {
    pub steps: [u8; 64],
    pub visits: u8,
    pub revisit: Option<Square>,
    /// If set, the squares of this path are free one at a time, and no other is.
    pub forced: Option<Vec<Square>>,
    questions: Cell<u32>,
}

/// What a [`Witness`] unwinds with.
pub(crate) struct Halted;

impl Witness {
    pub(crate) fn new() -> Self {
        Self {
            steps: [0; 64],
            visits: 0,
            revisit: None,
            forced: None,
            questions: Cell::new(0),
        }
    }
}

impl Board for Witness {
    fn clear(&mut self) {
        self.steps = [0; 64];
        self.visits = 0;
    }

    fn init_access(&mut self) {}

    fn visit(&mut self, square: Square) {
        if self.steps[square.number()] != 0 {
            self.revisit = Some(square);
            panic::resume_unwind(Box::new(Halted));
        }
        self.visits += 1;
        self.steps[square.number()] = self.visits;
        self.questions.set(0);
    }

    fn step(&self, square: Square) -> Option<u8> {
        if self.questions.replace(self.questions.get() + 1) == MOST_QUESTIONS {
            panic::resume_unwind(Box::new(Halted));
        }
        let is_barred = |path: &Vec<_>| path.get(usize::from(self.visits)) != Some(&square);
        match self.steps[square.number()] {
            0 => self.forced.as_ref().is_some_and(is_barred).then_some(1),
            step => Some(step),
        }
    }

    fn accessibility(&self, square: Square) -> u8 {
        square.reach().filter(|&near| self.is_free(near)).count() as u8
    }

    fn print(&self, out: &mut dyn io::Write) -> io::Result<()> {
        let cell = |&step: &u8| {
            if step == 0 {
                " .".to_owned()
            } else {
                format!("{step:2}")
            }
        };
        let mut rows = self
            .steps
            .chunks(8)
            .map(|row| Vec::from_iter(row.iter().map(cell)));
        rows.try_for_each(|row| writeln!(out, "{}", row.join(" ")))
    }
}
