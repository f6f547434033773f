//! Rows of cells, as boards and numbered grids both have them.

mod align;
mod labels;

use std::borrow::Cow;
use std::ops::Range;

use geometry::Size;

use crate::Error;
use crate::page::Page;
use crate::tokens::Token;

/// What ends a row where a line holds several. Only brackets can carry a row over several lines.
pub(crate) const ROW_ENDS: [&str; 4] = ["[]{}()", "/\\\n", ";\n", "|\n"];

#[derive(Clone)]
pub(crate) struct Row<'a> {
    /// The level of its line.
    pub level: u32,
    /// At least one.
    pub cells: Cow<'a, [Token]>,
}

/// At least one row. Rows may differ in length until `size` has been asked.
#[derive(Clone)]
pub(crate) struct Table<'a> {
    pub page: &'a Page<'a>,
    pub rows: Vec<Row<'a>>,
}

/// Cuts cells into rows wherever one of the `ends` stands between two.
pub(crate) fn rows_ended_by<'a>(page: &Page<'_>, cells: &[Token], ends: &str) -> Vec<Row<'a>> {
    let cells: Vec<_> = cells
        .iter()
        .copied()
        .filter(|cell| !cell.is_empty())
        .collect();
    let is_end = |mark| ends.contains(mark);
    // A row on several lines counts as one line.
    let mut extra_lines = 0;
    let row = |cells: &[Token]| {
        let [first, last] = [cells[0], cells[cells.len() - 1]].map(|end| page.line_of(end).level);
        extra_lines += last - first;
        Row {
            level: last - extra_lines,
            cells: cells.to_vec().into(),
        }
    };
    cells
        .chunk_by(|&one, &next| !page.between(one, next).contains(is_end))
        .map(row)
        .collect()
}

impl Table<'_> {
    pub(crate) fn cells(&self) -> impl DoubleEndedIterator<Item = Token> + Clone {
        self.rows.iter().flat_map(|row| row.cells.iter().copied())
    }

    pub(crate) fn first(&self) -> Token {
        self.rows[0].cells[0]
    }

    /// The numbers above 0.
    pub(crate) fn steps(&self) -> impl Iterator<Item = u32> {
        self.cells()
            .filter_map(Token::number)
            .filter(|&number| number > 0)
    }

    /// The median length of the rows.
    pub(crate) fn width(&self) -> usize {
        let mut lengths: Vec<_> = self.rows.iter().map(|row| row.cells.len()).collect();
        *lengths.select_nth_unstable(self.rows.len() / 2).1
    }

    pub(crate) fn is_even(&self) -> bool {
        self.rows
            .iter()
            .all(|row| row.cells.len() == self.rows[0].cells.len())
    }

    pub(crate) fn has_empty_cells(&self) -> bool {
        self.cells().any(|cell| cell.is_empty())
    }

    /// The size, or a refusal of the first row that has not the usual length.
    pub(crate) fn size(&self) -> Result<Size, Error> {
        let usual = self.width();
        if let Some(Row { cells, .. }) = self.rows.iter().find(|row| row.cells.len() != usual) {
            let cause = format!(
                "other rows have {usual} cells, but this has {}",
                cells.len()
            );
            return Err(self.page.error(cells[0], cause));
        }
        let size = Size::new(self.rows.len() as u32, usual as u32).and_then(Size::holdable);
        size.map_err(|cause| self.page.error(self.first(), cause))
    }

    /// Some rows, without so many cells at their left and right.
    pub(crate) fn part(&self, rows: Range<usize>, [left, right]: [usize; 2]) -> Self {
        let mut rows = self.rows[rows].to_vec();
        for Row { cells, .. } in &mut rows {
            *cells = match cells {
                Cow::Borrowed(cells) => cells[left..cells.len() - right].into(),
                Cow::Owned(cells) => cells[left..cells.len() - right].to_vec().into(),
            };
        }
        Self {
            page: self.page,
            rows,
        }
    }

    /// An even table as it is; without its last column, if that is empty, since a separator may end
    /// each line; and without all the empty rows and columns around it. A box shows its edges.
    pub(crate) fn trimmings(&self) -> [Self; 3] {
        let is_filled = |cell: &Token| !cell.is_empty();
        let is_boxed = self.page.before(self.first()).contains('|');
        let rows = || {
            self.rows
                .iter()
                .map(|row| row.cells.iter())
                .filter(|_| !is_boxed)
        };
        let top = rows().position(|mut row| row.any(is_filled)).unwrap_or(0);
        let bottom = rows()
            .rev()
            .position(|mut row| row.any(is_filled))
            .unwrap_or(0);
        let left = rows()
            .filter_map(|mut row| row.position(is_filled))
            .min()
            .unwrap_or(0);
        let right = rows()
            .filter_map(|row| row.rev().position(is_filled))
            .min()
            .unwrap_or(0);
        let height = self.rows.len();
        let narrower = self.part(0..height, [0, right.min(1)]);
        [
            self.clone(),
            narrower,
            self.part(top..height - bottom, [left, right]),
        ]
    }

    /// Where rows differ in length, takes out the empty fields if all are only layout: after the
    /// last cell, or between tabs that line cells up.
    pub(crate) fn drop_padding(&mut self) {
        let is_padded = |row: &Row<'_>| {
            let line = self.page.text_of(self.page.line_of(row.cells[0]));
            !line.contains([',', ';', '|']) || row.cells.is_sorted_by_key(Token::is_empty)
        };
        let has_cells = self.cells().any(|cell| !cell.is_empty());
        if !self.is_even() && has_cells && self.rows.iter().all(is_padded) {
            self.rows.retain_mut(|row| {
                row.cells.to_mut().retain(|cell| !cell.is_empty());
                !row.cells.is_empty()
            });
        }
    }
}
