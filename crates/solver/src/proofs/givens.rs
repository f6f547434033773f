//! Givens that contradict each other or the board.

use std::collections::HashMap;

use geometry::{Given, Square};

use crate::problem::Problem;
use crate::{Reason, ReasonKind};

/// A number that cannot be there, or two that cannot be joined.
pub(super) fn contradiction(problem: Problem<'_>) -> Option<Reason> {
    let (shape, givens) = (problem.shape, problem.givens);
    let (&first, &last, squares) = (givens.first()?, givens.last()?, shape.len());
    let name = |given: Given| format!("{} on {}", given.step, shape.size().describe(given.square));
    let about = |kind, given: Given, trouble: &str| {
        problem.reason(kind, &[given.square], format!("The given {} {trouble}.", name(given)))
    };
    if let Some(given) =
        [first, last].into_iter().find(|given| !(1..=squares).contains(&given.step))
    {
        let trouble = format!("is out of range: the steps run from 1 to {squares}");
        return Some(about(ReasonKind::Givens, given, &trouble));
    }
    let mut step_on = HashMap::new();
    for &given in givens {
        if let Some(step) = step_on.insert(given.square, given.step) {
            return Some(about(
                ReasonKind::Givens,
                given,
                &format!("is on the square of step {step}"),
            ));
        }
    }

    let in_turn = givens.windows(2).map(|pair| (pair[0], pair[1], pair[1].step - pair[0].step));
    let way_home = (problem.closed && first != last).then_some((
        last,
        first,
        squares - last.step + first.step,
    ));
    let unjoinable = in_turn.chain(way_home).find_map(|(from, to, moves)| {
        let why = obstacle(problem, from.square, to.square, moves, &step_on)?;
        let argument =
            format!("The givens {} and {} cannot be joined: {why}.", name(from), name(to));
        Some(problem.reason(ReasonKind::Givens, &[from.square, to.square], argument))
    });
    unjoinable.or_else(|| {
        let (light, dark) = problem.colours()?;
        let starts_on_light = first.square.is_light() == (first.step % 2 == 1);
        let trouble =
            "has the wrong colour: the odd steps must be on the colour that has more squares";
        (light != dark && starts_on_light != (light > dark))
            .then(|| about(ReasonKind::Colours, first, trouble))
    })
}

/// Why the piece cannot go from one given to the next in so many moves.
fn obstacle(
    problem: Problem<'_>,
    from: Square,
    to: Square,
    moves: u64,
    step_on: &HashMap<Square, u64>,
) -> Option<String> {
    let apart = if moves == 1 {
        "they are 1 move apart".to_owned()
    } else {
        format!("they are {moves} moves apart")
    };
    let fewest = |may_pass: &dyn Fn(Square) -> bool| fewest_moves(problem, from, to, may_pass);
    if moves == 0 {
        return Some("they are the same number".to_owned());
    }
    if problem.colours().is_some() && (from.is_light() == to.is_light()) != moves.is_multiple_of(2)
    {
        let colours = if from.is_light() == to.is_light() {
            "have the same colour"
        } else {
            "differ in colour"
        };
        return Some(format!("{apart} and every move changes colour, but their squares {colours}"));
    }
    let piece = problem.shape.piece().noun();
    let around_the_others = fewest(&|square| !step_on.contains_key(&square));
    match (around_the_others, around_the_others.is_some_and(|needed| needed <= moves)) {
        (_, true) => None,
        (around, false) => Some(match (fewest(&|_| true), around) {
            (Some(needed), _) if needed > moves => {
                format!("{apart}, but the {piece} needs {needed}")
            }
            (_, Some(needed)) => {
                format!("{apart}, but to get around the other givens the {piece} needs {needed}")
            }
            (_, None) => "holes and other givens block every way between them".to_owned(),
        }),
    }
}

fn fewest_moves(
    problem: Problem<'_>,
    from: Square,
    to: Square,
    may_pass: &dyn Fn(Square) -> bool,
) -> Option<u64> {
    let mut reached = std::collections::HashSet::from([from]);
    let (mut wave, mut moves) = (vec![from], 0);
    while !wave.is_empty() {
        moves += 1;
        if wave.iter().any(|&square| problem.shape.joins(square, to)) {
            return Some(moves);
        }
        let onward = wave.iter().flat_map(|&square| problem.shape.reach(square));
        wave = onward.filter(|&square| may_pass(square) && reached.insert(square)).collect();
    }
    None
}
