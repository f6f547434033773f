//! Numbered grids.

use std::collections::{BTreeMap, BTreeSet};

use geometry::{Attempt, Grouped, Shape, Size, Walk};

use super::offer::{Offer, Score};
use super::{Hints, Notation, Reading};
use crate::page::{Line, Page};
use crate::sheet::{Aligned, Piece, Sheet};
use crate::tokens::{HUGE, Kind, Token};
use crate::{Error, ErrorKind};

/// A grid for each way of cutting the block into rows of cells.
pub(super) fn offers<'a>(page: &'a Page<'a>, rows: &[Line], hints: Hints<'a>) -> Vec<Offer<'a>> {
    let is_word = |kind| matches!(kind, Kind::Word | Kind::Names | Kind::Touching);
    let has = |test: &dyn Fn(Kind) -> bool| {
        rows.iter().flat_map(|row| page.of(row)).any(|token| test(token.kind()))
    };
    // Dashes that begin every line mark a comment or a list.
    let is_listed = rows.iter().all(|row| {
        page.of(row)[0].kind() == Kind::Dash
            && page.of(row).iter().filter(|token| token.kind() == Kind::Dash).count() == 1
    });
    let plain =
        Sheet::by_lines(page, rows, |kind| !(is_word(kind) || is_listed && kind == Kind::Dash));
    let mut offers = Vec::from_iter(by_rows(plain.clone(), hints));
    if plain.rows().len() == 0 || offers.iter().any(|offer| offer.score.is_complete()) {
        return offers;
    }
    let mut sheets = Vec::new();
    sheets.extend(
        Sheet::delimited(page, page.bytes_of(rows), |_| true).filter(|_| rows.len() > 1).map(
            |mut sheet| {
                sheet.drop_empty_margins();
                sheet
            },
        ),
    );
    sheets.extend(
        has(&|kind| kind == Kind::Dash)
            .then(|| Sheet::by_lines(page, rows, |kind| !is_word(kind) && kind != Kind::Dash)),
    );
    sheets.extend(has(&is_word).then(|| Sheet::by_lines(page, rows, |_| true)));
    // A log begins each line with the time and a word.
    let after_words = rows.iter().map(|row| {
        let words =
            page.of(row).iter().rposition(|token| is_word(token.kind())).map_or(0, |last| last + 1);
        Line { tokens: row.tokens.start + words as u32..row.tokens.end, ..*row }
    });
    let after_words = Vec::from_iter(after_words.filter(|row| !row.tokens.is_empty()));
    sheets.extend(
        (has(&is_word) && after_words.len() == rows.len())
            .then(|| Sheet::by_lines(page, &after_words, |_| true)),
    );
    let row_ends: [&[char]; 5] = [&[']', '}', ')'], &['|'], &[';'], &['/'], &['\\']];
    sheets.extend(
        row_ends
            .map(|marks| plain.cut_at(marks))
            .into_iter()
            .filter(|sheet| sheet.rows().all(|row| row.len() > 2)),
    );
    offers.extend(sheets.into_iter().filter_map(|sheet| by_rows(sheet, hints)));
    offers.extend(uneven(plain.clone(), hints));
    offers.push(flat(&plain, hints));
    offers
}

