//! A text as rows of words. Each spelling is held once, so words compare as numbers.

use std::borrow::Cow;
use std::ops::{Range, RangeBounds};

use rustc_hash::FxHashMap;

use super::brackets;
use super::cutter::Cutter;
use crate::Error;
use crate::graph::builder::{MOST_EDGES, too_many_edges};
use crate::graph::lines::{Line, lines};

/// Room for the most edges with a weight each, and for their heading and comments.
const MOST_LINES: usize = MOST_EDGES as usize + 1000;
const MOST_WORDS: usize = 3 * MOST_LINES;

/// A spelling, by its index in the table.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Word(u32);

pub(super) struct Row<'a> {
    pub line: Line<'a>,
    pub kind: RowKind,
    /// Whether an empty line or a comment comes before it.
    pub follows_gap: bool,
    words: Range<u32>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum RowKind {
    /// Nothing but words: `1 2 3`.
    Bare,
    /// An edge beyond doubt: `1 -- 2`.
    Edge,
    /// A vertex and its neighbours: `1: 2 3` or `1 -> 2 3`.
    Neighbours,
    /// The title of one graph of several: `Graph 2`.
    Title,
}

#[derive(Default)]
pub(super) struct Table<'a> {
    rows: Vec<Row<'a>>,
    pub comments: Vec<Line<'a>>,
    words: Vec<Word>,
    spellings: Vec<Spelling<'a>>,
    known: FxHashMap<Cow<'a, str>, Word>,
}

struct Spelling<'a> {
    text: Cow<'a, str>,
    number: Option<u64>,
}

/// Some rows of a table, which follow each other.
#[derive(Clone, Copy)]
pub(super) struct Rows<'a> {
    pub table: &'a Table<'a>,
    pub rows: &'a [Row<'a>],
}

impl<'a> Table<'a> {
    pub(super) fn new(text: &'a str) -> Result<Self, Error> {
        if lines(text).nth(MOST_LINES).is_some() {
            return Err(too_many_edges());
        }
        let (comments, content): (Vec<_>, Vec<_>) = lines(text).partition(|line| line.is_comment());
        let mut table = Self {
            comments,
            ..Self::default()
        };
        let lists = brackets::innermost(&content).transpose()?;
        let cutter = Cutter::new(lists.as_ref().unwrap_or(&content), lists.is_some());
        let mut previous = u32::MAX;
        for line in lists.unwrap_or(content) {
            let first = table.words.len() as u32;
            let (kind, words) = cutter.cut(line)?;
            for word in words {
                table.push(word);
            }
            if table.words.len() > MOST_WORDS {
                return Err(too_many_edges());
            }
            let follows_gap = !cutter.is_code && line.number.saturating_sub(previous) > 1;
            previous = line.number;
            let words = first..table.words.len() as u32;
            table.rows.push(Row {
                line,
                kind,
                follows_gap,
                words,
            });
        }
        Ok(table)
    }

    fn push(&mut self, text: Cow<'a, str>) {
        let word = self.find(&text).unwrap_or_else(|| {
            let word = Word(self.spellings.len() as u32);
            self.known.insert(text.clone(), word);
            self.spellings.push(Spelling {
                number: text.parse().ok(),
                text,
            });
            word
        });
        self.words.push(word);
    }

    pub(super) fn find(&self, text: &str) -> Option<Word> {
        self.known.get(text).copied()
    }

    pub(super) fn rows(&self) -> Rows<'_> {
        Rows {
            table: self,
            rows: &self.rows,
        }
    }
}

impl<'a> Rows<'a> {
    pub(super) fn len(self) -> usize {
        self.rows.len()
    }

    pub(super) fn part(self, range: impl RangeBounds<usize>) -> Self {
        let bounds = (range.start_bound().cloned(), range.end_bound().cloned());
        Self {
            rows: &self.rows[bounds],
            ..self
        }
    }

    pub(super) fn words(self, row: &Row<'_>) -> &'a [Word] {
        &self.table.words[row.words.start as usize..row.words.end as usize]
    }

    /// The words of each row.
    pub(super) fn iter(self) -> impl Iterator<Item = &'a [Word]> + Clone {
        self.rows.iter().map(move |row| self.words(row))
    }

    pub(super) fn text(self, word: Word) -> &'a str {
        &self.table.spellings[word.0 as usize].text
    }

    /// The whole number that a word is.
    pub(super) fn number(self, word: Word) -> Option<u64> {
        self.table.spellings[word.0 as usize].number
    }

    /// The numbers of a row, if it is a bare one of just so many.
    pub(super) fn numbers<const N: usize>(self, index: usize) -> Option<[u64; N]> {
        let row = self
            .rows
            .get(index)
            .filter(|row| row.kind == RowKind::Bare)?;
        let words: [Word; N] = self.words(row).try_into().ok()?;
        let numbers = words.map(|word| self.number(word));
        numbers
            .iter()
            .all(Option::is_some)
            .then(|| numbers.map(Option::unwrap_or_default))
    }
}
