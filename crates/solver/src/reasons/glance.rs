//! The reasons that take no time on a board of any size.

use geometry::{Grouped, Shape, Size, Square};

use crate::problem::Problem;

/// A proof that there is no tour, if there is a quick one.
pub(crate) fn at_a_glance(problem: Problem<'_>) -> Option<String> {
    if let Some(contradiction) = super::givens::contradiction(problem) {
        return Some(contradiction);
    }
    match problem.shape.len() {
        0 => Some("The board has no open square.".to_owned()),
        1 => problem
            .closed
            .then(|| "A single square allows no move, so no tour can close.".to_owned()),
        _ => too_thin(problem.shape)
            .or_else(|| ends_that_clash(problem))
            .or_else(|| colours(problem))
            .or_else(|| four_lines(problem)),
    }
}

pub(super) fn apart(size: Size, one: Square, other: Square) -> String {
    let (one, other) = (size.describe(one), size.describe(other));
    format!("The board falls apart: no chain of moves leads from {one} to {other}")
}

/// On a board two squares wide every move goes two along, so the next line is never reached.
fn too_thin(shape: &Shape) -> Option<String> {
    let size = shape.size();
    let next = if size.rows() <= size.cols() { Square::new(0, 1) } else { Square::new(1, 0) };
    (shape.is_rectangle() && size.rows().min(size.cols()) <= 2)
        .then(|| apart(size, Square::new(0, 0), next) + ".")
}

fn ends_that_clash(problem: Problem<'_>) -> Option<String> {
    let (from, to, size) = (problem.from?, problem.to?, problem.shape.size());
    let (first, last) = (size.describe(from), size.describe(to));
    if from == to {
        Some(format!(
            "A tour visits {first} once, so it cannot be both the first and the last square."
        ))
    } else {
        (problem.closed && !from.reaches(to)).then(|| {
            format!("A closed tour ends a move from its start, and {last} is no move from {first}.")
        })
    }
}

fn colours(problem: Problem<'_>) -> Option<String> {
    let (light, dark) = problem.shape.light_and_dark();
    let counts = colour_counts(problem.shape);
    if problem.closed {
        (light != dark).then(|| {
            format!(
                "The colours do not balance. {counts}, but a closed tour needs as many of each."
            )
        })
    } else if light.abs_diff(dark) > 1 {
        Some(format!(
            "The colours do not balance. {counts}, but a tour needs them to differ by one at most."
        ))
    } else {
        wrong_colours(problem.shape, &problem.ends().collect::<Vec<_>>())
    }
}

/// Why an open tour cannot have these squares, two at most, as its ends.
pub(super) fn wrong_colours(shape: &Shape, ends: &[Square]) -> Option<String> {
    let ((light, dark), size) = (shape.light_and_dark(), shape.size());
    let (counts, name) = (colour_counts(shape), |light| if light { "light" } else { "dark" });
    if light != dark {
        let end = ends.iter().find(|end| end.is_light() != (light > dark))?;
        let (more, end, less) = (name(light > dark), size.describe(*end), name(light < dark));
        return Some(format!(
            "{counts}, so a tour must start and end on {more} ones, but {end} is {less}."
        ));
    }
    let &[one, other] = ends else { return None };
    (one.is_light() == other.is_light()).then(|| {
        let (colour, one, other) = (name(one.is_light()), size.describe(one), size.describe(other));
        format!(
            "{counts}, so a tour's ends differ in colour, but {one} and {other} are both {colour}."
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
fn four_lines(problem: Problem<'_>) -> Option<String> {
    let size = problem.shape.size();
    let inner_end =
        |line: fn(Square) -> u32| problem.ends().find(|&end| matches!(line(end), 1 | 2));
    let sides = [
        ("rows", size.rows(), inner_end(|end| end.row)),
        ("columns", size.cols(), inner_end(|end| end.col)),
    ];
    sides.into_iter().filter(|side| side.1 == 4 && problem.shape.is_rectangle()).find_map(|(lines, _, inner_end)| {
        let tour = match inner_end {
            _ if problem.closed => "a closed tour".to_owned(),
            end => format!("a tour with an end on {}, in the inner {lines},", size.describe(end?)),
        };
        Some(format!(
            "The board has four {lines}. The outer {lines} hold half the squares, and no move joins two of those, \
             so {tour} would be on them at every other step. It would then reach only those of one colour."
        ))
    })
}
