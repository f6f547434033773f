//! The results as comma-separated values.

use std::io::{self, Write};

use crate::{Results, Trial};

/// Writes the histogram, or else the figures of each start.
pub fn write(results: &Results, out: &mut dyn Write) -> io::Result<()> {
    let trials = &results.trials;
    if results.settings.by_start {
        let rows = trials.iter().flat_map(|trial| {
            trial.by_start().enumerate().map(|(start, from)| {
                vec![
                    trial.algorithm.to_string(),
                    start.to_string(),
                    from.mean().to_string(),
                    from.full.to_string(),
                ]
            })
        });
        return write_rows(
            ["algorithm", "start", "mean_moves", "full"].map(String::from).into(),
            rows,
            out,
        );
    }
    let names = trials.iter().map(|trial| trial.algorithm.to_string());
    let row = |moves: u32| {
        let counts = trials.iter().map(|trial| trial.within(moves..=moves));
        [moves.into()].into_iter().chain(counts).map(|number: u64| number.to_string()).collect()
    };
    let header = ["moves".to_owned()].into_iter().chain(names).collect();
    write_rows(header, (0..=results.settings.full_length()).map(row), out)
}

/// Writes a row for each size of a range.
pub fn write_sizes(all: &[Results], out: &mut dyn Write) -> io::Result<()> {
    const FIELDS: [&str; 7] =
        ["tours", "full", "full_low", "full_high", "mean_moves", "mean_low", "mean_high"];
    let names = |trial: &Trial| FIELDS.map(|field| format!("{} {field}", trial.algorithm));
    let figures = |trial: &Trial| {
        let ([full_low, full_high], [mean_low, mean_high]) =
            (trial.full_interval(), trial.mean_interval());
        [
            trial.tours() as f64,
            trial.full() as f64,
            full_low,
            full_high,
            trial.mean(),
            mean_low,
            mean_high,
        ]
    };
    let row = |results: &Results| {
        let figures = results.trials.iter().flat_map(figures);
        [results.settings.size.rows().into()]
            .into_iter()
            .chain(figures)
            .map(|number: f64| number.to_string())
            .collect()
    };
    let header =
        ["size".to_owned()].into_iter().chain(all[0].trials.iter().flat_map(names)).collect();
    write_rows(header, all.iter().map(row), out)
}

/// The crate's errors would hide a closed pipe, so it writes to memory.
fn write_rows(
    header: Vec<String>,
    rows: impl Iterator<Item = Vec<String>>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut text = csv::Writer::from_writer(Vec::new());
    [header].into_iter().chain(rows).try_for_each(|row| text.write_record(row))?;
    out.write_all(&text.into_inner().map_err(|error| error.into_error())?)
}
