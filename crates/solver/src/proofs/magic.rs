//! Why the rows, or the columns, cannot share one sum.

use crate::problem::Problem;
use crate::reason::{Argument, OddLine};

pub(super) fn obstacle(problem: Problem<'_>) -> Option<Argument> {
    let shape = problem.shape;
    let size = problem.shape.size();
    let total = problem.magic.then(|| shape.len() * (shape.len() + 1) / 2)?;
    if let Some((are_rows, _)) = [(true, size.rows()), (false, size.cols())]
        .into_iter()
        .find(|side| total % u64::from(side.1) != 0)
    {
        return Some(Argument::MagicIndivisible { are_rows });
    }
    // A parity argument on the steps' second binary digit (Jelliss, 2003).
    let is_singly_even = problem.colours().is_some()
        && shape.is_rectangle()
        && [size.rows() % 4, size.cols() % 4] == [2, 2];
    parity(problem, total).or(is_singly_even.then_some(Argument::MagicSecondDigit))
}

/// A sum is odd if it has an odd number of odd terms, and the odd steps have one colour.
fn parity(problem: Problem<'_>, total: u64) -> Option<Argument> {
    let (light, dark) = problem.colours()?;
    let shape = problem.shape;
    let misfit = |odd_are_light: bool| {
        let sides = [(true, shape.size().rows()), (false, shape.size().cols())];
        sides.into_iter().find_map(|(is_row, lines)| {
            let sum = total / u64::from(lines);
            let mut counts = vec![0; lines as usize];
            for square in shape
                .squares()
                .filter(|square| square.is_light() == odd_are_light)
            {
                counts[if is_row { square.row } else { square.col } as usize] += 1;
            }
            let (index, odd_numbers) = (0..).zip(counts).find(|(_, count)| count % 2 != sum % 2)?;
            Some(OddLine {
                odd_are_light,
                is_row,
                index,
                odd_numbers,
                sum,
            })
        })
    };
    // The odd steps have the colour of which there is more, if there is one.
    let cases = [true, false]
        .into_iter()
        .filter(|&is_light| light == dark || is_light == (light > dark));
    cases
        .map(misfit)
        .collect::<Option<_>>()
        .map(Argument::MagicParity)
}
