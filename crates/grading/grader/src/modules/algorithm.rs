//! The judging of `brute` and `heuristic`.
//!
//! A first run of two rounds finds most faults, and shows how the module marks its board. A long run
//! then finds the rare faults and any bias.

use std::collections::HashSet;

use probe::record::{LEFT_OVER, STALE_TABLE, STRAY_WRITE};
use tour_api::Square;

use super::causes::Sample;
use super::fairness::{Bias, Choices};
use super::free::Rule;
use super::observation::Observation;
use super::record::{Mark, Record};
use super::trial::{FIRST_ROUNDS, Trial};
use super::view::View;
use super::{lengths, moves};
use crate::modules::Language;
use crate::verdict::Halt;

/// One algorithm of a module.
#[derive(Clone, Copy)]
struct Task {
    name: &'static str,
    rule: Rule,
    chance: Chance,
    rounds: usize,
}

/// How an algorithm must choose among the moves that its rule allows.
#[derive(Clone, Copy, PartialEq)]
enum Chance {
    Optional,
    Some,
    EvenOdds,
}

/// Printing is slow, and is not counted among a module's steps.
const ROUNDS_IF_IT_PRINTS: usize = 300;

pub(crate) fn brute(trial: &mut Trial<'_>, even_odds: bool) -> Result<(), Halt> {
    let chance = if even_odds {
        Chance::EvenOdds
    } else {
        Chance::Some
    };
    // Enough random walks to notice even the bias of `byte % n`.
    check(
        trial,
        Task {
            name: "brute",
            rule: Rule::AnyFree,
            chance,
            rounds: 3000,
        },
    )?;
    // To catch a walk that stops early, the probe forces it along a path of each length. A module with
    // moves of its own cannot be forced, and its lengths then fit no cap.
    let mut lengths: Vec<_> = trial
        .observe("forced", 1, false)?
        .tours()
        .map(Record::result)
        .collect();
    lengths.sort_unstable();
    match lengths.last() {
        Some(&cap @ 8..63)
            if lengths
                .iter()
                .copied()
                .eq((0..64).map(|length| cap.min(length))) =>
        {
            Err(format!(
                "The walk is capped short: forced along a path of 63 moves, it stops after {cap}, \
                 while a move remains."
            )
            .into())
        }
        _ => Ok(()),
    }
}

pub(crate) fn heuristic(trial: &mut Trial<'_>) -> Result<(), Halt> {
    let plain = Task {
        name: "heuristic",
        rule: Rule::LeastAccessible,
        chance: Chance::Optional,
        rounds: 100,
    };
    check(trial, plain)?;
    if trial.language == Language::Rust {
        let look_ahead = Task {
            name: "look-ahead",
            rule: Rule::LookAhead,
            ..plain
        };
        for task in [
            look_ahead,
            Task {
                name: "random-ties",
                chance: Chance::EvenOdds,
                ..plain
            },
        ] {
            check(trial, task)
                .map_err(|halt| halt.reworded(|fault| format!("In {}: {fault}", task.name)))?;
        }
    }
    Ok(())
}

fn check(trial: &mut Trial<'_>, mut task: Task) -> Result<(), Halt> {
    let first = trial.observe(task.name, FIRST_ROUNDS, true)?;
    match first.note("not-offered") {
        Some(_) if task.name == "heuristic" => {
            let fault = "`heuristic(TieBreak::MoveOrder)` gives `None`. That one must be offered.";
            return Err(fault.to_owned().into());
        }
        Some(_) => return Ok(()),
        None => {}
    }
    let tours: Vec<_> = first.tours().chain(first.unfinished()).collect();
    for &tour in tours.iter() {
        check_tables(tour, task.rule)?;
    }
    if first.note("prints").is_some() || first.ran.output.lines().count() >= 64 {
        trial.remark("It prints during its tours, so the times include the printing.");
        task.rounds = task.rounds.min(ROUNDS_IF_IT_PRINTS);
    }
    let view = if trial.language == Language::Rust {
        Some(View::NUMBERED)
    } else {
        View::of(&tours)
    };
    let Some(view) = view else {
        return check_hidden(trial, task, &first);
    };

    let path = |tour| {
        view.marks(tour)
            .iter()
            .filter_map(|mark| mark.square())
            .collect()
    };
    let sample = &Sample(
        first
            .tours()
            .map(|tour| (path(tour), tour.result()))
            .collect(),
    );
    check_tours(trial, &first, task, view, sample)?;
    let must_watch = !tours.iter().all(|&tour| view.numbers_suffice(tour));
    let many = trial.observe(task.name, task.rounds, must_watch)?;
    let choices = check_tours(trial, &many, task, view, sample)?;

    let different: HashSet<_> = many
        .tours()
        .take(1000)
        .map(|tour| view.marks(tour))
        .collect();
    let repeats = format!(
        "The same tours come again and again: only {} differ.",
        different.len()
    );
    match (task.chance, choices.bias()) {
        (Chance::Some, _) if different.len() <= 64 => {
            return Err(format!("It makes no random choice. {repeats}").into());
        }
        (Chance::EvenOdds, Some(Bias::Gross(shares))) => {
            let repeats = if different.len() < 500 { &repeats } else { "" };
            return Err(format!("The choice is biased. {shares} {repeats}").into());
        }
        (Chance::EvenOdds, Some(Bias::Slight(shares))) => trial.remark(format!(
            "The choice has a slight bias, like that of `byte % n`, which does no harm here. {shares}"
        )),
        _ => {}
    }
    Ok(())
}

