//! Finds a driver's counts and times in whatever it printed, each under the right name and unit.

mod counts;
mod names;
mod output;
mod times;

use crate::verdict::Halt;
use crate::wording::ending;
use names::Subject;
use output::{Output, Token};

/// What the stand-in for one algorithm did. Times are in microseconds.
pub(crate) struct Expected {
    pub name: &'static str,
    /// The tours of each length.
    pub counts: Vec<f64>,
    /// How far a count may be off.
    pub slack: f64,
    pub per_tour: f64,
    /// A move may also be reckoned as a square.
    pub per_move: [f64; 2],
    pub is_timed_singly: bool,
}

/// Where one algorithm's figures stand in the output.
struct Figures<'a> {
    full_tours: Token<'a>,
    per_tour: Token<'a>,
    per_move: Token<'a>,
}

/// Returns a remark, if there is one.
pub(crate) fn check(text: &str, both: &[Expected; 2]) -> Result<Option<String>, Halt> {
    let output = Output::new(text);
    // The two algorithms have ten lengths between them.
    if output.numbers().count() < 4 {
        let what = if text.trim().is_empty() {
            ""
        } else {
            " All that it prints:"
        };
        return Err(format!("It prints no results.{what}{}", ending(text)).into());
    }
    let all_counts = [&both[0].counts[..], &both[1].counts].concat();
    let brute = find(&output, &both[0], &all_counts)?;
    let heuristic = find(&output, &both[1], &all_counts)?;
    for (pair, subject, what) in [
        (
            [brute.full_tours, heuristic.full_tours],
            Subject::Algorithm,
            "The counts of brute and of heuristic",
        ),
        (
            [brute.per_tour, heuristic.per_tour],
            Subject::Algorithm,
            "The times per tour of brute and of heuristic",
        ),
        (
            [brute.per_move, heuristic.per_move],
            Subject::Algorithm,
            "The times per move of brute and of heuristic",
        ),
        (
            [brute.per_tour, brute.per_move],
            Subject::Span,
            "Brute's times per tour and per move",
        ),
        (
            [heuristic.per_tour, heuristic.per_move],
            Subject::Span,
            "Heuristic's times per tour and per move",
        ),
    ] {
        if subject.are_swapped(&output, pair) {
            let [one, other] = pair.map(|token| token.text);
            return Err(Halt::Doubt(format!(
                "{what} seem to have the wrong names. With the grader's stand-ins they are {one} \
                 and {other}, in that order.{}",
                output.quote(&pair)
            )));
        }
    }
    let is_named =
        (0..output.lines.len()).any(|line| !Subject::Algorithm.named_on(&output, line).is_empty());
    Ok(
        (!is_named)
            .then(|| "Its figures are right, but it does not say whose they are.".to_owned()),
    )
}

fn find<'a>(
    output: &Output<'a>,
    expected: &Expected,
    all_counts: &[f64],
) -> Result<Figures<'a>, Halt> {
    let name = expected.name;
    let Some(full_tours) = counts::find(output, &expected.counts, expected.slack) else {
        return Err(Halt::Doubt(format!(
            "The counts of {name}'s lengths were not found in its output. For one, {} tours of the \
             grader's stand-in had 63 moves.",
            expected.counts[63]
        )));
    };
    let not_found = |span: &str, time: f64| {
        Halt::Doubt(format!(
            "The time per {span} of {name} was not found in its output. The grader's stand-in took \
             {time:.0} microseconds."
        ))
    };
    let per_tour = match times::find(output, expected.per_tour, all_counts)? {
        Some(token) => token,
        None if expected.is_timed_singly => {
            return Err(Halt::Fault(format!(
                "It starts the timer anew for each tour of {name}, and does not print the mean of \
                 the readings. The timer must surround the loop."
            )));
        }
        None => return Err(not_found("tour", expected.per_tour)),
    };
    for time in expected.per_move {
        if let Some(per_move) = times::find(output, time, all_counts)? {
            return Ok(Figures {
                full_tours,
                per_tour,
                per_move,
            });
        }
    }
    Err(not_found("move", expected.per_move[0]))
}
