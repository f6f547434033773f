//! What the cells of a board mean.

use std::collections::BTreeMap;

use geometry::{Given, Question, Shape};

use super::BoardFile;
use crate::page::Page;
use crate::table::Table;
use crate::tokens::{HUGE, Kind, NO_VALUE, Token, is_among};
use crate::{Error, ErrorKind};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Cell {
    Given(u32),
    Hole,
    /// `.`, `_`, `?`, `0` or the minus of `-1`: open in some files and a hole in others.
    Mark(char),
    /// An empty cell, a dash or `NaN`.
    Nothing,
}

const ZERO: Cell = Cell::Mark('0');

impl Cell {
    fn is_mark(self) -> bool {
        matches!(self, Self::Mark(_) | Self::Nothing)
    }
}

/// What a token is if no holes are named.
pub(super) fn cell(page: &Page<'_>, token: Token) -> Option<Cell> {
    let text = page.spelling(token);
    match (token.kind(), text.chars().next()) {
        (Kind::Number(0), _) => Some(ZERO),
        (Kind::Number(step), _) => (step < HUGE).then_some(Cell::Given(step)),
        (Kind::Negative, _) => (text.parse() == Ok(-1.0)).then_some(Cell::Mark('-')),
        (Kind::Mark, Some('#' | 'X' | 'x')) => Some(Cell::Hole),
        (Kind::Mark, Some(mark @ ('.' | '·' | '_' | '?'))) => Some(Cell::Mark(mark)),
        (Kind::Empty, _) | (Kind::Mark, Some('-')) => Some(Cell::Nothing),
        _ => is_among(NO_VALUE, text).then_some(Cell::Nothing),
    }
}

pub(super) fn is_open_mark(page: &Page<'_>, token: Token) -> bool {
    matches!(cell(page, token), Some(Cell::Mark(_)))
}

/// Reads an even table. If it `has_blanks`, its empty cells are holes.
pub(super) fn read(table: &Table<'_>, has_blanks: bool) -> Result<BoardFile, Error> {
    let page = table.page;
    let size = table.size()?;
    let mut cells = cells(table, has_blanks)?;
    let token = |index| table.cells().nth(index).unwrap_or(table.first());
    let doubt = |index, cause: &str| Err(page.error(token(index), cause).of_kind(ErrorKind::Holes));
    // Each mark's first place, and how often it is used.
    let mut marks = BTreeMap::new();
    for (index, &cell) in cells.iter().enumerate().filter(|(_, cell)| cell.is_mark()) {
        marks.entry(cell).or_insert((index, 0)).1 += 1;
    }
    let mut board = with_open(None, &cells, table)?;

    // A single 0 among givens is the first step, unless they need its square.
    let shape = board.question.shape();
    let highest = highest_given(&board);
    if let (Some(&(zero, 1)), true) = (marks.get(&ZERO), (1..shape.len()).contains(&highest)) {
        if board
            .question
            .first()
            .is_none_or(|one| shape.joins(size.square(zero), one))
        {
            marks.remove(&std::mem::replace(&mut cells[zero], Cell::Given(0)));
            board = with_open(None, &cells, table)?;
        } else if page.hints.holes.is_none() {
            return doubt(zero, "this 0 is no move from the 1, so it may be a mark");
        }
    }
    let marks = Vec::from_iter(marks);
    let highest = highest_given(&board);
    if let ([(_, (one, uses)), (second, (other, _)), ..], None) = (&marks[..], page.hints.holes) {
        let readings = marks
            .iter()
            .map(|&(open, _)| with_open(Some(open), &cells, table));
        let mut readings = readings.collect::<Result<Vec<_>, _>>()?;
        let squares = |board: &BoardFile| board.question.shape().len();
        let is_proved = |&index: &usize| squares(&readings[index]) == highest.max(3);
        // Beside a mark that is made for open squares, a cell without one is a hole.
        let is_usual = *second == Cell::Nothing && *uses > 1 && highest <= squares(&readings[0]);
        board = match Vec::from_iter((0..marks.len()).filter(is_proved))[..] {
            [index] if highest > 2 => readings.swap_remove(index),
            _ if is_usual => readings.swap_remove(0),
            _ => {
                let [a, b] = [*one, *other].map(|index| page.spelling(token(index)));
                return doubt(
                    *one.max(other),
                    &format!("{a:?} or {b:?} may mark the holes"),
                );
            }
        };
    }

    // One wrong given is a misprint, which the solver will name. More are another kind of data, as
    // is a table of 0 and 1. Where nothing marks the open squares, whole rows of them may be lost.
    let givens = board.question.givens();
    let squares = board.question.shape().len();
    let repeats = givens
        .chunk_by(|one, next| one.step == next.step)
        .flat_map(|same| &same[1..]);
    let wrong: Vec<_> = givens
        .iter()
        .filter(|given| given.step > squares)
        .chain(repeats)
        .collect();
    let has = |mark: fn(Cell) -> bool| marks.iter().any(|&(used, _)| mark(used));
    let is_puzzle = givens.len() > 2 && (highest <= squares || has(|mark| mark == ZERO));
    let may_be_misprint = is_puzzle || has(|mark| mark != ZERO && mark != Cell::Nothing);
    match wrong
        .first()
        .filter(|_| wrong.len() > 1 || !may_be_misprint)
    {
        _ if squares == 0 => doubt(0, "this board has no open square"),
        Some(given) => {
            let why = if given.step > squares {
                "too high for a step"
            } else {
                "written twice"
            };
            let cause = format!("the board reads as {size} with {squares} open, and this is {why}");
            doubt(size.index(given.square), &cause)
        }
        None => Ok(board),
    }
}

