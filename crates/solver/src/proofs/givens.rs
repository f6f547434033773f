//! Givens that contradict each other or the board.

use std::collections::HashMap;

use geometry::Square;

use crate::problem::Problem;
use crate::reason::{Argument, Gap, Reason};

/// A number that cannot be there, or two that cannot be joined.
pub(super) fn contradiction(problem: Problem<'_>) -> Option<Reason> {
    let givens = problem.givens;
    let squares = problem.shape.len();
    let &first = givens.first()?;
    let &last = givens.last()?;
    if let Some(given) = [first, last]
        .into_iter()
        .find(|given| !(1..=squares).contains(&given.step))
    {
        return Some(problem.reason(&[given.square], Argument::GivenOutOfRange(given)));
    }
    let mut step_on = HashMap::new();
    for &given in givens {
        if let Some(step) = step_on.insert(given.square, given.step) {
            return Some(problem.reason(&[given.square], Argument::GivenOnStep(given, step)));
        }
    }
    let in_turn = givens
        .windows(2)
        .map(|pair| ([pair[0], pair[1]], pair[1].step - pair[0].step));
    let way_home = ([last, first], squares - last.step + first.step);
    for (ends, moves) in in_turn.chain((problem.closed && first != last).then_some(way_home)) {
        let [from, to] = ends.map(|given| given.square);
        if let Some(gap) = obstacle(problem, [from, to], moves, &step_on) {
            return Some(problem.reason(&[from, to], Argument::GivensApart { ends, moves, gap }));
        }
    }
    let (light, dark) = problem.colours()?;
    let starts_on_light = first.square.is_light() == (first.step % 2 == 1);
    (light != dark && starts_on_light != (light > dark))
        .then(|| problem.reason(&[first.square], Argument::GivenColour(first)))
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
    if problem.colours().is_some() && (from.is_light() == to.is_light()) != moves.is_multiple_of(2)
    {
        return Some(Gap::Colours);
    }
    let around_givens = fewest_moves(problem, from, to, &|square| !step_on.contains_key(&square));
    if around_givens.is_some_and(|needed| needed <= moves) {
        return None;
    }
    Some(match fewest_moves(problem, from, to, &|_| true) {
        Some(needed) if needed > moves => Gap::Needs(needed),
        _ => around_givens.map_or(Gap::Blocked, Gap::NeedsAroundGivens),
    })
}

fn fewest_moves(
    problem: Problem<'_>,
    from: Square,
    to: Square,
    may_pass: &dyn Fn(Square) -> bool,
) -> Option<u64> {
    let mut reached = std::collections::HashSet::from([from]);
    let mut wave = vec![from];
    let mut moves = 0;
    while !wave.is_empty() {
        moves += 1;
        if wave.iter().any(|&square| problem.shape.joins(square, to)) {
            return Some(moves);
        }
        let onward = wave.iter().flat_map(|&square| problem.shape.reach(square));
        wave = onward
            .filter(|&square| may_pass(square) && reached.insert(square))
            .collect();
    }
    None
}
