//! Right-aligned grids, CSV and wrapped prose. Only a tour's grid has a writer of its own, for speed.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};
use std::iter::repeat_n;

use textwrap::core::display_width;
use textwrap::{Options, WordSplitter};

/// Writes rows of cells, each flush right in the width of its column, with `gap` spaces between.
pub fn write(
    rows: impl IntoIterator<Item = impl IntoIterator<Item = impl Display>>,
    width: impl Fn(usize) -> usize,
    gap: usize,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (mut line, mut text) = (String::new(), String::new());
    for row in rows {
        line.clear();
        for (column, cell) in row.into_iter().enumerate() {
            text.clear();
            write!(text, "{cell}").map_err(io::Error::other)?;
            // A count may be wider than `format!` can pad.
            let padding = width(column).saturating_sub(display_width(&text));
            line.extend(repeat_n(' ', if column == 0 { padding } else { gap + padding }));
            line += &text;
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

/// Writes rows of cells flush right, each column as wide as its widest cell.
pub fn write_fitted(
    rows: impl IntoIterator<Item = Vec<String>>,
    gap: usize,
    out: &mut dyn Write,
) -> io::Result<()> {
    let rows = &Vec::from_iter(rows);
    let cells = |column: usize| rows.iter().filter_map(move |row| row.get(column));
    let width = |column| cells(column).map(|cell| display_width(cell)).max();
    write(rows, |column| width(column).unwrap_or(0), gap, out)
}

/// A row of a table: its heading, and then its cells.
pub fn row(heading: impl ToString, cells: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    [heading.to_string()]
        .into_iter()
        .chain(cells.into_iter().map(|cell| cell.to_string()))
        .collect()
}

/// Writes rows as comma-separated values.
pub fn write_csv(
    rows: impl IntoIterator<Item = Vec<String>>,
    out: &mut dyn Write,
) -> io::Result<()> {
    // The crate's errors would hide a closed pipe, so it writes to memory.
    let mut text = csv::Writer::from_writer(Vec::new());
    rows.into_iter().try_for_each(|row| text.write_record(row))?;
    out.write_all(&text.into_inner().map_err(|error| error.into_error())?)
}

/// Writes prose in lines of at most `width` columns, the indent included, where its words allow.
pub fn write_wrapped(
    text: &str,
    indent: &str,
    width: usize,
    out: &mut dyn Write,
) -> io::Result<()> {
    let options = Options::new(width).initial_indent(indent).subsequent_indent(indent);
    let options = options.break_words(false).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).iter().try_for_each(|line| writeln!(out, "{}", line.trim_end()))
}

#[cfg(test)]
mod tests {
    #[test]
    fn prose_is_wrapped_by_its_width_and_past_a_long_word() {
        let mut out = Vec::new();
        super::write_wrapped("éé éé éé far-too-long ‘x’ y z", "  ", 7, &mut out).unwrap();
        assert_eq!(out, "  éé éé\n  éé\n  far-too-long\n  ‘x’ y\n  z\n".as_bytes());
    }
}
