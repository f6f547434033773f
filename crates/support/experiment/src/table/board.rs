//! The table for one board.

use std::io::{self, Write};

use geometry::Grouped;
use tour_api::Kernel;

use super::{PAGE_WIDTH, has_room_for, write_heading};
use crate::counts::Totals;
use crate::results::{round_step, span};
use crate::{Results, Settings, Trial};

/// More algorithms than this side by side would not fit the page.
const MOST_COLUMNS: usize = 4;

/// The letters that a name may have, with one to four algorithms side by side.
const NAME_ROOM: [usize; MOST_COLUMNS] = [24, 24, 19, 14];

/// On a board larger than the chessboard, the lengths are grouped into about so many rows.
const GROUPS: u32 = 16;

/// Writes the histograms, the totals and the longest tours.
pub fn write(results: &Results, out: &mut dyn Write) -> io::Result<()> {
    let (settings, trials) = (&results.settings, &results.trials);
    let from = settings.from.map(|square| format!(", all from {}", settings.size.describe(square)));
    writeln!(out, "Knight's tours on the {} board{}", settings.size, from.unwrap_or_default())?;
    let room = NAME_ROOM[trials.len().min(MOST_COLUMNS) - 1];
    let labels = write_heading(std::slice::from_ref(results), room, out)?;
    for (trials, labels) in trials.chunks(MOST_COLUMNS).zip(labels.chunks(MOST_COLUMNS)) {
        histogram(results, trials, labels, out)?;
        summary(trials, labels, out)?;
    }
    if trials.iter().any(Trial::is_too_short_to_time) {
        writeln!(out, "* This run was too short to time. For steady times, walk more tours.")?;
    }
    writeln!(out, "Times are CPU time, summed over threads.")?;
    intervals(trials, &labels, out)?;
    for (trial, label) in trials.iter().zip(&labels) {
        longest(trial, label, settings, out)?;
        if settings.by_start {
            starts(trial, label, settings, out)?;
        }
    }
    if !has_room_for(settings.size) {
        writeln!(out, "\nThe board is too large to show here. `tour replay` prints any tour.")?;
    }
    Ok(())
}

fn histogram(
    results: &Results,
    trials: &[Trial],
    labels: &[String],
    out: &mut dyn Write,
) -> io::Result<()> {
    let full = results.settings.full_length();
    let seen = || {
        trials
            .iter()
            .flat_map(|trial| trial.counts.lengths.keys().copied())
            .filter(|&moves| moves < full)
    };
    let (shortest, longest) = (seen().min().unwrap_or(full), seen().max().unwrap_or(full));
    let groups = match full {
        ..64 => results.groups(0..=full, 1),
        _ => results.groups(shortest..=longest, round_step(longest - shortest + 1, GROUPS)),
    };
    let name = |group| span(group, "-");
    let margin = groups.iter().map(|group| name(group).len()).fold("moves".len(), usize::max);
    let width = (PAGE_WIDTH - margin) / trials.len() - 2;
    let columns = trials
        .iter()
        .map(|trial| Vec::from_iter(groups.iter().map(|group| trial.within(group.clone()))));
    let columns: Vec<Vec<u64>> = columns.collect();

    writeln!(
        out,
        "\nTours of each length ({full} moves is a full tour; a scale for each column)\n"
    )?;
    let mut line = |first: &str, cells: &mut dyn Iterator<Item = String>| {
        let cells = String::from_iter(cells.map(|cell| format!("  {cell:width$}")));
        writeln!(out, "{first:>margin$}{}", cells.trim_end())
    };
    line("moves", &mut labels.iter().cloned())?;
    for (row, group) in groups.iter().enumerate() {
        line(&name(group), &mut columns.iter().map(|counts| count_and_bar(counts, row, width)))?;
    }
    Ok(())
}

