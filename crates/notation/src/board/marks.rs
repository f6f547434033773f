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
    let mut cells = cells(table, has_blanks)?;
    let mut board = with_open(None, &cells, table)?;
    let mut marks = marks_of(&cells);
    if let Some(index) = zero_as_first_step(&board, &marks, table)? {
        cells[index] = Cell::Given(0);
        marks.retain(|mark| mark.cell != ZERO);
        board = with_open(None, &cells, table)?;
    }
    let highest = highest_given(&board);
    if marks.len() > 1 && table.page.hints.holes.is_none() {
        board = with_one_mark_open(&marks, highest, &cells, table)?;
    }
    if board.question.shape().is_empty() {
        return Err(doubt(table, 0, "this board has no open square"));
    }
    check_givens(&board, &marks, table)?;
    Ok(board)
}

/// A mark that a board uses.
struct UsedMark {
    cell: Cell,
    /// In reading order.
    first_index: usize,
    uses: usize,
}

/// They are sorted as [`Cell`]s are, so that an empty cell comes last.
fn marks_of(cells: &[Cell]) -> Vec<UsedMark> {
    let mut marks = BTreeMap::new();
    for (index, &cell) in cells.iter().enumerate().filter(|(_, cell)| cell.is_mark()) {
        marks
            .entry(cell)
            .or_insert(UsedMark {
                cell,
                first_index: index,
                uses: 0,
            })
            .uses += 1;
    }
    marks.into_values().collect()
}

fn token_at(table: &Table<'_>, index: usize) -> Token {
    table.cells().nth(index).unwrap_or(table.first())
}

/// A refusal that the user can settle by naming the holes.
fn doubt(table: &Table<'_>, index: usize, cause: &str) -> Error {
    table
        .page
        .error(token_at(table, index), cause)
        .of_kind(ErrorKind::Holes)
}

/// A single 0 among givens is the first step, unless they need its square. Returns its index.
fn zero_as_first_step(
    board: &BoardFile,
    marks: &[UsedMark],
    table: &Table<'_>,
) -> Result<Option<usize>, Error> {
    let shape = board.question.shape();
    let zero = marks
        .iter()
        .find(|mark| mark.cell == ZERO && mark.uses == 1);
    let Some(zero) = zero.filter(|_| (1..shape.len()).contains(&highest_given(board))) else {
        return Ok(None);
    };
    let square = shape.size().square(zero.first_index);
    if board
        .question
        .first()
        .is_none_or(|one| shape.joins(square, one))
    {
        Ok(Some(zero.first_index))
    } else if table.page.hints.holes.is_none() {
        Err(doubt(
            table,
            zero.first_index,
            "this 0 is not a move away from the 1, so it may mark an open square or a hole, and \
             not the first step",
        ))
    } else {
        Ok(None)
    }
}

/// Of several marks, one is for open squares and the others for holes. A setter gives the last step, so
/// the right reading has as many squares as the highest given says.
fn with_one_mark_open(
    marks: &[UsedMark],
    highest: u64,
    cells: &[Cell],
    table: &Table<'_>,
) -> Result<BoardFile, Error> {
    let readings = marks
        .iter()
        .map(|mark| with_open(Some(mark.cell), cells, table));
    let mut readings = readings.collect::<Result<Vec<_>, _>>()?;
    let squares = |index: usize| readings[index].question.shape().len();
    let fitting: Vec<_> = (0..marks.len())
        .filter(|&index| squares(index) == highest)
        .collect();
    // Beside a mark that is made for open squares, a cell without one is a hole.
    let is_usual = marks[1].cell == Cell::Nothing && marks[0].uses > 1 && highest <= squares(0);
    match fitting[..] {
        [index] if highest > 2 => Ok(readings.swap_remove(index)),
        _ if is_usual => Ok(readings.swap_remove(0)),
        _ => {
            let [one, other] = [0, 1].map(|index| {
                table
                    .page
                    .spelling(token_at(table, marks[index].first_index))
            });
            let later = marks[0].first_index.max(marks[1].first_index);
            Err(doubt(
                table,
                later,
                &format!("{one:?} or {other:?} may mark the holes"),
            ))
        }
    }
}

/// One wrong given is a misprint, which the solver will name. More are another kind of data, as is a
/// table of 0 and 1. Where nothing marks the open squares, whole rows of them may be lost.
fn check_givens(board: &BoardFile, marks: &[UsedMark], table: &Table<'_>) -> Result<(), Error> {
    let givens = board.question.givens();
    let size = board.question.shape().size();
    let squares = board.question.shape().len();
    // Waypoints may have any numbers, such as 10, 20 and 30.
    let too_high = givens
        .iter()
        .filter(|given| given.step > squares && !table.page.hints.is_ordered);
    let repeated = givens
        .chunk_by(|one, next| one.step == next.step)
        .flat_map(|same| &same[1..]);
    let wrong: Vec<_> = too_high.chain(repeated).collect();

    let has_zeros = marks.iter().any(|mark| mark.cell == ZERO);
    let has_open_mark = marks
        .iter()
        .any(|mark| ![ZERO, Cell::Nothing].contains(&mark.cell));
    let is_puzzle = givens.len() > 2 && (highest_given(board) <= squares || has_zeros);
    let is_misprint = wrong.len() == 1 && (is_puzzle || has_open_mark);
    match wrong.first() {
        Some(given) if !is_misprint => {
            let why = if given.step > squares {
                "too high for a step"
            } else {
                "written twice"
            };
            let cause = format!("the board reads as {size} with {squares} open, and this is {why}");
            Err(doubt(table, size.index(given.square), &cause))
        }
        _ => Ok(()),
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
