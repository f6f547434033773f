//! The table for a range of sizes: a row for each.

use std::io::{self, Write};

use geometry::Grouped;

use super::write_heading;
use crate::{Results, Trial};

/// More algorithms than this side by side would not fit the page.
const MOST_COLUMNS: usize = 3;

/// Writes the share of full tours on each board. `from` is the start as the user named it.
pub fn write_sizes(all: &[Results], from: Option<&str>, out: &mut dyn Write) -> io::Result<()> {
    let from = from.map(|name| format!(", all from {name}")).unwrap_or_default();
    writeln!(out, "Knight's tours on square boards{from}")?;
    let labels = write_heading(all, if all[0].trials.len() < MOST_COLUMNS { 28 } else { 19 }, out)?;
    writeln!(out, "\nFull tours in percent, with 95% intervals for a rule with chance")?;
    let share = |trial: &Trial| match (100.0 * trial.totals.share_full(), trial.full_interval()) {
        (percent, _) if !trial.has_chance() => format!("{percent:.1}"),
        (percent, [low, high]) => {
            // Rounding outward keeps an interval from seeming narrower than it is.
            let (low, high) = ((1000.0 * low).floor() / 10.0, (1000.0 * high).ceil() / 10.0);
            format!("{percent:.1} {:>12}", format!("({low:.1}-{high:.1})"))
        }
    };
    for (block, labels) in labels.chunks(MOST_COLUMNS).enumerate() {
        let row = |Results { settings, trials, .. }: &Results| {
            let trials = &trials[block * MOST_COLUMNS..][..labels.len()];
            let tours = Grouped(trials.iter().map(Trial::tours).min().unwrap_or(0));
            let cells = [tours.to_string()].into_iter().chain(trials.iter().map(share));
            columns::row(settings.size.rows(), cells)
        };
        let header = [&["size", "tours"].map(String::from), labels].concat();
        writeln!(out)?;
        columns::write_fitted([header].into_iter().chain(all.iter().map(row)), 2, out)?;
    }
    Ok(())
}
