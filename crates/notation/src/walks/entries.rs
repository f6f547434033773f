//! The ways in which the names and numbers of a text can be the entries of a list.

use std::ops::RangeInclusive;

use geometry::{ChessName, Square};

use super::candidate::Search;
use crate::page::Page;
use crate::tokens::{HUGE, Kind, Token};

/// A square as it is written, or a move from it.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// Not yet placed on a board: a name has its rank for a row, and pairs may count from 1.
    pub square: Square,
    /// Where a move goes.
    pub to: Option<Square>,
    pub first: Token,
    pub last: Token,
}

/// How a list's entries are written.
#[derive(Clone, Copy, PartialEq, Hash)]
pub(super) enum Layout {
    /// Chess names, with files of at most so many letters.
    Names(usize),
    /// Two numbers in brackets.
    Brackets,
    /// Two numbers of every so many.
    Pairs(usize),
    /// One number, on a board of this width that is numbered from this base.
    Order { width: u32, base: u32 },
}

/// Each way to find entries. It hands on the entries of the whole text, once for each layout.
pub(super) type Source = fn(&Search<'_>, Found<'_>);
type Found<'a> = &'a mut dyn FnMut(Layout, Vec<Entry>);

/// A word such as `Step1` looks like a name, so names are tried again without those. A line of a
/// table may have a date, a time and a step beside its square.
pub(super) const SOURCES: [Source; 6] = [
    |search, found| found(Layout::Names(usize::MAX), names(search, usize::MAX)),
    |search, found| found(Layout::Names(2), names(search, 2)),
    |search, found| found(Layout::Brackets, bracketed(search)),
    |search, found| columns(search, 2..=2, found),
    |search, found| columns(search, 3..=9, found),
    order,
];

fn names(search: &Search<'_>, most_letters: usize) -> Vec<Entry> {
    let entry = |token: Token| {
        let name = search
            .page
            .spelling(token)
            .trim_end_matches(['.', '!', '?', '#']);
        let (file, rank) = name.split_at(name.find(char::is_numeric)?);
        let square = Square::new(rank.parse().ok()?, ChessName::file_of(file)?);
        (file.len() <= most_letters).then_some(step(square, token, token))
    };
    search
        .tokens()
        .filter(|token| token.kind() == Kind::Name)
        .filter_map(entry)
        .collect()
}

/// Two numbers with only a bracket before and after them.
fn bracketed(search: &Search<'_>) -> Vec<Entry> {
    /// It leaves room for a label, as in `{"row": 1, "col": 2}`.
    const FURTHEST_BRACKET: usize = 40;

    fn next_bracket_or_digit(text: impl Iterator<Item = char>) -> Option<char> {
        text.take(FURTHEST_BRACKET)
            .find(|&mark| "([{}])".contains(mark) || mark.is_ascii_digit())
    }

    let page = search.page;
    let is_enclosed = |pair: &&[Token]| {
        let before = &page.text[..pair[0].start()];
        let after = &page.text[pair[1].start() + page.spelling(pair[1]).len()..];
        matches!(
            next_bracket_or_digit(before.chars().rev()),
            Some('(' | '[' | '{')
        ) && next_bracket_or_digit(page.between(pair[0], pair[1]).chars()).is_none()
            && matches!(next_bracket_or_digit(after.chars()), Some(')' | ']' | '}'))
    };
    numbers(search)
        .windows(2)
        .filter(is_enclosed)
        .map(pair)
        .collect()
}

/// Two numbers of every so many, or four as a move, wherever they begin.
fn columns(search: &Search<'_>, strides: RangeInclusive<usize>, found: Found<'_>) {
    let numbers = numbers(search);
    for stride in strides {
        for skipped in 0..numbers.len().min(stride) {
            let records = || numbers[skipped..].chunks(stride);
            let pairs = |at: usize| {
                records()
                    .filter_map(move |record| record.get(at..at + 2))
                    .map(pair)
            };
            let moves = pairs(0)
                .zip(pairs(2))
                .map(|(from, to)| as_move(&[from, to]));
            found(Layout::Pairs(stride), moves.collect());
            found(Layout::Pairs(stride), pairs(0).collect());
        }
    }
}

/// The squares' own numbers. A row and a column that are written as two digits make a width of 10.
fn order(search: &Search<'_>, found: Found<'_>) {
    let numbers = numbers(search);
    let highest = numbers
        .iter()
        .map(value)
        .filter(|&number| number as usize <= numbers.len())
        .max();
    let side = highest.unwrap_or(0).saturating_sub(1).isqrt() + 1;
    let widths = match search.page.hints.board {
        Some(board) => vec![board.size().cols(), 10],
        None => [10, side].into_iter().chain(3..=12).collect(),
    };
    for (width, base) in widths
        .into_iter()
        .flat_map(|width| [(width, 0), (width, 1)])
    {
        let entry = |&token: &Token| {
            let place = value(&token).checked_sub(base).unwrap_or(HUGE);
            step(Square::new(place / width, place % width), token, token)
        };
        found(
            Layout::Order { width, base },
            numbers.iter().map(entry).collect(),
        );
    }
}

/// Steps two by two, as moves. A table may give each twice on its line: in columns, and whole.
pub(super) fn as_moves(page: &Page<'_>, steps: &[Entry]) -> Vec<Entry> {
    let moves = steps
        .chunks_exact(2)
        .filter(|ends| ends[0].to.is_none())
        .map(as_move);
    let is_copy = |one: &Entry, next: &Entry| {
        let is_same = (one.square, one.to) == (next.square, next.to);
        is_same && !page.between(one.last, next.first).contains('\n')
    };
    let merge = |copies: &[Entry]| Entry {
        last: copies[copies.len() - 1].last,
        ..copies[0]
    };
    Vec::from_iter(moves).chunk_by(is_copy).map(merge).collect()
}

fn step(square: Square, first: Token, last: Token) -> Entry {
    Entry {
        square,
        to: None,
        first,
        last,
    }
}

fn as_move(ends: &[Entry]) -> Entry {
    Entry {
        to: Some(ends[1].square),
        last: ends[1].last,
        ..ends[0]
    }
}

fn pair(numbers: &[Token]) -> Entry {
    step(
        Square::new(value(&numbers[0]), value(&numbers[1])),
        numbers[0],
        numbers[1],
    )
}

/// A negative number is as far off the board as a huge one.
fn value(number: &Token) -> u32 {
    number.number().unwrap_or(HUGE)
}

fn numbers(search: &Search<'_>) -> Vec<Token> {
    search
        .tokens()
        .filter(|token| matches!(token.kind(), Kind::Number(_) | Kind::Negative))
        .collect()
}
