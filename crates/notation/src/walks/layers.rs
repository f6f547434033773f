//! Walks in a box: a grid for each layer, or a list of rows, columns and layers.

mod triples;

use geometry::{Attempt, Shape, Size, Square, Walk, Wrap};
use rustc_hash::FxHashSet;

use super::candidate::{Candidate, Search};
use super::evidence::Evidence;
use super::{grid, numbering};
use crate::Notation;
use crate::page::{Line, Page};
use crate::table::{Row, Table, rows_ended_by};
use crate::tokens::Token;

/// Two layers lie at most this many lines apart, with a title and rules between them.
const WIDEST_GAP: u32 = 6;

const BRACKETS: &str = "[](){}";

pub(super) fn find<'a>(search: &Search<'a>) -> Vec<Candidate<'a>> {
    let page = search.page;
    if page.hints.wrap() != Wrap::None
        || page.hints.board.is_some_and(|board| board.flat().is_some())
    {
        return Vec::new();
    }
    let rows: Vec<_> = search
        .free
        .iter()
        .flat_map(|line| rows_of(page, line))
        .collect();
    let is_near = |row: &Row<'_>, next: &Row<'_>| {
        row.cells.len() == next.cells.len() && next.level - row.level <= WIDEST_GAP
    };
    let mut found = Vec::new();
    for rows in rows.chunk_by(is_near) {
        let usual = rows
            .windows(2)
            .map(|pair| pair[1].level - pair[0].level)
            .min()
            .unwrap_or(0)
            .max(1);
        let is_in_block = |row: &Row<'_>, next: &Row<'_>| {
            let between = page.between(row.cells[row.cells.len() - 1], next.cells[0]);
            next.level - row.level <= usual
                && between.matches([']', '}']).count() < 2
                && !has_layer_title(page, next)
        };
        let blocks = Vec::from_iter(rows.chunk_by(is_in_block));
        found.extend(
            blocks
                .iter()
                .filter_map(|block| triples::candidate(page, block)),
        );
        if blocks.len() > 1 || page.hints.board.is_some() || has_layer_title(page, &rows[0]) {
            found.extend(
                boxes(&blocks)
                    .into_iter()
                    .filter_map(|layers| grids(page, layers)),
            );
        }
    }
    found
}

/// A line of cells, or each of its bracketed rows. A title such as `z = 1` has none.
fn rows_of<'a>(page: &'a Page<'a>, line: &Line) -> Vec<Row<'a>> {
    let tokens = page.tokens_of(line);
    let text = page.text_of(line);
    let has_brackets = |count: usize| {
        tokens.get(..count).is_some_and(|first| {
            page.between(first[0], first[count - 1])
                .contains(|mark| BRACKETS.contains(mark))
        })
    };
    let is_title = tokens.len() < 4 && text.contains([':', '=']);
    // A long list of pairs is not worth cutting up.
    if is_title
        || !tokens.iter().all(Token::is_cell)
        || tokens.iter().all(Token::is_empty)
        || has_brackets(3) && tokens.len() > 1000
    {
        Vec::new()
    } else if text
        .trim_start()
        .starts_with(|mark| BRACKETS.contains(mark))
    {
        rows_ended_by(page, tokens, BRACKETS)
    } else {
        vec![Row {
            level: line.level,
            cells: tokens.into(),
        }]
    }
}

/// Whether the line above a row is a title such as `Layer 2`.
fn has_layer_title(page: &Page<'_>, row: &Row<'_>) -> bool {
    let above = page.line_index(row.cells[0]).checked_sub(1);
    above.is_some_and(|index| match *page.tokens_of(&page.lines[index]) {
        [word, number, ..] => {
            page.spelling(word).eq_ignore_ascii_case("layer") && number.number().is_some()
        }
        _ => false,
    })
}

/// Cuts blocks into boxes. A new one begins where the numbers begin to repeat.
fn boxes<'b, 'a>(blocks: &'b [&'b [Row<'a>]]) -> Vec<&'b [&'b [Row<'a>]]> {
    let steps = |block: &'b [Row<'a>]| {
        block
            .iter()
            .flat_map(|row| row.cells.iter())
            .filter_map(|cell| cell.number())
            .filter(|&step| step > 0)
    };
    let mut boxes = Vec::new();
    let mut start = 0;
    let mut seen = FxHashSet::default();
    for (index, block) in blocks.iter().enumerate() {
        if 2 * steps(block).filter(|step| seen.contains(step)).count() > steps(block).count() {
            boxes.push(&blocks[std::mem::replace(&mut start, index)..index]);
            seen.clear();
        }
        seen.extend(steps(block));
    }
    boxes.push(&blocks[start..]);
    boxes
}

/// Blocks as the layers of a box.
fn grids<'a>(page: &'a Page<'a>, blocks: &[&[Row<'a>]]) -> Option<Candidate<'a>> {
    let asked = page.hints.board.map(Shape::size);
    let have_titles = blocks.iter().all(|block| has_layer_title(page, &block[0]));
    let are_layers = (blocks.len() > 1 || have_titles)
        && blocks.iter().all(|block| block.len() == blocks[0].len());
    let table = (are_layers || asked.is_some()).then(|| Table {
        page,
        rows: blocks.concat(),
    })?;
    let table = grid::without_margins(table);
    let is_whole_box = |size: &Size| size.rows() as usize == table.rows.len();
    let layers = if are_layers {
        Some(blocks.len() as u32)
    } else {
        asked.filter(is_whole_box).and_then(Size::layers)
    };
    let walk = numbering::attempt(&table, layers)?;
    let evidence = grid::weigh(Evidence::default(), &walk);
    if asked.is_none() && !shows_a_box(&table, &walk, evidence, have_titles) {
        return None;
    }
    let span = [table.first(), table.cells().next_back()?];
    Some(Candidate {
        span,
        notation: Notation::Grid,
        evidence,
        counts_alone: table.rows.len() > 1 || walk.is_legal(),
        counts_beside: grid::is_mixed(&table)
            && 2 * numbering::oddities(&walk).repeated < walk.path().len(),
        // The layers of a box that is cut off are then taken up, as grids of the same width.
        style: table.width() as u64,
        highest: walk.last_step(),
        read: Box::new(move || vec![numbering::read(&table, walk)]),
    })
}

/// Whether a table is a box though the user has named none. It must be little but a walk, which goes
/// from one layer to another, and which one tall grid explains no better.
fn shows_a_box(table: &Table<'_>, walk: &Attempt, evidence: Evidence, has_titles: bool) -> bool {
    let layer = |square| walk.shape().size().in_box(square)[2];
    let changes_layer =
        |pair: &[Square]| layer(pair[0]) != layer(pair[1]) && walk.shape().joins(pair[0], pair[1]);
    let is_no_better =
        |flat: Attempt| grid::weigh(Evidence::default(), &flat).moves <= evidence.moves;
    (evidence.is_beyond_doubt() || walk.fault().is_none())
        && (has_titles || walk.path().windows(2).any(changes_layer))
        && numbering::attempt(table, None).is_none_or(is_no_better)
}
