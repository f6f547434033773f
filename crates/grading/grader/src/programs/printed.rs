//! Which of the walks that a program printed are judged, and what is said if they are not there.

use geometry::{Naming, Size, Square};
use notation::Notation;

use super::convention::Convention;
use super::output::{Found, Output, Text};
use super::walk::{judge_walk, mirrored, other_readings, shown, transposed};
use super::words;
use crate::assignment::{Case, Expect};
use crate::verdict::{Halt, Outcome};
use crate::wording::{ending, few, place};

pub(super) fn judge(case: &Case, output: &Output, convention: Convention) -> Outcome {
    let remarks = match case.expect {
        Expect::None => judge_none(case, output),
        _ => judge_walks(case, output, convention),
    }?;
    words::check(case, output)?;
    Ok(remarks)
}

fn judge_walks(case: &Case, output: &Output, convention: Convention) -> Outcome {
    let plain = judge_texts(case, output, Convention::PLAIN);
    if convention == Convention::PLAIN {
        return plain;
    }
    let remarks = judge_texts(case, output, convention)?;
    Ok(plain.unwrap_or_else(|_| [vec![convention.remark()], remarks].concat()))
}

fn judge_texts(case: &Case, output: &Output, convention: Convention) -> Outcome {
    let with_walks = output
        .texts
        .iter()
        .filter(|text| !text.walks(case.board, false).is_empty());
    let judge = |text: &Text| {
        let source = text
            .file
            .as_ref()
            .map(|name| format!("In {name}: "))
            .unwrap_or_default();
        // A program that takes the column first may print its board either way round.
        let on =
            |is_transposed| judge_text(case, text.walks(case.board, is_transposed), convention);
        let has_other_way = convention.is_transposed && case.board.rows() != case.board.cols();
        let outcome = match on(false) {
            Err(halt) if has_other_way => on(true).map_err(|_| halt),
            outcome => outcome,
        };
        outcome.map_err(|halt| halt.reworded(|fault| format!("{source}{fault}")))
    };
    let mut outcomes = with_walks.map(judge);
    match outcomes.next().ok_or_else(|| no_walk(case, output))? {
        Err(Halt::Fault(fault)) if outcomes.any(|other| other.is_ok()) => Err(Halt::Doubt(
            format!("What it writes elsewhere is right, but this is not. {fault}"),
        )),
        outcome => outcome,
    }
}

/// Output that the reader cannot make out is for a person, unless it plainly holds no walk.
fn no_walk(case: &Case, output: &Output) -> Halt {
    let all = output.all_text();
    let is_too_short =
        (all.matches(|mark: char| mark.is_ascii_digit()).count() as u64) < case.board.area();
    let quote = ending(&all);
    if all.trim().is_empty() {
        Halt::Fault("It prints nothing.".to_owned())
    } else if is_too_short && words::denies_a_tour(case, output) {
        Halt::Fault(format!(
            "It shows no walk, but this case expects one.{quote}"
        ))
    } else {
        Halt::Doubt(format!(
            "No walk could be read in its output, which ends:{quote}"
        ))
    }
}

fn judge_none(case: &Case, output: &Output) -> Outcome {
    for found in output
        .texts
        .iter()
        .flat_map(|text| text.walks(case.board, false))
    {
        match found {
            Found::Walk(walk) if walk.attempt.path().len() as u64 == case.board.area() => {
                let fault = walk
                    .attempt
                    .fault()
                    .map(|fault| format!(" {}", fault.text(Naming::Numbers)))
                    .unwrap_or_default();
                let board = shown(&walk.attempt);
                return Err(format!(
                    "It shows a walk over the whole board, where none is expected.{fault}{board}"
                )
                .into());
            }
            Found::Walk(_) => {}
            Found::OnOtherBoard(size) => return Err(other_board(*size, case)),
            Found::Unreadable(cause) => return Err(unreadable(cause)),
        }
    }
    if output
        .texts
        .iter()
        .all(|text| text.content.trim().is_empty())
    {
        return Err("It prints nothing. It must say that there is no tour."
            .to_owned()
            .into());
    }
    Ok(Vec::new())
}

fn other_board(size: Size, case: &Case) -> Halt {
    Halt::Fault(format!(
        "Its walk is on a board of {size}, but the case has {}.",
        case.board
    ))
}

fn unreadable(cause: &str) -> Halt {
    Halt::Doubt(format!(
        "Its output has a walk that cannot be read for certain: {cause}."
    ))
}

fn first_square(found: &Found) -> Option<Square> {
    match found {
        Found::Walk(walk) => walk.attempt.path().first().copied(),
        _ => None,
    }
}

/// The finding if there are more or fewer walks than starts.
fn wrong_number(case: &Case, found: &[&Found]) -> Halt {
    let list = |squares: Vec<Square>| few(squares.into_iter().map(place));
    let asked: Vec<_> = case.starts().into_iter().flatten().collect();
    let begun: Vec<_> = found.iter().copied().filter_map(first_square).collect();
    let wanted = format!("It must print {} walks, from {}", asked.len(), list(asked));
    if begun.len() == found.len() && !begun.is_empty() {
        Halt::Fault(format!(
            "{wanted}. It prints {}, from {}.",
            begun.len(),
            list(begun)
        ))
    } else {
        Halt::Doubt(format!("{wanted}, but {} were found.", found.len()))
    }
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
    let first = found
        .len()
        .checked_sub(starts.len())
        .ok_or_else(|| wrong_number(case, &found))?;
    // A board may be shown on the way to a tour, but each entry of a list gets one tour.
    let is_whole =
        |found: &&Found| matches!(found, Found::Walk(walk) if walk.attempt.fault().is_none());
    let tours: Vec<_> = found.iter().copied().filter(is_whole).collect();
    if starts.len() > 1 && tours.len() > starts.len() {
        return Err(wrong_number(case, &tours));
    }
    let begun = found[first..].iter().map(|found| first_square(found));
    let begun_and_asked = begun
        .zip(&starts)
        .filter_map(|(begun, &asked)| begun.zip(asked));
    let hint = mirrored(case.board, &Vec::from_iter(begun_and_asked));

    let mut remarks = Vec::new();
    for (number, (found, &start)) in (1..).zip(found[first..].iter().zip(&starts)) {
        let which = if starts.len() > 1 {
            format!("Walk {number} of {}: ", starts.len())
        } else {
            String::new()
        };
        let outcome = match found {
            Found::Walk(walk) => judge_walk(case, walk, start, convention).map_err(|halt| {
                halt.reworded(|fault| format!("{fault}{hint}{}", shown(&walk.attempt)))
            }),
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
    let (Found::Walk(earlier), Found::Walk(later)) = (earlier, later) else {
        return false;
    };
    let (grid, list) = match [earlier, later].map(|walk| walk.notation == Notation::Grid) {
        [true, false] => (&earlier.attempt, &later.attempt),
        [false, true] => (&later.attempt, &earlier.attempt),
        _ => {
            let one = &earlier.attempt;
            let other = &later.attempt;
            return one.path() == other.path() && one.fault() == other.fault();
        }
    };
    let as_transposed: Vec<_> = list.path().iter().map(transposed).collect();
    // A list of moves may leave out the start.
    let is_grids =
        |path: &[Square]| grid.path().ends_with(path) && path.len() + 1 >= grid.path().len();
    is_grids(list.path())
        || is_grids(&as_transposed)
        || other_readings(list).iter().any(|reading| is_grids(reading))
}
