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
    page.lines(walk, |row, page| {
        for cells in row.chunks(RUN) {
            page.turn()?;
            if pitch <= 9 {
                lay_out::<false>(cells, base, pitch, &mut line);
            } else {
                lay_out::<true>(cells, base, pitch, &mut line);
            }
            page.bytes
                .extend_from_slice(&line[16..][..cells.len() * pitch - 1]);
            page.bytes.push(b' ');
        }
        Ok(())
    })
}

/// Writes cells into `line` from its 16th byte on. Each is written 8 wide, or 16 if it may be
/// `WIDE`; going from right to left, the padding that it does not need is then written over.
fn lay_out<const WIDE: bool>(cells: &[Cell], base: u64, pitch: usize, line: &mut [u8]) {
    for (index, &cell) in cells.iter().enumerate().rev() {
        let (high, low) = match cell.step().map(|step| step + base) {
            None => (SPACES, SPACES >> 8 | u64::from(mark(cell)) << 56),
            Some(number @ 100_000_000..) if WIDE => (
                padded(digits(number / 100_000_000)),
                digits(number % 100_000_000) | ZEROS,
            ),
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

/// The eight digits of a number below 100 million, a byte each, the first in the lowest.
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