fn highest_given(board: &BoardFile) -> u64 {
    board.question.givens().last().map_or(0, |given| given.step)
}

/// The board on which only this mark is open, or else every mark.
fn with_open(open: Option<Cell>, cells: &[Cell], table: &Table<'_>) -> Result<BoardFile, Error> {
    let size = table.size()?;
    let counts_from_zero = cells.contains(&Cell::Given(0));
    let is_hole = |cell: Cell| cell == Cell::Hole || cell.is_mark() && open.unwrap_or(cell) != cell;
    let shape = Shape::with_holes(size, |square| is_hole(cells[size.index(square)]))?;
    let shift = u64::from(counts_from_zero);
    let givens = size
        .squares()
        .zip(cells)
        .filter_map(|(square, &cell)| match cell {
            Cell::Given(step) => Some(Given {
                step: u64::from(step) + shift,
                square,
            }),
            _ => None,
        });
    let question = Question::new(table.page.hints.with_moves(shape)).with_givens(givens)?;
    Ok(BoardFile {
        question,
        line: 0,
        counts_from_zero,
    })
}

fn cells(table: &Table<'_>, has_blanks: bool) -> Result<Vec<Cell>, Error> {
    let page = table.page;
    let hints = table.page.hints;
    let read = |token: Token| {
        let text = page.spelling(token);
        let refusal = || page.cannot_read(token, "a number, `.` or `#`");
        match cell(page, token) {
            _ if hints.is_hole(text) || has_blanks && token.is_empty() => Ok(Cell::Hole),
            Some(cell) if cell != Cell::Hole => Ok(cell),
            _ if token.kind() != Kind::Mark || text.contains('\u{fffd}') => Err(refusal()),
            _ if hints.holes.is_some() => Ok(Cell::Mark('.')),
            _ => Err(refusal().of_kind(ErrorKind::Holes)),
        }
    };
    let mut cells = table.cells().map(read).collect::<Result<Vec<_>, _>>()?;
    // Beside named holes, one number on every other square is only a mark.
    let open = || cells.iter().filter(|&&cell| cell != Cell::Hole);
    if hints.holes.is_some() && open().nth(1).is_some() && open().min() == open().max() {
        for cell in cells.iter_mut().filter(|cell| **cell != Cell::Hole) {
            *cell = Cell::Mark('.');
        }
    }
    Ok(cells)
}