/// A path that cannot be seen may still show that it is wrong, but never that it is right.
fn check_hidden(trial: &mut Trial<'_>, task: Task, first: &Observation) -> Result<(), Halt> {
    trial.accept(first)?;
    lengths::check_constant(first, &trial.observe("forced", 1, false)?)?;
    let many = trial.observe(task.name, task.rounds, false)?;
    trial.accept(&many)?;
    lengths::check(&many, task.rule, task.chance == Chance::EvenOdds)?;
    let doubt = "Its path cannot be seen, because it does not mark the global chessBoard move by move. \
                 The lengths of its tours show no fault. Mark each square there, as the knight lands \
                 on it, and the moves can be checked.";
    Err(Halt::Doubt(doubt.to_owned()))
}

fn check_tables(tour: Record<'_>, rule: Rule) -> Result<(), String> {
    let left_over = tour
        .last_board()
        .iter()
        .filter(|&&value| value == LEFT_OVER)
        .count();
    // A module with a board of its own leaves all of them.
    if tour.first_value() == LEFT_OVER && (1..64).contains(&left_over) {
        Err(format!(
            "The board is not cleared: {left_over} squares still hold what was there before the \
             call. Begin with clearBoard()."
        ))
    } else if tour.has(STALE_TABLE) && rule != Rule::AnyFree {
        Err("It uses the accessibility of an earlier tour. Begin with initAccess().".to_owned())
    } else {
        Ok(())
    }
}

/// Judges each tour of a run on its own, and then the way in which the run ended.
fn check_tours(
    trial: &mut Trial<'_>,
    seen: &Observation,
    task: Task,
    view: View,
    sample: &Sample,
) -> Result<Choices, Halt> {
    let mut choices = Choices::new();
    let mut first_squares = [None; 64];
    let unfinished = seen.unfinished();
    for tour in seen
        .tours()
        .chain(unfinished.filter(|tour| tour.revisit().is_some()))
    {
        let marks = view.marks(tour);
        check_tables(tour, task.rule)?;
        check_start(tour, &marks, &mut first_squares, trial.language)?;
        moves::check(tour, &marks, task.rule, &mut choices, sample)?;
        if tour.has(STRAY_WRITE) {
            return Err(tour
                .illustrated("It writes outside the accessibility table.", &marks)
                .into());
        }
    }
    let with_board = |fault: String| {
        let Some(tour) = unfinished else { return fault };
        let marks = view.marks(tour);
        let gap = if fault.contains('\n') { "\n\n" } else { " " };
        tour.illustrated(&format!("{fault}{gap}{}", moves::situation(&marks)), &marks)
    };
    trial
        .accept(seen)
        .map_err(|halt| halt.reworded(with_board))?;
    Ok(choices)
}

/// C++ may map starts to squares in any one-to-one way.
fn check_start(
    tour: Record<'_>,
    marks: &[Mark],
    first_squares: &mut [Option<Square>; 64],
    language: Language,
) -> Result<(), String> {
    let Some((first, square)) = marks.first().and_then(|mark| Some((mark, mark.square()?))) else {
        return Ok(());
    };
    let start = tour.start();
    let rival = first_squares.iter().position(|&at| at == Some(square));
    let fault = match (first_squares[start].replace(square), rival) {
        _ if language == Language::Rust && square.number() != start => {
            "The start square was lost. The board comes ready, with the knight on it.".to_owned()
        }
        (Some(earlier), _) if earlier != square && first.value == 2 => {
            "The number 1 is missing from the board: it was skipped, or written over.".to_owned()
        }
        (Some(earlier), _) if earlier != square => format!(
            "With the same start, one tour is first marked on {earlier} and another on {square}. \
             Each start must lead to a square of its own."
        ),
        (_, Some(other)) if other != start => format!(
            "The starts {other} and {start} are both first marked on {square}. Each start must lead \
             to a square of its own."
        ),
        _ => return Ok(()),
    };
    Err(tour.illustrated(&fault, marks))
}
