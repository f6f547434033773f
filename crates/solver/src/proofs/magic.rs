//! Why the rows, or the columns, cannot share one sum.

use crate::problem::Problem;
use crate::reason::{Argument, OddLine};

pub(super) fn obstacle(problem: Problem<'_>) -> Option<Argument> {
    if !problem.magic {
        return None;
    }
    let size = problem.shape.size();
    for (are_rows, lines) in [(true, size.rows()), (false, size.cols())] {
        if !total(problem).is_multiple_of(lines.into()) {
            return Some(Argument::MagicIndivisible { are_rows });
        }
    }

    // The odd steps have the colour of which there is more. If there is none, both are tried.
    let (light, dark) = problem.colours()?;
    let cases = [true, false]
        .into_iter()
        .filter(|&is_light| light == dark || is_light == (light > dark));
    if let Some(lines) = cases
        .map(|odd_are_light| line_of_wrong_parity(problem, odd_are_light))
        .collect()
    {
        return Some(Argument::MagicParity(lines));
    }

    // A parity argument on the steps' second binary digit (Jelliss, 2003).
    let is_singly_even = size.rows() % 4 == 2 && size.cols() % 4 == 2;
    (problem.shape.is_rectangle() && is_singly_even).then_some(Argument::MagicSecondDigit)
}

/// The sum of all the steps.
fn total(problem: Problem<'_>) -> u64 {
    problem.shape.len() * (problem.shape.len() + 1) / 2
}

/// A sum is odd just if it has an odd number of odd terms, and the odd steps all have one colour.
fn line_of_wrong_parity(problem: Problem<'_>, odd_are_light: bool) -> Option<OddLine> {
    let size = problem.shape.size();
    for (is_row, lines) in [(true, size.rows()), (false, size.cols())] {
        let sum = total(problem) / u64::from(lines);
        let mut odd_steps_in = vec![0; lines as usize];
        for square in problem
            .shape
            .squares()
            .filter(|square| square.is_light() == odd_are_light)
        {
            let line = if is_row { square.row } else { square.col };
            odd_steps_in[line as usize] += 1;
        }
        for (index, odd_numbers) in (0..).zip(odd_steps_in) {
            if odd_numbers % 2 != sum % 2 {
                return Some(OddLine {
                    odd_are_light,
                    is_row,
                    index,
                    odd_numbers,
                    sum,
                });
            }
        }
    }
    None
}
