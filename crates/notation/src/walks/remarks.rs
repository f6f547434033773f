//! Remarks on the lines of a walk, which may have been taken for a part of it.

use geometry::Walk;

use super::candidate::Span;
use super::reading::Reading;
use crate::page::{Line, Page};
use crate::tokens::{FIRST_STEP, Kind, LAST_STEP, Token, is_among};
use crate::{Error, Notation};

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
    match remark_within(page, &page.lines[top..=bottom], &reading)
        .or_else(|| remark_beside(page, top, bottom))
    {
        Some(word) => Err(page.error(
            word,
            "these words could be read as part of the walk beside them; take them out",
        )),
        None => Ok(reading),
    }
}

/// `start` and `finish` may stand in cells, but also in sentences.
fn is_word(page: &Page<'_>, token: Token) -> bool {
    let text = page.spelling(token);
    token.kind() == Kind::Word
        || text.len() > 2 && (is_among(FIRST_STEP, text) || is_among(LAST_STEP, text))
}

/// The first word of a remark on the walk's own lines. What most lines have is no remark.
fn remark_within(page: &Page<'_>, lines: &[Line], reading: &Reading) -> Option<Token> {
    let is_grid = reading.notation == Notation::Grid;
    // A grid with just one line for each row has shown where its rows end.
    let has_plain_rows = is_grid && lines.len() == reading.attempt.shape().size().rows() as usize;
    let remark = |line: &Line| {
        let tokens = page.tokens_of(line);
        let first_word = tokens.iter().position(|&token| is_word(page, token))?;
        let is_remark = if first_word == 0 {
            let is_label = page.text_of(line).contains([':', '=', '[', '{', '<']);
            is_grid && !is_label && tokens.iter().filter(|&&token| is_word(page, token)).count() > 1
        } else {
            !has_plain_rows || tokens.iter().all(|token| token.number().is_none())
        };
        is_remark.then(|| tokens[first_word])
    };
    let remarks: Vec<_> = lines.iter().filter_map(remark).collect();
    remarks
        .first()
        .copied()
        .filter(|_| 2 * remarks.len() <= lines.len())
}

/// The first word of a remark that may have cut a whole line off the walk, above or below it.
fn remark_beside(page: &Page<'_>, top: usize, bottom: usize) -> Option<Token> {
    if top == bottom {
        return None;
    }
    [(top, top.wrapping_sub(1)), (bottom, bottom + 1)]
        .into_iter()
        .find_map(|(own, other)| {
            let tokens = page.tokens_of(page.lines.get(other)?);
            let first_word = tokens.iter().position(|&token| is_word(page, token))?;
            (first_word >= page.tokens_of(&page.lines[own]).len()).then(|| tokens[first_word])
        })
}
