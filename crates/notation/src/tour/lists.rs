//! Lists of squares in visiting order: by name, by row and column, or by number.

use std::collections::HashSet;

use geometry::{Attempt, ChessName, Size, Square, SquareName, Walk};

use super::offer::{Offer, Score};
use super::{Hints, Notation, Reading};
use crate::Error;
use crate::page::{Line, Page};
use crate::tokens::{self, Kind, Token};

pub(super) fn offers<'a>(page: &'a Page<'a>, rows: &[Line], hints: Hints<'a>) -> Vec<Offer<'a>> {
    let of_kind = |test: fn(Kind) -> bool| -> Vec<Token> {
        rows.iter()
            .flat_map(|row| page.of(row))
            .copied()
            .filter(|token| test(token.kind()))
            .collect()
    };
    let (named, numbers) = (
        of_kind(|kind| kind == Kind::Names),
        of_kind(|kind| matches!(kind, Kind::Number(_) | Kind::Negative)),
    );
    let mut offers = Vec::new();
    // Files beyond zz are rare, and a word such as `Step1` looks like one.
    for most_letters in [usize::MAX, 2] {
        if offers.last().is_none_or(|offer: &Offer<'_>| offer.score.moves < offer.score.links) {
            offers.extend(names(
                page,
                &named,
                most_letters,
                3 * named.len() >= numbers.len(),
                hints,
            ));
        }
    }
    if numbers.is_empty() {
        return offers;
    }
    // A first line may give the size of the board, or its squares.
    let squares = if numbers.len() + 1 >= 2 * rows.len() { rows.len() as u64 - 1 } else { 0 };
    let (rows, numbers) = match Vec::from_iter(
        page.of(&rows[0]).iter().map(|token| token.number().map(u64::from)),
    )[..]
    {
        [Some(side)] if squares > 8 && (side == squares || side * side == squares) => {
            (&rows[1..], &numbers[1..])
        }
        [Some(one), Some(other)] if squares > 8 && one * other == squares => {
            (&rows[1..], &numbers[2..])
        }
        _ => (rows, &numbers[..]),
    };
    let bracketed = in_brackets(page, numbers);
    let are_pairs =
        rows.iter().all(|row| page.of(row).len() == 2) && numbers.len() == 2 * rows.len();
    offers.extend(
        (bracketed.len() >= 4)
            .then(|| pairs(page, &bracketed, 2 * bracketed.len() >= numbers.len(), hints)),
    );
    offers.push(order(page, numbers, hints));
    // A number before or after each square, or before each move, only counts them.
    for (stride, count) in [(2, 2), (3, 0), (3, 2), (5, 0)] {
        let is_count = |(first, next): (&[Token], &[Token])| {
            first.get(count).and_then(|token| Some(token.number()? + 1))
                == next.get(count).and_then(|token| token.number())
        };
        let entries = || numbers.chunks(stride);
        if stride == 2
            || 2 * entries().zip(entries().skip(1)).filter(|&pair| is_count(pair)).count()
                > entries().len()
        {
            let kept = numbers
                .iter()
                .enumerate()
                .filter(|(index, _)| index % stride != count)
                .map(|(_, &token)| token);
            offers.push(pairs(page, &Vec::from_iter(kept), are_pairs && stride == 2, hints));
        }
    }
    offers
}

/// The numbers that stand two by two in brackets.
fn in_brackets(page: &Page<'_>, numbers: &[Token]) -> Vec<Token> {
    const BRACKETS: [char; 6] = ['(', '[', '{', ')', ']', '}'];
    let groups = numbers.chunk_by(|&one, &other| !page.between(one, other).contains(BRACKETS));
    let is_enclosed = |group: &&[Token]| {
        let after = page.text[group[group.len() - 1].start()..]
            .chars()
            .take(40)
            .find(|mark| BRACKETS.contains(mark));
        after.is_some_and(|bracket| BRACKETS[3..].contains(&bracket))
    };
    groups.filter(|group| group.len() == 2).filter(is_enclosed).flatten().copied().collect()
}

