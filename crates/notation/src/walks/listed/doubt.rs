//! Signs that a list is not all of its walk: something else stands in the place of a step.
//!
//! A tour proves itself. But a list with a fault and such a sign is refused rather than judged, since
//! the fault may lie in the reading.

use std::ops::Range;

use rustc_hash::FxHashSet;

use crate::Error;
use crate::page::{Line, Page};
use crate::tokens::{Kind, Token};
use crate::walks::entries::Layout;
use crate::walks::sequence::Sequence;

/// The refusal, if there is such a sign. `highest` is the highest row or column of the list.
pub(super) fn about(sequence: &Sequence, list: Range<usize>, highest: u64) -> Option<Error> {
    let page = sequence.page;
    let ends = [
        sequence.entries[list.start].first,
        sequence.entries[list.end - 1].last,
    ];
    let usual_letters = list
        .clone()
        .skip(1)
        .map(|index| letters_before(sequence, index))
        .min()
        .unwrap_or(0);
    let are_bare_numbers =
        usual_letters == 0 && matches!(sequence.layout, Layout::Order { .. } | Layout::Pairs(_));
    let token = garbled_within(sequence, list, usual_letters)
        .or_else(|| similar_line_beside(page, ends, highest))
        .or_else(|| word_beside(page, ends).filter(|_| are_bare_numbers))?;
    Some(page.error(
        token,
        "the list of squares is garbled here, or is the log of a search",
    ))
}

fn letters_before(sequence: &Sequence, index: usize) -> usize {
    sequence.gap(index).matches(char::is_alphabetic).count()
}

/// The token before a gap that seems to hide a step: it has unusual words, or a bracket too many.
fn garbled_within(sequence: &Sequence, list: Range<usize>, usual_letters: usize) -> Option<Token> {
    let has_odd_words = |index| {
        !sequence.is_move(index)
            && !sequence.is_regular(index)
            && letters_before(sequence, index) > usual_letters
    };
    let has_unread_pair = |index: usize| {
        sequence.entries[index].to.is_none() && sequence.gap(index).matches('(').count() > 1
    };
    let index = list
        .skip(1)
        .find(|&index| has_odd_words(index) || has_unread_pair(index))?;
    Some(sequence.entries[index - 1].last)
}

/// For a list of several lines: the first token of a line just above or below that is written as
/// its own are.
fn similar_line_beside(page: &Page<'_>, ends: [Token; 2], highest: u64) -> Option<Token> {
    let [top, bottom] = ends.map(|token| page.line_index(token));
    if top == bottom {
        return None;
    }
    let could_be_square = |token: &Token| {
        let is_value = token.kind() == Kind::Name
            || token
                .number()
                .is_some_and(|number| u64::from(number) <= highest);
        is_value && token.is_cell() == ends[0].is_cell()
    };
    let is_similar = |own: &Line, other: &Line| {
        let steps = page.tokens_of(own);
        let tokens = page.tokens_of(other);
        let is_bare = tokens.len() <= steps.len() + 1 && tokens.iter().all(could_be_square);
        let shares_words = || !words(page, steps).is_disjoint(&words(page, tokens));
        own.number.abs_diff(other.number) == 1
            && (is_bare || 2 * tokens.len() >= steps.len() && shares_words())
    };
    [(top, top.wrapping_sub(1)), (bottom, bottom + 1)]
        .into_iter()
        .find_map(|(own, other)| {
            let other = page.lines.get(other)?;
            is_similar(&page.lines[own], other).then(|| page.tokens_of(other)[0])
        })
}

fn words<'a>(page: &Page<'a>, tokens: &[Token]) -> FxHashSet<&'a str> {
    let others = tokens.iter().filter(|token| token.kind() != Kind::Name);
    others
        .map(|&token| page.spelling(token))
        .filter(|word| word.starts_with(char::is_alphabetic))
        .collect()
}

/// A word right after or before the list. A remark may begin with a number, as `3 tries` does, and a
/// label may end in one.
fn word_beside(page: &Page<'_>, [first, last]: [Token; 2]) -> Option<Token> {
    let after = page
        .beside(last)
        .iter()
        .find(|token| token.start() > last.start());
    let before = page
        .beside(first)
        .iter()
        .rfind(|token| token.start() < first.start());
    [after, before]
        .into_iter()
        .flatten()
        .copied()
        .find(|token| token.kind() == Kind::Word)
}
