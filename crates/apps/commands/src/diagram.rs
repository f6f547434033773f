//! A board in text, with its ranks and files.

use std::io::{self, Write};
use std::ops::Range;

use experiment::report::layout;
use geometry::{ChessName, Size, Square};

/// The rows and the columns around a square that are shown of a large board.
pub fn window(size: Size, focus: Square) -> (Range<u32>, Range<u32>) {
    const LINES: u32 = 12;
    let around = |middle: u32, side: u32| {
        let first = middle
            .saturating_sub(LINES / 2)
            .min(side.saturating_sub(LINES));
        first..side.min(first + LINES)
    };
    (
        around(focus.row, size.rows()),
        around(focus.col, size.cols()),
    )
}

/// Writes the window around a square, in its layer. Each cell must end in a space or a closing bracket.
pub fn write(
    size: Size,
    focus: Square,
    cell: impl Fn(Square) -> String,
    out: &mut dyn Write,
) -> io::Result<()> {
    let [row, col, layer] = size.in_box(focus);
    let is_box = size.layers().is_some();
    let (rows, cols) = window(size.layer(), Square::new(row, col));
    if is_box {
        writeln!(out, "Layer {layer}")?;
    }
    let rank = |row| {
        let cells = cols
            .clone()
            .map(|col| cell(Square::new(layer * size.layer().rows() + row, col)));
        layout::row(
            format!("{} |", if is_box { row } else { size.rows() - row }),
            cells,
        )
    };
    let file = |col: u32| if is_box { col.to_string() } else { ChessName::file_name(col) } + " ";
    let files = layout::row("", cols.clone().map(file));
    layout::write_table(&layout::table(rows.map(rank).chain([files]), 0), out)
}