/// Chess names. Numbers between them only count the moves.
fn names<'a>(
    page: &'a Page<'a>,
    tokens: &[Token],
    most_letters: usize,
    fits: bool,
    hints: Hints<'a>,
) -> Option<Offer<'a>> {
    let all = tokens.iter().flat_map(|&token| {
        tokens::names(token.text(page.text)).flatten().map(move |name| (token, name))
    });
    let names = all.filter_map(|(token, (letters, digits))| {
        // The `N` of `Nb3` is the knight.
        let file = letters
            .strip_prefix('N')
            .filter(|file| file.starts_with(char::is_lowercase))
            .unwrap_or(letters);
        let file = ChessName::file_of(file).filter(|_| file.len() <= most_letters)?;
        Some((Square::new(digits.parse().ok()?, file), token))
    });
    // Until the board is known, a square's row holds its rank.
    let entries = joined(names.collect());
    let score = score(entries.iter().map(|entry| entry.0), hints);
    let read = move || {
        let extent = entries
            .iter()
            .fold((0, 0), |(rows, cols), (name, _)| (name.row.max(rows), (name.col + 1).max(cols)));
        on_board(hints, extent, |size| {
            let place = |&(Square { row: rank, col: file }, token): &(_, Token)| {
                let square = SquareName::Chess(ChessName { file, rank }).on(size);
                square.map_err(|cause| Error::from(cause).at(page.text, token.start()))
            };
            entries.iter().map(place).collect()
        })
    };
    (score.squares > 0).then(|| Offer {
        notation: Notation::Squares,
        score,
        fits,
        read: Box::new(read),
    })
}

/// Rows and columns in turn.
fn pairs<'a>(page: &'a Page<'a>, numbers: &[Token], fits: bool, hints: Hints<'a>) -> Offer<'a> {
    let value = |token: Token| token.number().unwrap_or(u32::MAX);
    let entries = joined(
        numbers
            .chunks_exact(2)
            .map(|pair| (Square::new(value(pair[0]), value(pair[1])), ()))
            .collect(),
    );
    let (mut score, numbers) =
        (score(entries.iter().map(|entry| entry.0), hints), numbers.to_vec());
    // A number that is left over counts against the block.
    score.moves = score.moves.saturating_sub(numbers.len() % 2);
    let read = move || {
        if let [last] = numbers.as_chunks::<2>().1 {
            return Err(page.error(*last, "this row number has no column number"));
        }
        from_zero_or_one(page, &numbers, "Rows and columns are counted from 1.", |base| {
            let squares = entries.iter().map(|(at, ())| Square::new(at.row - base, at.col - base));
            let extent = squares
                .clone()
                .fold((0, 0), |(rows, cols), at| ((at.row + 1).max(rows), (at.col + 1).max(cols)));
            on_board(hints, extent, |_| Ok(squares.collect()))
        })
    };
    Offer { notation: Notation::Squares, score, fits, read: Box::new(read) }
}

/// The squares' own numbers, which run row by row.
fn order<'a>(page: &'a Page<'a>, numbers: &[Token], hints: Hints<'a>) -> Offer<'a> {
    let numbers = numbers.to_vec();
    let values = |numbers: &[Token], base| {
        Vec::from_iter(numbers.iter().map(|token| token.number().unwrap_or(0).saturating_sub(base)))
    };
    let cols = move |values: &[u32]| {
        hints.board.map_or(values.iter().max().map_or(1, |most| most.isqrt() + 1), |board| {
            board.size().cols()
        })
    };
    let squares = move |values: Vec<u32>| {
        let cols = cols(&values);
        values.into_iter().map(move |value| Square::new(value / cols, value % cols))
    };
    let score = [0, 1]
        .map(|base| score(squares(values(&numbers, base)), hints))
        .into_iter()
        .max_by_key(|score| score.moves);
    let read = move || {
        from_zero_or_one(page, &numbers, "The top left square is number 1.", |base| {
            let side = cols(&values(&numbers, base));
            let mut reading =
                on_board(hints, (side, side), |_| Ok(squares(values(&numbers, base)).collect()))?;
            let how = "The numbers are read as squares in visiting order, numbered row by row.";
            reading.notes.insert(0, how.to_owned());
            Ok(reading)
        })
    };
    Offer {
        notation: Notation::Order,
        score: score.unwrap_or_default(),
        fits: false,
        read: Box::new(read),
    }
}

