//! The role of each line of a board file, and where one board ends and the next begins.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::marks::{cell, is_open_mark};
use crate::page::{Line, Page};
use crate::table::{Row, Table};
use crate::text::pattern;
use crate::tokens::{NO_VALUE, Token, is_among};

/// `5`, `5 6`, `5,6`, `5 x 6` or `# 5x6`. A bare 1 is a given.
static SIZE: LazyLock<Regex> = LazyLock::new(|| {
    let side = r"([2-9]|[1-9]\d+)";
    let gap = r#"[\s,;"]"#;
    pattern(&format!(
        r#"^[ "]*(?:#? ?([1-9]\d*) ?[x×] ?([1-9]\d*)|{side}(?:{gap}+{side})?){gap}*$"#
    ))
});

/// `No`, `Q1` or a date: no row is spelled so, though they have few letters.
static SHORT_WORD: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^[A-WYZ][a-wyz]|^[A-Wa-w]\d+$|^20\d\d-\d\d-\d\d$|\d:\d\d"));

/// The lines of one board.
pub(super) struct Section<'a> {
    pub table: Table<'a>,
    /// The first token of the line that gives the size, and the two sides.
    pub size: Option<(Token, [u32; 2])>,
    /// The lines of words right before and after the rows.
    pub titles: [Option<&'a Line>; 2],
}

pub(super) fn find<'a>(page: &'a Page<'a>) -> Vec<Section<'a>> {
    let mut sections = Vec::new();
    let mut rows = Vec::new();
    let mut before = None;
    let mut size = None;
    for (index, line) in page.lines.iter().enumerate() {
        let cells = without_label(page, page.tokens_of(line));
        let is_first = rows.is_empty();
        let sides = sides(page, index, is_first).filter(|_| size.is_none() || !is_first);
        let title = cells
            .iter()
            .any(|&cell| is_word(page.spelling(cell)))
            .then_some(line);
        let is_row = title.is_none() && sides.is_none();
        if is_row {
            rows.push(Row {
                level: line.level,
                cells: cells.into(),
            });
        }
        if !is_row || index + 1 == page.lines.len() {
            for table in split_at_gaps(page, std::mem::take(&mut rows)) {
                sections.push(Section {
                    table,
                    size: size.take(),
                    titles: [before, title],
                });
            }
            before = title;
            size = sides.map(|sides| (cells[0], sides)).or(size);
        }
    }
    sections
}

/// A board ends where two rows lie further apart than the others. A row alone is no board.
fn split_at_gaps<'a>(page: &'a Page<'a>, rows: Vec<Row<'a>>) -> Vec<Table<'a>> {
    let usual = rows
        .windows(2)
        .map(|pair| pair[1].level - pair[0].level)
        .min()
        .unwrap_or(0);
    let mut tables: Vec<Table<'a>> = Vec::new();
    for rows in rows.chunk_by(|row, next| next.level - row.level == usual) {
        match tables
            .last_mut()
            .filter(|last| last.rows.len() == 1 || rows.len() == 1)
        {
            Some(last) => last.rows.extend_from_slice(rows),
            None => tables.push(Table {
                page,
                rows: rows.to_vec(),
            }),
        }
    }
    // A spreadsheet saves the empty line between two titles as a row.
    tables.retain(|table| table.rows.len() > 1 || table.cells().any(|cell| !cell.is_empty()));
    tables
}

/// The cells after a label, as in `board = [[0, 0], ...` or `Row 1: . . #`; or else all the tokens.
fn without_label<'a>(page: &Page<'_>, tokens: &'a [Token]) -> &'a [Token] {
    let end = tokens
        .iter()
        .position(|&token| page.spelling(token).ends_with([':', '=']));
    let (label, cells) = tokens.split_at(end.map_or(0, |end| end + 1));
    let (Some(&last), Some(&first)) = (label.last(), cells.first()) else {
        return tokens;
    };
    let are_cells = cells.len() > 2 && cells.iter().all(|&token| cell(page, token).is_some());
    let is_row = are_cells && cells.iter().any(|&cell| is_open_mark(page, cell));
    if is_row || page.between(last, first).contains(['[', '{']) {
        cells
    } else {
        tokens
    }
}

