//! The report for a range of sizes: a row for each.

use std::io::{self, Write};

use experiment::report::layout::{self, row};
use experiment::report::{csv, table};
use experiment::{Results, Trial};
use geometry::Grouped;

/// More algorithms than this side by side would not fit the page.
const MOST_COLUMNS: usize = 3;

/// Writes the share of full tours on each board. `from` is the start as the user named it.
pub fn write_table(all: &[Results], from: Option<&str>, out: &mut dyn Write) -> io::Result<()> {
    let from = from
        .map(|name| format!(", all from {name}"))
        .unwrap_or_default();
    writeln!(out, "Knight's tours on square boards{from}")?;
    let last = &all[all.len() - 1];
    table::write_remarks(last, out)?;
    let room = if last.trials.len() < MOST_COLUMNS {
        28
    } else {
        19
    };
    let labels = table::write_labels(&last.trials, room, out)?;

    writeln!(
        out,
        "\nFull tours in percent, with 95% intervals for a random rule"
    )?;
    for (block, labels) in labels.chunks(MOST_COLUMNS).enumerate() {
        let mut rows = vec![row("size", row("tours", labels))];
        for results in all {
            let trials = &results.trials[block * MOST_COLUMNS..][..labels.len()];
            let tours = Grouped(trials.iter().map(Trial::tours).min().unwrap_or(0));
            rows.push(row(
                results.settings.rows,
                row(tours, trials.iter().map(percent_full)),
            ));
        }
        writeln!(out)?;
        layout::write_table(&layout::table(rows, 2), out)?;
    }
    table::write_how_it_was_run(all, out)
}

fn percent_full(trial: &Trial) -> String {
    let percent = 100.0 * trial.share_full();
    if !trial.has_chance() {
        return format!("{percent:.1}");
    }
    // Rounding outward keeps an interval from seeming narrower than it is.
    let [low, high] = trial.full_interval();
    let low = (1000.0 * low).floor() / 10.0;
    let high = (1000.0 * high).ceil() / 10.0;
    format!("{percent:.1} {:>12}", format!("({low:.1}-{high:.1})"))
}

/// Writes a row for each size, with seven columns for each algorithm.
pub fn write_csv(all: &[Results], out: &mut dyn Write) -> io::Result<()> {
    const FIELDS: [&str; 7] = [
        "tours",
        "full",
        "full_low",
        "full_high",
        "mean_moves",
        "mean_low",
        "mean_high",
    ];
    let headings = |trial: &Trial| FIELDS.map(|field| format!("{} {field}", trial.name));
    let figures = |trial: &Trial| {
        let [full_low, full_high] = trial.full_interval();
        let [low, high] = trial.mean_interval();
        [
            trial.tours() as f64,
            trial.full() as f64,
            full_low,
            full_high,
            trial.mean(),
            low,
            high,
        ]
    };
    let mut rows = vec![row("size", all[0].trials.iter().flat_map(headings))];
    for results in all {
        rows.push(row(
            results.settings.rows,
            results.trials.iter().flat_map(figures),
        ));
    }
    csv::write_rows(rows, out)
}
