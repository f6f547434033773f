//! One JSON object on one line.

use std::io::{self, Write};

use geometry::{Piece, Square, Walk, Wrap};

use super::Page;

pub(super) fn write(walk: &dyn Walk, more: &str, page: &mut Page<'_>) -> io::Result<()> {
    let (shape, size) = (walk.shape(), walk.shape().size());
    let (rows, cols, closed) = (size.rows(), size.cols(), walk.is_closed());
    write!(page.bytes, r#"{{"rows": {rows}, "cols": {cols}, "closed": {closed}, "path": "#)?;
    pairs(walk.squares(), page)?;
    if !shape.is_rectangle() {
        page.bytes.extend(br#", "holes": "#);
        pairs(size.squares().filter(|&square| !shape.is_open(square)), page)?;
    }
    if *shape.piece() != Piece::KNIGHT {
        write!(page.bytes, r#", "piece": "{}""#, shape.piece())?;
    }
    if shape.wrap() != Wrap::None {
        write!(page.bytes, r#", "wrap": "{}""#, shape.wrap())?;
    }
    writeln!(page.bytes, "{more}}}")
}

fn pairs(squares: impl Iterator<Item = Square>, page: &mut Page<'_>) -> io::Result<()> {
    page.bytes.push(b'[');
    for (index, square) in squares.enumerate() {
        if index > 0 {
            page.bytes.extend(b", ");
        }
        page.bytes.push(b'[');
        page.number(square.row.into());
        page.bytes.extend(b", ");
        page.number(square.col.into());
        page.bytes.push(b']');
        page.turn()?;
    }
    page.bytes.push(b']');
    Ok(())
}
