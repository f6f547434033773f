//! The lines of a graph file.

use std::fmt::Display;

use crate::Error;

/// A line, without the blanks around it and the empty cells at its end.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// From 1.
    pub number: u32,
    pub text: &'a str,
}

/// The lines that are not empty.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    // U+001A ended a file under DOS.
    let is_filler = |mark: char| mark.is_whitespace() || matches!(mark, ',' | ';' | '\u{1a}');
    (1..)
        .zip(text.lines())
        .map(move |(number, text)| Line {
            number,
            text: text.trim_end_matches(is_filler).trim_start(),
        })
        .filter(|line| !line.text.is_empty())
}

impl<'a> Line<'a> {
    pub(super) fn error(self, cause: impl Display) -> Error {
        self.blame(Error::unreadable(cause))
    }

    /// Places an error on this line.
    pub(super) fn blame(self, error: Error) -> Error {
        error.at((self.number as usize, 1))
    }

    pub(super) fn cannot_read(self, expected: &str) -> Error {
        self.error(format!(
            "cannot read {:?}: expected {expected}",
            self.beginning()
        ))
    }

    /// As much of the line as a message quotes.
    pub(super) fn beginning(self) -> String {
        self.text.chars().take(60).collect()
    }

    pub(super) fn is_comment(self) -> bool {
        // A spreadsheet quotes a comment that holds a comma, and may name its delimiter.
        let only_cell = self
            .text
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'));
        let only_cell = only_cell.filter(|cell| !cell.replace("\"\"", "").contains('"'));
        begins_comment(only_cell.unwrap_or(self.text)) || self.text == "sep="
    }

    /// The words of a line of DIMACS or TSPLIB.
    pub(super) fn words(self) -> impl Iterator<Item = &'a str> {
        self.text
            .split(|mark: char| mark.is_whitespace() || matches!(mark, ':' | ',' | ';'))
            .filter(|word| !word.is_empty())
    }

    pub(super) fn begins_with(self, keyword: &str) -> bool {
        self.words()
            .next()
            .is_some_and(|first| first.eq_ignore_ascii_case(keyword))
    }

    /// The index of a vertex on this line, where a header has numbered them from 1 to `count`.
    pub(super) fn vertex(self, word: &str, count: u64) -> Result<u32, Error> {
        match word.parse::<u32>() {
            Ok(number) if (1..=count).contains(&number.into()) => Ok(number - 1),
            _ => Err(self.error(format!(
                "{word:?} is not a vertex: by the header, they run from 1 to {count}"
            ))),
        }
    }
}

pub(super) fn begins_comment(text: &str) -> bool {
    text.starts_with(['#', '%']) || text.starts_with("//")
}
