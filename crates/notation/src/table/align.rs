//! Placing cells by their column on the line, for grids that leave some squares blank.

use geometry::Size;

use super::{Row, Table};
use crate::tokens::Token;

impl Table<'_> {
    /// The table with an empty cell for each blank, if its cells stand on evenly spaced columns,
    /// flush right or flush left, and some are missing. `gap` is the least space between two cells.
    pub(crate) fn aligned(&self, gap: usize) -> Option<Self> {
        // Columns can be compared only on lines that open alike, as with one quote each.
        let opening = |row: &Row<'_>| self.page.before(row.cells[0]).matches(['"', '[', '{', '=']);
        let is_comparable = |pair: &[Row<'_>]| {
            pair[0].level < pair[1].level && opening(&pair[0]).eq(opening(&pair[1]))
        };
        if self.has_empty_cells() || !self.rows.windows(2).all(is_comparable) {
            return None;
        }
        let widest = self
            .cells()
            .map(|cell| self.page.spelling(cell).chars().count())
            .max()?;
        [true, false]
            .into_iter()
            .find_map(|flush_right| self.placed(flush_right, widest + gap))
    }

    /// Puts each cell in the column of its edge, and each row in that of its line.
    fn placed(&self, flush_right: bool, least_pitch: usize) -> Option<Self> {
        let edges: Vec<_> = self
            .rows
            .iter()
            .map(|row| self.edges(row, flush_right))
            .collect();
        let left = *edges.iter().flatten().min()?;
        let right = *edges.iter().flatten().max()?;
        let pitch = edges.iter().flatten().map(|edge| edge - left).fold(0, gcd);
        let depth = |row: &Row<'_>| (row.level - self.rows[0].level) as usize;
        let spacing = self.rows.iter().map(depth).fold(0, gcd).max(1);
        let height = depth(self.rows.last()?) / spacing + 1;
        let width = (right - left).checked_div(pitch)? + 1;
        let size = Size::new(height as u32, width as u32)
            .and_then(Size::holdable)
            .ok()?;
        if pitch < least_pitch || size.area() == self.cells().count() as u64 {
            return None;
        }
        let mut rows = Vec::new();
        for (row, edges) in self.rows.iter().zip(edges) {
            let blanks = vec![Token::empty(row.cells[0].start()); width].into();
            rows.resize(
                depth(row) / spacing + 1,
                Row {
                    level: row.level,
                    cells: blanks,
                },
            );
            for (&cell, edge) in row.cells.iter().zip(edges) {
                rows[depth(row) / spacing].cells.to_mut()[(edge - left) / pitch] = cell;
            }
        }
        Some(Self {
            page: self.page,
            rows,
        })
    }

    /// The column of the line at which each cell starts or ends. Tab stops are 8 apart.
    fn edges(&self, row: &Row<'_>, flush_right: bool) -> Vec<usize> {
        let mut byte = self.page.line_of(row.cells[0]).bytes.start as usize;
        let mut column = 0;
        let measure = |&cell: &Token| {
            let edge = cell.start()
                + if flush_right {
                    self.page.spelling(cell).len()
                } else {
                    0
                };
            for mark in self.page.text[std::mem::replace(&mut byte, edge)..edge].chars() {
                column = if mark == '\t' {
                    column / 8 * 8 + 8
                } else {
                    column + 1
                };
            }
            column
        };
        row.cells.iter().map(measure).collect()
    }
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
