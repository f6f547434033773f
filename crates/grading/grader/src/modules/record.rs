//! A tour as a probe wrote it down.

use probe::record::{CLEARED, HEADER, LEFT_OVER, UNFINISHED};
use tour_api::Square;

#[derive(Clone, Copy)]
pub(crate) struct Record<'a>(&'a [u8]);

/// A value that was written to a cell. Its place is a square's number, or lies beyond the board.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Mark {
    pub value: i8,
    pub place: i8,
}

impl Mark {
    pub(crate) fn square(self) -> Option<Square> {
        (0..64)
            .contains(&self.place)
            .then(|| Square::new(self.place as usize))
    }
}

impl<'a> Record<'a> {
    pub(crate) fn all(mut bytes: &'a [u8]) -> impl Iterator<Item = Self> + Clone {
        std::iter::from_fn(move || {
            let changes = Self(bytes.get(..HEADER)?).number(7) as u16;
            bytes
                .split_off(..HEADER + 2 * usize::from(changes))
                .map(Self)
        })
    }

    fn number(self, at: usize) -> i16 {
        i16::from_le_bytes([self.0[at], self.0[at + 1]])
    }

    /// The argument of the call, which a C++ module may map to any square.
    pub(crate) fn start(self) -> usize {
        usize::from(self.0[0] % 64)
    }

    pub(crate) fn has(self, flag: u8) -> bool {
        self.0[1] & flag != 0
    }

    pub(crate) fn is_finished(&self) -> bool {
        !self.has(UNFINISHED)
    }

    /// The square that a Rust module was stopped from visiting again.
    pub(crate) fn revisit(self) -> Option<Square> {
        self.0[2]
            .checked_sub(1)
            .map(|number| Square::new(usize::from(number % 64)))
    }

    /// What the call returned.
    pub(crate) fn result(self) -> i16 {
        self.number(3)
    }

    /// The runs of code between two branches that a C++ module went through.
    pub(crate) fn steps(self) -> i16 {
        self.number(5)
    }

    pub(crate) fn changes(self) -> impl Iterator<Item = Mark> + Clone {
        let pairs = self.0[HEADER..].as_chunks().0.iter();
        pairs.map(|&[place, value]| Mark {
            place: place as i8,
            value: value as i8,
        })
    }

    /// What every square held before the changes.
    pub(crate) fn first_value(self) -> i8 {
        if self.has(CLEARED) { 0 } else { LEFT_OVER }
    }

    pub(crate) fn last_board(self) -> [i8; 64] {
        let mut board = [self.first_value(); 64];
        for change in self.changes().filter(|change| change.square().is_some()) {
            board[change.place as usize] = change.value;
        }
        board
    }

    /// A fault, followed by the start and the board with these marks.
    pub(crate) fn illustrated(self, fault: &str, marks: &[Mark]) -> String {
        let mut cells = [const { String::new() }; 64];
        for mark in marks.iter().rev().filter(|mark| mark.square().is_some()) {
            cells[mark.place as usize] = mark.value.to_string();
        }
        let cell = |text: &String| format!("{:>3}", if text.is_empty() { "." } else { text });
        let row = |(rank, row): (u8, &[String])| {
            format!("{rank} |{}\n", String::from_iter(row.iter().map(cell)))
        };
        let rows = String::from_iter((1..=8).rev().zip(cells.chunks(8)).map(row));
        let fault = fault.trim_end();
        let start = self.start();
        format!("{fault}\nThe start was {start}. The path:\n\n{rows}     a  b  c  d  e  f  g  h")
    }
}
