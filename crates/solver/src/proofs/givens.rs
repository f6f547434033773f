//! Givens that contradict each other or the board.

use std::collections::{HashMap, HashSet};

use geometry::{Given, Square};

use crate::problem::Problem;
use crate::reason::{Argument, Gap, Reason};

/// A number that cannot be there, or two that cannot be joined.
pub(super) fn contradiction(problem: Problem<'_>) -> Option<Reason> {
    let first = *problem.givens.first()?;
    let last = *problem.givens.last()?;
    let about = |given: Given, argument| Some(problem.reason(&[given.square], argument));

    for given in [first, last] {
        if !(1..=problem.shape.len()).contains(&given.step) {
            return about(given, Argument::GivenOutOfRange(given));
        }
    }
    let mut step_on = HashMap::new();
    for &given in problem.givens {
        if let Some(other_step) = step_on.insert(given.square, given.step) {
            return about(given, Argument::GivenOnStep(given, other_step));
        }
    }
    let in_turn = problem
        .givens
        .windows(2)
        .map(|pair| ([pair[0], pair[1]], pair[1].step - pair[0].step));
    let way_home = ([last, first], problem.shape.len() - last.step + first.step);
    for (ends, moves) in in_turn.chain((problem.closed && first != last).then_some(way_home)) {
        let squares = ends.map(|given| given.square);
        if let Some(gap) = obstacle(problem, squares, moves, &step_on) {
            return Some(problem.reason(&squares, Argument::GivensApart { ends, moves, gap }));
        }
    }

    let (light, dark) = problem.colours()?;
    let starts_on_light = first.square.is_light() == (first.step % 2 == 1);
    if light != dark && starts_on_light != (light > dark) {
        return about(first, Argument::GivenColour(first));
    }
    None
}

/// Why the piece cannot go from one given to the next in so many moves.
fn obstacle(
    problem: Problem<'_>,
    [from, to]: [Square; 2],
    moves: u64,
    step_on: &HashMap<Square, u64>,
) -> Option<Gap> {
    if moves == 0 {
        return Some(Gap::SameNumber);
    }
    let have_one_colour = from.is_light() == to.is_light();
    if problem.colours().is_some() && have_one_colour != moves.is_multiple_of(2) {
        return Some(Gap::Colours);
    }
    let around_givens = fewest_moves(problem, from, to, &|square| !step_on.contains_key(&square));
    if around_givens.is_some_and(|needed| needed <= moves) {
        return None;
    }
    Some(
        match (fewest_moves(problem, from, to, &|_| true), around_givens) {
            (Some(needed), _) if needed > moves => Gap::Needs(needed),
            (_, Some(needed)) => Gap::NeedsAroundGivens(needed),
            (_, None) => Gap::Blocked,
        },
    )
}

/// A breadth-first search. It touches only the squares near its start, which matters on a huge board.
fn fewest_moves(
    problem: Problem<'_>,
    from: Square,
    to: Square,
    may_pass: &dyn Fn(Square) -> bool,
) -> Option<u64> {
    let mut reached = HashSet::from([from]);
    let mut wave = vec![from];
    let mut moves = 0;
    while !wave.is_empty() {
        moves += 1;
        if wave.iter().any(|&square| problem.shape.joins(square, to)) {
            return Some(moves);
        }
        for square in std::mem::take(&mut wave) {
            for next in problem.shape.reach(square) {
                if may_pass(next) && reached.insert(next) {
                    wave.push(next);
                }
            }
        }
    }
    None
}
