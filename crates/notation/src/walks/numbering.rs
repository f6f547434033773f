//! The walk that a grid numbers.

use std::collections::BTreeMap;
use std::iter::repeat;

use geometry::{Attempt, Shape, Size, Square, Walk};
use rustc_hash::FxHashSet;

use super::candidate::Walked;
use super::reading::Caveat;
use crate::Error;
use crate::table::{Row, Table};
use crate::tokens::{FIRST_STEP, HUGE, Kind, LAST_STEP, Token, is_among};

/// The walk that a grid numbers. With `layers`, its rows are those of a box.
///
/// Uneven rows are filled up or cut off, so that their moves can be weighed; [`read`] refuses them.
pub(super) fn attempt(grid: &Table<'_>, layers: Option<u32>) -> Option<Attempt> {
    let hints = grid.page.hints;
    let layer = Size::new(
        grid.rows.len() as u32 / layers.unwrap_or(1),
        grid.width() as u32,
    )
    .ok()?;
    let size = layers
        .map_or(layer.holdable(), |layers| layer.in_layers(layers))
        .ok()?;
    let special = SpecialCells::of(grid, size);
    let drawn = if special.holes.is_empty() {
        size.into()
    } else {
        Shape::with_holes(size, |square| {
            special.holes.binary_search(&size.index(square)).is_ok()
        })
        .ok()?
    };
    let shape = hints
        .board_for(drawn.clone())
        .unwrap_or_else(|_| hints.with_moves(drawn));

    let number = |(index, cell): (usize, Token)| {
        let written = cell.number().filter(|_| !is_hole(grid, cell));
        written.or_else(|| special.named.get(&index).copied())
    };
    let counting_from = |base| {
        let walk = Attempt::from_numbers(
            shape.clone(),
            even_cells(grid).enumerate().map(number),
            base,
        )
        .ok()?;
        Some(walk.with_large_numbers(special.large.clone()))
    };
    // A grid with one 0 counts from 0, unless only the reading from 1 is legal.
    let from_zero = if special.zeros == 1 {
        counting_from(0)
    } else {
        None
    };
    match from_zero {
        Some(walk) if walk.is_legal() => Some(walk),
        Some(walk) => counting_from(1).filter(Attempt::is_legal).or(Some(walk)),
        None => counting_from(1),
    }
}

/// The cells in reading order, with every row brought to the usual width.
fn even_cells<'a>(grid: &'a Table<'_>) -> impl Iterator<Item = Token> + 'a {
    let width = grid.width();
    let filled_up = move |row: &'a Row<'_>| {
        row.cells
            .iter()
            .copied()
            .chain(repeat(Token::empty(0)))
            .take(width)
    };
    grid.rows.iter().flat_map(filled_up)
}

fn is_hole(grid: &Table<'_>, cell: Token) -> bool {
    let hints = grid.page.hints;
    (cell.number().is_none() || hints.holes.is_some()) && hints.is_hole(grid.page.spelling(cell))
}

/// The cells of a grid that are not plain steps, by their index in reading order.
#[derive(Default)]
struct SpecialCells {
    holes: Vec<usize>,
    /// Those that say `S`, `end` or the like, each with its step.
    named: BTreeMap<usize, u32>,
    /// Numbers that are past any board, as they were written.
    large: BTreeMap<Square, String>,
    zeros: usize,
}

impl SpecialCells {
    fn of(grid: &Table<'_>, size: Size) -> Self {
        let mut special = Self::default();
        for (index, cell) in even_cells(grid).enumerate() {
            match cell.kind() {
                _ if is_hole(grid, cell) => special.holes.push(index),
                Kind::Number(HUGE) => {
                    special
                        .large
                        .insert(size.square(index), grid.page.spelling(cell).into());
                }
                Kind::Number(number) => special.zeros += usize::from(number == 0),
                // Only the first and the last step have names.
                _ if special.named.len() < 2 => special
                    .named
                    .extend(named_step(grid, cell).map(|step| (index, step))),
                _ => {}
            }
        }
        special.zeros += special.named.values().filter(|&&step| step == 0).count();
        special
    }
}

/// The number of a cell that says it is the first or the last. The knight itself is on either.
fn named_step(grid: &Table<'_>, cell: Token) -> Option<u32> {
    let text = grid.page.spelling(cell);
    let is_knight = is_among("k n ♘ ♞", text);
    if is_among(FIRST_STEP, text) || is_knight && grid.steps().min()? > 1 {
        return Some(grid.steps().min()? - 1);
    }
    (is_among(LAST_STEP, text) || is_knight).then(|| Some(grid.steps().max()?.min(HUGE - 1) + 1))?
}

