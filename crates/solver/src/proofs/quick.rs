//! The reasons that take no search. For a plain rectangle, they take no time at any size.

use geometry::Square;

use super::colours::Colours;
use crate::problem::Problem;
use crate::reason::{Argument, Reason};

/// A proof that there is no tour, if there is a quick one.
pub(crate) fn quick_reason(problem: Problem<'_>) -> Option<Reason> {
    super::givens::contradiction(problem).or_else(|| match (problem.shape.len(), problem.closed) {
        (0, _) | (1 | 2, true) => Some(problem.reason(&[], Argument::TooFewSquares)),
        (1, false) => None,
        _ => too_thin(problem)
            .or_else(|| ends_that_clash(problem))
            .or_else(|| required_moves(problem))
            .or_else(|| Colours::of_chessboard(problem)?.reason(problem))
            .or_else(|| four_lines(problem))
            .or_else(|| Some(problem.reason(&[], super::magic::obstacle(problem)?)))
            .or_else(|| Some(problem.reason(&[], super::symmetry::obstacle(problem)?))),
    })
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
    let from = problem.from?;
    let to = problem.to?;
    let argument = if from == to {
        Argument::SameEnds
    } else {
        Argument::EndsTooFar
    };
    (from == to || problem.closed && !problem.shape.joins(from, to))
        .then(|| problem.reason(&[from, to], argument))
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
    squares.chunk_by(PartialEq::eq).find_map(|moves| {
        let is_end = !problem.closed && problem.ends().any(|end| end == moves[0]);
        let argument = Argument::TooManyRequired {
            moves: moves.len(),
            is_end,
        };
        (moves.len() + usize::from(is_end) > 2).then(|| problem.reason(&moves[..1], argument))
    })
}

/// Pósa's argument. No move joins two squares of the outer lines, and they are half the board. A
/// loop, or a tour with an end on an inner line, must therefore be on them at every other step.
fn four_lines(problem: Problem<'_>) -> Option<Reason> {
    let size = problem.shape.size();
    [(true, size.rows()), (false, size.cols())]
        .into_iter()
        .find_map(|(are_rows, lines)| {
            let is_inner = |end: &Square| matches!(if are_rows { end.row } else { end.col }, 1 | 2);
            let end = problem.ends().find(is_inner).filter(|_| !problem.closed);
            (lines == 4 && problem.is_plain_rectangle() && (problem.closed || end.is_some()))
                .then(|| problem.reason(end.as_slice(), Argument::FourLines { are_rows }))
        })
}
