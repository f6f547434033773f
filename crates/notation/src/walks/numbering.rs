//! The walk that a grid numbers.

use std::collections::BTreeMap;
use std::iter::repeat;

use geometry::{Attempt, Shape, Size, Walk};
use rustc_hash::FxHashSet;

use super::{Caveat, Walked};
use crate::Error;
use crate::table::{Row, Table};
use crate::tokens::{FIRST_STEP, HUGE, Kind, LAST_STEP, Token, is_among};

/// A grid with one 0 counts from 0, unless only the reading from 1 is legal. Uneven rows are filled
/// up or cut off, so that their moves can be weighed; `read` refuses them. With `layers`, the rows are
/// those of a box.
pub(super) fn attempt<'a>(grid: &'a Table<'_>, layers: Option<u32>) -> Option<Attempt> {
    let page = grid.page;
    let hints = grid.page.hints;
    let width = grid.width();
    let layer = Size::new(grid.rows.len() as u32 / layers.unwrap_or(1), width as u32).ok()?;
    let size = layers
        .map_or(layer.holdable(), |layers| layer.in_layers(layers))
        .ok()?;
    let fill = |row: &'a Row<'_>| row.cells.iter().copied().chain(repeat(Token::empty(0)));
    let cells = || {
        grid.rows
            .iter()
            .flat_map(|row| fill(row).take(width))
            .enumerate()
    };
    let is_hole = |cell: Token| {
        (cell.number().is_none() || hints.holes.is_some()) && hints.is_hole(page.spelling(cell))
    };
    let mut zeros = 0;
    let mut holes = Vec::new();
    let mut large = BTreeMap::new();
    let mut named = BTreeMap::new();
    for (index, cell) in cells() {
        match cell.kind() {
            _ if is_hole(cell) => holes.push(index),
            Kind::Number(HUGE) => large.extend([(size.square(index), page.spelling(cell).into())]),
            Kind::Number(number) => zeros += usize::from(number == 0),
            _ if named.len() < 2 => named.extend(named_step(grid, cell).map(|step| (index, step))),
            _ => {}
        };
    }
    let holed = || Shape::with_holes(size, |at| holes.binary_search(&size.index(at)).is_ok()).ok();
    let drawn = if holes.is_empty() {
        size.into()
    } else {
        holed()?
    };
    let shape = hints
        .board_for(drawn.clone())
        .unwrap_or_else(|_| hints.with_moves(drawn));
    let number = |(index, cell): (_, Token)| {
        cell.number()
            .filter(|_| !is_hole(cell))
            .or_else(|| named.get(&index).copied())
    };
    let from = |base| {
        let walk = Attempt::from_numbers(shape.clone(), cells().map(number), base).ok()?;
        Some(walk.with_large_numbers(large.clone()))
    };
    let has_one_zero = zeros + named.values().filter(|&&step| step == 0).count() == 1;
    match has_one_zero.then(|| from(0)).flatten() {
        Some(walk) if walk.is_legal() => Some(walk),
        Some(walk) => from(1).filter(Attempt::is_legal).or(Some(walk)),
        None => from(1),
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

/// How many numbers repeat another, and how many are too high for the grid.
pub(super) fn oddities(walk: &Attempt) -> (usize, usize) {
    let path = if walk.is_legal() { &[] } else { walk.path() };
    let repeats = path
        .windows(2)
        .filter(|pair| walk.step(pair[0]) == walk.step(pair[1]))
        .count();
    let too_high = Some(walk.shape().size().area() as u32)..Some(HUGE - 1);
    (
        repeats,
        path.iter()
            .filter(|&&square| too_high.contains(&walk.step(square)))
            .count(),
    )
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
    let (repeats, beyond) = oddities(&walk);
    stray_word(grid).map_or(grid.size(), |it| Err(page.cannot_read(it, "a number")))?;
    let size = walk.shape().size();
    page.hints.board_for(size.into())?;
    if beyond > 1 {
        return Err(page.error(grid.first(), "this grid has numbers too high for its size"));
    }
    if 3 * repeats > walk.path().len() {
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
    let is_short = walk.is_legal() && walk.fault().is_some();
    let cells = size.squares().zip(grid.cells()).take_while(|_| is_short);
    let unvisited = cells.filter(|&(at, _)| walk.step(at).is_none() && walk.shape().is_open(at));
    let mut marks = unvisited.map(|(_, cell)| page.spelling(cell));
    let mark = marks
        .next()
        .filter(|&first| marks.all(|mark| mark == first));
    Ok((
        walk,
        mark.map(|mark| Caveat::PossibleHoles(mark.to_owned())),
    ))
}
