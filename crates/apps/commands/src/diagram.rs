//! A board in text, with its ranks and files.

use std::io::{self, Write};
use std::ops::Range;

use geometry::{ChessName, Size, Square};

/// The rows and the columns around a square that are shown of a large board.
pub fn window(size: Size, focus: Square) -> (Range<u32>, Range<u32>) {
    const LINES: u32 = 12;
    let around = |middle: u32, side: u32| {
        let first = middle.saturating_sub(LINES / 2).min(side.saturating_sub(LINES));
        first..side.min(first + LINES)
    };
    (around(focus.row, size.rows()), around(focus.col, size.cols()))
}

/// Writes the window around a square. Each cell must end in a space or a closing bracket.
pub fn write(
    size: Size,
    focus: Square,
    cell: impl Fn(Square) -> String,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (rows, cols) = window(size, focus);
    let rank = |row| {
        columns::row(
            format!("{} |", size.rows() - row),
            cols.clone().map(|col| cell(Square::new(row, col))),
        )
    };
    let files = columns::row("", cols.clone().map(|col| ChessName::file_name(col) + " "));
    columns::write_fitted(rows.map(rank).chain([files]), 0, out)
}
