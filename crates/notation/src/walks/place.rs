//! Putting a list's entries on a board.

use geometry::{Attempt, ChessName, Shape, Size, Square, SquareName, SquareSet, Walk};
use rustc_hash::FxHashMap;

use super::candidate::Walked;
use super::entries::{Entry, Layout};
use super::reading::Caveat;
use crate::Error;
use crate::page::Page;
use crate::tokens::{HUGE, Token, is_among};

pub(super) fn read(page: &Page<'_>, entries: &[Entry], layout: Layout) -> Result<Walked, Error> {
    let mut tokens = entries.iter().flat_map(|entry| [entry.first, entry.last]);
    if let Some(token) =
        tokens.find(|token| token.is_cell() && token.number().is_none_or(|number| number == HUGE))
    {
        return Err(page.cannot_read(token, "a number that is on the board"));
    }
    let list = List::new(page, entries);
    let walk = match layout {
        Layout::Names(_) => list.as_names(),
        Layout::Order { width: 10, base: 0 } if list.could_be_digit_pairs() => {
            list.as_pairs(entries[0])
        }
        Layout::Order { width, .. } => list.as_numbers(width),
        Layout::Brackets | Layout::Pairs(_) => list.as_pairs(entries[0]),
    }?;
    // A loop that leaves other moves out is a fault of the walk, and not of the file.
    let is_loop = list.steps[0].0 == list.steps[list.steps.len() - 1].0;
    match list.unreached {
        Some(entry) if walk.is_legal() || !is_loop => {
            Err(page.error(entry.first, "no other move leads to this one"))
        }
        _ => Ok((
            walk,
            page.hints.board.is_none().then_some(Caveat::AssumedBoard),
        )),
    }
}

/// A list in visiting order, whose squares are still as they were written.
struct List<'a> {
    page: &'a Page<'a>,
    steps: Vec<(Square, Token)>,
    /// The first move that the others never lead to.
    unreached: Option<Entry>,
    highest_row: u32,
    highest_col: u32,
    has_zero: bool,
}

impl<'a> List<'a> {
    fn new(page: &'a Page<'a>, entries: &[Entry]) -> Self {
        let (steps, unreached) = if entries[0].to.is_some() {
            follow_moves(entries)
        } else {
            (
                entries
                    .iter()
                    .map(|entry| (entry.square, entry.first))
                    .collect(),
                None,
            )
        };
        let squares = || {
            entries
                .iter()
                .flat_map(|entry| [entry.square, entry.to.unwrap_or(entry.square)])
        };
        Self {
            page,
            steps,
            unreached,
            highest_row: squares().map(|square| square.row).fold(0, u32::max),
            highest_col: squares().map(|square| square.col).fold(0, u32::max),
            has_zero: squares().any(|square| square.row == 0 || square.col == 0),
        }
    }

    /// Whether `23` may be row 2 and column 3, rather than a square of a board that is 10 wide.
    fn could_be_digit_pairs(&self) -> bool {
        self.highest_col < 9
            && self
                .page
                .hints
                .board
                .is_none_or(|board| board.size().cols() != 10)
    }

    fn as_names(&self) -> Result<Attempt, Error> {
        let name = |square: Square| {
            SquareName::Chess(ChessName {
                file: square.col,
                rank: square.row,
            })
        };
        self.on_board(self.highest_row, self.highest_col + 1, &name)
    }

    /// Unless the walk fills its rows, the board is taken to be at least square.
    fn as_numbers(&self, width: u32) -> Result<Attempt, Error> {
        let rows = self.highest_row + 1;
        let fills_rows = self.steps.len() as u64 >= u64::from(rows) * u64::from(width);
        self.on_board(
            if fills_rows { rows } else { rows.max(width) },
            width,
            &SquareName::RowAndColumn,
        )
    }

    /// A board on which only the other order fits settles the order of row and column.
    fn as_pairs(&self, first: Entry) -> Result<Attempt, Error> {
        let is_column_first = is_column_first(self.page, first);
        self.in_order(is_column_first)
            .or_else(|error| self.in_order(!is_column_first).or(Err(error)))
    }

    /// Rows and columns count from 0, unless counting from 1 gets further or fills the board.
    fn in_order(&self, is_column_first: bool) -> Result<Attempt, Error> {
        let counting_from = |base: u32| {
            let place = |Square { row, col }| {
                if is_column_first {
                    Square::new(col - base, row - base)
                } else {
                    Square::new(row - base, col - base)
                }
            };
            let sides = place(Square::new(self.highest_row + 1, self.highest_col + 1));
            self.on_board(sides.row, sides.col, &|square| {
                SquareName::RowAndColumn(place(square))
            })
        };
        let from_zero = counting_from(0);
        if self.has_zero {
            return from_zero;
        }
        let from_one = counting_from(1);
        if merit(&from_one) > merit(&from_zero) {
            from_one
        } else {
            from_zero
        }
    }

    /// The walk on the board that the user gave, or else on one with these sides.
    fn on_board(
        &self,
        rows: u32,
        cols: u32,
        name: &dyn Fn(Square) -> SquareName,
    ) -> Result<Attempt, Error> {
        let hints = self.page.hints;
        let board = match hints.board {
            Some(board) => board.clone(),
            None => Shape::from(Size::new(rows, cols)?),
        };
        let place = |&(square, token): &(Square, Token)| {
            name(square)
                .on(board.size())
                .map_err(|cause| Error::from(cause).at(self.page.position(token)))
        };
        let path = self.steps.iter().map(place).collect::<Result<_, _>>()?;
        Ok(Attempt::from_path(hints.with_moves(board), path)?)
    }
}

/// How far a walk is right, and then whether it fills its board.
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

/// The squares in visiting order, each with its token, and the first move that is never reached.
fn follow_moves(moves: &[Entry]) -> (Vec<(Square, Token)>, Option<Entry>) {
    // For each square the moves that leave it, the earliest last.
    let mut leaving: FxHashMap<Square, Vec<&Entry>> = FxHashMap::default();
    for entry in moves.iter().rev() {
        leaving.entry(entry.square).or_default().push(entry);
    }
    let first = first_move(moves);
    let mut steps = vec![(first.square, first.first)];
    while let Some(entry) = leaving
        .get_mut(&steps[steps.len() - 1].0)
        .and_then(Vec::pop)
    {
        steps.extend(entry.to.map(|to| (to, entry.last)));
    }
    let unreached = leaving
        .into_values()
        .flatten()
        .min_by_key(|entry| entry.first.start());
    (steps, unreached.copied())
}

/// The first that is written, or if the moves are in no order, one that no other leads to.
fn first_move(moves: &[Entry]) -> &Entry {
    let in_order = moves
        .windows(2)
        .filter(|pair| pair[0].to == Some(pair[1].square))
        .count();
    if 2 * in_order >= moves.len() {
        return &moves[0];
    }
    let entered = SquareSet::from_iter(moves.iter().filter_map(|entry| entry.to));
    moves
        .iter()
        .find(|entry| !entered.contains(entry.square))
        .unwrap_or(&moves[0])
}
