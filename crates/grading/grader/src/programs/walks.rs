//! Holds the walks that a program printed to a case: their board, start, kind and rule.

use experiment::rules::Walker;
use geometry::{Attempt, FaultKind, Question, Size, Square, Walk};
use notation::{Format, Notation, Reading};
use tour_api::{Seed, Streams};

use super::convention::Convention;
use super::output::{Found, Output, Text};
use crate::assignment::{Case, Expect, has_tour};
use crate::verdict::{Halt, Outcome};
use crate::wording::{ending, quoted};

/// A larger board would bury the finding.
const MOST_SHOWN: u64 = 30 * 30;

pub(super) fn judge(case: &Case, output: &Output, convention: Convention) -> Outcome {
    if case.expect == Expect::None {
        return judge_none(case, output);
    }
    let plain = judge_texts(case, output, Convention::PLAIN);
    if convention == Convention::PLAIN {
        return plain;
    }
    let remarks = judge_texts(case, output, convention)?;
    Ok(plain.unwrap_or_else(|_| [vec![convention.remark()], remarks].concat()))
}

fn judge_texts(case: &Case, output: &Output, convention: Convention) -> Outcome {
    let with_walks = output.texts.iter().filter(|text| !text.walks(case.board, false).is_empty());
    let judge = |text: &Text| {
        let place = text.file.as_ref().map(|name| format!("In {name}: ")).unwrap_or_default();
        let on_own_board = |_| judge_text(case, text.walks(case.board, false), convention);
        let outcome =
            judge_text(case, text.walks(case.board, convention.is_transposed), convention);
        let outcome = outcome.or_else(|halt| on_own_board(()).map_err(|_| halt));
        outcome.map_err(|halt| halt.reworded(|fault| format!("{place}{fault}")))
    };
    let mut outcomes = with_walks.map(judge);
    match outcomes.next().ok_or_else(|| no_walk(case, output))? {
        Err(Halt::Fault(fault)) if outcomes.any(|other| other.is_ok()) => {
            Err(Halt::Doubt(format!("What it writes elsewhere is right, but this is not. {fault}")))
        }
        outcome => outcome,
    }
}

/// Output that the reader cannot make out is for a person, unless it plainly holds no walk.
fn no_walk(case: &Case, output: &Output) -> Halt {
    let all = String::from_iter(output.texts.iter().map(|text| &*text.content));
    let is_too_short =
        (all.matches(|mark: char| mark.is_ascii_digit()).count() as u64) < case.board.area();
    let quote = ending(&all);
    if all.trim().is_empty() {
        Halt::Fault("It prints nothing.".to_owned())
    } else if is_too_short && output.denies_a_tour() {
        Halt::Fault(format!("It shows no walk, though there is one.{quote}"))
    } else {
        Halt::Doubt(format!("No walk could be read in its output, which ends:{quote}"))
    }
}

fn judge_none(case: &Case, output: &Output) -> Outcome {
    let mut remarks = Vec::new();
    for found in output.texts.iter().flat_map(|text| text.walks(case.board, false)) {
        match found {
            Found::Walk(walk) if walk.attempt.path().len() as u64 == case.board.area() => {
                let fault =
                    walk.attempt.fault().map(|fault| format!(" {fault}")).unwrap_or_default();
                let board = shown(&walk.attempt);
                return Err(format!(
                    "It shows a walk over the whole board, where none is expected.{fault}{board}"
                )
                .into());
            }
            Found::Walk(_) if output.denies_a_tour() => {}
            Found::Walk(_) => remarks = vec!["It shows a walk over part of the board.".to_owned()],
            Found::OnOtherBoard(size) => return Err(other_board(*size, case)),
            Found::Unreadable(cause) => return Err(unreadable(cause)),
        }
    }
    if output.texts.iter().all(|text| text.content.trim().is_empty()) {
        return Err("It prints nothing. It must say that there is no tour.".to_owned().into());
    }
    Ok(remarks)
}

fn other_board(size: Size, case: &Case) -> Halt {
    Halt::Fault(format!("Its walk is on a board of {size}, but the case has {}.", case.board))
}

