//! What both hand-outs' programs have in common: the one argument, and the table of results.

use core::fmt::{self, Write};

pub(crate) const USAGE: &str = "expected the number of tours for each algorithm, as in: tour 64";

const DEFAULT_TOURS: u64 = 64_000;
const MOST_TOURS: u64 = 1_000_000_000_000_000;
const LONGEST_BAR: &str = "####################";

/// Below this, the clock's ticks and the cold caches are much of a time.
const STEADY_MICROSECONDS: f64 = 50_000.0;

/// One algorithm's results.
pub(crate) struct Trial {
    pub name: &'static str,
    /// How many tours had each number of moves.
    pub lengths: [u64; 64],
    pub microseconds: f64,
}

impl Trial {
    fn tours(&self) -> u64 {
        self.lengths.iter().sum()
    }

    fn moves(&self) -> u64 {
        (0..)
            .zip(self.lengths)
            .map(|(moves, tours)| moves * tours)
            .sum()
    }

    fn nanoseconds_per(&self, count: u64) -> f64 {
        1000.0 * self.microseconds / count as f64
    }
}

/// The number of tours that the arguments ask for, rounded up so that every square starts as many.
pub(crate) fn tours_asked<'a>(mut arguments: impl Iterator<Item = &'a [u8]>) -> Option<u64> {
    let Some(typed) = arguments.next() else {
        return Some(DEFAULT_TOURS);
    };
    let mut tours: u64 = 0;
    for (place, group) in typed.split(|mark| b",_".contains(mark)).enumerate() {
        if group.is_empty() || (place > 0 && group.len() != 3) {
            return None;
        }
        for &digit in group {
            tours = tours
                .checked_mul(10)?
                .checked_add(char::from(digit).to_digit(10)?.into())?;
        }
    }
    let is_fit = arguments.next().is_none() && (1..=MOST_TOURS).contains(&tours);
    is_fit.then(|| tours.next_multiple_of(64))
}

pub(crate) fn write(trials: &[Trial; 2], out: &mut dyn Write) -> fmt::Result {
    let [first, second] = trials;
    writeln!(
        out,
        "Tours of each length (63 moves is a full tour; each column has its scale)\n"
    )?;
    writeln!(
        out,
        "moves {:>12} {:20} {:>12}",
        first.name, "", second.name
    )?;
    for moves in 0..64 {
        let left = first.lengths[moves];
        let right = second.lengths[moves];
        write!(
            out,
            "{moves:5} {left:12} {:20} {right:12}",
            bar(first, moves)
        )?;
        writeln!(
            out,
            "{}{}",
            if right > 0 { " " } else { "" },
            bar(second, moves)
        )?;
    }

    writeln!(out, "\n{:18} {:>12} {:>12}", "", first.name, second.name)?;
    let mut row = |label: &str, decimals: usize, figure: fn(&Trial) -> f64| {
        writeln!(
            out,
            "{label:>18} {:12.decimals$} {:12.decimals$}",
            figure(first),
            figure(second)
        )
    };
    row("tours", 0, |trial| trial.tours() as f64)?;
    row("full tours", 0, |trial| trial.lengths[63] as f64)?;
    row("mean length", 3, |trial| {
        trial.moves() as f64 / trial.tours() as f64
    })?;
    row("time per tour (ns)", 1, |trial| {
        trial.nanoseconds_per(trial.tours())
    })?;
    row("time per move (ns)", 1, |trial| {
        trial.nanoseconds_per(trial.moves())
    })?;
    writeln!(out, "Times are CPU time.")?;
    if trials
        .iter()
        .any(|trial| trial.microseconds < STEADY_MICROSECONDS)
    {
        writeln!(
            out,
            "This run was too short to time. For steady times, walk more tours."
        )?;
    }
    Ok(())
}

fn bar(trial: &Trial, moves: usize) -> &'static str {
    let most = trial.lengths.into_iter().fold(1, u64::max);
    &LONGEST_BAR[..(trial.lengths[moves] * LONGEST_BAR.len() as u64).div_ceil(most) as usize]
}
