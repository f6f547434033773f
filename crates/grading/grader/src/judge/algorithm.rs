//! The judging of `brute` and `heuristic`.
//!
//! A first run of two rounds finds most faults, and shows how the module marks its board. A long run
//! then finds the rare faults and any bias.

use std::collections::HashSet;

use probe::record::{STALE_TABLE, STRAY_WRITE};
use tour_api::Square;

use super::fairness::{Bias, Choices};
use super::moves::{self, Rule};
use super::observation::Observation;
use super::record::{Mark, Record};
use super::trial::{FIRST_ROUNDS, Trial};
use super::verdict::Halt;
use super::{Language, lengths};

/// One algorithm of a module.
#[derive(Clone, Copy)]
struct Task {
    name: &'static str,
    rule: Rule,
    /// Whether the moves that the rule allows must be equally likely.
    is_random: bool,
    rounds: usize,
}

/// What a module's board shows of its tours.
#[derive(Clone, Copy, PartialEq)]
enum View {
    Path,
    /// The path but for its first square, which is left blank.
    PathAfterStart,
    /// Which squares were visited, but not in what order.
    Squares,
    Nothing,
}

pub(crate) fn brute(trial: &mut Trial<'_>) -> Result<(), Halt> {
    // Enough random walks to notice even the bias of `byte % n`.
    check(trial, Task { name: "brute", rule: Rule::AnyFree, is_random: true, rounds: 3000 })?;
    // To catch a walk that stops early, the probe forces it along a path of each length. A module with
    // moves or a board of its own cannot be forced, and its lengths then fit no cap.
    let mut lengths: Vec<_> = trial.observe("forced", 1)?.tours().map(Record::result).collect();
    lengths.sort_unstable();
    match lengths.last() {
        Some(&cap @ 8..63) if lengths.iter().copied().eq((0..64).map(|length| cap.min(length))) => {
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
    let plain =
        Task { name: "heuristic", rule: Rule::LeastAccessible, is_random: false, rounds: 100 };
    check(trial, plain)?;
    if trial.language() == Language::Rust {
        let look_ahead = Task { name: "look-ahead", rule: Rule::LookAhead, ..plain };
        for task in [look_ahead, Task { name: "random-ties", is_random: true, ..plain }] {
            check(trial, task).map_err(|halt| match halt {
                Halt::Fault(fault) => Halt::Fault(format!("In {}: {fault}", task.name)),
                error => error,
            })?;
        }
    }
    Ok(())
}

fn check(trial: &mut Trial<'_>, task: Task) -> Result<(), Halt> {
    let first = trial.observe(task.name, FIRST_ROUNDS)?;
    match first.note("not-offered") {
        Some(_) if task.name == "heuristic" => {
            let fault = "`heuristic(TieBreak::MoveOrder)` gives `None`. That one must be offered.";
            return Err(fault.to_owned().into());
        }
        Some(_) => return Ok(()),
        None => {}
    }
    let view = if trial.language() == Language::Rust { View::Path } else { view(&first) };
    check_tours(trial, &first, task, view)?;
    if first.note("prints").is_some() || first.ran.output.lines().count() >= 64 {
        trial.remark("It prints during its tours, so the times include the printing.");
    }

    let many = trial.observe(task.name, task.rounds)?;
    let choices = check_tours(trial, &many, task, view)?;
    match (view, choices.bias().filter(|_| task.is_random)) {
        (View::Squares | View::Nothing, _) => {
            lengths::check(&many, task.rule)?;
            trial.remark(
                "The path cannot be seen, because chessBoard does not number its steps. It is \
                 judged by the lengths of its tours, which are right.",
            );
        }
        (_, Some(Bias::Gross(shares))) => {
            return Err(format!("The choice is biased. {shares} {}", cause_of_bias(&many)).into());
        }
        (_, Some(Bias::Slight(shares))) => trial.remark(format!(
            "The choice has a slight bias, like that of `byte % n`, which does no harm here. {shares}"
        )),
        (_, None) => {}
    }
    Ok(())
}

fn view(seen: &Observation) -> View {
    let is_numbered = |tour: &Record<'_>| {
        let marks = tour.marks();
        let repeats = marks.windows(2).filter(|pair| pair[0].value == pair[1].value).count();
        !marks.is_empty() && repeats <= 1
    };
    let leaves_start_blank = |tour: Record<'_>| {
        let (start, marks) = (Square::new(tour.start()), tour.marks());
        let second = marks.first().and_then(|mark| mark.square());
        second.is_some_and(|second| start.reaches(second))
            && marks.iter().all(|mark| mark.square() != Some(start))
    };
    if seen.tours().all(|tour| tour.marks().is_empty()) {
        View::Nothing
    } else if seen.tours().all(leaves_start_blank) {
        View::PathAfterStart
    } else if 2 * seen.tours().filter(is_numbered).count() > seen.tours().count() {
        View::Path
    } else {
        View::Squares
    }
}

