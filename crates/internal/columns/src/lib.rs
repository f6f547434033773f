//! Right-aligned grids, and wrapped prose. Only a tour's grid has a writer of its own, for speed.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};
use std::iter::repeat_n;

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
            let padding = width(column).saturating_sub(text.len());
            line.extend(repeat_n(' ', if column == 0 { padding } else { gap + padding }));
            line += &text;
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

/// The same, each column as wide as its widest cell.
pub fn write_fitted(rows: &[Vec<String>], gap: usize, out: &mut dyn Write) -> io::Result<()> {
    let width = |column| rows.iter().filter_map(|row| row.get(column).map(String::len)).max();
    write(rows, |column| width(column).unwrap_or(0), gap, out)
}

/// Writes prose in lines of at most `width` bytes, the indent included, where its words allow.
pub fn write_wrapped(
    text: &str,
    indent: &str,
    width: usize,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut rest = text;
    while let Some(gap @ 1..) = rest.get(..=width - indent.len()).and_then(|fits| fits.rfind(' ')) {
        writeln!(out, "{indent}{}", &rest[..gap])?;
        rest = &rest[gap + 1..];
    }
    writeln!(out, "{}", format!("{indent}{rest}").trim_end())
}
