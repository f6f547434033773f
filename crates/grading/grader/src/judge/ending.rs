//! A run that did not end as it should: how, and the likely cause.

use super::End;
use super::observation::Observation;

pub(crate) fn check(seen: &Observation) -> Result<(), String> {
    if seen.note("finished").is_some() && matches!(seen.ran.end, End::Exited(_)) {
        return Ok(());
    }
    let Some(tour) = seen.unfinished() else {
        return Err(explain(seen, None));
    };
    let marks = tour.marks();
    Err(tour.illustrated(&explain(seen, Some(marks.len())), &marks))
}

/// `marked` is the number of squares that the unfinished tour had marked, if there is one.
fn explain(seen: &Observation, marked: Option<usize>) -> String {
    let says = |words| seen.ran.output.contains(words);
    let (seconds, memory) = (seen.limits.seconds, seen.limits.memory_mib);
    if let Some(panic) = seen.note("panic") {
        return format!("It {}", excerpt(panic));
    }
    if seen.note("overflow").is_some() || says("overflowed its stack") {
        return "It overflows the stack. Is there a recursion without an end?".to_owned();
    }
    if says("bad_alloc") || says("memory allocation of") {
        return format!("It runs out of memory, at the limit of {memory} MiB.");
    }
    let end = if seen.note("halted").is_some() { End::OutOfTime } else { seen.ran.end };
    match end {
        End::OutOfTime if marked == Some(1) => "It does not finish, and marks no square but the \
            start, so it is never stuck. Is each move recorded, with `board.visit` in Rust or in \
            chessBoard in C++?"
            .to_owned(),
        End::OutOfTime if marked.is_some() => {
            "It does not finish. Is there a loop that never ends when no move is left?".to_owned()
        }
        End::OutOfTime => {
            format!("It does not finish in {seconds} s of CPU time. Is there an endless loop?")
        }
        End::Flooded => format!(
            "It floods its output: it was stopped after {} MiB. Does it print in an endless loop?",
            seen.limits.file_mib
        ),
        End::Exited(status) => format!(
            "It ends the program, with status {status}, where it should return. Is there a call \
             of `exit`?"
        ),
        End::Crashed(how) => {
            let cause = match how {
                "a division by zero" => "Is there a `% n` when no move is left and n is 0?".into(),
                "a segmentation fault" | "an illegal instruction" => format!(
                    "Look for an index out of range, a missing `return`, or more than {memory} \
                     MiB of memory."
                ),
                _ => excerpt(seen.ran.output.lines().next_back().unwrap_or_default()),
            };
            format!("It crashes with {how}. {cause}")
        }
    }
}

fn excerpt(text: &str) -> String {
    text.trim().chars().take(400).collect()
}
