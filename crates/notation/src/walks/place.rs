//! Putting a list's entries on a board.

use geometry::{Attempt, ChessName, Shape, Size, Square, SquareName, SquareSet, Walk};
use rustc_hash::FxHashMap;

use super::entries::{Entry, Layout};
use super::{Caveat, Walked};
use crate::Error;
use crate::page::Page;
use crate::tokens::{HUGE, Token, is_among};

pub(super) fn read(page: &Page<'_>, entries: &[Entry], layout: Layout) -> Result<Walked, Error> {
    let mut ends = entries.iter().flat_map(|entry| [entry.first, entry.last]);
    if let Some(token) = ends.find(|it| it.is_cell() && it.number().is_none_or(|it| it == HUGE)) {
        return Err(page.cannot_read(token, "a number that is on the board"));
    }
    let board = page.hints.board;
    let (steps, left_over) = steps(entries);
    let squares = || {
        entries
            .iter()
            .flat_map(|it| [it.square, it.to.unwrap_or(it.square)])
    };
    let (rows, cols) = squares().fold((0, 0), |most, at| (at.row.max(most.0), at.col.max(most.1)));
    // The walk on the given board, or else on one with these sides.
    let on_board = |sides: Square, name: &dyn Fn(Square) -> SquareName| {
        let size = board.map_or(Size::new(sides.row, sides.col), |board| Ok(board.size()))?;
        let place = |&(square, token): &(Square, Token)| {
            name(square)
                .on(size)
                .map_err(|cause| Error::from(cause).at(page.position(token)))
        };
        let path = steps.iter().map(place).collect::<Result<_, _>>()?;
        let shape = page
            .hints
            .with_moves(board.cloned().unwrap_or(Shape::from(size)));
        Ok::<_, Error>(Attempt::from_path(shape, path)?)
    };
    // Rows and columns count from 0, unless counting from 1 gets further or fills the board.
    let as_pairs = |is_turned: bool| {
        let bases = 0..=u32::from(squares().all(|square| square.row > 0 && square.col > 0));
        let walks = bases.rev().map(|base| {
            let turn = |Square { row, col }| if is_turned { (col, row) } else { (row, col) };
            let place = |square| Square::new(turn(square).0 - base, turn(square).1 - base);
            on_board(place(Square::new(rows + 1, cols + 1)), &|at| {
                SquareName::RowAndColumn(place(at))
            })
        });
        walks.max_by_key(merit).expect("0 is a base")
    };
    let are_digits = cols < 9 && board.is_none_or(|board| board.size().cols() != 10);
    let name = |Square { row, col }| {
        SquareName::Chess(ChessName {
            file: col,
            rank: row,
        })
    };
    let walk = match layout {
        Layout::Names(_) => on_board(Square::new(rows, cols + 1), &name),
        Layout::Order { width, base } if !((width, base) == (10, 0) && are_digits) => {
            let is_full = steps.len() as u64 >= u64::from(rows + 1) * u64::from(width);
            let height = if is_full {
                rows + 1
            } else {
                width.max(rows + 1)
            };
            on_board(Square::new(height, width), &SquareName::RowAndColumn)
        }
        // A board on which only the other order fits settles the order.
        _ => {
            let is_turned = is_column_first(page, entries[0]);
            as_pairs(is_turned).or_else(|error| as_pairs(!is_turned).or(Err(error)))
        }
    }?;
    // A loop that leaves other moves out is a fault of the walk, and not of the file.
    match left_over.filter(|_| walk.is_legal() || steps[0].0 != steps[steps.len() - 1].0) {
        Some(entry) => Err(page.error(entry.first, "no other move leads to this one")),
        None => Ok((walk, board.is_none().then_some(Caveat::AssumedBoard))),
    }
}

fn merit(walk: &Result<Attempt, Error>) -> Option<(usize, bool)> {
    let walk = walk.as_ref().ok()?;
    let fills_board = walk.path().len() as u64 + 1 >= walk.shape().len();
    Some((
        walk.fault().map_or(usize::MAX, |fault| fault.reached),
        fills_board,
    ))
}

/// Whether the first number of a pair is called `x` or a column.
fn is_column_first(page: &Page<'_>, entry: Entry) -> bool {
    let before = page
        .before(entry.first)
        .trim_end_matches([' ', '"', '\'', ':', '=']);
    let label = before
        .rsplit(|mark: char| !mark.is_alphabetic())
        .next()
        .unwrap_or_default();
    is_among("x col column", label)
}

/// The squares in visiting order, each with its token. Moves are followed from the first, or if
/// they are in no order, from one that none leads to. One that is never reached comes too.
fn steps(entries: &[Entry]) -> (Vec<(Square, Token)>, Option<Entry>) {
    if entries[0].to.is_none() {
        return (
            entries
                .iter()
                .map(|entry| (entry.square, entry.first))
                .collect(),
            None,
        );
    }
    let mut leaving: FxHashMap<Square, Vec<&Entry>> = FxHashMap::default();
    for entry in entries.iter().rev() {
        leaving.entry(entry.square).or_default().push(entry);
    }
    let ends = SquareSet::from_iter(entries.iter().filter_map(|entry| entry.to));
    let first = entries.iter().find(|entry| !ends.contains(entry.square));
    let in_order = entries
        .windows(2)
        .filter(|pair| pair[0].to == Some(pair[1].square))
        .count();
    let first = first
        .filter(|_| 2 * in_order < entries.len())
        .unwrap_or(&entries[0]);
    let mut steps = vec![(first.square, first.first)];
    while let Some(entry) = leaving
        .get_mut(&steps[steps.len() - 1].0)
        .and_then(Vec::pop)
    {
        steps.extend(entry.to.map(|to| (to, entry.last)));
    }
    (
        steps,
        leaving
            .into_values()
            .flatten()
            .min_by_key(|entry| entry.first.start())
            .copied(),
    )
}
