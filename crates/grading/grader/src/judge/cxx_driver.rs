//! The judging of a C++ driver, whose `main` runs among stand-ins that count its calls.
//!
//! How it calls them is seen exactly. It may print as it likes, so a figure that cannot be found in
//! its output is only remarked on.

use std::fs;

use super::child::{End, Limits};
use super::observation::Observation;
use super::trial::Trial;
use super::verdict::Halt;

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
    let limits = Limits { seconds: 5, memory_mib: 1024, file_mib: 32, keeps_output: true };
    let seen = trial.run(&[TOURS], limits)?;
    trial.accept(&seen)?;
    if let Some(start) = seen.note("stray-start") {
        return Err(format!("It passes the start {start}, but starts run from 0 to 63.").into());
    }
    check_moves(&seen.numbers("moves"))?;
    let all = ["brute", "heuristic"].map(|name| Calls::new(name, &seen));
    all.iter().try_for_each(|calls| calls.check_starts(trial))?;
    let lines: Vec<Line<'_>> = seen.ran.output.lines().map(Line::new).collect();
    if lines.iter().all(|line| line.numbers.is_empty()) {
        return Err("It prints no results.".to_owned().into());
    }
    for calls in &all {
        if !calls.are_counted_in(&lines) {
            let (moves, count) = (63, calls.lengths[63]);
            trial.remark(format!(
                "The counts of {}'s lengths were not found in its output, so read that yourself. \
                 For one, {count} of the stand-in's {} tours had {moves} moves.",
                calls.name, calls.total
            ));
        }
        calls.check_times(trial, &seen, &lines)?;
    }
    if let End::Exited(status @ 1..) = seen.ran.end {
        trial.remark(format!("It ends with status {status}, which means failure. Return 0."));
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
        let (starts, lengths) = (numbers("starts", 64), numbers("lengths", 64));
        Self { name, total: starts.iter().sum(), starts, lengths, timed, readings, move_time }
    }

    fn check_starts(&self, trial: &mut Trial<'_>) -> Result<(), String> {
        let Self { name, total, .. } = *self;
        let by_calls = |&start: &usize| self.starts[start];
        let fewest = (0..64).min_by_key(by_calls).unwrap_or(0);
        let most = (0..64).rev().max_by_key(by_calls).unwrap_or(0);
        let (least, even) = (self.starts[fewest], 64 * self.starts[fewest]);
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

    fn check_times(
        &self,
        trial: &mut Trial<'_>,
        seen: &Observation,
        lines: &[Line<'_>],
    ) -> Result<(), Halt> {
        let Self { name, total, timed, .. } = *self;
        let surround =
            "The timer must surround the loop: startTiming() before it, and stopTiming() after it.";
        if seen.note("never-started").is_some() && has_own_clock(trial)? {
            trial.remark(
                "It times with a clock of its own, not timing.h, so its times are not checked.",
            );
            return Ok(());
        }
        // Untimed tours are allowed only as a warm-up or a sample, beside whole timed rounds.
        if timed == 0 || timed % 64 != 0 || 2 * timed < total {
            return Err(format!(
                "Only {timed} of its {total} calls of {name} are timed. {surround}"
            )
            .into());
        }
        let moves: i64 = (0..).zip(&self.lengths).map(|(moves, count)| moves * count).sum();
        let per_tour = (moves * self.move_time) as f64 / total as f64;
        let times = [("tour", per_tour), ("move", self.move_time as f64)];
        let missing =
            times.into_iter().find(|&(_, time)| !lines.iter().any(|line| line.has_time(time)));
        let is_timed_singly = self.readings >= timed;
        match missing {
            _ if seen.note("mixed").is_some() => {
                trial
                    .remark("It times both algorithms together, so neither has a time of its own.");
            }
            Some(("tour", _)) if is_timed_singly => {
                return Err(format!("It starts the timer anew for each tour of {name}, and does not print the mean of the readings. {surround}").into());
            }
            Some((unit, time)) => trial.remark(format!(
                "The time per {unit} of {name} was not found in its output, so read that yourself. \
                 The stand-in took {time:.0} microseconds."
            )),
            None if is_timed_singly => {
                trial.remark("Each tour is timed on its own, so the clock's cost is in the times.");
            }
            None => {}
        }
        Ok(())
    }

    /// Whether the output has a line for each length with its count, or all counts in a row.
    fn are_counted_in(&self, lines: &[Line<'_>]) -> bool {
        // A sample tour more or less is no miscount.
        let slack = (self.total - self.timed).clamp(0, 3) as f64;
        let shows = |line: &Line<'_>, moves: usize, count: f64| {
            let percent = 100.0 * count / self.total as f64;
            let is_count =
                |&number: &f64| (number - count).abs() <= slack || (number - percent).abs() < 0.06;
            line.numbers
                .iter()
                .any(|&number| number == moves as f64 || number == moves as f64 + 1.0)
                && line.numbers.iter().any(is_count)
        };
        let counts: Vec<f64> = self.lengths.iter().map(|&count| count as f64).collect();
        let mut wanted = counts.iter().enumerate().filter(|&(_, &count)| count > 0.0);
        wanted.all(|(moves, &count)| lines.iter().any(|line| shows(line, moves, count))) || {
            let numbers: Vec<f64> = lines.iter().flat_map(|line| line.numbers.clone()).collect();
            numbers.windows(64).any(|window| window == counts)
        }
    }
}

/// Whether the program calls on the system for the time. The probe itself does not.
fn has_own_clock(trial: &Trial<'_>) -> Result<bool, Halt> {
    let program = fs::read(trial.probe())?;
    let names =
        ["\0clock\0", "\0_clock\0", "\0clock_gettime", "_clock3now", "gettimeofday", "getrusage"];
    Ok(names.iter().any(|name| program.windows(name.len()).any(|bytes| bytes == name.as_bytes())))
}

/// The numbers on a line of output.
struct Line<'a> {
    words: Vec<&'a str>,
    numbers: Vec<f64>,
}

impl<'a> Line<'a> {
    fn new(text: &'a str) -> Self {
        let runs = text.split(|mark: char| !mark.is_ascii_digit() && !".e-".contains(mark));
        let trimmed = runs.map(|run| run.trim_matches(|mark: char| !mark.is_ascii_digit()));
        let (words, numbers) =
            trimmed.filter_map(|word| Some((word, word.parse::<f64>().ok()?))).unzip();
        Self { words, numbers }
    }

    /// Whether a number here is this many microseconds, in any unit from seconds to nanoseconds. A
    /// move may be reckoned as a square, which makes 3%.
    fn has_time(&self, microseconds: f64) -> bool {
        self.words.iter().zip(&self.numbers).any(|(word, number)| {
            let decimals =
                word.split_once('.').filter(|_| !word.contains('e')).map(|(_, rest)| rest.len());
            let rounding = decimals.map_or(0.0, |decimals| 0.5 * 0.1_f64.powi(decimals as i32));
            [1e-6, 1e-3, 1.0, 1e3].into_iter().any(|unit| {
                let (time, is_whole) = (microseconds * unit, !word.contains(['.', 'e']));
                // A small whole number is more likely a length or a count.
                (!is_whole || unit >= 1.0)
                    && *number > 0.0
                    && (number - time).abs() <= 0.035 * time + rounding
            })
        })
    }
}
