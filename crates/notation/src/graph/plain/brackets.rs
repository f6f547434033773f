//! Nested lists as programs print them: `[(0, 1), (1, 2)]`, `{{0, 1}, {1, 0}}` or `{0: [1, 2]}`.

use crate::Error;
use crate::graph::lines::Line;

const OPENING: [char; 3] = ['(', '[', '{'];
const CLOSING: [char; 3] = [')', ']', '}'];

/// The innermost lists of a text that is nothing but one nested list, each as a line of its own. A
/// list with a key keeps that: `0: [1, 2]`.
pub(super) fn innermost<'a>(lines: &[Line<'a>]) -> Option<Result<Vec<Line<'a>>, Error>> {
    let mut lists = Vec::new();
    let mut depth = 0_usize;
    for (index, line) in lines.iter().enumerate() {
        let mut rest = if index == 0 {
            after_assignment(line.text)
        } else {
            line.text
        };
        loop {
            rest = rest.trim_start_matches(|mark: char| mark.is_whitespace() || mark == ',');
            if rest.is_empty() {
                break;
            } else if let Some(after) = rest.strip_prefix(CLOSING) {
                depth = depth.checked_sub(1)?;
                rest = after;
            } else if let Some((list, after)) = split_list(rest).filter(|_| depth > 0) {
                lists.push(Line {
                    number: line.number,
                    text: list,
                });
                rest = after;
            } else if depth > 0 || lists.is_empty() {
                rest = rest.strip_prefix(OPENING)?;
                depth += 1;
            } else {
                return None;
            }
        }
    }
    let last = lists.last()?;
    Some(match depth {
        0 => Ok(lists),
        _ => Err(last.error("the brackets are not closed after this. Is the file cut short?")),
    })
}

/// What follows `edges =`, or else the whole line.
fn after_assignment(line: &str) -> &str {
    match line.split_once('=') {
        Some((_, value)) if value.trim_start().starts_with(OPENING) => value,
        _ => line,
    }
}

/// The list without others in it that a text begins with, and the text after it.
fn split_list(text: &str) -> Option<(&str, &str)> {
    let end = text.find(CLOSING)?;
    let (key, items) = text[..end].split_once(OPENING)?;
    if items.contains(OPENING) {
        return None;
    }
    let after = &text[end + 1..];
    match key.trim_end() {
        "" => Some((items.trim(), after)),
        key if key.ends_with(':') => Some((&text[..=end], after)),
        _ => None,
    }
}
