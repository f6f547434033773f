//! Which rows belong to one table.
//!
//! Rows that are alike and evenly spaced make a *block*. Blocks that go on with each other's
//! numbers are one table. So a row that has lost a cell stays in its grid, and a size stays out.

use rustc_hash::FxHashSet;

use super::candidate::{Candidate, Search};
use super::grid;
use crate::page::{Line, Page};
use crate::table::{ROW_ENDS, Row, Table, rows_ended_by};
use crate::text::has_any;
use crate::tokens::Token;

/// Rows of a grid lie at most this many lines apart.
const WIDEST_SPACING: u32 = 4;

/// Grids with a line for each row.
pub(super) fn by_lines<'a>(search: &Search<'a>) -> Vec<Candidate<'a>> {
    grids(
        search,
        search
            .free
            .iter()
            .filter_map(|line| row_of(search.page, line))
            .collect(),
    )
}

/// Grids whose rows end in a bracket or another mark. Two numbers in brackets are no row.
pub(super) fn by_row_ends<'a>(search: &Search<'a>) -> Vec<Candidate<'a>> {
    let page = search.page;
    let tokens = Vec::from_iter(search.tokens());
    let is_used = |ends: &&str| !tokens.is_empty() && has_any(page.text, ends.trim());
    let cuts = ROW_ENDS.into_iter().filter(is_used).flat_map(|ends| {
        let rows = tokens
            .split(|token| !token.is_cell())
            .flat_map(|cells| rows_ended_by(page, cells, ends));
        grids(search, rows.filter(|row| row.cells.len() > 2).collect())
    });
    cuts.collect()
}

/// The longest stretch of cells on a line.
fn row_of<'a>(page: &'a Page<'a>, line: &Line) -> Option<Row<'a>> {
    let tokens = page.tokens_of(line);
    let has_letter = |&token: &Token| page.spelling(token).starts_with(char::is_alphabetic);
    if tokens.iter().all(Token::is_cell) && !has_letter(&tokens[0]) {
        return Some(Row {
            level: line.level,
            cells: tokens.into(),
        });
    }
    tokens.iter().find(|token| token.is_cell())?;
    // A word that keeps coming back, as `td` does, only parts the cells.
    let words = tokens.iter().filter(|token| !token.is_cell()).take(20);
    let words: Vec<_> = words.map(|&word| page.spelling(word)).collect();
    let uses = |token| {
        words
            .iter()
            .filter(|&&word| word == page.spelling(token))
            .count()
    };
    let kept: Vec<_> = tokens
        .iter()
        .copied()
        .filter(|&token| uses(token) < 3)
        .collect();
    // The numbers of a label, as in `Row 1:`, are no cells.
    let is_label_end = |&at: &usize| page.between(kept[at - 1], kept[at]).contains([':', '=']);
    let word = kept.iter().position(has_letter).unwrap_or(kept.len());
    let label = (word + 1..kept.len()).find(is_label_end);
    let stretches = kept[label.unwrap_or(0)..].split(|token| !token.is_cell());
    let cells = stretches
        .max_by_key(|cells| cells.len())
        .filter(|cells| !cells.is_empty())?;
    Some(Row {
        level: line.level,
        cells: cells.to_vec().into(),
    })
}

fn grids<'a>(search: &Search<'a>, rows: Vec<Row<'a>>) -> Vec<Candidate<'a>> {
    let page = search.page;
    let mut blocks = Vec::<Block<'a>>::new();
    for alike in rows.chunk_by(|row, next| RowStyle::of(page, row) == RowStyle::of(page, next)) {
        let closest = alike
            .windows(2)
            .map(|pair| distance(&pair[0], &pair[1]))
            .min();
        let spacing = closest.unwrap_or(1).clamp(1, WIDEST_SPACING);
        for rows in alike.chunk_by(|row, next| distance(row, next) <= spacing) {
            let next = Block::new(Table {
                page,
                rows: rows.to_vec(),
            });
            let goes_on = blocks
                .last_mut()
                .is_some_and(|last| last.goes_on_with(&next));
            match blocks.last_mut() {
                Some(last) if goes_on => last.append(next),
                _ => blocks.push(next),
            }
        }
    }
    blocks
        .into_iter()
        .flat_map(|block| grid::candidates(search, block.table))
        .collect()
}

