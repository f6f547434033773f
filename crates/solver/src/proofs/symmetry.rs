//! Why no closed tour has a symmetry.

use geometry::{Grouped, Motion, Square, Symmetry};

use crate::problem::Problem;
use crate::{Reason, ReasonKind};

pub(super) fn obstacle(problem: Problem<'_>) -> Option<Reason> {
    let (symmetry, size) = (problem.symmetry?, problem.shape.size());
    let motions = graph::motions(problem.shape, symmetry);
    let argument = match (symmetry, &motions[..]) {
        (Symmetry::QuarterTurn, _) if size.rows() != size.cols() => {
            format!("A quarter-turn needs a square board, and this one is {size}.")
        }
        (Symmetry::Mirror, []) => "No mirror takes the holes to holes.".to_owned(),
        (_, []) => format!("A {symmetry} does not take the holes to holes."),
        (Symmetry::QuarterTurn, &[motion]) => {
            let why = not_carried(problem, motion, 4)?;
            format!("A quarter-turn would carry the tour a quarter of the way round. But {why}.")
        }
        _ => {
            let mut cases = motions
                .iter()
                .map(|&motion| neither(problem, motion))
                .collect::<Option<Vec<_>>>()?;
            cases.dedup();
            let rule =
                format!("A {symmetry} would carry the tour half way round, or else reverse it.");
            format!("{rule} {}", cases.join(" "))
        }
    };
    Some(problem.reason(ReasonKind::Symmetry, &[], argument))
}

/// Why a motion that is its own inverse can neither carry a tour round nor reverse it.
fn neither(problem: Problem<'_>, motion: Motion) -> Option<String> {
    let (shape, size) = (problem.shape, problem.shape.size());
    let subject = match problem.symmetry? {
        Symmetry::Mirror if motion.transposes() => "A diagonal",
        Symmetry::Mirror => "A middle line",
        _ => "It",
    };
    let image = |square| motion.of(square, size);
    let kept = shape.squares().filter(|&square| image(square) == square).count();
    if kept > 2 {
        return Some(format!(
            "{subject} can do neither: it leaves {} squares in place, where the first leaves none \
             and the second two at most.",
            Grouped(kept as u64)
        ));
    }
    let is_turned = |&square: &Square| square < image(square) && shape.joins(square, image(square));
    let places = kept + shape.squares().filter(is_turned).take(2).count();
    let (why, have) = (not_carried(problem, motion, 2)?, ["none", "only one"].get(places)?);
    Some(format!(
        "{subject} cannot do the first: {why}. The second takes two squares or moves that are their \
         own images, and there is {have}."
    ))
}

/// Why a motion cannot carry a tour round by one of so many equal parts.
fn not_carried(problem: Problem<'_>, motion: Motion, parts: u64) -> Option<String> {
    let (shape, size) = (problem.shape, problem.shape.size());
    if let Some(kept) = shape.squares().find(|&square| motion.of(square, size) == square) {
        return Some(format!("it leaves {} in place", size.describe(kept)));
    }
    problem.colours()?;
    let (moves, swaps) = (shape.len() / parts, !motion.of(Square::new(0, 0), size).is_light());
    let (walking, moving) =
        if swaps { ("the same", "the other") } else { ("the other", "the same") };
    (swaps != (moves % 2 == 1)).then(|| {
        format!(
            "that is {} moves, which end on {walking} colour, while a square's image has {moving}",
            Grouped(moves)
        )
    })
}