/// A list of moves names each square twice, as one move's end and the next one's start. Where the two
/// differ both stay, and make a fault.
fn joined<T>(entries: Vec<(Square, T)>) -> Vec<(Square, T)> {
    let is_repeat =
        |at: usize| at.is_multiple_of(2) && at > 0 && entries[at].0 == entries[at - 1].0;
    let repeats: Vec<bool> = (0..entries.len()).map(is_repeat).collect();
    let are_moves =
        entries.len() > 5 && 4 * repeats.iter().filter(|&&repeat| repeat).count() > entries.len();
    entries
        .into_iter()
        .zip(repeats)
        .filter(|&(_, repeat)| !(are_moves && repeat))
        .map(|(entry, _)| entry)
        .collect()
}

/// It is not yet known where rows and columns count from, so the squares are moved into the corner.
fn score(path: impl Iterator<Item = Square> + Clone, hints: Hints<'_>) -> Score {
    let least = |along: fn(Square) -> u32| path.clone().map(along).min().unwrap_or(0);
    let (top, left) = (least(|square| square.row), least(|square| square.col));
    let path = path.map(|square| Square::new(square.row - top, square.col - left));
    let side =
        |along: fn(Square) -> u32| path.clone().map(along).fold(0, u32::max).saturating_add(1);
    let extent =
        || Size::new(side(|square| square.row), side(|square| square.col)).unwrap_or(Size::CHESS);
    let board = hints.with_moves(hints.board.map_or_else(extent, |board| board.size()));
    let (mut score, mut seen, mut before) = (Score::default(), HashSet::new(), None::<Square>);
    for square in path {
        let is_new = seen.insert(square);
        score.moves +=
            usize::from(is_new && before.is_some_and(|before| board.joins(before, square)));
        (before, score.squares) = (Some(square), score.squares + 1);
    }
    Score { links: score.squares.saturating_sub(1), ..score }
}

/// Counts from 0, unless there is no 0 and counting from 1 does better.
fn from_zero_or_one(
    page: &Page<'_>,
    numbers: &[Token],
    note: &str,
    read: impl Fn(u32) -> Result<Reading, Error>,
) -> Result<Reading, Error> {
    for &token in numbers {
        page.check_size(token)?;
        token.number().ok_or_else(|| page.error(token, "a negative number is off the board"))?;
    }
    let merit = |reading: &Result<Reading, Error>| {
        reading.as_ref().ok().map(|reading| (reading.is_tour(), reading.attempt.is_legal()))
    };
    let from_zero = read(0);
    if numbers.iter().any(|token| token.number() == Some(0)) {
        return from_zero;
    }
    let from_one = read(1);
    // A list that fills its board has a 0 if it counts from 0, so its length tells even if it is
    // faulty.
    let is_as_long =
        |reading: &Reading| reading.attempt.path().len() as u64 >= reading.attempt.shape().len();
    if merit(&from_one) <= merit(&from_zero) && !from_one.as_ref().is_ok_and(is_as_long) {
        return from_zero;
    }
    let mut reading = from_one?;
    reading.notes.push(note.to_owned());
    Ok(reading)
}

/// The walk on the given board, or else on the smallest that holds it.
fn on_board(
    hints: Hints<'_>,
    (rows, cols): (u32, u32),
    path: impl FnOnce(Size) -> Result<Vec<Square>, Error>,
) -> Result<Reading, Error> {
    if let Some(board) = hints.board {
        return Ok(Reading::new(
            Attempt::from_path(hints.with_moves(board.clone()), path(board.size())?)?,
            None,
        ));
    }
    let size = Size::new(rows, cols)?;
    let note = format!("The board is taken to be {size}, the smallest that holds these squares.");
    Ok(Reading {
        board_is_assumed: true,
        ..Reading::new(Attempt::from_path(hints.with_moves(size), path(size)?)?, [note])
    })
}
