//! One JSON object on one line.

use std::io::{self, Write};

use geometry::{Piece, Shape, Square, Walk, Wrap};

use super::Page;

pub(super) fn write(walk: &dyn Walk, more: &str, page: &mut Page<'_>) -> io::Result<()> {
    let shape = walk.shape();
    let size = walk.shape().size();
    page.bytes.push(b'{');
    if shape.vertices().is_none() {
        write!(
            page.bytes,
            r#""rows": {}, "cols": {}, "#,
            size.layer().rows(),
            size.cols()
        )?;
    }
    if let Some(layers) = size.layers() {
        write!(page.bytes, r#""layers": {layers}, "#)?;
    }
    write!(page.bytes, r#""closed": {}, "path": "#, walk.is_closed())?;
    squares(walk.squares(), shape, page)?;
    if !shape.is_rectangle() {
        page.bytes.extend(br#", "holes": "#);
        squares(
            size.squares().filter(|&square| !shape.is_open(square)),
            shape,
            page,
        )?;
    }
    if !shape.walls().is_empty() && shape.vertices().is_none() {
        page.bytes.extend(br#", "forbidden": "#);
        list(shape.walls(), page, |&ends, page| {
            squares(ends, shape, page)
        })?;
    }
    if *shape.piece() != Piece::KNIGHT {
        write!(page.bytes, r#", "piece": "{}""#, shape.piece())?;
    }
    if shape.wrap() != Wrap::None {
        write!(page.bytes, r#", "wrap": "{}""#, shape.wrap())?;
    }
    writeln!(page.bytes, "{more}}}")
}

fn squares(
    all: impl IntoIterator<Item = Square>,
    shape: &Shape,
    page: &mut Page<'_>,
) -> io::Result<()> {
    list(all, page, |square, page| {
        if let Some(vertices) = shape.vertices() {
            return Ok(serde_json::to_writer(
                &mut page.bytes,
                vertices.name(square),
            )?);
        }
        page.bytes.push(b'[');
        page.coordinates(shape.size(), square, b", ");
        page.bytes.push(b']');
        Ok(())
    })
}

fn list<T>(
    items: impl IntoIterator<Item = T>,
    page: &mut Page<'_>,
    write_item: impl Fn(T, &mut Page<'_>) -> io::Result<()>,
) -> io::Result<()> {
    page.bytes.push(b'[');
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            page.bytes.extend(b", ");
        }
        write_item(item, page)?;
        page.turn()?;
    }
    page.bytes.push(b']');
    Ok(())
}
