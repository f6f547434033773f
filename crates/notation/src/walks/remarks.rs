//! Remarks on the lines of a walk, which may have been taken for a part of it.

use geometry::Walk;

use super::candidate::Span;
use crate::page::{Line, Page};
use crate::tokens::{FIRST_STEP, Kind, LAST_STEP, Token, is_among};
use crate::{Error, Notation, Reading};

/// Refuses a faulty walk if a few of its lines have prose, whose marks or numbers may be the whole
/// fault.
pub(super) fn refuse_if_in_doubt(
    page: &Page<'_>,
    span: Span,
    reading: Reading,
) -> Result<Reading, Error> {
    if reading.attempt.is_tour() {
        return Ok(reading);
    }
    let [top, bottom] = span.map(|token| page.line_index(token));
    let lines = &page.lines[top..=bottom];
    let is_grid = reading.notation == Notation::Grid;
    // A grid with just one line for each row has shown where its rows end.
    let has_plain_rows = is_grid && lines.len() == reading.attempt.shape().size().rows() as usize;
    // `start` and `finish` may stand in cells, but also in sentences.
    let is_word = |token: &Token| {
        let text = page.spelling(*token);
        token.kind() == Kind::Word
            || text.len() > 2 && (is_among(FIRST_STEP, text) || is_among(LAST_STEP, text))
    };
    let prose = |line: &Line| {
        let tokens = page.tokens_of(line);
        let first_word = tokens.iter().position(is_word)?;
        let is_prose = if first_word == 0 {
            let is_label = page.text_of(line).contains([':', '=', '[', '{', '<']);
            is_grid && !is_label && tokens.iter().filter(|it| is_word(it)).count() > 1
        } else {
            !has_plain_rows || tokens.iter().all(|token| token.number().is_none())
        };
        is_prose.then(|| tokens[first_word])
    };
    let within: Vec<_> = lines.iter().filter_map(prose).collect();
    // A remark may also have cut a line off the walk.
    let cut_off = |(own, other): (usize, usize)| {
        let tokens = page.tokens_of(page.lines.get(other)?);
        let first_word = tokens.iter().position(is_word)?;
        (top < bottom && first_word >= page.tokens_of(&page.lines[own]).len())
            .then(|| tokens[first_word])
    };
    let beside = [(top, top.wrapping_sub(1)), (bottom, bottom + 1)]
        .into_iter()
        .find_map(cut_off);
    match within
        .first()
        .copied()
        .filter(|_| 2 * within.len() <= lines.len())
        .or(beside)
    {
        Some(word) => {
            let cause = "these words cannot be told from the walk beside them; take them out";
            Err(page.error(word, cause))
        }
        None => Ok(reading),
    }
}
