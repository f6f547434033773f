//! Judges a tour whose path can be seen, move by move.

use tour_api::{HORIZONTAL, Square, VERTICAL};

use super::causes::Sample;
use super::fairness::Choices;
use super::free::{Free, Rule, move_number};
use super::record::{Mark, Record};

/// The error is the tour's first fault. A cause is added only if all tours of the sample bear it out.
pub(crate) fn check(
    tour: Record<'_>,
    marks: &[Mark],
    rule: Rule,
    choices: &mut Choices,
    sample: &Sample,
) -> Result<(), String> {
    let Some(mut at) = marks.first().and_then(|mark| mark.square()) else {
        return Err(tour.illustrated("The start square is not marked on the board.", marks));
    };
    let mut free = Free::ALL.without(at);
    for (count, pair) in (1..).zip(marks.windows(2)) {
        let fault = |fault: String| Err(tour.illustrated(&fault, &marks[..count]));
        let number = pair[1].square().and_then(|to| move_number(at, to));
        let Some((number, to)) = number.zip(pair[1].square()) else {
            return fault(illegal_move(pair[0], pair[1], count, at));
        };
        if !free.has(to) {
            let which = if pair[1].place == marks[0].place {
                "its start"
            } else {
                "that square"
            };
            return fault(format!(
                "Move {count}, from {at} to {to}, visits {which} twice."
            ));
        }
        let allowed = free.least(at, |square| free.cost(rule, square));
        if allowed >> number & 1 == 0 {
            let better = at
                .after(allowed.trailing_zeros() as usize)
                .expect("an allowed move");
            let shortfall = worse_than(better, to, free, sample);
            return fault(format!("Move {count}, from {at} to {to}, {shortfall}"));
        }
        choices.record(allowed, number);
        at = to;
        free = free.without(to);
    }
    let made = marks.len() - 1;
    let result = tour.result();
    let fault = if !tour.is_finished() {
        return Ok(());
    } else if let Some(next) = at.reach().find(|&square| free.has(square)) {
        let table = if rule == Rule::AnyFree {
            String::new()
        } else {
            sample.wrong_table()
        };
        let cause = [sample.early_stop(made), table].join(" ");
        let cause = cause.trim();
        format!(
            "It stops on {at} after {made} moves, while a move remains: {next} is free. {cause}"
        )
    } else if result != made as i16 {
        let cause = sample.miscount();
        format!("Wrong count: it returns {result}, but the board shows {made} moves. {cause}")
    } else {
        return Ok(());
    };
    Err(tour.illustrated(&fault, marks))
}

/// Where the knight stood when a run broke off.
pub(crate) fn situation(marks: &[Mark]) -> String {
    let path = || marks.iter().filter_map(|mark| mark.square());
    let Some(at) = path().next_back() else {
        return "No square was marked.".to_owned();
    };
    let free = path().fold(Free::ALL, Free::without);
    match (marks.len() - 1, at.reach().any(|square| free.has(square))) {
        (0, _) => format!("It had marked no square but the start, {at}."),
        (made, true) => format!("The knight was on {at}, after {made} moves."),
        (made, false) => format!("The knight was on {at}, after {made} moves, with no move left."),
    }
}

/// How the square that was chosen falls short of one that the rule allows.
fn worse_than(better: Square, chosen: Square, free: Free, sample: &Sample) -> String {
    let high = free.accessibility(chosen);
    let low = free.accessibility(better);
    if high <= low {
        return format!(
            "does not look ahead: from {better} the next move reaches a lower accessibility."
        );
    }
    format!(
        "is not to the least accessible square: it has accessibility {high}, and {better} has \
         {low}. {}",
        sample.wrong_table()
    )
}

fn illegal_move(before: Mark, after: Mark, count: usize, from: Square) -> String {
    // In memory the rows follow each other, so a step over the side lands in another row.
    let offset = i16::from(after.place) - i16::from(before.place);
    let over_the_edge = (0..8).find(|&k| i16::from(8 * VERTICAL[k] + HORIZONTAL[k]) == offset);
    let to = after
        .square()
        .map_or("beyond the board".to_owned(), |to| to.to_string());
    match (over_the_edge, after.square()) {
        _ if after.value > before.value.saturating_add(1) => format!(
            "The number {} is missing from the board: it was skipped, or written over.",
            before.value + 1
        ),
        (Some(number), _) => {
            let row = from.row() as i8 + VERTICAL[number];
            let column = from.column() as i8 + HORIZONTAL[number];
            format!(
                "Move {count}, from {from}, is illegal: it goes off the board, to row {row}, column \
                 {column}. Rows and columns run from 0 to 7."
            )
        }
        // A square that already holds the mark does not change when it is visited again.
        (None, Some(square)) if from.reach().any(|between| between.reaches(square)) => format!(
            "After {from}, the next square that it marks is {to}. That is two knight's moves away, \
             and not one."
        ),
        _ => format!(
            "Move {count}, from {from} to {to}, is illegal: a knight goes two squares one way and \
             one the other."
        ),
    }
}
