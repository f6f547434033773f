//! The numbered grid.
//!
//! Writing numbers is nearly all the work of solving a large board, so the digits are made eight at
//! a time in one machine word.

use std::io;

use geometry::{Cell, Walk};

use super::{Page, mark};

const SPACES: u64 = u64::from_le_bytes([b' '; 8]);

/// Cells are laid out this many at a time.
const RUN: usize = 512;

pub(super) fn write(walk: &dyn Walk, base: u64, page: &mut Page<'_>) -> io::Result<()> {
    // With the space or line end after it.
    let pitch = (walk.last_step() + base).to_string().len() + 1;
    let mut line = [b' '; 16 * (RUN + 1)];
    walk.rows(&mut |row| {
        for cells in row.chunks(RUN) {
            page.turn()?;
            if pitch <= 9 {
                lay_out::<false>(cells, base, pitch, &mut line);
            } else {
                lay_out::<true>(cells, base, pitch, &mut line);
            }
            page.bytes.extend_from_slice(&line[16..][..cells.len() * pitch - 1]);
            page.bytes.push(b' ');
        }
        page.bytes.pop();
        page.bytes.push(b'\n');
        Ok(())
    })
}

/// Writes cells into `line` from its 16th byte on. Each is written 8 wide, or 16 if it may be
/// `WIDE`; going from right to left, the padding that it does not need is then written over.
fn lay_out<const WIDE: bool>(cells: &[Cell], base: u64, pitch: usize, line: &mut [u8]) {
    for (index, &cell) in cells.iter().enumerate().rev() {
        let (high, low) = match cell.step().map(|step| step + base) {
            None => (SPACES, SPACES >> 8 | u64::from(mark(cell)) << 56),
            Some(number @ 100_000_000..) if WIDE => {
                (padded(digits(number / 100_000_000)), digits(number % 100_000_000) | ZEROS)
            }
            Some(number) => (SPACES, padded(digits(number))),
        };
        let field = &mut line[(index + 1) * pitch - 1..][..16];
        if WIDE {
            field[..8].copy_from_slice(&high.to_le_bytes());
        }
        field[8..].copy_from_slice(&low.to_le_bytes());
    }
}

const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);

/// The four digits of each number below 10,000, a byte each, the first in the lowest.
static FOUR_DIGITS: [u32; 10_000] = {
    let mut table = [0; 10_000];
    let mut number = 0;
    while number < 10_000 {
        table[number as usize] = (number / 1000)
            | (number / 100 % 10) << 8
            | (number / 10 % 10) << 16
            | (number % 10) << 24;
        number += 1;
    }
    table
};

/// The same for eight digits.
#[inline]
fn digits(number: u64) -> u64 {
    let (high, low) = (number as u32 / 10_000, number as u32 % 10_000);
    u64::from(FOUR_DIGITS[high as usize]) | u64::from(FOUR_DIGITS[low as usize]) << 32
}

/// Digits as text, with spaces for the leading zeros.
#[inline]
fn padded(digits: u64) -> u64 {
    let leading_bits = (digits | 1 << 56).trailing_zeros() & !7;
    digits | SPACES | ZEROS << leading_bits
}

#[cfg(test)]
mod tests {
    use geometry::{Shape, Size, Square};

    use super::*;

    /// One row of any steps, as a board too large to write whole would have.
    struct Row(Shape, Vec<u64>);

    impl Walk for Row {
        fn shape(&self) -> &Shape {
            &self.0
        }
        fn last_step(&self) -> u64 {
            self.1.iter().copied().fold(0, u64::max)
        }
        fn is_closed(&self) -> bool {
            false
        }
        fn squares(&self) -> Box<dyn Iterator<Item = Square> + '_> {
            Box::new(self.0.squares())
        }
        fn rows(&self, visit: &mut dyn FnMut(&[Cell]) -> io::Result<()>) -> io::Result<()> {
            visit(&self.1.iter().map(|&step| Cell::visited(step, None)).collect::<Vec<_>>())
        }
    }

    #[test]
    fn numbers_of_every_width_are_written_as_format_does() {
        let mut random = fastrand::Rng::with_seed(1);
        for width in 1..=13 {
            let edges = (0..width).flat_map(|power| [10_u64.pow(power) - 1, 10_u64.pow(power)]);
            let steps: Vec<u64> =
                edges.chain((0..1200).map(|_| random.u64(..10_u64.pow(width)))).collect();
            let expected: Vec<_> =
                steps.iter().map(|step| format!("{step:0$}", width as usize)).collect();
            let mut text = Vec::new();
            crate::write(
                &Row(Size::CHESS.into(), steps),
                crate::Format::Grid { base: 0 },
                &mut text,
            )
            .unwrap();
            assert_eq!(String::from_utf8(text).unwrap(), expected.join(" ") + "\n");
        }
    }
}
