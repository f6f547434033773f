//! Taking empty margins and numbered labels off a sheet.

use geometry::{Size, Square};

use super::Sheet;
use crate::Hints;
use crate::tokens::{Kind, Token};

impl Sheet<'_> {
    /// A spreadsheet saves the empty cells around a table.
    pub(crate) fn drop_empty_margins(&mut self) {
        let is_filled = |token: &Token| token.kind() != Kind::Empty;
        let top = self.rows().position(|row| row.iter().any(is_filled)).unwrap_or(0);
        let end =
            self.rows().rposition(|row| row.iter().any(is_filled)).map_or(top, |last| last + 1);
        self.keep(top..end);
        let left = self.rows().filter_map(|row| row.iter().position(is_filled)).min().unwrap_or(0);
        let right =
            self.rows().filter_map(|row| row.iter().rposition(is_filled)).max().unwrap_or(0);
        for row in &mut self.rows {
            *row = row.start + left as u32..row.end.min(row.start + right as u32 + 1);
        }
        self.rows.retain(|row| !row.is_empty());
    }

    /// Numbers that count along an edge are labels: consecutive steps of a knight are never side by
    /// side. Those of a king are, so for such a piece it takes a second 1 to show a label.
    pub(crate) fn drop_labels(&mut self, hints: Hints<'_>) {
        let steps_aside = |size| {
            let board = hints.with_moves(size);
            [Square::new(0, 1), Square::new(1, 0)]
                .iter()
                .any(|&aside| board.joins(Square::new(0, 0), aside))
        };
        let ones = || self.cells().filter(|token| token.number() == Some(1)).count();
        if self.rows.len() < 3
            || steps_aside(self.size(<[Token]>::len).unwrap_or(Size::CHESS)) && ones() < 2
        {
            return;
        }
        if self.are_labels(self.rows().next().into_iter().flatten()) {
            self.rows.remove(0);
        }
        if self.are_labels(self.rows().next_back().into_iter().flatten()) {
            self.rows.pop();
        }
        // Two numbers to a row are the coordinates of a square.
        let can_spare_one = |sheet: &Self| {
            sheet.rows().all(|row| row.len() > 2 || (row.len() == 2 && row[1].number().is_none()))
        };
        let is_framed = self.are_labels(self.rows().filter_map(<[Token]>::first));
        if is_framed && can_spare_one(self) {
            let both_sides = self
                .rows()
                .all(|row| row.len() > 2 && row[0].number() == row[row.len() - 1].number());
            for row in &mut self.rows {
                *row = row.start + 1..row.end - u32::from(both_sides);
            }
        } else if self.are_labels(self.rows().filter_map(<[Token]>::last)) && can_spare_one(self) {
            self.rows.iter_mut().for_each(|row| row.end -= 1);
        }
    }

    fn are_labels<'t>(&self, edge: impl Iterator<Item = &'t Token>) -> bool {
        let numbers =
            edge.skip_while(|token| token.kind() == Kind::Empty).map(|token| token.number());
        let Some(mut numbers) =
            numbers.collect::<Option<Vec<u32>>>().filter(|numbers| numbers.len() >= 3)
        else {
            return false;
        };
        if numbers[0] > numbers[1] {
            numbers.reverse();
        }
        // If the walk's own first step is not elsewhere, these are its steps, however illegal.
        let is_start = |number: Option<u32>| number.is_none_or(|number| number <= 1);
        numbers[0] <= 1
            && numbers.windows(2).all(|pair| pair[0] + 1 == pair[1])
            && self.cells().filter(|token| is_start(token.number())).count()
                > 2 - numbers[0] as usize
    }
}
