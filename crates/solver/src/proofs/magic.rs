//! Why rows and columns cannot share one sum.

use geometry::{Grouped, Square};

use crate::problem::Problem;
use crate::{Reason, ReasonKind};

pub(super) fn obstacle(problem: Problem<'_>) -> Option<Reason> {
    let (size, last) = (problem.shape.size(), problem.shape.len());
    let (rows, cols) = (u64::from(size.rows()), u64::from(size.cols()));
    let total = problem.magic.then(|| last * (last + 1) / 2)?;
    let numbers = format!("The numbers from 1 to {} add up to {}", Grouped(last), Grouped(total));
    let argument = if rows != cols {
        format!("{numbers}, so the rows and the columns of a {size} board cannot have one sum.")
    } else if total % rows != 0 {
        format!("{numbers}, which {rows} rows cannot share equally.")
    } else {
        parity(problem, total / rows).or_else(|| twos(problem))?
    };
    Some(problem.reason(ReasonKind::Magic, &[], argument))
}

/// A sum is odd if it has an odd number of odd terms, and the odd steps have one colour.
fn parity(problem: Problem<'_>, sum: u64) -> Option<String> {
    let ((light, dark), shape) = (problem.colours()?, problem.shape);
    let misfit = |odd_are_light: bool| {
        let lines = (0..shape.size().rows()).flat_map(|at| [(true, at), (false, at)]);
        lines.into_iter().find_map(|(is_row, at)| {
            let is_odd = |square: &Square| {
                at == if is_row { square.row } else { square.col } && square.is_light() == odd_are_light
            };
            let odd = shape.squares().filter(is_odd).count() as u64;
            let (line, colour) =
                (if is_row { "row" } else { "column" }, if odd_are_light { "light" } else { "dark" });
            let makes = if odd % 2 == 1 { "odd" } else { "even" };
            (odd % 2 != sum % 2).then(|| {
                format!("on the {colour} squares, {line} {at} (from 0) has {odd} of them, so its sum is {makes}")
            })
        })
    };
    // The odd steps have the colour of which there is more, if there is one.
    let cases = [(true, light >= dark), (false, dark >= light)].into_iter().filter(|case| case.1);
    let misfits: Vec<String> = cases.map(|case| misfit(case.0)).collect::<Option<_>>()?;
    Some(format!(
        "Every row and column would sum to {sum}. Every move changes colour, so the odd numbers have \
         one colour. With those {}.",
        misfits.join("; with those ")
    ))
}

/// A parity argument on the steps' second binary digit (Jelliss, 2003).
fn twos(problem: Problem<'_>) -> Option<String> {
    let (shape, side) = (problem.shape, problem.shape.size().rows());
    (problem.colours().is_some() && shape.is_rectangle() && side % 4 == 2).then(|| {
        format!(
            "Call a number high if it leaves 2 or 3 when divided by 4. For its sum to be right, every \
             row and column needs an even count of high numbers. Add the counts of every second row \
             and every second column: that makes the count on one colour even too. But a colour has \
             all the odd or all the even numbers, of which {} are high.",
            Grouped(shape.len() / 4)
        )
    })
}
