//! The report: the results as a table, CSV or JSON.

pub mod csv;
mod histogram;
pub mod json;
pub mod layout;
pub mod table;

use std::io::{self, Write};

use crate::{Format, Results};

/// Writes the results of one board.
pub fn write(results: &Results, format: Format, out: &mut dyn Write) -> io::Result<()> {
    match format {
        Format::Table => table::write(results, out),
        Format::Csv => csv::write(results, out),
        Format::Json => json::write(results, out),
    }
}