/// How a row is written.
#[derive(PartialEq)]
struct RowStyle {
    cells: usize,
    /// For each of [`Self::SEPARATORS`], whether it stands between the first cells.
    separators: [bool; 7],
    has_word: bool,
}

impl RowStyle {
    const SEPARATORS: [char; 7] = [',', ';', '|', ':', '-', '/', '\t'];
    /// So many cells tell the style, however long the row is.
    const SAMPLE: usize = 9;

    fn of(page: &Page<'_>, row: &Row<'_>) -> Self {
        let mut separators = [false; 7];
        for pair in row.cells.windows(2).take(Self::SAMPLE) {
            for mark in page.between(pair[0], pair[1]).chars() {
                if let Some(index) = Self::SEPARATORS
                    .iter()
                    .position(|&separator| separator == mark)
                {
                    separators[index] = true;
                }
            }
        }
        let has_word = !page
            .beside(row.cells[0])
            .iter()
            .take(Self::SAMPLE)
            .all(Token::is_cell);
        Self {
            cells: row.cells.len(),
            separators,
            has_word,
        }
    }
}

fn distance(row: &Row<'_>, next: &Row<'_>) -> u32 {
    next.level.abs_diff(row.level)
}

struct Block<'a> {
    table: Table<'a>,
    /// How many steps it has, and whether they are those of a grid, without a gap.
    count: usize,
    is_whole: bool,
    /// Its steps, once they have been needed.
    seen: FxHashSet<u32>,
}

impl<'a> Block<'a> {
    fn new(table: Table<'a>) -> Self {
        let count = table.steps().count();
        let highest = table.steps().max().unwrap_or(0) as usize;
        Self {
            is_whole: table.rows.len() > 1 && highest <= count,
            table,
            count,
            seen: FxHashSet::default(),
        }
    }
    fn goes_on_with(&mut self, next: &Self) -> bool {
        let above = &self.table.rows;
        let below = &next.table.rows;
        let last = &above[above.len() - 1];
        let first = &below[0];
        let spacing = |rows: &[Row<'_>]| rows.get(1).map_or(1, |second| distance(&rows[0], second));
        let is_adjacent = distance(last, first) <= spacing(above).max(spacing(below));
        let is_near = distance(last, first) <= WIDEST_SPACING;
        if self.count == 0 || next.count == 0 {
            return is_adjacent && last.cells.len() == first.cells.len();
        }
        if !is_near || self.rejects(next, is_adjacent) || next.rejects(self, is_adjacent) {
            return false;
        }
        if self.seen.is_empty() {
            self.seen.extend(self.table.steps());
        }
        // Of a row next to the table, one number in three may be a slip.
        let repeats = next
            .table
            .steps()
            .filter(|step| self.seen.contains(step))
            .count();
        repeats == 0 || is_adjacent && 3 * repeats <= next.count.min(self.seen.len())
    }

    /// Whether another block is plainly something else: one that a whole grid does not need, or a
    /// number or two that stand apart, have words beside them, or give the size.
    fn rejects(&self, other: &Self, is_adjacent: bool) -> bool {
        let width = self.table.rows[0].cells.len();
        let row = &other.table.rows[0].cells;
        let is_short = other.table.rows.len() == 1 && row.len() < width.min(3);
        let has_word = !self.table.page.beside(row[0]).iter().all(Token::is_cell);
        let is_size = self.table.rows.len() > 2 && row[0].number() >= Some(width as u32);
        // The first rows of a grid can be whole by chance. The next ones then have the numbers after theirs.
        let next = self.count + 1..=4 * (self.count + other.count);
        let goes_on = row.len() > 1
            && other
                .table
                .steps()
                .all(|number| next.contains(&(number as usize)));
        self.is_whole && !goes_on || is_short && (!is_adjacent || has_word || is_size)
    }

    fn append(&mut self, mut next: Self) {
        self.seen.extend(next.table.steps());
        self.count += next.count;
        self.is_whole = false;
        self.table.rows.append(&mut next.table.rows);
    }
}
