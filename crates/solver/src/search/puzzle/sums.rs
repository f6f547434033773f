//! For a magic tour: the steps that let each row and column reach its sum.

use super::{Node, Stop};

#[derive(Clone)]
pub(crate) struct Sums {
    /// The nodes of each row and each column, with their sum.
    pub lines: Vec<(Vec<Node>, usize)>,
}

impl Sums {
    /// Drops each step that is too high even if the rest of its line is as low as can be, or too
    /// low even if the rest is as high. `inside` has the bits of a set that are steps.
    pub(super) fn narrow(&self, sets: &mut [u64], inside: &[u64]) -> Result<(), Stop> {
        let words = inside.len();
        let mut bounds = Vec::new();
        for (line, sum) in &self.lines {
            bounds.clear();
            for &node in line {
                bounds.push(
                    least_and_most(&sets[node as usize * words..][..words], inside)
                        .ok_or(Stop::Conflict)?,
                );
            }
            let (least, most) = bounds
                .iter()
                .fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
            let room_up = sum.checked_sub(least).ok_or(Stop::Conflict)?;
            let room_down = most.checked_sub(*sum).ok_or(Stop::Conflict)?;
            for (&node, &(low, high)) in line.iter().zip(&bounds) {
                for step in (low..high.saturating_sub(room_down)).chain(low + room_up + 1..=high) {
                    sets[node as usize * words + step / 64] &= !(1 << (step % 64));
                }
            }
        }
        Ok(())
    }
}

fn least_and_most(set: &[u64], inside: &[u64]) -> Option<(usize, usize)> {
    let words = set
        .iter()
        .zip(inside)
        .map(|(set, inside)| set & inside)
        .enumerate();
    let mut words = words.filter(|&(_, bits)| bits != 0);
    let first = words.next()?;
    let last = words.next_back().unwrap_or(first);
    Some((
        64 * first.0 + first.1.trailing_zeros() as usize,
        64 * last.0 + last.1.ilog2() as usize,
    ))
}