/// Rows of one length, perhaps between lines that give a size or a time.
fn by_rows<'a>(mut sheet: Sheet<'a>, hints: Hints<'a>) -> Option<Offer<'a>> {
    let width = sheet.rows().nth(sheet.rows().len() / 2)?.len();
    let (top, bottom) = (
        sheet.rows().position(|row| row.len() == width)?,
        sheet.rows().rposition(|row| row.len() == width)?,
    );
    let outer = sheet
        .rows()
        .take(top)
        .chain(sheet.rows().skip(bottom + 1))
        .map(<[Token]>::to_vec)
        .collect::<Vec<_>>();
    sheet.keep(top..bottom + 1);
    sheet.drop_labels(hints);
    let size = sheet.size(<[Token]>::len).ok()?;
    let has_holes = || sheet.cells().any(|token| token.kind() == Kind::Hole);
    if size.rows().min(size.cols()) == 1 && !has_holes() && hints.with_moves(size).has_plain_moves()
    {
        return None;
    }
    let mut notes = Vec::new();
    let is_comment = |row: &[Token]| row[0].text(sheet.page.text) == "#";
    notes.extend(
        sheet
            .rows()
            .all(is_comment)
            .then(|| "The # that begins each row is read as a column of holes.".to_owned()),
    );
    // Column labels above row labels are one fewer than the cells.
    let is_data = |row: &&Vec<Token>| row.len() != size.cols() as usize || width == row.len();
    notes.extend(
        outer
            .iter()
            .any(|row| is_data(&row))
            .then(|| "A line of other numbers next to the grid is passed over.".to_owned()),
    );
    let offer = numbered(sheet.page, size, sheet.cells().map(Some), hints, notes)?;
    // What is left out must be no row of the grid that has lost a cell, or holds its last steps.
    let is_whole = offer.score.moves + 1 == offer.score.squares;
    let next = sheet
        .cells()
        .filter_map(Token::number)
        .max()
        .map(|highest| highest + 1)
        .filter(|_| !outer.is_empty());
    let is_aside = |row: &Vec<Token>| {
        !is_data(&row)
            || (is_whole || 2 * row.len() <= width)
                && row.iter().all(|token| token.number() != next)
    };
    outer.iter().all(is_aside).then_some(offer)
}

/// Rows of several lengths: a grid whose holes are blank, or else one that has lost a cell.
fn uneven<'a>(mut sheet: Sheet<'a>, hints: Hints<'a>) -> Option<Offer<'a>> {
    sheet.drop_labels(hints);
    let (page, ragged) = (sheet.page, sheet.size(<[Token]>::len).err()?);
    let piece = |&token: &Token| Piece {
        start: token.start(),
        length: token.text(page.text).chars().count(),
        cell: token,
    };
    let aligned = sheet.align(sheet.rows().map(|row| row.iter().map(piece))).and_then(
        |Aligned { size, cells }| {
            let note = format!("Blanks are read as holes, and the board as {size}.");
            numbered(page, size, cells.iter().copied(), hints, vec![note])
        },
    );
    // Single digits line up by chance, so only the moves are evidence that holes were meant.
    let is_meant = |offer: &Offer<'_>| {
        offer.score.moves + 1 >= offer.score.squares || offer.score.is_complete()
    };
    aligned.filter(is_meant).or_else(|| {
        let numbers: BTreeSet<u32> = sheet.cells().filter_map(Token::number).collect();
        let links = numbers.iter().filter(|&number| numbers.contains(&(number + 1))).count();
        let score = Score {
            moves: 0,
            links,
            squares: sheet.cells().filter(|token| token.number() > Some(0)).count(),
        };
        Some(Offer {
            notation: Notation::Grid,
            score,
            fits: true,
            read: Box::new(move || Err(ragged.error(page))),
        })
    })
}

/// A grid as one list, row after row.
fn flat<'a>(sheet: &Sheet<'a>, hints: Hints<'a>) -> Offer<'a> {
    let count = sheet.cells().count() as u64;
    let side = count.isqrt() as u32;
    let size = hints
        .board
        .map(Shape::size)
        .or(Size::new(side, side).ok())
        .filter(|size| size.area() == count);
    let note = |size| format!("The numbers are read as a grid of {size}, row by row.");
    let offer = size.and_then(|size| {
        numbered(sheet.page, size, sheet.cells().map(Some), hints, vec![note(size)])
    });
    // Only a grid has marks for its other squares.
    let fits = sheet.cells().any(|token| matches!(token.kind(), Kind::Blank | Kind::Hole));
    offer.map(|offer| Offer { fits, ..offer }).unwrap_or_else(|| {
        let board = hints
            .board
            .map_or("a square board".to_owned(), |board| format!("the {} board", board.size()));
        let error =
            Error::new(ErrorKind::Board, format!("{} numbers do not fill {board}", Grouped(count)));
        Offer {
            notation: Notation::Grid,
            score: Score::default(),
            fits: false,
            read: Box::new(|| Err(error)),
        }
    })
}

