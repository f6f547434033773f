//! A digit per square: the move out of it.

use std::io;

use geometry::Walk;

use super::{Page, mark};

pub(super) fn write(walk: &dyn Walk, page: &mut Page<'_>) -> io::Result<()> {
    if !walk.shape().has_numbered_moves() {
        let cause = "only a knight's moves in two dimensions have numbers";
        return Err(io::Error::new(io::ErrorKind::InvalidInput, cause));
    }
    walk.rows(&mut |row| {
        page.bytes.extend(
            row.iter()
                .map(|&cell| match (cell.move_out(), cell.step()) {
                    (Some(number), _) => b'0' + number,
                    (None, Some(_)) => b'*',
                    (None, None) => mark(cell),
                }),
        );
        page.bytes.push(b'\n');
        page.turn()
    })
}
