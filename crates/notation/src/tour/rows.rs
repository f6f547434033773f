//! The stretches of data on a page, and how firmly each is parted from the one before.

use std::collections::HashMap;

use crate::page::{Line, Page};
use crate::tokens::{Kind, Token};

/// What lies between two rows, the weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    /// The end of a line.
    Line,
    /// The rows are written in different ways.
    Style,
    /// So many lines without data.
    Blank(u8),
    /// One of the rows has words of its own, so it may be a caption.
    Label,
    /// Prose. No walk runs across it.
    Prose,
}

/// Each row, and the gap before it.
pub(super) fn find(page: &Page<'_>) -> (Vec<Line>, Vec<Gap>) {
    let (mut rows, mut gaps) = (Vec::<Line>::new(), Vec::new());
    let (mut pending, mut style) = (Gap::Prose, (false, false));
    for (index, line) in page.lines.iter().enumerate() {
        let (tokens, is_prose) = (page.of(line), prose(page, index));
        let has_prose = is_prose.contains(&true);
        let rows_before = rows.len();
        for part in parts(page, tokens, &is_prose) {
            let is_data = |token: &Token| match token.kind() {
                Kind::Number(_) | Kind::Names => true,
                kind => kind != Kind::Word && !has_prose,
            };
            if !tokens[part.clone()].iter().any(is_data) {
                continue;
            }
            let (first, last) = (tokens[part.start], tokens[part.end - 1]);
            let has_names = tokens[part.clone()].iter().any(|token| token.kind() == Kind::Names);
            let earlier =
                std::mem::replace(&mut style, (has_names, page.between(first, last).contains(')')));
            let lines_apart = line.number - rows.last().map_or(0, |row| row.number);
            gaps.push(pending.max(match lines_apart {
                0 => Gap::Prose,
                _ if has_prose => Gap::Label,
                1 if earlier == style => Gap::Line,
                1 => Gap::Style,
                _ => Gap::Blank(lines_apart.min(255) as u8),
            }));
            let start = line.tokens.start;
            rows.push(Line {
                number: line.number,
                tokens: start + part.start as u32..start + part.end as u32,
            });
            pending = if has_prose { Gap::Label } else { Gap::Line };
        }
        if has_prose && rows.len() == rows_before {
            pending = Gap::Prose;
        }
    }
    (rows, gaps)
}

/// Which tokens of a line are prose; empty if it has no words. A word that keeps coming back, such as
/// the `Step` of `Step 3: (4, 0)`, is only punctuation, and so is a single letter.
fn prose(page: &Page<'_>, index: usize) -> Vec<bool> {
    let words = |line| {
        page.of(line)
            .iter()
            .filter(|token| token.kind() == Kind::Word)
            .map(|word| word.text(page.text))
    };
    let line = &page.lines[index];
    if words(line).next().is_none() {
        return Vec::new();
    }
    let mut uses = HashMap::new();
    // An entry that is spread over several short lines comes back later.
    let reach = if line.tokens.len() <= 2 { 3 } else { 1 };
    for near in index.saturating_sub(reach)..page.lines.len().min(index + reach + 1) {
        words(&page.lines[near])
            .for_each(|word| *uses.entry(word).or_insert(0) += if near == index { 1 } else { 2 });
    }
    let is_prose = |token: &Token| {
        token.kind() == Kind::Word
            && token.text(page.text).len() > 1
            && uses[token.text(page.text)] < 3
    };
    page.of(line).iter().map(is_prose).collect()
}

/// A line is cut after a label such as `Tour 1:`, and between two words of prose.
fn parts(page: &Page<'_>, tokens: &[Token], is_prose: &[bool]) -> Vec<std::ops::Range<usize>> {
    let has_colon = |at: usize| page.between(tokens[at - 1], tokens[at]).contains([':', '=']);
    let is_cut = |&at: &usize| {
        // The label's word may be followed by a few numbers, as in `int board[8][8] =`.
        let word = (at.saturating_sub(4)..at).rfind(|&word| is_prose[word]);
        word.is_some_and(|word| (word + 1..=at).find(|&at| has_colon(at)) == Some(at))
            || is_prose[at - 1] && is_prose[at]
    };
    let cuts: Vec<usize> =
        [0].into_iter().chain((1..is_prose.len()).filter(is_cut)).chain([tokens.len()]).collect();
    cuts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}
