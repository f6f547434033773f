//! The look of every table that the program prints: no rules, and no blanks at the end of a line.

use std::io::{self, Write};

use tabled::Table;
use tabled::settings::object::Columns;
use tabled::settings::{Alignment, Padding, Style};
use textwrap::{Options, WordSplitter};

/// The columns of a terminal.
pub const PAGE_WIDTH: usize = 80;

/// A table whose cells are flush right, with `gap` spaces between its columns.
pub fn table(rows: impl IntoIterator<Item = Vec<String>>, gap: usize) -> Table {
    let mut table = Table::from_iter(rows);
    table
        .with(Style::empty())
        .with(Alignment::right())
        .with(Padding::new(gap, 0, 0, 0));
    table.modify(Columns::first(), Padding::zero());
    table
}

/// A row of a table: its heading, and then its cells.
pub fn row(heading: impl ToString, cells: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    let mut row = vec![heading.to_string()];
    row.extend(cells.into_iter().map(|cell| cell.to_string()));
    row
}

pub fn write_table(table: &Table, out: &mut dyn Write) -> io::Result<()> {
    for line in table.to_string().lines() {
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

/// Writes prose within the page's width, where its words allow.
pub fn write_prose(text: &str, indent: &str, out: &mut dyn Write) -> io::Result<()> {
    let options = Options::new(PAGE_WIDTH)
        .initial_indent(indent)
        .subsequent_indent(indent)
        .break_words(false)
        .word_splitter(WordSplitter::NoHyphenation);
    for line in textwrap::wrap(text, options) {
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
