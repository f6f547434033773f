//! Why no tour has a symmetry.
//!
//! A motion that keeps a tour either carries it round along itself, or reverses it. To carry it round,
//! the motion must leave no square in place, and must agree with the colours. To reverse it, the motion
//! needs a square or a move that is its own image at each place where the tour turns back.

use geometry::{Motion, Square, Symmetry};

use crate::problem::Problem;
use crate::reason::{Argument, Asymmetry};

pub(super) fn obstacle(problem: Problem<'_>) -> Option<Argument> {
    let symmetry = problem.symmetry?;
    let motions = problem.motions();
    if motions.is_empty() {
        return Some(Argument::NoMotion(symmetry));
    }
    if !problem.closed {
        let is_possible = symmetry != Symmetry::QuarterTurn
            && motions.iter().any(|&motion| has_middle(problem, motion));
        return (!is_possible).then_some(Argument::NoMiddle(symmetry));
    }
    let case = |motion| match symmetry {
        Symmetry::QuarterTurn => Some((motion, not_carried(problem, motion, 4, 0)?)),
        _ => Some((motion, neither_carried_nor_reversed(problem, motion)?)),
    };
    Some(Argument::Asymmetric(
        symmetry,
        motions.into_iter().map(case).collect::<Option<_>>()?,
    ))
}

/// Whether a motion has the one square, or else a move, about which it could reverse an open tour.
fn has_middle(problem: Problem<'_>, motion: Motion) -> bool {
    let shape = problem.shape;
    let image = |square| motion.of(square, problem.shape.size());
    match shape
        .squares()
        .filter(|&square| image(square) == square)
        .count()
    {
        0 => shape
            .squares()
            .any(|square| shape.joins(square, image(square))),
        kept => kept == 1,
    }
}

/// Why a motion that is its own inverse can neither carry a tour round nor reverse it.
fn neither_carried_nor_reversed(problem: Problem<'_>, motion: Motion) -> Option<Asymmetry> {
    let shape = problem.shape;
    let image = |square| motion.of(square, shape.size());
    let kept = shape
        .squares()
        .filter(|&square| image(square) == square)
        .count();
    if kept > 2 {
        return Some(Asymmetry::KeepsMany(kept as u64));
    }
    let is_turned = |&square: &Square| square < image(square) && shape.joins(square, image(square));
    let own_images = kept + shape.squares().filter(is_turned).take(2).count();
    not_carried(problem, motion, 2, own_images).filter(|_| own_images < 2)
}

/// Why a motion cannot carry a tour round by one of so many equal parts.
fn not_carried(
    problem: Problem<'_>,
    motion: Motion,
    parts: u64,
    own_images: usize,
) -> Option<Asymmetry> {
    let shape = problem.shape;
    let image = |square| motion.of(square, shape.size());
    let kept = shape.squares().find(|&square| image(square) == square);
    let motion_changes_colour = !image(Square::new(0, 0)).is_light();
    let walking_changes_colour = shape.len() / parts % 2 == 1;
    let colours_clash =
        problem.colours().is_some() && motion_changes_colour != walking_changes_colour;
    (kept.is_some() || colours_clash).then_some(Asymmetry::NotCarried { kept, own_images })
}
