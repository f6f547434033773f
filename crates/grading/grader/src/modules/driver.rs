//! The judging of a C++ driver, whose `main` runs among stand-ins that count its calls.
//!
//! How it calls them is seen exactly. It may print as it likes, and `figures` searches that.

use std::fs;

use super::figures::{self, Expected};
use super::observation::Observation;
use super::trial::Trial;
use crate::child::{End, Limits};
use crate::verdict::Halt;

/// The argument, and the answer to any question. The driver is free to ignore it.
const TOURS: &str = "640";

/// How one algorithm was called.
struct Calls {
    name: &'static str,
    starts: Vec<i64>,
    lengths: Vec<i64>,
    total: i64,
    timed: i64,
    readings: i64,
    move_time: i64,
}

pub(crate) fn check(trial: &mut Trial<'_>) -> Result<(), Halt> {
    let limits = Limits::of_student(5, 32);
    let seen = trial.run(&[TOURS], limits)?;
    trial.accept(&seen)?;
    if let Some(start) = seen.note("stray-start") {
        return Err(format!("It passes the start {start}, but starts run from 0 to 63.").into());
    }
    check_moves(&seen.numbers("moves"))?;
    let all = ["brute", "heuristic"].map(|name| Calls::new(name, &seen));
    for calls in all.iter() {
        calls.check_starts(trial)?;
    }
    let has_own_clock = seen.note("never-started").is_some() && has_own_clock(trial)?;
    if has_own_clock {
        trial.remark("It times with a clock of its own, and not with timing.h.");
    } else {
        for calls in all.iter() {
            calls.check_timer(trial)?;
        }
    }
    if seen.note("mixed").is_some() {
        let fault = "It times both algorithms together, so neither has a time of its own.";
        return Err(fault.to_owned().into());
    }
    let texts = [seen.ran.output.clone(), seen.ran.errors.clone()]
        .into_iter()
        .chain(trial.written());
    let text = Vec::from_iter(texts).join("\n");
    if let Some(remark) = figures::check(&text, &all.each_ref().map(Calls::expected))? {
        trial.remark(remark);
    }
    if let End::Exited(status @ 1..) = seen.ran.end {
        trial.remark(format!(
            "It ends with status {status}, which means failure. Return 0."
        ));
    }
    Ok(())
}

fn check_moves(steps: &[i64]) -> Result<(), String> {
    let moves: Vec<_> = steps.chunks_exact(2).collect();
    let is_wrong = |&number: &usize| {
        let step = moves[number];
        step[0].saturating_mul(step[1]).abs() != 2 || moves[..number].contains(&step)
    };
    (0..moves.len()).find(is_wrong).map_or(Ok(()), |number| {
        Err(format!(
            "horizontal[{number}] is {} and vertical[{number}] is {}, but the two tables must hold \
             the knight's eight moves.",
            moves[number][0], moves[number][1]
        ))
    })
}

impl Calls {
    fn new(name: &'static str, seen: &Observation) -> Self {
        let numbers = |key, count| {
            let mut numbers = seen.numbers(&format!("{name}-{key}"));
            numbers.resize(count, 0);
            numbers
        };
        let [timed, readings, move_time] =
            ["timed", "readings", "move-time"].map(|key| numbers(key, 1)[0]);
        let starts = numbers("starts", 64);
        let lengths = numbers("lengths", 64);
        Self {
            name,
            total: starts.iter().sum(),
            starts,
            lengths,
            timed,
            readings,
            move_time,
        }
    }

    fn check_starts(&self, trial: &mut Trial<'_>) -> Result<(), String> {
        let Self { name, total, .. } = *self;
        let by_calls = |&start: &usize| self.starts[start];
        let fewest = (0..64).min_by_key(by_calls).unwrap_or(0);
        let most = (0..64).rev().max_by_key(by_calls).unwrap_or(0);
        let least = self.starts[fewest];
        let even = 64 * self.starts[fewest];
        if total == 0 {
            return Err(format!("It never calls {name}."));
        }
        if self.starts[most] == total {
            return Err(format!(
                "It uses one start: all {total} calls of {name} have the start {most}. Every start \
                 from 0 to 63 must come equally often."
            ));
        }
        if total != even && (least == 0 || self.timed != even) {
            return Err(format!(
                "It does not use every start equally often: of {total} calls of {name}, {} have \
                 the start {most} and {least} the start {fewest}. Call it a multiple of 64 times, \
                 with the starts 0 to 63 in turn.",
                self.starts[most]
            ));
        }
        if total != even {
            let extra = total - even;
            trial.remark(format!(
                "Besides the even rounds that it times, it calls {name} {extra} more times."
            ));
        }
        Ok(())
    }

    fn check_timer(&self, trial: &mut Trial<'_>) -> Result<(), String> {
        let Self {
            name, total, timed, ..
        } = *self;
        // Untimed tours are allowed only as a warm-up or a sample, beside whole timed rounds.
        if timed == 0 || timed % 64 != 0 || 2 * timed < total {
            return Err(format!(
                "Only {timed} of its {total} calls of {name} are timed. The timer must surround the \
                 loop: startTiming() before it, and stopTiming() after it."
            ));
        }
        if self.readings >= timed {
            trial.remark("Each tour is timed on its own, so the clock's cost is in the times.");
        }
        Ok(())
    }

    fn expected(&self) -> Expected {
        let moves: i64 = (0..)
            .zip(&self.lengths)
            .map(|(moves, count)| moves * count)
            .sum();
        Expected {
            name: self.name,
            counts: self.lengths.iter().map(|&count| count as f64).collect(),
            // A sample tour more or less is no miscount.
            slack: if self.timed > 0 {
                (self.total - self.timed).clamp(0, 3) as f64
            } else {
                0.0
            },
            per_tour: (moves * self.move_time) as f64 / self.total as f64,
            per_move: [moves, moves + self.total]
                .map(|divisor| (moves * self.move_time) as f64 / divisor as f64),
            is_timed_singly: self.readings >= self.timed.max(1),
        }
    }
}

/// Whether the program calls on the system for the time. The probe itself does not.
fn has_own_clock(trial: &Trial<'_>) -> Result<bool, Halt> {
    let program = fs::read(trial.probe)?;
    let names = [
        "\0clock\0",
        "\0_clock\0",
        "\0clock_gettime",
        "_clock3now",
        "gettimeofday",
        "getrusage",
    ];
    Ok(names.iter().any(|name| {
        program
            .windows(name.len())
            .any(|bytes| bytes == name.as_bytes())
    }))
}
