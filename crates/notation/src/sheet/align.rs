//! Placing cells by their column on the line, for grids that leave their holes blank.

use geometry::{Size, Square};

use super::Sheet;

/// A cell, and the bytes of the text that it takes up.
pub(crate) struct Piece<T> {
    pub start: usize,
    pub length: usize,
    pub cell: T,
}

/// The cells of a grid in reading order; `None` for a blank.
pub(crate) struct Aligned<T> {
    pub size: Size,
    pub cells: Vec<Option<T>>,
}

impl Sheet<'_> {
    /// Whether some row has a blank within it, or begins further right than another.
    pub(crate) fn has_blanks(&self) -> bool {
        let mut indents =
            self.rows().map(|row| Ruler::default().column(self.page.text, row[0].start()));
        let first = indents.next();
        indents.any(|indent| Some(indent) != first)
            || self.rows().any(|row| {
                self.page.text[row[0].start()..row[row.len() - 1].start()].contains([' ', '\t'])
            })
    }

    /// Sets the pieces of each row on evenly spaced columns, flush right or flush left, if they
    /// fit.
    pub(crate) fn align<T: Clone, R>(
        &self,
        rows: impl Iterator<Item = R> + Clone,
    ) -> Option<Aligned<T>>
    where
        R: Iterator<Item = Piece<T>>,
    {
        let height = u32::try_from(rows.clone().count()).ok()?;
        [true, false].into_iter().find_map(|flush_right| {
            let placed = || {
                (0..).zip(rows.clone()).flat_map(move |(row, pieces)| {
                    let mut ruler = Ruler::default();
                    pieces.map(move |piece| {
                        let column = ruler.column(self.page.text, piece.start);
                        (row, column + if flush_right { piece.length } else { 0 }, piece)
                    })
                })
            };
            let (left, right, widest) =
                placed().fold((usize::MAX, 0, 0), |(left, right, widest), (_, edge, piece)| {
                    (left.min(edge), right.max(edge), widest.max(piece.length))
                });
            let pitch = placed().fold(0, |pitch, (_, edge, _)| gcd(pitch, edge - left));
            if pitch == 0 || (widest > 1 && pitch <= widest) {
                return None;
            }
            let size = Size::new(height, u32::try_from((right - left) / pitch + 1).ok()?)
                .and_then(Size::holdable)
                .ok()?;
            let mut cells = vec![None; size.area() as usize];
            for (row, edge, piece) in placed() {
                cells[size.index(Square::new(row, ((edge - left) / pitch) as u32))] =
                    Some(piece.cell);
            }
            Some(Aligned { size, cells })
        })
    }
}

/// Measures columns along one row, from left to right.
#[derive(Default)]
struct Ruler {
    /// The last byte measured, and its column.
    last: Option<(usize, usize)>,
}

impl Ruler {
    fn column(&mut self, text: &str, offset: usize) -> usize {
        // No grid is indented further, and the bound keeps many rows on one line from costing much.
        let line_start = || {
            let indent = text[..offset]
                .chars()
                .rev()
                .take(10_000)
                .take_while(|mark| !['\n', '\r'].contains(mark));
            (offset - indent.map(char::len_utf8).sum::<usize>(), 0)
        };
        let (from, column) = self.last.unwrap_or_else(line_start);
        let column = text[from..offset]
            .chars()
            .fold(column, |at, mark| if mark == '\t' { at / 8 * 8 + 8 } else { at + 1 });
        self.last = Some((offset, column));
        column
    }
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
