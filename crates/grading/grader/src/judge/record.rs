//! A tour as a probe wrote it down, and what its marks mean.

use probe::record::{HEADER, LEFT_OVER, LENGTH, MARGIN, UNFINISHED};
use tour_api::Square;

#[derive(Clone, Copy)]
pub(crate) struct Record<'a>(&'a [u8; LENGTH]);

/// A marked cell. Its place is a square's number, or lies in a margin.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Mark {
    pub value: i8,
    pub place: i8,
}

impl Mark {
    pub(crate) fn square(self) -> Option<Square> {
        (0..64).contains(&self.place).then(|| Square::new(self.place as usize))
    }
}

impl<'a> Record<'a> {
    pub(crate) fn all(bytes: &'a [u8]) -> impl DoubleEndedIterator<Item = Self> + Clone {
        bytes.as_chunks().0.iter().map(Self)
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

    pub(crate) fn revisit(self) -> Option<Square> {
        self.0[2].checked_sub(1).map(|number| Square::new(usize::from(number % 64)))
    }

    /// What the call returned.
    pub(crate) fn result(self) -> i16 {
        i16::from_le_bytes([self.0[3], self.0[4]])
    }

    fn board(self) -> &'a [u8] {
        &self.0[HEADER + MARGIN..][..64]
    }

    fn count(self, value: i8) -> usize {
        self.board().iter().filter(|&&cell| cell as i8 == value).count()
    }

    /// The squares that still hold what was there before the call, unless the board is untouched.
    pub(crate) fn left_over(self) -> usize {
        self.count(LEFT_OVER) % 64
    }

    /// What a free square holds: 0, or -1 on a board that is numbered from 0.
    fn blank(self) -> i8 {
        // A lone 0 is the start of a full tour, unless the start holds 1 and the count is off.
        let is_full_from_zero = self.result() >= 63 && self.board()[self.start()] != 1;
        match (self.count(LEFT_OVER), self.count(-1), self.count(0)) {
            (64, ..) => LEFT_OVER,
            (_, 2.., _) | (_, 1, 1) => -1,
            (_, _, 1) if is_full_from_zero => -1,
            _ => 0,
        }
    }

    /// The marks by rising value. Of equal ones, that on the start square comes first.
    pub(crate) fn marks(self) -> Vec<Mark> {
        let blank = self.blank();
        let cells = (-(MARGIN as i8)..).zip(&self.0[HEADER..]);
        let all = cells.map(|(place, &value)| Mark { value: value as i8, place });
        let is_marked = |mark: &Mark| mark.value != if mark.square().is_some() { blank } else { 0 };
        let mut marks: Vec<Mark> = all.filter(is_marked).collect();
        marks.sort_unstable_by_key(|mark| (mark.value, mark.place != self.start() as i8));
        marks
    }

    /// A fault, followed by the start and the board with these of its marks.
    pub(crate) fn illustrated(self, fault: &str, marks: &[Mark]) -> String {
        let mut cells = [const { String::new() }; 64];
        for mark in marks.iter().filter(|mark| mark.square().is_some()) {
            cells[mark.place as usize] = mark.value.to_string();
        }
        let cell = |text: &String| format!("{:>3}", if text.is_empty() { "." } else { text });
        let row = |(rank, row): (u8, &[String])| {
            format!("{rank} |{}\n", String::from_iter(row.iter().map(cell)))
        };
        let rows = String::from_iter((1..=8).rev().zip(cells.chunks(8)).map(row));
        let start = self.start();
        format!("{fault}\nThe start was {start}. The board:\n\n{rows}     a  b  c  d  e  f  g  h")
    }
}