/// The sides that a line gives. `is_first` says that no row of a board comes just before it.
fn sides(page: &Page<'_>, index: usize, is_first: bool) -> Option<[u32; 2]> {
    /// It spares a row of a huge board the pattern.
    const LONGEST_SIZE_LINE: usize = 200;

    let text = page.text_of(&page.lines[index]);
    if index + 1 == page.lines.len() || text.len() >= LONGEST_SIZE_LINE {
        return None;
    }
    let found = SIZE.captures(text)?;
    let numbers: Vec<_> = found
        .iter()
        .skip(1)
        .flatten()
        .flat_map(|number| number.as_str().parse())
        .collect();
    let sides = [*numbers.first()?, *numbers.last()?];
    (text.contains(['x', '×']) || are_bare_sides(page, index, is_first, sides)).then_some(sides)
}

/// A row may also hold nothing but one or two givens. So bare numbers must start no further right
/// than the next line, and be fewer than its cells or count them.
fn are_bare_sides(page: &Page<'_>, index: usize, is_first: bool, sides: [u32; 2]) -> bool {
    /// Numbers that merely count the cells are looked for only under a few titles.
    const FIRST_LINES: usize = 9;

    let lines = [&page.lines[index], &page.lines[index + 1]];
    let [text, below] = lines.map(|line| page.text_of(line));
    let [own_cells, cells_below] = lines.map(|line| page.tokens_of(line).len());
    let indent = |text: &str| text.len() - text.trim_start().len();
    let is_above_title = page
        .tokens_of(lines[1])
        .iter()
        .any(|&token| is_word(page.spelling(token)));
    if is_above_title || indent(text) > indent(below) {
        return false;
    }
    let is_narrower = own_cells < cells_below
        || cells_below == 1 && text.replace(' ', "").len() < below.trim().len();
    if is_narrower && own_cells < 3 {
        return true;
    }
    if index >= FIRST_LINES || !is_first || !sides.contains(&(cells_below as u32)) {
        return false;
    }
    let cells = page.lines[index + 1..]
        .iter()
        .flat_map(|row| page.tokens_of(row));
    let highest = cells.filter_map(|cell| cell.number()).max().unwrap_or(0);
    let area = sides[0].saturating_mul(sides[1]);
    highest < 2 || highest == area || own_cells > 2 && highest < area
}

/// Whether no row is spelled so, unlike `oxo`, `X1` or `NaN`.
fn is_word(text: &str) -> bool {
    let letters = text
        .chars()
        .filter(|&mark| mark.is_alphabetic() && !"xX".contains(mark));
    let variety = BTreeSet::from_iter(letters).len();
    let may_be_short = variety > 0 || text.starts_with("20") || text.contains(':');
    let is_long = variety > 2 || variety > 1 && !text.is_ascii();
    (is_long || may_be_short && SHORT_WORD.is_match(text)) && !is_among(NO_VALUE, text)
}

/// A word of a title that could also be a row of this width, with a slip or a remark in it.
pub(super) fn row_in_title(page: &Page<'_>, title: &Line, width: usize) -> Option<Token> {
    let tokens = page.tokens_of(title).iter().copied();
    let cells = tokens.clone().filter(|&token| cell(page, token).is_some());
    // Words come first in a title, whether numbers or a spreadsheet's empty fields follow.
    let is_plain_title = cell(page, tokens.clone().next()?).is_none()
        && !cells.clone().any(|cell| is_open_mark(page, cell));
    let are_cells_apart = cells.count() + 1 >= width.max(3) && !is_plain_title;
    let length = width.min(Token::LONGEST);
    let has_any_marks = page.hints.holes.is_some() && tokens.len() == 1;
    let is_run = |text: &str| {
        let marks = text.matches(['.', '_', '#', '0', '?']).count();
        text.chars().count() == length && (2 * marks >= length || has_any_marks)
    };
    let could_be_row = are_cells_apart || tokens.clone().any(|token| is_run(page.spelling(token)));
    tokens
        .into_iter()
        .find(|&token| could_be_row && is_word(page.spelling(token)))
}
