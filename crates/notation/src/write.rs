//! The text formats. Each is written as a stream, in little memory.

mod csv;
mod directions;
mod grid;
mod json;
mod moves;

use std::io::{self, Write};

use geometry::{Cell, Size, Square, Walk};

/// A way of writing a walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A line per row, the numbers right-aligned; `#` for a hole and `.` for an unvisited square. An
    /// empty line parts the layers of a box.
    Grid {
        /// The number of the first square.
        base: u8,
    },
    /// The grid with commas.
    Csv {
        /// The number of the first square.
        base: u8,
    },
    /// The squares in visiting order, one a line: chess names, `ROW,COL,LAYER`, or the names of vertices.
    Moves,
    /// The size, the path as pairs of row and column, any holes and walls, and any other piece or
    /// surface. A box has triples, and a graph names.
    Json,
    /// A digit per square, the number of the move out of it; `*` for the last square. Only a
    /// knight's moves have numbers.
    Directions,
}

/// Writes a walk. A format that cannot hold its moves is refused as invalid input.
pub fn write(walk: &dyn Walk, format: Format, out: &mut dyn Write) -> io::Result<()> {
    if walk.shape().vertices().is_some() && !matches!(format, Format::Moves | Format::Json) {
        return Err(io::Error::new(
            io::ErrorKind::InvalidInput,
            "a graph has no rows",
        ));
    }
    let mut page = Page {
        bytes: Vec::with_capacity(2 * Page::FULL),
        out,
    };
    match format {
        Format::Grid { base } => grid::write(walk, base.into(), &mut page),
        Format::Csv { base } => csv::write(walk, base.into(), &mut page),
        Format::Moves => moves::write(walk, &mut page),
        Format::Json => json::write(walk, "", &mut page),
        Format::Directions => directions::write(walk, &mut page),
    }?;
    page.out.write_all(&page.bytes)
}

/// Writes a walk as [`Format::Json`] does, with `more` before the closing brace.
pub fn write_json(walk: &dyn Walk, more: &str, out: &mut dyn Write) -> io::Result<()> {
    let mut page = Page {
        bytes: Vec::new(),
        out,
    };
    json::write(walk, more, &mut page)?;
    page.out.write_all(&page.bytes)
}

/// Text that is passed on in large pieces, so that adding to it is no call through `dyn Write`.
struct Page<'a> {
    bytes: Vec<u8>,
    out: &'a mut dyn Write,
}

impl Page<'_> {
    const FULL: usize = 1 << 16;

    #[inline]
    fn number(&mut self, number: u64) {
        self.bytes
            .extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    }

    /// Writes each row of a walk as a line, with an empty one between layers.
    fn lines(
        &mut self,
        walk: &dyn Walk,
        mut write_row: impl FnMut(&[Cell], &mut Self) -> io::Result<()>,
    ) -> io::Result<()> {
        let size = walk.shape().size();
        let height = size.layer().rows();
        // Without titles, these would read back as a flat board.
        let needs_titles = size
            .layers()
            .is_some_and(|layers| layers == 1 || height == 1);
        let mut done = 0_u32;
        walk.rows(&mut |row| {
            if done > 0 && done.is_multiple_of(height) {
                self.bytes.push(b'\n');
            }
            if needs_titles && done.is_multiple_of(height) {
                writeln!(self.bytes, "Layer {}", done / height)?;
            }
            done += 1;
            write_row(row, self)?;
            // The last cell's separator.
            self.bytes.pop();
            self.bytes.push(b'\n');
            Ok(())
        })
    }

    /// Writes a square's row and column, and in a box its layer.
    #[inline(always)]
    fn coordinates(&mut self, size: Size, square: Square, separator: &[u8]) {
        let [row, _, layer] = size.in_box(square);
        self.number(row.into());
        self.bytes.extend(separator);
        self.number(square.col.into());
        if size.layers().is_some() {
            self.bytes.extend(separator);
            self.number(layer.into());
        }
    }

    /// Passes the text on if there is enough of it.
    #[inline]
    fn turn(&mut self) -> io::Result<()> {
        if self.bytes.len() >= Self::FULL {
            self.out.write_all(&self.bytes)?;
            self.bytes.clear();
        }
        Ok(())
    }
}

/// What stands for a cell that has no number.
fn mark(cell: Cell) -> u8 {
    if cell == Cell::HOLE { b'#' } else { b'.' }
}
