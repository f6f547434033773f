//! Holds one walk to a case: its moves, start, kind and rule.

use geometry::{Attempt, FaultKind, Question, Size, Square, Walk};
use notation::{Format, Notation, Reading};
use rules::Walker;
use tour_api::{Seed, Streams};

use super::convention::Convention;
use crate::assignment::{Case, Expect, has_tour};
use crate::verdict::{Halt, Outcome};
use crate::wording::quoted;

/// A larger board would bury the finding.
const MOST_SHOWN: u64 = 30 * 30;

/// What a list may also mean: a stack that is emptied, or chess names whose ranks count from the top.
pub(super) fn other_readings(list: &Attempt) -> [Vec<Square>; 2] {
    let (path, rows) = (list.path().iter(), list.shape().size().rows());
    [
        path.clone().rev().copied().collect(),
        path.map(|at| Square::new(rows - 1 - at.row, at.col)).collect(),
    ]
}

pub(super) fn transposed(square: &Square) -> Square {
    Square::new(square.col, square.row)
}

pub(super) fn judge_walk(
    case: &Case,
    walk: &Reading,
    asked: Option<Square>,
    convention: Convention,
) -> Outcome {
    let (attempt, size) = (&walk.attempt, walk.attempt.shape().size());
    let (Some(&first), Some(&last)) = (attempt.path().first(), attempt.path().last()) else {
        return Err("It visits no square.".to_owned().into());
    };
    if walk.notation != Notation::Grid && attempt.path().len() as u64 > size.area() + 1 {
        let doubt =
            "Its last list has more squares than the board, as the trace of a search would.";
        return Err(Halt::Doubt(doubt.to_owned()));
    }
    if let Some(fault) = attempt.fault().filter(|_| !attempt.is_legal()) {
        return Err(fault.to_string().into());
    }
    if let Some(asked) = asked.filter(|&asked| convention.start(case, asked) != Some(first)) {
        let text = format!(
            "The walk starts on {}, but must start on {}.",
            size.describe(first),
            case.board.describe(asked)
        );
        // A start that is numbered 0 looks like an unvisited square, where those are 0 too.
        let may_be_zero =
            attempt.step(asked).is_none() && asked.reaches(first) && attempt.base() == 1;
        let may_be_other = walk.notation != Notation::Grid
            && other_readings(attempt).iter().any(|it| it[0] == asked);
        return Err(if may_be_zero || may_be_other {
            Halt::Doubt(text)
        } else {
            Halt::Fault(text)
        });
    }
    match attempt.fault() {
        Some(fault) if case.expect != Expect::Stuck || fault.kind != FaultKind::Stuck => {
            return Err(fault.to_string().into());
        }
        _ if case.expect == Expect::Closed && !attempt.is_closed() => {
            let [first, last] = [first, last].map(|square| size.describe(square));
            return Err(format!("The tour does not close: {first} is no move from {last}.").into());
        }
        _ if case.expect == Expect::Textbook => check_textbook(attempt, convention)?,
        _ => {}
    }
    let mut remarks = check_rule(case, attempt)?;
    if let Some(base) =
        case.base.filter(|&base| walk.notation == Notation::Grid && base != attempt.base())
    {
        remarks.push(format!("It numbers the steps from {}, and not from {base}.", attempt.base()));
    }
    Ok(remarks)
}

fn check_textbook(attempt: &Attempt, convention: Convention) -> Result<(), Halt> {
    let (size, path) = (attempt.shape().size(), attempt.path());
    let first_difference = |size: Size, path: &[Square]| {
        let steps = Case::textbook_tour(size, path[0])?;
        let at = (0..path.len()).find(|&at| steps[size.index(path[at])] as usize != at);
        Some(at.and_then(|at| {
            Some((at, size.square(steps.iter().position(|&it| it as usize == at)?)))
        }))
    };
    let doubt = || Halt::Doubt("The grader gave up on finding the textbook's tour.".to_owned());
    let Some((at, right)) = first_difference(size, path).ok_or_else(doubt)? else { return Ok(()) };
    if let Ok(other) = Size::new(size.cols(), size.rows())
        && convention.is_transposed
        && first_difference(other, &Vec::from_iter(path.iter().map(transposed))) == Some(None)
    {
        return Ok(());
    }
    let [went, right] = [path[at], right].map(|square| size.describe(square));
    Err(format!(
        "It is a tour, but not the textbook's: move {at} goes to {went}, and not to {right}."
    )
    .into())
}

fn check_rule(case: &Case, attempt: &Attempt) -> Outcome {
    let Some(rule) = &case.rule else { return Ok(Vec::new()) };
    let (size, path, mut remarks) = (attempt.shape().size(), attempt.path(), Vec::new());
    let unused_stream = Streams { seed: Seed(0), family: 0 }.of_tour(0);
    let mut steps = Walker::new(rule, size).steps(path[0], unused_stream);
    for (count, pair) in (1..).zip(path.windows(2)).take(case.rule_moves.unwrap_or(usize::MAX)) {
        let allowed = steps.allowed();
        if !allowed.contains(&pair[1]) {
            // A search that begins by the rule has to take back a move after which no tour is left.
            let is_dead_end = |&square: &Square| {
                let walk = [&path[..count], &[square]].concat();
                let rest = Question::after(&walk, attempt.shape(), case.expect == Expect::Closed);
                rest.is_ok_and(|rest| has_tour(&rest) == Some(false))
            };
            let is_search = case.rule_moves.is_some() && case.expect != Expect::Stuck;
            let [from, to] = [pair[0], pair[1]].map(|square| size.describe(square));
            let choice =
                geometry::listed(allowed.iter().map(|&square| size.describe(square)), "or");
            let text = format!(
                "Move {count}, from {from} to {to}, does not follow the rule `{rule}`, which leads to {choice}."
            );
            if !is_search || !allowed.iter().all(is_dead_end) {
                return Err(text.into());
            }
            remarks.push(format!("{text} That is allowed, as no tour goes on from there."));
        }
        steps.force(pair[0].move_to(pair[1]).expect("the walk is legal"));
    }
    Ok(remarks)
}

/// The walk as the grader read it.
pub(super) fn shown(attempt: &Attempt) -> String {
    let mut grid = Vec::new();
    let format = Format::Grid { base: attempt.base() };
    if attempt.shape().size().area() > MOST_SHOWN
        || notation::write(attempt, format, &mut grid).is_err()
    {
        return String::new();
    }
    format!(" It was read as:{}", quoted(String::from_utf8_lossy(&grid).lines()))
}
