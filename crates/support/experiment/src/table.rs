//! The results as plain text within 80 columns.

mod board;
mod sizes;

use std::io::{self, Write};

pub use board::write;
use geometry::{Grouped, Size};
pub use sizes::write_sizes;

use crate::engine::Chance;
use crate::results::used;
use crate::{Results, Trial};

const PAGE_WIDTH: usize = 80;

/// Whether a board of this size is shown, with a tour or with the figures of its starts.
pub(crate) fn has_room_for(size: Size) -> bool {
    size.rows() <= 20 && size.cols() <= 20
}

/// Writes what it takes to repeat the run, and how it was run.
pub fn write_settings(all: &[Results], out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\nSeed {}", all[0].settings.seed.0)?;
    for Trial { algorithm, chance, .. } in &all[0].trials {
        let remark = match chance {
            Chance::Foreign => "is C++, which has its own board and its own randomness",
            Chance::Unseeded => "has its own randomness, so the seed does not repeat its tours",
            _ => continue,
        };
        writeln!(out, "{algorithm} {remark}.")?;
    }
    let (version, (threads, kernel)) = (env!("CARGO_PKG_VERSION"), used(all));
    writeln!(out, "tour {version}, kernel {}, threads {threads}", kernel.name())
}

/// Writes the lines under the title. Returns a label for each algorithm: its name, or if that is
/// longer than `room`, one that is explained here.
fn write_heading(all: &[Results], room: usize, out: &mut dyn Write) -> io::Result<Vec<String>> {
    let last = &all[all.len() - 1];
    for swap in last.swapped {
        writeln!(out, "Swapped module: {} = {}", swap.slot, swap.module)?;
    }
    let short = all.iter().find(|results| results.settings.tours < results.settings.round());
    let short = short.map(|Results { settings, .. }| match all {
        [_] => format!(
            "Only the first {} squares, in reading order, start a tour.",
            Grouped(settings.tours)
        ),
        _ => format!(
            "From {} on, only the first squares in reading order start a tour.",
            settings.size
        ),
    });
    let interrupted =
        last.interrupted.then(|| "Interrupted: these are the results so far.".to_owned());
    for sentence in [last.bypass.clone(), short, interrupted].into_iter().flatten() {
        columns::write_wrapped(&sentence, "", PAGE_WIDTH, out)?;
    }
    let label = |(number, trial): (u32, &Trial)| {
        let name = trial.algorithm.to_string();
        if name.len() <= room {
            return Ok(name);
        }
        writeln!(out, "Rule {number} is {name}").map(|()| format!("rule {number}"))
    };
    (1..).zip(&last.trials).map(label).collect()
}
