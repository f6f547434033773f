//! How many tours had each length, as a table with bars.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use numbers::Grouped;
use tabled::settings::Alignment;
use tabled::settings::object::Columns;

use super::layout::{self, PAGE_WIDTH};
use crate::results::round_step;
use crate::{Results, Trial};

/// On a board larger than the chessboard, the lengths are grouped into about so many rows.
const GROUPS: u32 = 16;

const GAP: usize = 2;

/// Writes a column for each of these trials.
pub(super) fn write(
    results: &Results,
    trials: &[Trial],
    labels: &[String],
    out: &mut dyn Write,
) -> io::Result<()> {
    let groups = groups(results, trials);
    let mut rows = vec![vec!["moves".to_owned()]];
    rows.extend(
        groups
            .iter()
            .map(|group| vec![Results::name_of_group(group, "-")]),
    );
    let margin = rows.iter().map(|row| row[0].len()).max().unwrap_or(0);
    let width = (PAGE_WIDTH - margin) / trials.len() - GAP;

    for (trial, label) in trials.iter().zip(labels) {
        rows[0].push(format!("{label:width$}"));
        let counts: Vec<_> = groups
            .iter()
            .map(|group| trial.within(group.clone()))
            .collect();
        let peak = counts.iter().copied().fold(1, u64::max);
        for (row, count) in rows[1..].iter_mut().zip(counts) {
            row.push(count_and_bar(count, peak, width));
        }
    }

    let full = results.settings.full_length();
    writeln!(out)?;
    writeln!(
        out,
        "Tours of each length ({full} moves is a full tour; each column has its scale)"
    )?;
    writeln!(out)?;
    layout::write_table(
        layout::table(rows, GAP).modify(Columns::new(1..), Alignment::left()),
        out,
    )
}

/// The lengths that each row stands for.
fn groups(results: &Results, trials: &[Trial]) -> Vec<RangeInclusive<u32>> {
    let full = results.settings.full_length();
    if full < 64 {
        return results.groups(0..=full, 1);
    }
    let lengths = trials
        .iter()
        .flat_map(|trial| trial.counts.lengths.keys().copied());
    let short_of_full = lengths.filter(|&moves| moves < full);
    let shortest = short_of_full.clone().min().unwrap_or(full);
    let longest = short_of_full.max().unwrap_or(full);
    results.groups(
        shortest..=longest,
        round_step(longest - shortest + 1, GROUPS),
    )
}

/// The count `peak` fills the width. A dot stands for a count that is too small for a bar.
fn count_and_bar(count: u64, peak: u64, width: usize) -> String {
    let digits = Grouped(peak).to_string().len();
    let room = width.saturating_sub(digits + 1) as u64;
    let bar = match (count * room + peak / 2) / peak {
        0 if count > 0 => ".".to_owned(),
        length => "#".repeat(length as usize),
    };
    format!("{:>digits$} {bar}", Grouped(count))
}