/// The numbers of a grid that no walk has.
#[derive(Clone, Copy)]
pub(super) struct Oddities {
    pub repeated: usize,
    pub too_high: usize,
}

pub(super) fn oddities(walk: &Attempt) -> Oddities {
    let path = if walk.is_legal() { &[] } else { walk.path() };
    let past_the_board = walk.shape().size().area() as u32..HUGE - 1;
    let is_too_high = |&&square: &&Square| {
        walk.step(square)
            .is_some_and(|step| past_the_board.contains(&step))
    };
    Oddities {
        repeated: path
            .windows(2)
            .filter(|pair| walk.step(pair[0]) == walk.step(pair[1]))
            .count(),
        too_high: path.iter().filter(is_too_high).count(),
    }
}

/// A word beside a short row, which is likely a mistyped number.
fn stray_word(grid: &Table<'_>) -> Option<Token> {
    let width = grid.width();
    let short = grid.rows.iter().filter(|row| row.cells.len() < width);
    short
        .flat_map(|row| grid.page.beside(row.cells[0]))
        .copied()
        .find(|token| !token.is_cell())
}

/// Whether up to so many columns at the left or right of an even grid have each number of it, from the
/// first to the highest, as a solution has beside its puzzle.
pub(super) fn holds_a_whole_grid(grid: &Table<'_>, widest_part: usize) -> bool {
    /// Fewer numbers than this can be all there by chance.
    const FEWEST: usize = 12;
    let width = grid.width();
    let highest_of_all = grid.steps().max().unwrap_or(0) as usize;
    let is_whole_from = |is_left: bool| {
        let mut seen = FxHashSet::default();
        let mut highest = 0;
        for index in 0..widest_part {
            let col = if is_left { index } else { width - 1 - index };
            for number in grid.rows.iter().filter_map(|row| row.cells[col].number()) {
                if !seen.insert(number) {
                    return false;
                }
                highest = highest.max(number as usize);
            }
            let is_whole = highest + usize::from(seen.contains(&0)) == seen.len();
            if seen.len() >= FEWEST && is_whole && highest == highest_of_all {
                return true;
            }
        }
        false
    };
    is_whole_from(true) || is_whole_from(false)
}

/// Refuses a walk whose grid is not understood in full.
pub(super) fn read(grid: &Table<'_>, walk: Attempt) -> Result<Walked, Error> {
    let page = grid.page;
    if let Some(word) = stray_word(grid) {
        return Err(page.cannot_read(word, "a number"));
    }
    // These refuse uneven rows, and a size other than the user's.
    grid.size()?;
    let size = walk.shape().size();
    page.hints.board_for(size.into())?;
    let oddities = oddities(&walk);
    if oddities.too_high > 1 {
        return Err(page.error(grid.first(), "this grid has numbers too high for its size"));
    }
    if 3 * oddities.repeated > walk.path().len() {
        return Err(page.error(grid.first(), "many numbers repeat, as in several grids"));
    }
    // A right walk may well fill most of the columns first.
    let widest_part = if walk.is_legal() {
        grid.width() / 2
    } else {
        grid.width() - 1
    };
    if !walk.is_tour() && holds_a_whole_grid(grid, widest_part) {
        let cause = "some columns of this grid are a whole grid by themselves, so it may be two \
                     side by side. Put one below the other";
        return Err(page.error(grid.first(), cause));
    }
    let caveat = mark_of_unvisited(grid, &walk).map(|mark| Caveat::PossibleHoles(mark.to_owned()));
    Ok((walk, caveat))
}

/// For a legal walk that leaves squares out: the mark on those, if all have the same.
fn mark_of_unvisited<'a>(grid: &Table<'a>, walk: &Attempt) -> Option<&'a str> {
    if !walk.is_legal() || walk.fault().is_none() {
        return None;
    }
    let cells = walk.shape().size().squares().zip(grid.cells());
    let unvisited =
        cells.filter(|&(square, _)| walk.step(square).is_none() && walk.shape().is_open(square));
    let mut marks = unvisited.map(|(_, cell)| grid.page.spelling(cell));
    let first = marks.next()?;
    marks.all(|mark| mark == first).then_some(first)
}