/// A grid that holds 0 exactly once counts from 0, unless only the reading from 1 is a legal walk.
/// `None` is a blank.
fn numbered<'a>(
    page: &'a Page<'a>,
    size: Size,
    cells: impl Iterator<Item = Option<Token>> + Clone,
    hints: Hints<'a>,
    mut notes: Vec<String>,
) -> Option<Offer<'a>> {
    // One pass notes all that is out of the ordinary.
    let (mut zeros, mut large, mut holes, mut words) =
        (0, BTreeMap::new(), Vec::new(), BTreeMap::new());
    for (index, cell) in cells.clone().enumerate() {
        match cell.map(|token| (token, token.kind())) {
            Some((token, Kind::Number(HUGE))) => {
                large.extend(page.huge(token).map(|digits| (size.square(index), digits)))
            }
            Some((_, Kind::Number(number))) => zeros += usize::from(number == 0),
            Some((_, Kind::Dash)) if hints.board.is_some() => {}
            Some((_, Kind::Empty)) if hints.holes.is_some() => {}
            None | Some((_, Kind::Hole)) => holes.push(index),
            Some((_, Kind::Dash | Kind::Empty)) => {
                holes.push(index);
                notes.extend(Some(ASSUMED_HOLES.to_owned()).filter(|note| !notes.contains(note)));
            }
            Some((token, kind))
                if kind == Kind::Blank
                    || token.text(page.text).trim_end_matches(['.', '0']) == "-1"
                        && !token.text(page.text).starts_with("-10") => {}
            Some((token, _)) => words.extend([(index, token)]),
        }
    }
    let written = cells.map(|cell| cell.and_then(Token::number));
    let ends = words
        .iter()
        .take(2)
        .map(|(&index, word)| (index, end_named(word.text(page.text), written.clone().flatten())));
    let ends: BTreeMap<usize, u32> =
        ends.filter_map(|(index, number)| Some((index, number?))).collect();
    notes.extend(ends.iter().map(|(index, number)| {
        format!("{:?} is read as step {number}.", words[index].text(page.text))
    }));
    let stray = words.iter().find(|(index, _)| !ends.contains_key(index)).map(|(_, &word)| word);
    let numbers =
        written.enumerate().map(|(index, number)| number.or_else(|| ends.get(&index).copied()));

    let drawn = if holes.is_empty() {
        size.into()
    } else {
        Shape::with_holes(size, |square| holes.binary_search(&size.index(square)).is_ok()).ok()?
    };
    let agreed = hints.agree(drawn.clone());
    let shape = agreed.clone().unwrap_or_else(|_| hints.with_moves(drawn));
    let from = |base| {
        Attempt::from_numbers(shape.clone(), numbers.clone(), base)
            .map(|walk| walk.with_large_numbers(large.clone()))
            .ok()
    };
    let attempt = match zeros + ends.values().filter(|&&number| number == 0).count() {
        1 => from(0).and_then(|walk| {
            if walk.is_legal() {
                Some(walk)
            } else {
                from(1).filter(Attempt::is_legal).or(Some(walk))
            }
        }),
        _ => from(1),
    }?;
    let score = score(&attempt);
    let read = move || match stray {
        Some(word) => Err(page.unexpected(word)),
        None => agreed.map(|_| Reading::new(attempt, notes)),
    };
    Some(Offer { notation: Notation::Grid, score, fits: true, read: Box::new(read) })
}

const ASSUMED_HOLES: &str = "Empty cells and dashes are read as holes.";

/// The number of a cell that says it is the first or the last.
fn end_named(word: &str, numbers: impl Iterator<Item = u32> + Clone) -> Option<u32> {
    match &*word.to_lowercase() {
        "s" | "start" | "begin" | "first" => numbers.min()?.checked_sub(1),
        "e" | "end" | "finish" | "last" | "stop" => Some(numbers.max()? + 1),
        "k" | "n" if numbers.clone().min()? > 1 => Some(numbers.min()? - 1),
        "k" | "n" => Some(numbers.max()? + 1),
        _ => None,
    }
}

fn score(attempt: &Attempt) -> Score {
    let (path, squares) = (attempt.path(), attempt.path().len());
    if attempt.is_legal() {
        return Score {
            moves: squares.saturating_sub(1),
            links: squares.saturating_sub(1),
            squares,
        };
    }
    let links = || {
        path.windows(2)
            .filter(|pair| attempt.step(pair[0]).map(|step| step + 1) == attempt.step(pair[1]))
    };
    Score {
        moves: links().filter(|pair| attempt.shape().joins(pair[0], pair[1])).count(),
        links: links().count(),
        squares,
    }
}
