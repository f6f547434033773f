//! A board in text, with its ranks and files.

use std::io::{self, Write};

use geometry::{ChessName, Size, Square};

/// Each cell ends in a space or a closing bracket.
pub(crate) fn write(
    size: Size,
    focus: Square,
    cell: impl Fn(Square) -> String,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (rows, cols) = commands::window(size, focus);
    let rank = |row| {
        let cells = cols.clone().map(|col| cell(Square::new(row, col)));
        [format!("{} |", size.rows() - row)].into_iter().chain(cells).collect()
    };
    let file = |col| ChessName::letters(col).map(char::from).chain([' ']).collect();
    let files = [String::new()].into_iter().chain(cols.clone().map(file)).collect();
    columns::write_fitted(&Vec::from_iter(rows.map(rank).chain([files])), 0, out)
}