/// Judges each tour of a run on its own, and then the way in which the run ended.
fn check_tours(
    trial: &mut Trial<'_>,
    seen: &Observation,
    task: Task,
    view: View,
) -> Result<Choices, Halt> {
    let (mut choices, mut first_squares) = (Choices::new(), [None; 64]);
    let revisiting = seen.unfinished().filter(|tour| tour.revisit().is_some());
    for tour in seen.tours().chain(revisiting) {
        let mut marks = tour.marks();
        if view == View::PathAfterStart {
            marks.insert(0, Mark { value: 0, place: tour.start() as i8 });
        }
        let fault = |fault: &str| Err(tour.illustrated(fault, &marks).into());
        if tour.left_over() > 0 {
            return fault(&format!(
                "The board is not cleared: {} squares still hold what was there before the call, \
                 which is shown as 77. Begin with clearBoard().",
                tour.left_over()
            ));
        }
        if tour.has(STALE_TABLE) && task.rule != Rule::AnyFree {
            return fault("It uses the accessibility of an earlier tour. Begin with initAccess().");
        }
        match view {
            View::Path | View::PathAfterStart => {
                check_start(tour, &marks, &mut first_squares, trial.language())?;
                moves::check(tour, &marks, task.rule, &mut choices)?;
            }
            View::Squares if marks.iter().any(|mark| mark.square().is_none()) => {
                return fault("It goes off the board. Is a bound off by one?");
            }
            View::Squares if i32::from(tour.result()) + 1 != marks.len() as i32 => {
                return fault(&moves::miscount(tour.result(), marks.len().saturating_sub(1)));
            }
            _ => {}
        }
        if tour.has(STRAY_WRITE) {
            return fault("It writes outside the accessibility table. Is a bound off by one?");
        }
    }
    trial.accept(seen)?;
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
    let (start, rival) = (tour.start(), first_squares.iter().position(|&at| at == Some(square)));
    let fault = match (first_squares[start].replace(square), rival) {
        _ if language == Language::Rust && square.number() != start => {
            "The start square was lost. The board comes ready, with the knight on it.".to_owned()
        }
        _ if first.value == 2 && i32::from(tour.result()) >= marks.len() as i32 => {
            "The number 1 is missing from the board: the start square is not marked, or is \
             visited twice."
                .to_owned()
        }
        (Some(earlier), _) if earlier != square => format!(
            "With the same start, one tour begins on {earlier} and another on {square}. The start \
             is ignored, or its square is not marked."
        ),
        (_, Some(other)) if other != start => format!(
            "The starts {other} and {start} both begin on {square}. The start is ignored, or its \
             square is not marked: each must lead to a square of its own."
        ),
        _ => return Ok(()),
    };
    Err(tour.illustrated(&fault, marks))
}

fn cause_of_bias(seen: &Observation) -> &'static str {
    let different: HashSet<_> = seen.tours().take(1000).map(Record::marks).collect();
    if different.len() < 500 {
        "The same tours come again and again. Is the generator seeded anew in each call, or not used?"
    } else {
        "Draw once among the open moves, as with `rand() % n`. Neither `rand() % 8 % n` nor the \
         first open move after a random one is fair."
    }
}
