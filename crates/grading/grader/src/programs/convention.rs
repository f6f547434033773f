//! How a program counts and orders rows and columns. It may differ from the assignment, in one way.

use geometry::{Square, Walk};

use super::output::{Found, Output};
use crate::assignment::Case;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Convention {
    /// What it adds to the row and the column: -1 if it counts from 1 where the input counts from 0.
    shift: i32,
    pub is_transposed: bool,
}

impl Convention {
    pub(super) const PLAIN: Self = Self {
        shift: 0,
        is_transposed: false,
    };

    /// In the order of preference.
    fn all() -> impl Iterator<Item = Self> {
        [0, -1, 1].into_iter().flat_map(|shift| {
            [false, true].map(|is_transposed| Self {
                shift,
                is_transposed,
            })
        })
    }

    /// Those that most of a program's walks start by, and that none contradicts. The assignment's own
    /// is always among them.
    pub(super) fn candidates(runs: &[(&Case, Output)]) -> Vec<Self> {
        let fits = |convention: Self| {
            Vec::from_iter(
                runs.iter()
                    .filter_map(|(case, output)| convention.fits(case, output)),
            )
        };
        let table: Vec<_> = Self::all()
            .map(|convention| (convention, fits(convention)))
            .collect();
        let is_candidate = |(convention, own): &&(Self, Vec<bool>)| {
            let is_contradicted = |at: usize| !own[at] && table.iter().any(|(_, other)| other[at]);
            let is_usual = 2 * own.iter().filter(|&&fits| fits).count() > own.len();
            *convention == Self::PLAIN || is_usual && !(0..own.len()).any(is_contradicted)
        };
        table
            .iter()
            .filter(is_candidate)
            .map(|&(convention, _)| convention)
            .collect()
    }

    pub(super) fn starts_that_fit(self, runs: &[(&Case, Output)]) -> usize {
        runs.iter()
            .filter(|(case, output)| self.fits(case, output) == Some(true))
            .count()
    }

    /// Whether the last walk starts as it should. `None` if there is no walk.
    fn fits(self, case: &Case, output: &Output) -> Option<bool> {
        let last = |is_transposed| {
            output.texts.iter().find_map(|text| {
                match text.walks(case.board, is_transposed).last()? {
                    Found::Walk(walk) => walk.attempt.squares().next(),
                    _ => None,
                }
            })
        };
        let any = last(false).or(last(true))?;
        let first = last(self.is_transposed).unwrap_or(any);
        let wanted = case.starts().pop().flatten();
        Some(wanted.is_none_or(|wanted| self.start(case, wanted) == Some(first)))
    }

    /// Where such a program starts when it is asked for a square. `None` is off the board.
    pub(super) fn start(self, case: &Case, asked: Square) -> Option<Square> {
        let input = format!("{} {}", case.args.join(" "), case.stdin);
        let numbers = input
            .split(|mark: char| !mark.is_ascii_digit())
            .filter_map(|word| word.parse().ok());
        let numbers: Vec<u32> = numbers.collect();
        // Only a square that is typed as numbers can be counted otherwise.
        let typed = [asked.row, asked.col].map(|at| at + u32::from(self.shift > 0));
        let is_typed = numbers
            .windows(2)
            .any(|pair| pair == typed || pair == [typed[1], typed[0]]);
        let shift = if is_typed { self.shift } else { 0 };
        let row = asked.row.checked_add_signed(shift)?;
        let col = asked.col.checked_add_signed(shift)?;
        Some(if self.is_transposed {
            Square::new(col, row)
        } else {
            Square::new(row, col)
        })
    }

    pub(super) fn remark(self) -> String {
        let counting = match self.shift {
            0 => None,
            ..0 => Some("counts rows and columns from 1, where the input counts from 0"),
            _ => Some("counts rows and columns from 0, where the input counts from 1"),
        };
        let order = self
            .is_transposed
            .then_some("has rows and columns exchanged");
        let ways = Vec::from_iter(counting.into_iter().chain(order)).join(", and ");
        format!("It {ways}. That is allowed, as it does so throughout.")
    }
}
