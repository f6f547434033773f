//! The results as comma-separated values.

use std::io::{self, Write};

use super::layout::row;
use crate::Results;

/// Writes the histogram, or else the figures of each start.
pub fn write(results: &Results, out: &mut dyn Write) -> io::Result<()> {
    let rows = if results.settings.by_start {
        by_start(results)
    } else {
        histogram(results)
    };
    write_rows(rows, out)
}

fn histogram(results: &Results) -> Vec<Vec<String>> {
    let mut rows = vec![row("moves", results.trials.iter().map(|trial| &trial.name))];
    for moves in 0..=results.settings.full_length() {
        rows.push(row(
            moves,
            results
                .trials
                .iter()
                .map(|trial| trial.within(moves..=moves)),
        ));
    }
    rows
}

fn by_start(results: &Results) -> Vec<Vec<String>> {
    let mut rows = vec![row("algorithm", ["start", "mean_moves", "full"])];
    for trial in &results.trials {
        for (start, totals) in trial.by_start().enumerate() {
            let cells = [
                start.to_string(),
                totals.mean().to_string(),
                totals.full.to_string(),
            ];
            rows.push(row(&trial.name, cells));
        }
    }
    rows
}

pub fn write_rows(
    rows: impl IntoIterator<Item = Vec<String>>,
    out: &mut dyn Write,
) -> io::Result<()> {
    // The crate's errors would hide a closed pipe, so it writes to memory.
    let mut text = csv::Writer::from_writer(Vec::new());
    for row in rows {
        text.write_record(row)?;
    }
    out.write_all(&text.into_inner().map_err(|error| error.into_error())?)
}
