//! Taking the labels of rows and columns off a table.

use super::Table;
use crate::tokens::Token;

impl Table<'_> {
    /// The table without each edge that counts: `a b c`, `0 1 2` or `3 2 1`.
    pub(crate) fn without_labels(&self) -> Self {
        let height = self.rows.len();
        let [top, bottom] = [0, height - 1].map(|index| {
            let mut edge = self.rows[index].cells.to_vec();
            edge.retain(|cell| !cell.is_empty());
            (height > 1 + index.min(1) && self.are_labels(&edge, false)).then_some(edge.len())
        });
        let rows = usize::from(top.is_some())..height - usize::from(bottom.is_some());
        let body = self.part(rows.clone(), [0, 0]);
        let has_spare_column = top.or(bottom).is_some_and(|labels| labels < body.width());
        let sides = [<[Token]>::first, <[Token]>::last].map(|end| {
            let edge: Vec<_> = body
                .rows
                .iter()
                .filter_map(|row| end(&row.cells).copied())
                .collect();
            usize::from(body.are_labels(&edge, has_spare_column))
        });
        let has_cells = body
            .rows
            .iter()
            .all(|row| row.cells.len() > sides[0] + sides[1]);
        if has_cells {
            self.part(rows, sides)
        } else {
            body
        }
    }

    fn are_labels(&self, edge: &[Token], are_expected: bool) -> bool {
        let value = |&cell: &Token| match self.page.spelling(cell).as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => Some(u32::from(letter % 32)),
            _ => cell.number(),
        };
        let mut values = edge
            .iter()
            .map(value)
            .collect::<Option<Vec<_>>>()
            .unwrap_or_default();
        if values.first() > values.last() {
            values.reverse();
        }
        let [first @ 0..=1, .., last] = values[..] else {
            return false;
        };
        // Numbers that count may also be steps: those of a king, or of a piece that was not named.
        let uses = |number| self.steps().filter(|&step| step == number).count();
        let may_be_steps = || self.page.hints.piece().leaps(0, 1) || uses(last + 1) > 0;
        let are_numbers = edge[0].number().is_some();
        values.iter().copied().eq(first..=last)
            && (are_expected
                || !are_numbers
                || values.len() > 2 && (uses(1) > uses(last + 1).max(1) || !may_be_steps()))
    }
}