fn unreadable(cause: &str) -> Halt {
    Halt::Doubt(format!("Its output has a walk that cannot be read for certain: {cause}."))
}

/// The last walks of a text are judged, one for each start.
fn judge_text(case: &Case, found: &[Found], convention: Convention) -> Outcome {
    let starts = case.starts();
    let mut found = Vec::from_iter(found);
    if starts.windows(2).all(|pair| pair[0] != pair[1]) {
        found.dedup_by(|later, earlier| {
            let is_repeat = is_repeat(earlier, later);
            if is_repeat && matches!(later, Found::Walk(walk) if walk.notation == Notation::Grid) {
                std::mem::swap(later, earlier);
            }
            is_repeat
        });
    }
    let Some(first) = found.len().checked_sub(starts.len()) else {
        let begun = found.iter().filter_map(|found| match found {
            Found::Walk(walk) => Some(case.board.describe(*walk.attempt.path().first()?)),
            _ => None,
        });
        let begun = Vec::from_iter(begun);
        let text = format!("It must print {} walks, but {} were found.", starts.len(), found.len());
        return Err(if begun.len() == found.len() && !begun.is_empty() {
            Halt::Fault(format!("{text} They start on {}.", geometry::listed(begun, "and")))
        } else {
            Halt::Doubt(text)
        });
    };
    let mut remarks = Vec::new();
    for (number, (found, &start)) in (1..).zip(found[first..].iter().zip(&starts)) {
        let which = if starts.len() > 1 {
            format!("Walk {number} of the last {}: ", starts.len())
        } else {
            String::new()
        };
        let outcome = match found {
            Found::Walk(walk) => judge_walk(case, walk, start, convention)
                .map_err(|halt| halt.reworded(|fault| format!("{fault}{}", shown(&walk.attempt)))),
            Found::OnOtherBoard(size) => Err(other_board(*size, case)),
            Found::Unreadable(cause) => Err(unreadable(cause)),
        };
        for remark in outcome.map_err(|halt| halt.reworded(|fault| format!("{which}{fault}")))? {
            if !remarks.contains(&remark) {
                remarks.push(remark);
            }
        }
    }
    Ok(remarks)
}

/// Whether a walk is printed again. Beside its grid, a list may be in the student's own terms.
fn is_repeat(earlier: &Found, later: &Found) -> bool {
    let (Found::Walk(earlier), Found::Walk(later)) = (earlier, later) else { return false };
    let (grid, list) = match [earlier, later].map(|walk| walk.notation == Notation::Grid) {
        [true, false] => (&earlier.attempt, &later.attempt),
        [false, true] => (&later.attempt, &earlier.attempt),
        _ => {
            let (one, other) = (&earlier.attempt, &later.attempt);
            return one.path() == other.path() && one.fault() == other.fault();
        }
    };
    let as_transposed = Vec::from_iter(list.path().iter().map(transposed));
    // A list of moves may leave out the start.
    let is_grids =
        |path: &[Square]| grid.path().ends_with(path) && path.len() + 1 >= grid.path().len();
    is_grids(list.path())
        || is_grids(&as_transposed)
        || other_readings(list).iter().any(|it| is_grids(it))
}

/// What a list may also mean: a stack that is emptied, or chess names whose ranks count from the top.
fn other_readings(list: &Attempt) -> [Vec<Square>; 2] {
    let (path, rows) = (list.path().iter(), list.shape().size().rows());
    [
        path.clone().rev().copied().collect(),
        path.map(|at| Square::new(rows - 1 - at.row, at.col)).collect(),
    ]
}

fn transposed(square: &Square) -> Square {
    Square::new(square.col, square.row)
}

fn judge_walk(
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
fn shown(attempt: &Attempt) -> String {
    let mut grid = Vec::new();
    let format = Format::Grid { base: attempt.base() };
    if attempt.shape().size().area() > MOST_SHOWN
        || notation::write(attempt, format, &mut grid).is_err()
    {
        return String::new();
    }
    format!(" It was read as:{}", quoted(String::from_utf8_lossy(&grid).lines()))
}
