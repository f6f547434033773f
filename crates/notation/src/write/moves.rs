//! The squares' names in visiting order.

use std::io;

use geometry::{ChessName, Walk};

use super::Page;

pub(super) fn write(walk: &dyn Walk, page: &mut Page<'_>) -> io::Result<()> {
    let size = walk.shape().size();
    let vertices = walk.shape().vertices();
    for square in walk.squares() {
        if let Some(vertices) = vertices {
            page.bytes.extend(vertices.name(square).as_bytes());
        } else if size.layers().is_some() {
            page.coordinates(size, square, b",");
        } else {
            let name = size.chess_name(square);
            page.bytes.extend(ChessName::letters(name.file));
            page.number(name.rank.into());
        }
        page.bytes.push(b'\n');
        page.turn()?;
    }
    Ok(())
}
