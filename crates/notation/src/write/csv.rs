//! The grid with commas.

use std::io;

use geometry::Walk;

use super::{Page, mark};

pub(super) fn write(walk: &dyn Walk, base: u64, page: &mut Page<'_>) -> io::Result<()> {
    page.lines(walk, |row, page| {
        for &cell in row {
            page.turn()?;
            match cell.step() {
                Some(step) => page.number(step + base),
                None => page.bytes.push(mark(cell)),
            }
            page.bytes.push(b',');
        }
        Ok(())
    })
}
