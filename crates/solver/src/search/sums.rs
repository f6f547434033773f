//! For a magic tour: the steps that let each row and column reach its sum.

use geometry::{Shape, Square};

use super::Stop;

pub(super) struct Sums {
    /// The ids of the open squares of each row and each column.
    lines: Vec<Vec<usize>>,
    sum: usize,
}

impl Sums {
    pub(super) fn new(shape: &Shape) -> Self {
        let (size, last) = (shape.size(), shape.len() as usize);
        let line = |has: &dyn Fn(Square) -> bool| {
            shape.squares().filter(|&square| has(square)).map(|square| size.index(square)).collect()
        };
        let rows = (0..size.rows()).map(|row| line(&|square| square.row == row));
        let cols = (0..size.cols()).map(|col| line(&|square| square.col == col));
        Self {
            lines: rows.chain(cols).collect(),
            sum: last * (last + 1) / 2 / size.rows() as usize,
        }
    }

    /// Drops each step that is too high even if the rest of its line is as low as can be, or too
    /// low even if the rest is as high. `inside` has the bits of a set that are steps.
    pub(super) fn narrow(&self, sets: &mut [u64], inside: &[u64]) -> Result<(), Stop> {
        let (words, mut bounds) = (inside.len(), Vec::new());
        for line in &self.lines {
            bounds.clear();
            for &id in line {
                bounds.push(
                    least_and_most(&sets[id * words..][..words], inside).ok_or(Stop::Conflict)?,
                );
            }
            let (least, most) =
                bounds.iter().fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
            let room_up = self.sum.checked_sub(least).ok_or(Stop::Conflict)?;
            let room_down = most.checked_sub(self.sum).ok_or(Stop::Conflict)?;
            for (&id, &(low, high)) in line.iter().zip(&bounds) {
                for step in (low..high.saturating_sub(room_down)).chain(low + room_up + 1..=high) {
                    sets[id * words + step / 64] &= !(1 << (step % 64));
                }
            }
        }
        Ok(())
    }
}

fn least_and_most(set: &[u64], inside: &[u64]) -> Option<(usize, usize)> {
    let words = set.iter().zip(inside).map(|(set, inside)| set & inside).enumerate();
    let mut words = words.filter(|&(_, bits)| bits != 0);
    let first = words.next()?;
    let last = words.next_back().unwrap_or(first);
    Some((64 * first.0 + first.1.trailing_zeros() as usize, 64 * last.0 + last.1.ilog2() as usize))
}
