//! The results as plain text within 80 columns.

use std::io::{self, Write};
use std::time::Duration;

use geometry::Grouped;

use crate::{Lengths, Results, Trial};

const PAGE_WIDTH: usize = 80;

/// With less time or fewer tours than this, the figure is mostly the cost of starting.
const LEAST_TIME: Duration = Duration::from_millis(1);
const LEAST_TOURS: u64 = 1000;

/// Writes the histograms, the totals and the longest tours.
pub fn write(results: &Results, by_start: bool, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "Knight's tours on the 8x8 board")?;
    for swap in results.swapped {
        writeln!(out, "Swapped module: {} = {}", swap.slot, swap.module)?;
    }
    if results.interrupted {
        writeln!(out, "Interrupted: these are the results so far.")?;
    }
    histogram(&results.trials, out)?;
    summary(&results.trials, out)?;
    for trial in &results.trials {
        longest(trial, out)?;
        if by_start {
            starts(trial, out)?;
        }
    }
    Ok(())
}

/// Writes what it takes to repeat the run.
pub fn write_settings(results: &Results, out: &mut dyn Write) -> io::Result<()> {
    let settings = results.settings;
    writeln!(out, "\nSeed {}", settings.seed.0)?;
    for trial in &results.trials {
        let name = trial.name;
        if trial.is_foreign {
            writeln!(
                out,
                "{name} is C++: it ran on one thread, on chessBoard, with its own randomness."
            )?;
        } else if trial.longest_tour.board.is_none() {
            writeln!(out, "{name} has its own randomness, so the seed does not repeat its tours.")?;
        }
    }
    let (version, kernel) = (env!("CARGO_PKG_VERSION"), settings.kernel.name());
    writeln!(out, "tour {version}, kernel {kernel}, threads {}", settings.threads)
}

fn histogram(trials: &[Trial], out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "\nTours of each length (63 moves is a full tour; each column has its own scale)\n"
    )?;
    let width = (PAGE_WIDTH - "moves".len()) / trials.len() - 2;
    let names: String = trials.iter().map(|trial| format!("  {:width$}", trial.name)).collect();
    writeln!(out, "moves{}", names.trim_end())?;
    let columns: Vec<_> = trials.iter().map(Trial::lengths).collect();
    for moves in 0..64 {
        let cell =
            |lengths: &Lengths| format!("  {:width$}", count_and_bar(*lengths, moves, width));
        writeln!(out, "{moves:5}{}", columns.iter().map(cell).collect::<String>().trim_end())?;
    }
    Ok(())
}

fn count_and_bar(lengths: Lengths, moves: usize, width: usize) -> String {
    let (count, peak) = (lengths.0[moves], lengths.peak());
    let digits = Grouped(peak).to_string().len();
    let room = width.saturating_sub(digits + 1) as u64;
    let bar = match (count * room + peak / 2) / peak {
        0 if count > 0 => ".".to_owned(),
        length => "#".repeat(length as usize),
    };
    format!("{:>digits$} {bar}", Grouped(count))
}

fn summary(trials: &[Trial], out: &mut dyn Write) -> io::Result<()> {
    let too_short = |trial: &Trial| trial.cpu < LEAST_TIME || trial.tally.tours() < LEAST_TOURS;
    let time = |trial: &Trial, nanoseconds: f64| {
        format!("{}{nanoseconds:.2} ns", if too_short(trial) { "* " } else { "" })
    };
    let mut rows = Vec::new();
    let mut row = |label: &str, cell: &dyn Fn(&Trial) -> String| {
        rows.push([label.to_owned()].into_iter().chain(trials.iter().map(cell)).collect());
    };
    row("", &|trial| trial.name.to_string());
    row("tours", &|trial| Grouped(trial.tally.tours()).to_string());
    row("full tours", &|trial| Grouped(trial.lengths().full()).to_string());
    row("closed tours", &|trial| Grouped(trial.tally.closed()).to_string());
    row("mean length", &|trial| format!("{:.3}", trial.lengths().mean()));
    row("longest", &|trial| trial.longest.moves.to_string());
    row("time per tour", &|trial| time(trial, trial.ns_per_tour()));
    row("time per move", &|trial| time(trial, trial.ns_per_move()));
    writeln!(out)?;
    columns::write_fitted(&rows, 2, out)?;
    if trials.iter().any(too_short) {
        writeln!(out, "* This run was too short to time. For steady times, try `tour 6,400,000`.")?;
    }
    writeln!(out, "Times are CPU time, summed over threads.")
}

fn longest(trial: &Trial, out: &mut dyn Write) -> io::Result<()> {
    let (name, index, moves) = (trial.name, trial.longest.index, trial.longest.moves);
    let start = trial.longest_tour.start;
    writeln!(out, "\nLongest {name} tour: {moves} moves from {start}, index {index}\n")?;
    let unseen = "The module does not let its path be seen again.\n";
    out.write_all(trial.longest_tour.board.as_deref().unwrap_or(unseen).as_bytes())
}

fn starts(trial: &Trial, out: &mut dyn Write) -> io::Result<()> {
    let starts: Vec<_> = trial.by_start().collect();
    let mut grid = |title: &str, figure: &dyn Fn(Lengths) -> String| {
        let cell = |&from: &Lengths| if from.tours() == 0 { "-".to_owned() } else { figure(from) };
        let rows: Vec<_> = starts.chunks(8).map(|row| row.iter().map(cell).collect()).collect();
        writeln!(out, "\n{title} of {} from each square\n", trial.name)?;
        columns::write_fitted(&rows, 1, out)
    };
    grid("Mean length", &|from| format!("{:.2}", from.mean()))?;
    grid("Full tours", &|from| from.full().to_string())
}
