//! The reasons that take no search. For a plain rectangle, they take no time at any size.

use geometry::{Grouped, Shape, Square};

use crate::problem::Problem;
use crate::{Reason, ReasonKind};

/// A proof that there is no tour, if there is a quick one.
pub(crate) fn at_a_glance(problem: Problem<'_>) -> Option<Reason> {
    let too_few = |argument: &str| problem.reason(ReasonKind::TooFewSquares, &[], argument.into());
    super::givens::contradiction(problem).or_else(|| match problem.shape.len() {
        0 => Some(too_few("The board has no open square.")),
        1 if !problem.closed => None,
        1 => Some(too_few("A single square allows no move, so no tour can close.")),
        2 if problem.closed => Some(too_few("A closed tour has at least three squares.")),
        _ => too_thin(problem)
            .or_else(|| ends_that_clash(problem))
            .or_else(|| colours(problem))
            .or_else(|| four_lines(problem))
            .or_else(|| super::magic::obstacle(problem))
            .or_else(|| super::symmetry::obstacle(problem)),
    })
}

/// On a board two squares wide every knight's move goes two along, so the next line is never reached.
fn too_thin(problem: Problem<'_>) -> Option<Reason> {
    let size = problem.shape.size();
    let next = if size.rows() <= size.cols() { Square::new(0, 1) } else { Square::new(1, 0) };
    (problem.is_plain_rectangle() && size.rows().min(size.cols()) <= 2)
        .then(|| super::apart(problem, [Square::new(0, 0), next], &[]))
}

fn ends_that_clash(problem: Problem<'_>) -> Option<Reason> {
    let (from, to, size) = (problem.from?, problem.to?, problem.shape.size());
    let (first, last) = (size.describe(from), size.describe(to));
    let argument = if from == to {
        format!("A tour visits {first} once, so it cannot be both the first and the last square.")
    } else if problem.closed && !problem.shape.joins(from, to) {
        format!("A closed tour ends a move from its start, and {last} is no move from {first}.")
    } else {
        return None;
    };
    Some(problem.reason(ReasonKind::Ends, &[from, to], argument))
}

fn colours(problem: Problem<'_>) -> Option<Reason> {
    let (light, dark) = problem.colours()?;
    let need = match (problem.closed, light.abs_diff(dark)) {
        (true, 0) => return None,
        (true, _) => "a closed tour needs as many of each",
        (false, 0 | 1) => return wrong_colours(problem, &problem.ends().collect::<Vec<_>>()),
        (false, _) => "a tour needs them to differ by one at most",
    };
    let counts = colour_counts(problem.shape);
    let argument = format!("The colours do not balance. {counts}, but {need}.");
    Some(problem.reason(ReasonKind::Colours, &[], argument))
}

/// Why an open tour cannot have these squares, two at most, as its ends.
pub(super) fn wrong_colours(problem: Problem<'_>, ends: &[Square]) -> Option<Reason> {
    let ((light, dark), size) = (problem.colours()?, problem.shape.size());
    let name = |light| if light { "light" } else { "dark" };
    let reason = |squares: &[Square], so: String| {
        let argument = format!("{}, so {so}.", colour_counts(problem.shape));
        problem.reason(ReasonKind::Colours, squares, argument)
    };
    if light != dark {
        let &end = ends.iter().find(|end| end.is_light() != (light > dark))?;
        let (more, named, less) = (name(light > dark), size.describe(end), name(light < dark));
        let so = format!("a tour must start and end on {more} ones, but {named} is {less}");
        return Some(reason(&[end], so));
    }
    let &[one, other] = ends else { return None };
    (one.is_light() == other.is_light()).then(|| {
        let (colour, one, other) = (name(one.is_light()), size.describe(one), size.describe(other));
        reason(
            ends,
            format!("a tour's ends differ in colour, but {one} and {other} are both {colour}"),
        )
    })
}

fn colour_counts(shape: &Shape) -> String {
    let (light, dark) = shape.light_and_dark();
    format!(
        "Every move changes colour, and there are {} light and {} dark squares (the top left is light)",
        Grouped(light),
        Grouped(dark)
    )
}

/// Pósa's argument. No move joins two squares of the outer lines, and they are half the board. A
/// loop, or a tour with an end on an inner line, must therefore be on them at every other step.
fn four_lines(problem: Problem<'_>) -> Option<Reason> {
    let size = problem.shape.size();
    let inner_end =
        |line: fn(Square) -> u32| problem.ends().find(|&end| matches!(line(end), 1 | 2));
    let sides = [
        ("rows", size.rows(), inner_end(|end| end.row)),
        ("columns", size.cols(), inner_end(|end| end.col)),
    ];
    let mut of_four = sides.into_iter().filter(|side| side.1 == 4 && problem.is_plain_rectangle());
    let (lines, _, end) = of_four.find(|side| problem.closed || side.2.is_some())?;
    let end = end.filter(|_| !problem.closed);
    let tour = end.map_or("a closed tour".to_owned(), |end| {
        format!("a tour with an end on {}, in the inner {lines},", size.describe(end))
    });
    let argument = format!(
        "The board has four {lines}. The outer {lines} hold half the squares, and no move joins two \
         of those, so {tour} would be on them at every other step. It would then reach only those \
         of one colour."
    );
    Some(problem.reason(ReasonKind::FourLines, end.as_slice(), argument))
}
