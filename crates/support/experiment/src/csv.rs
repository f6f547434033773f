//! The results as comma-separated values.

use std::io::{self, Write};

use columns::row;

use crate::{Results, Trial};

/// Writes the histogram, or else the figures of each start.
pub fn write(results: &Results, out: &mut dyn Write) -> io::Result<()> {
    let trials = &results.trials;
    if results.settings.by_start {
        let mut rows = vec![["algorithm", "start", "mean_moves", "full"].map(String::from).into()];
        for trial in trials {
            for (start, from) in trial.by_start().enumerate() {
                let (mean, full) = (from.mean().to_string(), from.full.to_string());
                rows.push(vec![trial.algorithm.to_string(), start.to_string(), mean, full]);
            }
        }
        return columns::write_csv(rows, out);
    }
    let header = row("moves", trials.iter().map(|trial| &trial.algorithm));
    let counts = |moves| row(moves, trials.iter().map(|trial| trial.within(moves..=moves)));
    let rows = (0..=results.settings.full_length()).map(counts);
    columns::write_csv([header].into_iter().chain(rows), out)
}

/// Writes a row for each size of a range.
pub fn write_sizes(all: &[Results], out: &mut dyn Write) -> io::Result<()> {
    const FIELDS: [&str; 7] =
        ["tours", "full", "full_low", "full_high", "mean_moves", "mean_low", "mean_high"];
    let names = |trial: &Trial| FIELDS.map(|field| format!("{} {field}", trial.algorithm));
    let figures = |trial: &Trial| {
        let ([full_low, full_high], [low, high]) = (trial.full_interval(), trial.mean_interval());
        [trial.tours() as f64, trial.full() as f64, full_low, full_high, trial.mean(), low, high]
    };
    let header = row("size", all[0].trials.iter().flat_map(names));
    let rows =
        all.iter().map(|one| row(one.settings.size.rows(), one.trials.iter().flat_map(figures)));
    columns::write_csv([header].into_iter().chain(rows), out)
}
