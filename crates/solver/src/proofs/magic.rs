//! Why rows and columns cannot share one sum.

use geometry::Square;

use crate::problem::Problem;
use crate::reason::{Argument, OddLine};

pub(super) fn obstacle(problem: Problem<'_>) -> Option<Argument> {
    let (shape, last) = (problem.shape, problem.shape.len());
    let side = u64::from(shape.size().rows());
    let total = problem.magic.then(|| last * (last + 1) / 2)?;
    // A parity argument on the steps' second binary digit (Jelliss, 2003).
    let is_singly_even = problem.colours().is_some() && shape.is_rectangle() && side % 4 == 2;
    if shape.size().rows() != shape.size().cols() || !shape.is_two_dimensional() {
        Some(Argument::MagicOblong)
    } else if total % side != 0 {
        Some(Argument::MagicIndivisible)
    } else {
        parity(problem, total / side).or(is_singly_even.then_some(Argument::MagicSecondDigit))
    }
}

/// A sum is odd if it has an odd number of odd terms, and the odd steps have one colour.
fn parity(problem: Problem<'_>, sum: u64) -> Option<Argument> {
    let ((light, dark), shape) = (problem.colours()?, problem.shape);
    let misfit = |odd_are_light: bool| {
        let mut lines = (0..shape.size().rows()).flat_map(|index| [(true, index), (false, index)]);
        lines.find_map(|(is_row, index)| {
            let is_odd = |at: &Square| {
                index == if is_row { at.row } else { at.col } && at.is_light() == odd_are_light
            };
            let odd_numbers = shape.squares().filter(is_odd).count() as u64;
            (odd_numbers % 2 != sum % 2).then_some(OddLine {
                odd_are_light,
                is_row,
                index,
                odd_numbers,
            })
        })
    };
    // The odd steps have the colour of which there is more, if there is one.
    let cases =
        [true, false].into_iter().filter(|&is_light| light == dark || is_light == (light > dark));
    cases.map(misfit).collect::<Option<_>>().map(Argument::MagicParity)
}
