//! The results as plain text within 80 columns.

use std::io::{self, Write};

use numbers::Grouped;
use tour_api::Kernel;

use super::histogram;
use super::layout::{self, PAGE_WIDTH, row};
use crate::counts::Totals;
use crate::results::most_used;
use crate::{Chance, Results, Settings, Trial};

/// More algorithms than this side by side would not fit the page.
const MOST_COLUMNS: usize = 4;

/// The letters that a name may have, with one to four algorithms side by side.
const NAME_ROOM: [usize; MOST_COLUMNS] = [24, 24, 19, 14];

/// Writes the histograms, the totals and the longest tours.
pub fn write(results: &Results, out: &mut dyn Write) -> io::Result<()> {
    let Results {
        settings, trials, ..
    } = results;
    write!(out, "Knight's tours on the {} board", settings.size_name())?;
    if settings.from.is_some() {
        write!(out, ", all from {}", trials[0].longest_start)?;
    }
    writeln!(out)?;
    write_remarks(results, out)?;
    let labels = write_labels(trials, NAME_ROOM[trials.len().min(MOST_COLUMNS) - 1], out)?;

    for (trials, labels) in trials.chunks(MOST_COLUMNS).zip(labels.chunks(MOST_COLUMNS)) {
        histogram::write(results, trials, labels, out)?;
        write_totals(trials, labels, out)?;
    }
    if trials.iter().any(Trial::is_too_short_to_time) {
        writeln!(
            out,
            "* This run was too short to time. For steady times, walk more tours."
        )?;
    }
    writeln!(out, "Times are CPU time, summed over threads.")?;
    write_intervals(trials, &labels, out)?;

    for (trial, label) in trials.iter().zip(&labels) {
        write_longest(trial, label, settings, out)?;
        if settings.by_start {
            write_starts(trial, label, settings, out)?;
        }
    }
    if !settings.is_board_shown() {
        writeln!(
            out,
            "\nThe board is too large to show here. `tour replay` prints any tour."
        )?;
    }
    write_how_it_was_run(std::slice::from_ref(results), out)
}

/// Writes what a reader must know before the figures.
pub fn write_remarks(results: &Results, out: &mut dyn Write) -> io::Result<()> {
    for swap in results.swapped {
        writeln!(out, "Swapped module: {} = {}", swap.slot, swap.module)?;
    }
    for remark in &results.remarks {
        layout::write_prose(remark, "", out)?;
    }
    if results.interrupted {
        writeln!(out, "Interrupted: these are the results so far.")?;
    }
    Ok(())
}

/// Returns a label for each algorithm. A name that is longer than `room` gets a number instead, and
/// a line that explains it.
pub fn write_labels(trials: &[Trial], room: usize, out: &mut dyn Write) -> io::Result<Vec<String>> {
    let mut labels = Vec::new();
    for (number, Trial { name, .. }) in (1..).zip(trials) {
        if name.len() <= room {
            labels.push(name.clone());
        } else {
            writeln!(out, "Rule {number} is {name}")?;
            labels.push(format!("rule {number}"));
        }
    }
    Ok(labels)
}

fn write_totals(trials: &[Trial], labels: &[String], out: &mut dyn Write) -> io::Result<()> {
    let mut rows = vec![row("", labels)];
    let mut add = |heading: &str, cell: fn(&Trial) -> String| {
        rows.push(row(heading, trials.iter().map(cell)));
    };
    add("tours", |trial| Grouped(trial.tours()).to_string());
    add("full tours", |trial| Grouped(trial.full()).to_string());
    add("closed tours", |trial| Grouped(trial.closed()).to_string());
    add("mean length", |trial| format!("{:.3}", trial.mean()));
    add("longest", |trial| trial.longest.moves.to_string());
    add("time per tour", |trial| time(trial, trial.ns_per_tour()));
    add("time per move", |trial| time(trial, trial.ns_per_move()));
    add("kernel", |trial| {
        trial
            .effort
            .kernel
            .unwrap_or(Kernel::Scalar)
            .name()
            .to_owned()
    });
    add("threads", |trial| trial.effort.threads.to_string());
    writeln!(out)?;
    layout::write_table(&layout::table(rows, 2), out)
}

fn time(trial: &Trial, nanoseconds: f64) -> String {
    let footnote = if trial.is_too_short_to_time() {
        "* "
    } else {
        ""
    };
    if nanoseconds < 1e6 {
        format!("{footnote}{nanoseconds:.2} ns")
    } else {
        format!("{footnote}{:.2} ms", nanoseconds / 1e6)
    }
}

fn write_intervals(trials: &[Trial], labels: &[String], out: &mut dyn Write) -> io::Result<()> {
    let mut rows = vec![row("95% intervals", ["share of full tours", "mean length"])];
    for (trial, label) in trials.iter().zip(labels) {
        rows.push(row(label, trial.intervals()));
    }
    writeln!(out)?;
    layout::write_table(&layout::table(rows, 2), out)
}

fn write_longest(
    trial: &Trial,
    label: &str,
    settings: &Settings,
    out: &mut dyn Write,
) -> io::Result<()> {
    let sentence = format!(
        "Longest {label} tour: {} moves from {}, index {}",
        trial.longest.moves, trial.longest_start, trial.longest.index
    );
    writeln!(out)?;
    layout::write_prose(&sentence, "", out)?;
    match &trial.longest_board {
        Some(board) => write!(out, "\n{board}"),
        None if settings.is_board_shown() => {
            writeln!(out, "The module does not let its path be seen.")
        }
        None => Ok(()),
    }
}

fn write_starts(
    trial: &Trial,
    label: &str,
    settings: &Settings,
    out: &mut dyn Write,
) -> io::Result<()> {
    let decimals = if settings.cols <= 11 { 2 } else { 0 };
    writeln!(out, "\nMean length of {label} from each square\n")?;
    write_grid(
        trial,
        settings,
        |totals| format!("{:.decimals$}", totals.mean()),
        out,
    )?;
    writeln!(out, "\nFull tours of {label} from each square\n")?;
    write_grid(trial, settings, |totals| totals.full.to_string(), out)
}

/// Writes one figure for each start, laid out as the board.
fn write_grid(
    trial: &Trial,
    settings: &Settings,
    figure: impl Fn(Totals) -> String,
    out: &mut dyn Write,
) -> io::Result<()> {
    if settings.is_board_shown() {
        let cell = |totals: Totals| {
            if totals.tours == 0 {
                "-".to_owned()
            } else {
                figure(totals)
            }
        };
        let cells: Vec<_> = trial.by_start().map(cell).collect();
        let grid = layout::table(cells.chunks(settings.cols as usize).map(<[_]>::to_vec), 1);
        if grid.total_width() <= PAGE_WIDTH {
            return layout::write_table(&grid, out);
        }
    }
    writeln!(
        out,
        "This grid is too large for the page. CSV and JSON have it."
    )
}

/// Writes what it takes to repeat the runs on these boards.
pub fn write_how_it_was_run(all: &[Results], out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\nSeed {}", all[0].settings.seed.0)?;
    for Trial { name, chance, .. } in &all[0].trials {
        let remark = match chance {
            Chance::Foreign => "is C++, which has its own board and its own randomness",
            Chance::Unseeded => "has its own randomness, so the seed does not repeat its tours",
            Chance::None | Chance::Seeded => continue,
        };
        writeln!(out, "{name} {remark}.")?;
    }
    let (threads, kernel) = most_used(all);
    writeln!(
        out,
        "tour {}, kernel {}, threads {threads}",
        env!("CARGO_PKG_VERSION"),
        kernel.name()
    )
}