fn count_and_bar(counts: &[u64], row: usize, width: usize) -> String {
    let (count, peak) = (counts[row], counts.iter().copied().fold(1, u64::max));
    let digits = Grouped(peak).to_string().len();
    let room = width.saturating_sub(digits + 1) as u64;
    let bar = match (count * room + peak / 2) / peak {
        0 if count > 0 => ".".to_owned(),
        length => "#".repeat(length as usize),
    };
    format!("{:>digits$} {bar}", Grouped(count))
}

fn summary(trials: &[Trial], labels: &[String], out: &mut dyn Write) -> io::Result<()> {
    let time = |trial: &Trial, nanoseconds: f64| {
        let (amount, unit) =
            if nanoseconds < 1e6 { (nanoseconds, "ns") } else { (nanoseconds / 1e6, "ms") };
        format!("{}{amount:.2} {unit}", if trial.is_too_short_to_time() { "* " } else { "" })
    };
    let mut rows = vec![columns::row("", labels)];
    let mut row = |label: &str, cell: &dyn Fn(&Trial) -> String| {
        rows.push(columns::row(label, trials.iter().map(cell)));
    };
    row("tours", &|trial| Grouped(trial.tours()).to_string());
    row("full tours", &|trial| Grouped(trial.full()).to_string());
    row("closed tours", &|trial| Grouped(trial.closed()).to_string());
    row("mean length", &|trial| format!("{:.3}", trial.mean()));
    row("longest", &|trial| trial.longest.moves.to_string());
    row("time per tour", &|trial| time(trial, trial.ns_per_tour()));
    row("time per move", &|trial| time(trial, trial.ns_per_move()));
    row("kernel", &|trial| trial.effort.kernel.unwrap_or(Kernel::Scalar).name().to_owned());
    row("threads", &|trial| trial.effort.threads.to_string());
    writeln!(out)?;
    columns::write_fitted(rows, 2, out)
}

fn intervals(trials: &[Trial], labels: &[String], out: &mut dyn Write) -> io::Result<()> {
    let rows =
        trials.iter().zip(labels).map(|(trial, label)| columns::row(label, trial.intervals()));
    let header = columns::row("95% intervals", ["share of full tours", "mean length"]);
    writeln!(out)?;
    columns::write_fitted([header].into_iter().chain(rows), 2, out)
}

fn longest(trial: &Trial, label: &str, settings: &Settings, out: &mut dyn Write) -> io::Result<()> {
    let (index, moves) = (trial.longest.index, trial.longest.moves);
    let start = settings.size.describe(trial.longest_start(settings));
    let sentence = format!("Longest {label} tour: {moves} moves from {start}, index {index}");
    writeln!(out)?;
    columns::write_wrapped(&sentence, "", PAGE_WIDTH, out)?;
    match trial.longest_tour.as_ref().and_then(|tour| tour.board.as_ref()) {
        Some(board) => write!(out, "\n{board}"),
        None if has_room_for(settings.size) => {
            writeln!(out, "The module does not let its path be seen.")
        }
        None => Ok(()),
    }
}

fn starts(trial: &Trial, label: &str, settings: &Settings, out: &mut dyn Write) -> io::Result<()> {
    let starts: Vec<_> = trial.by_start().collect();
    let mut grid = |title: &str, figure: &dyn Fn(Totals) -> String| {
        let cell = |&from: &Totals| if from.tours == 0 { "-".to_owned() } else { figure(from) };
        let rows =
            starts.chunks(settings.size.cols() as usize).map(|row| row.iter().map(cell).collect());
        let mut text = Vec::new();
        if has_room_for(settings.size) {
            columns::write_fitted(rows, 1, &mut text)?;
        }
        if text.is_empty() || text.split(|&byte| byte == b'\n').any(|line| line.len() > PAGE_WIDTH)
        {
            text = b"This grid is too large for the page. CSV and JSON have it.\n".into();
        }
        writeln!(out, "\n{title} of {label} from each square\n")?;
        out.write_all(&text)
    };
    let decimals = if settings.size.cols() <= 11 { 2 } else { 0 };
    grid("Mean length", &|from| format!("{:.decimals$}", from.mean()))?;
    grid("Full tours", &|from| from.full.to_string())
}
