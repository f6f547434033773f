//! Holds one walk to a case: its moves, start, kind and rule.

use geometry::{Attempt, FaultKind, Naming, Question, Size, Square, Walk};
use notation::{Format, Notation, Reading};

use super::convention::Convention;
use super::search;
use crate::assignment::{Case, Expect, has_tour, rule_name};
use crate::verdict::{Halt, Outcome};
use crate::wording::{place, quoted};

/// A larger board would bury the finding.
const MOST_SHOWN: u64 = 30 * 30;

/// What a list may also mean: a stack that is emptied, or chess names whose ranks count from the top.
pub(super) fn other_readings(list: &Attempt) -> [Vec<Square>; 2] {
    let path = list.path().iter();
    let rows = list.shape().size().rows();
    [
        path.clone().rev().copied().collect(),
        path.map(|at| Square::new(rows - 1 - at.row, at.col))
            .collect(),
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
    let attempt = &walk.attempt;
    let size = walk.attempt.shape().size();
    let (Some(&first), Some(&last)) = (attempt.path().first(), attempt.path().last()) else {
        return Err("It visits no square.".to_owned().into());
    };
    if walk.notation != Notation::Grid && attempt.path().len() as u64 > size.area() + 1 {
        let doubt =
            "Its last list has more squares than the board, as the trace of a search would.";
        return Err(Halt::Doubt(doubt.to_owned()));
    }
    if let Some(fault) = attempt.fault().filter(|_| !attempt.is_legal()) {
        return Err(fault.text(Naming::Numbers).into());
    }
    if let Some(asked) = asked.filter(|&asked| convention.start(case, asked) != Some(first)) {
        let text = format!(
            "The walk starts on {}, but must start on {}.",
            place(first),
            place(asked)
        );
        // A start that is numbered 0 looks like an unvisited square, where those are 0 too.
        let may_be_zero =
            attempt.step(asked).is_none() && asked.reaches(first) && attempt.base() == 1;
        let may_be_other = walk.notation != Notation::Grid
            && other_readings(attempt)
                .iter()
                .any(|reading| reading[0] == asked);
        return Err(if may_be_zero || may_be_other {
            Halt::Doubt(text)
        } else {
            Halt::Fault(text)
        });
    }
    match attempt.fault() {
        Some(fault) if case.expect != Expect::Stuck || fault.kind != FaultKind::Stuck => {
            return Err(fault.text(Naming::Numbers).into());
        }
        _ if case.expect == Expect::Closed && !attempt.is_closed() => {
            let [first, last] = [first, last].map(place);
            return Err(format!("The tour does not close: {first} is no move from {last}.").into());
        }
        _ => {}
    }
    let mut remarks = Vec::new();
    match case
        .search_order()
        .map(|order| search::check(case, order, attempt, convention))
    {
        None => remarks = check_rule(case, attempt)?,
        Some(Ok(())) if case.expect == Expect::Textbook => remarks = check_rule(case, attempt)?,
        Some(Ok(())) => {}
        // To have broken the rule is the plainer fault.
        Some(Err(halt)) => return Err(check_rule(case, attempt).err().unwrap_or(halt)),
    }
    if let Some(base) = case
        .base
        .filter(|&base| walk.notation == Notation::Grid && base != attempt.base())
    {
        remarks.push(format!(
            "It numbers the steps from {}, and not from {base}.",
            attempt.base()
        ));
    }
    Ok(remarks)
}

/// What the wrong starts of a case suggest, as a sentence to add. Each pair has the square on which a
/// walk starts, and that on which it should.
pub(super) fn mirrored(size: Size, starts: &[(Square, Square)]) -> &'static str {
    let upside_down = |at: Square| Square::new(size.rows() - 1 - at.row, at.col);
    let backwards = |at: Square| Square::new(at.row, size.cols() - 1 - at.col);
    if starts.iter().all(|(first, asked)| first == asked) {
        ""
    } else if starts
        .iter()
        .all(|&(first, asked)| first == upside_down(asked))
    {
        " The rows seem to be upside down: row 0 is the top one."
    } else if starts
        .iter()
        .all(|&(first, asked)| first == backwards(asked))
    {
        " The columns seem to run backwards: column 0 is the left one."
    } else {
        ""
    }
}

fn check_rule(case: &Case, attempt: &Attempt) -> Outcome {
    let Some(rule) = &case.rule else {
        return Ok(Vec::new());
    };
    let path = attempt.path();
    let mut remarks = Vec::new();
    let mut trail = geometry::Trail::new(attempt.shape().size().into());
    trail.visit(path[0]);
    for (count, pair) in (1..)
        .zip(path.windows(2))
        .take(case.rule_moves.unwrap_or(usize::MAX))
    {
        let allowed = rule.allowed(&trail);
        if !allowed.contains(&pair[1]) {
            // A search that begins by the rule has to take back a move after which no tour is left.
            let is_dead_end = |&square: &Square| {
                let walk = [&path[..count], &[square]].concat();
                let rest = Question::after(&walk, attempt.shape(), case.expect == Expect::Closed);
                rest.is_ok_and(|rest| has_tour(&rest) == Some(false))
            };
            let is_search = case.rule_moves.is_some() && case.expect != Expect::Stuck;
            let [from, to] = [pair[0], pair[1]].map(place);
            let choice = geometry::listed(allowed.iter().copied().map(place), "or");
            let text = format!(
                "Move {count}, from {from} to {to}, does not follow {}, which leads to {choice}.",
                rule_name(rule)
            );
            if !is_search || !allowed.iter().all(is_dead_end) {
                return Err(text.into());
            }
            remarks.push(format!(
                "{text} That is allowed, as no tour goes on from there."
            ));
        }
        trail.visit(pair[1]);
    }
    Ok(remarks)
}

/// The walk as the grader read it.
pub(super) fn shown(attempt: &Attempt) -> String {
    let mut grid = Vec::new();
    let format = Format::Grid {
        base: attempt.base(),
    };
    if attempt.shape().size().area() > MOST_SHOWN
        || notation::write(attempt, format, &mut grid).is_err()
    {
        return String::new();
    }
    format!(
        " It was read as:{}",
        quoted(String::from_utf8_lossy(&grid).lines())
    )
}
