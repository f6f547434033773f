//! Walks in a box: a grid for each layer, or a list of rows, columns and layers.

use geometry::{Attempt, Shape, Size, Square, SquareName, SquareSet, Walk, Wrap};
use rustc_hash::FxHashSet;

use super::{Candidate, Caveat, Evidence, Search, Walked, grid, numbering};
use crate::page::{Line, Page};
use crate::table::{Row, Table, rows_ended_by};
use crate::tokens::Token;
use crate::{Error, Notation};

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
        found.extend(blocks.iter().filter_map(|block| triples(page, block)));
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

/// Blocks as the layers of a box. Unless the board is named, they must be little but a walk, which goes
/// from one to another, and which one tall grid explains no better.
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
    let weighed = |layers| {
        numbering::attempt(&table, layers)
            .map(|walk| (grid::weigh(Evidence::default(), &walk), walk))
    };
    let (evidence, walk) = weighed(layers)?;
    let layer = |square| walk.shape().size().in_box(square)[2];
    let changes_layer =
        |pair: &[Square]| layer(pair[0]) != layer(pair[1]) && walk.shape().joins(pair[0], pair[1]);
    let is_box = || {
        (evidence.is_beyond_doubt() || walk.fault().is_none())
            && (have_titles || walk.path().windows(2).any(changes_layer))
            && weighed(None).is_none_or(|(flat, _)| flat.moves <= evidence.moves)
    };
    if asked.is_none() && !is_box() {
        return None;
    }
    let span = [table.first(), table.cells().next_back()?];
    let is_meant = table.rows.len() > 1 || walk.is_legal();
    // The layers of a box that is cut off are then taken up, as grids of the same width.
    let form = table.width() as u64;
    let highest = walk.last_step();
    let counts_beside =
        grid::is_mixed(&table) && 2 * numbering::oddities(&walk).0 < walk.path().len();
    let read = move || numbering::read(&table, walk);
    let found = candidate(span, Notation::Grid, evidence, is_meant, read);
    Some(Candidate {
        form,
        highest,
        counts_beside,
        ..found
    })
}

/// Rows of three numbers as squares. They count from 0, unless only counting from 1 fits the box.
fn triples<'a>(page: &'a Page<'a>, rows: &[Row<'a>]) -> Option<Candidate<'a>> {
    let place = |row: &Row<'_>| match row.cells[..] {
        [row, col, layer, ref rest @ ..] if rest.iter().all(Token::is_empty) => {
            Some(([row.number()?, col.number()?, layer.number()?], row))
        }
        _ => None,
    };
    let mut places: Vec<_> = rows.iter().filter_map(place).collect();
    let garbled = rows
        .iter()
        .find(|row| place(row).is_none())
        .map(|row| row.cells[0]);
    if 2 * places.len() <= rows.len() {
        return None;
    }
    // A table of steps, rows and columns counts along in its first column.
    if 5 * places
        .windows(2)
        .filter(|pair| pair[0].0[0] + 1 == pair[1].0[0])
        .count()
        > 4 * places.len()
    {
        return None;
    }
    let hints = page.hints;
    let asked = page.hints.board.map(Shape::size);
    let is_off = |&(place, _): &_| asked.is_none_or(|size| size.of_box(place).is_none());
    if places.iter().all(|(place, _)| !place.contains(&0)) && places.iter().any(is_off) {
        for (place, _) in places.iter_mut() {
            *place = place.map(|line| line - 1);
        }
    }
    let [rows_down, cols, layers] = [0, 1, 2].map(|axis| {
        places
            .iter()
            .fold(0, |side, (place, _)| side.max(place[axis] + 1))
    });
    let smallest = hints.with_moves(Size::new(rows_down, cols).ok()?.in_layers(layers).ok()?);
    let square = |place| smallest.size().of_box(place);
    let mut seen = SquareSet::default();
    let links = places.windows(2).filter_map(|pair| {
        let from = square(pair[0].0)?;
        let to = square(pair[1].0)?;
        Some(([from, to], smallest.joins(from, to) && seen.insert(to)))
    });
    let evidence = Evidence {
        wanted: places.len() - 1,
        ..Evidence::default()
    }
    .weigh(links, hints.piece());
    let is_meant = asked.is_some() && evidence.is_mostly_moves();
    let read = move || {
        if let Some(token) = garbled {
            return Err(page.error(token, "the list of squares is garbled here"));
        }
        let board = hints
            .board
            .map_or(smallest, |board| hints.with_moves(board.clone()));
        let on_board = |&(place, token)| {
            SquareName::InBox(place)
                .on(board.size())
                .map_err(|cause| Error::from(cause).at(page.position(token)))
        };
        let path = places.iter().map(on_board).collect::<Result<_, _>>()?;
        Ok((
            Attempt::from_path(board, path)?,
            asked.is_none().then_some(Caveat::AssumedBoard),
        ))
    };
    let span = [rows[0].cells[0], *rows[rows.len() - 1].cells.last()?];
    // Any three numbers are a square of some box, so little less than a whole walk will do.
    let found = candidate(span, Notation::Squares, evidence, is_meant, read);
    (is_meant || evidence.is_beyond_doubt()).then_some(Candidate {
        counts_beside: true,
        ..found
    })
}

fn candidate<'a>(
    span: [Token; 2],
    notation: Notation,
    evidence: Evidence,
    counts_alone: bool,
    read: impl FnOnce() -> Result<Walked, Error> + 'a,
) -> Candidate<'a> {
    let read = Box::new(|| vec![read()]);
    Candidate {
        span,
        notation,
        evidence,
        counts_alone,
        counts_beside: false,
        form: u64::MAX,
        highest: 0,
        read,
    }
}
