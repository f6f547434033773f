//! Sentences that name a few squares, beside the walk that they speak of.

use std::collections::BTreeSet;

use geometry::{Attempt, Square, Walk};

use super::candidate::Span;
use crate::page::Page;
use crate::tokens::{Kind, Token};
use crate::{Error, Notation, Reading};

/// A longer list is a walk, whatever words stand beside it.
const LONGEST_MENTION: usize = 12;

/// With so many words, a line is a sentence and no mere label such as `Second tour:`.
const SENTENCE: usize = 3;

/// A sentence speaks of a walk at most so many before or after it.
const NEARBY: usize = 3;

type Found = (Span, Result<Reading, Error>);

/// Drops each short list that only quotes a longer walk, as `My tour begins a8, c7, a6` does. Any
/// other short list in a sentence may or may not be meant as a walk, and is refused.
pub(super) fn settle(page: &Page<'_>, mut found: Vec<Found>) -> Vec<Found> {
    let mut are_quotes = vec![false; found.len()];
    for index in 0..found.len() {
        let (span, Ok(reading)) = &found[index] else {
            continue;
        };
        let Some(words) = words_beside_short_list(page, *span, reading) else {
            continue;
        };
        let nearby = &found[index.saturating_sub(NEARBY)..found.len().min(index + NEARBY + 1)];
        let longer = nearby.iter().filter_map(|(other_span, other)| {
            let walk = &other.as_ref().ok()?.attempt;
            // A list with the same label as a whole walk is one of their series, cut short.
            let is_labelled_alike = words_on_line(page, other_span[0]) == words;
            (walk.path().len() > reading.attempt.path().len() && !is_labelled_alike).then_some(walk)
        });
        let longer = Vec::from_iter(longer);
        // The numbers of a sentence may look like the first row of a grid.
        let is_row = reading.notation == Notation::Grid && words.len() >= SENTENCE;
        are_quotes[index] = longer
            .iter()
            .any(|walk| is_row || quotes(&reading.attempt, walk));
        if !are_quotes[index] && !longer.is_empty() && words.len() >= SENTENCE {
            let cause = "this sentence lists squares that are not part of the walk beside it. If they are a walk too, give them a line of their own; if not, take \
                         them out";
            found[index].1 = Err(page.error(span[0], cause));
        }
    }
    found
        .into_iter()
        .zip(are_quotes)
        .filter(|(_, is_quote)| !is_quote)
        .map(|(span, _)| span)
        .collect()
}

/// The words on the line of a list that is short, no tour, and on one line with some.
fn words_beside_short_list<'a>(
    page: &Page<'a>,
    span: Span,
    reading: &Reading,
) -> Option<BTreeSet<&'a str>> {
    let is_short_list = reading.attempt.path().len() <= LONGEST_MENTION
        && !reading.attempt.is_tour()
        && page.line_index(span[0]) == page.line_index(span[1]);
    is_short_list
        .then(|| words_on_line(page, span[0]))
        .filter(|words| !words.is_empty())
}

fn words_on_line<'a>(page: &Page<'a>, token: Token) -> BTreeSet<&'a str> {
    let words = page
        .beside(token)
        .iter()
        .filter(|token| matches!(token.kind(), Kind::Word | Kind::Mark));
    let words = words.map(|&word| page.spelling(word));
    words
        .filter(|word| word.starts_with(char::is_alphabetic))
        .collect()
}

/// Whether the squares of a list follow each other in a walk, forwards or backwards. The list was
/// put on a board of its own, so its squares are compared by their ranks as well as by their rows,
/// and counted from 0 or 1.
fn quotes(list: &Attempt, walk: &Attempt) -> bool {
    let more_rows = i64::from(walk.shape().size().rows()) - i64::from(list.shape().size().rows());
    let is_quoted_with = |(down, right): (i64, i64)| {
        let step = |square: &Square| {
            let row = u32::try_from(i64::from(square.row) + down).ok()?;
            let col = u32::try_from(i64::from(square.col) + right).ok()?;
            walk.step(Square::new(row, col))
        };
        let steps = list.path().iter().map(step).collect::<Option<Vec<_>>>();
        let last = walk.path().len() as u32 - 1;
        // A closed tour goes on from its last square to its first.
        let follow = |pair: &[u32]| [1, last].contains(&pair[0].abs_diff(pair[1]));
        steps.is_some_and(|steps| steps.windows(2).all(follow))
    };
    [(more_rows, 0), (0, 0), (1, 1), (-1, -1)]
        .into_iter()
        .any(is_quoted_with)
}
