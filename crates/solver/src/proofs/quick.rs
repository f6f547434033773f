//! The reasons that take no search. For a plain rectangle, they take no time at any size.

use geometry::Square;

use super::colours::Colours;
use super::{givens, magic, symmetry};
use crate::problem::Problem;
use crate::reason::{Argument, Reason};

/// A proof that there is no tour, if there is a quick one.
pub fn quick_reason(problem: Problem<'_>) -> Option<Reason> {
    if let Some(reason) = givens::contradiction(problem) {
        return Some(reason);
    }
    match (problem.shape.len(), problem.closed) {
        (0, _) | (1 | 2, true) => Some(problem.reason(&[], Argument::TooFewSquares)),
        (1, false) => None,
        _ => too_thin(problem)
            .or_else(|| ends_that_clash(problem))
            .or_else(|| required_moves(problem))
            .or_else(|| Colours::of_chessboard(problem)?.reason(problem))
            .or_else(|| four_lines(problem))
            .or_else(|| Some(problem.reason(&[], magic::obstacle(problem)?)))
            .or_else(|| Some(problem.reason(&[], symmetry::obstacle(problem)?))),
    }
}

/// On a board two squares wide every knight's move goes two along, so the next line is never reached.
fn too_thin(problem: Problem<'_>) -> Option<Reason> {
    let size = problem.shape.size();
    let next = if size.rows() <= size.cols() {
        Square::new(0, 1)
    } else {
        Square::new(1, 0)
    };
    (problem.is_plain_rectangle() && size.shorter_side() <= 2).then(|| {
        problem.reason(
            &[Square::new(0, 0), next],
            Argument::Apart {
                without_ends: false,
            },
        )
    })
}

fn ends_that_clash(problem: Problem<'_>) -> Option<Reason> {
    let (from, to) = (problem.from?, problem.to?);
    if from == to {
        Some(problem.reason(&[from, to], Argument::SameEnds))
    } else if problem.closed && !problem.shape.joins(from, to) {
        Some(problem.reason(&[from, to], Argument::EndsTooFar))
    } else {
        None
    }
}

/// A required move that is forbidden, or more of them at a square than a tour makes there.
fn required_moves(problem: Problem<'_>) -> Option<Reason> {
    if let Some(ends) = problem
        .required
        .iter()
        .find(|&&[a, b]| !problem.shape.joins(a, b))
    {
        return Some(problem.reason(ends, Argument::RequiredIsForbidden));
    }
    let mut squares = problem.required.concat();
    squares.sort_unstable();
    for repeats in squares.chunk_by(PartialEq::eq) {
        let square = repeats[0];
        let moves = repeats.len();
        let is_end = !problem.closed && problem.ends().any(|end| end == square);
        if moves > if is_end { 1 } else { 2 } {
            return Some(problem.reason(&[square], Argument::TooManyRequired { moves, is_end }));
        }
    }
    None
}

/// Pósa's argument, for a board of four rows or four columns. No move joins two squares of the outer
/// lines, and they are half the board. A loop, or a tour with an end on an inner line, must therefore be
/// on them at every other step, and so would reach only those of one colour.
fn four_lines(problem: Problem<'_>) -> Option<Reason> {
    if !problem.is_plain_rectangle() {
        return None;
    }
    let size = problem.shape.size();
    for (are_rows, lines) in [(true, size.rows()), (false, size.cols())] {
        if lines != 4 {
            continue;
        }
        let argument = Argument::FourLines { are_rows };
        if problem.closed {
            return Some(problem.reason(&[], argument));
        }
        let is_inner = |end: &Square| matches!(if are_rows { end.row } else { end.col }, 1 | 2);
        if let Some(end) = problem.ends().find(is_inner) {
            return Some(problem.reason(&[end], argument));
        }
    }
    None
}
