//! Rewrites the spellings that only a whole line or file explains. Every character keeps its line
//! and column, so a message still points at the right place.

use std::borrow::Cow;

use crate::tokens::{DASH, is_bar};

/// `holes` are the marks that the user has named as holes.
pub(crate) fn tidy(text: String, holes: Option<&str>) -> String {
    let text = decimal_commas(without_colours(text));
    if holes.is_none() && !text.contains('-') {
        return text;
    }
    // Among cells that touch, a row of dashes is told from a rule by its width.
    let has_touching_dash = |line: &&str| is_one_run(line) && !is_rule(line) && line.contains('-');
    let width = text.split(['\n', '\r']).map(str::trim).find(has_touching_dash).map(str::len);
    let lines = text.split_inclusive(['\n', '\r']).map(|line| match holes {
        _ if is_rule(line) && Some(line.trim().len()) != width => Cow::Borrowed(line),
        Some(holes) if !is_prose(line) => {
            rewrite(line, |run| with_holes(run, holes, is_one_run(line)))
        }
        _ if line.contains('-') => rewrite(line, |run| with_dashes(run, is_one_run(line))),
        _ => Cow::Borrowed(line),
    });
    lines.collect()
}

/// Blanks out a terminal's colour codes, which run from an escape to a letter.
fn without_colours(text: String) -> String {
    if !text.contains("\u{1b}[") {
        return text;
    }
    let mut is_code = false;
    let blank = |mark: char| {
        let was_code = is_code || mark == '\u{1b}';
        is_code = was_code && !mark.is_alphabetic() && !mark.is_whitespace();
        if was_code && !mark.is_whitespace() { ' ' } else { mark }
    };
    text.chars().map(blank).collect()
}

/// `1,00` is a number where no comma between digits can be anything else.
fn decimal_commas(text: String) -> String {
    let bytes = text.as_bytes();
    let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    let commas = || {
        text.match_indices(',')
            .map(|(at, _)| at)
            .filter(|&at| is_digit(at.wrapping_sub(1)) && is_digit(at + 1))
    };
    let is_decimal = |at: usize| {
        let end = at + 1 + bytes[at + 1..].iter().take_while(|&&byte| byte == b'0').count();
        !is_digit(end) && bytes.get(end) != Some(&b',')
    };
    // A column of such pairs, one a line, would be a board two squares wide.
    let shares_its_line = |at: usize| {
        text[at..].split(['\n', '\r']).next().is_some_and(|rest| rest[1..].contains(','))
    };
    if !commas().all(is_decimal)
        || commas().count() < 3
        || !commas().take(1000).any(shares_its_line)
    {
        return text;
    }
    let mut tidied = bytes.to_vec();
    commas().for_each(|at| tidied[at] = b'.');
    String::from_utf8(tidied).expect("one ASCII byte has replaced another")
}

fn parts_cells(mark: char) -> bool {
    mark.is_whitespace() || is_bar(mark) || ",;\"'()[]{}".contains(mark)
}

/// Whether a line is a row of cells that touch, if it is a row at all.
fn is_one_run(line: &str) -> bool {
    !line.trim().contains(parts_cells)
}

/// `+--+--+` or `|:--|`, but not `- - -`.
fn is_rule(line: &str) -> bool {
    let is_stroke = |mark: char| {
        "-+=: ".contains(mark) || is_bar(mark) || ('\u{2500}'..'\u{2580}').contains(&mark)
    };
    let is_cell = |run: &str| run == "-" || run == "--" && line.contains(' ');
    line.trim().chars().all(is_stroke)
        && !line.split(parts_cells).filter(|run| !run.is_empty()).all(is_cell)
}

/// A word of three different letters, or the letters of the files.
fn is_prose(line: &str) -> bool {
    let is_word = |word: &str| word.chars().collect::<std::collections::BTreeSet<_>>().len() > 2;
    let letters =
        line.chars().filter(|mark| !parts_cells(*mark)).map(|mark| mark.to_ascii_lowercase());
    let has_word = line.split(|mark: char| !mark.is_alphabetic()).any(is_word);
    has_word && line.trim().contains([' ', ':', ','])
        || letters.clone().count() > 2 && letters.zip('a'..).all(|(mark, file)| mark == file)
}

/// Maps each run of characters between separators, where `change` has a spelling for it.
fn rewrite<'a>(line: &str, change: impl Fn(&str) -> Option<String>) -> Cow<'a, str> {
    let mut new = String::with_capacity(line.len());
    for piece in line.split_inclusive(parts_cells) {
        let run = piece.strip_suffix(parts_cells).unwrap_or(piece);
        new += change(run).as_deref().unwrap_or(run);
        new += &piece[run.len()..];
    }
    new.into()
}

/// A dash is a cell where it stands alone, or among cells that touch.
fn with_dashes(run: &str, is_whole_row: bool) -> Option<String> {
    let are_cells = is_whole_row
        && run != "-1"
        && run.chars().all(|mark| "-.#_xX".contains(mark) || mark.is_ascii_digit());
    // In `1-14-7` the dashes join numbers.
    let is_chain = run
        .split('-')
        .all(|part| part.parse::<u32>().is_ok_and(|number| number.to_string() == part))
        && run.matches('-').count() > 2;
    (run == "-" || run == "--" || are_cells && !is_chain).then(|| run.replace('-', DASH))
}

fn with_holes(run: &str, holes: &str, is_whole_row: bool) -> Option<String> {
    let is_named = run.chars().all(|mark| holes.contains(mark))
        && (run.len() == 1 || run.starts_with('0') || run.parse::<f64>().is_err());
    if !is_named
        && !is_whole_row
        && (run.parse::<f64>().is_ok() || run.contains(|mark: char| mark.is_ascii_digit()))
    {
        return None;
    }
    let cell = |mark: char| match mark {
        _ if holes.contains(mark) => '#',
        '0'..='9' => mark,
        _ => '.',
    };
    Some(run.chars().map(cell).collect())
}
