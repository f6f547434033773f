//! A file as rows of tokens, without its captions, rules and labels.

mod align;
mod labels;

use std::ops::Range;

use geometry::{Grouped, Size};

use crate::error::{Error, ErrorKind, position};
use crate::tokens::{self, HUGE, Item, Kind, Token};
pub(crate) use align::{Aligned, Piece};

/// No notation nests deeper, so a flood of brackets is refused at once.
const DEEPEST_NESTING: usize = 8;
const MOST_CAPTIONS: usize = 100;
/// Two numbers for each square of the largest board, and its labels.
const MOST_TOKENS: usize = 2 * (Size::MOST_HELD + 2 * Size::LONGEST_SIDE as u64) as usize;

pub(crate) struct Sheet<'a> {
    pub text: &'a str,
    tokens: Vec<Token>,
    rows: Vec<Range<u32>>,
    /// The first word of each line that was skipped.
    captions: Vec<Token>,
    depth: usize,
    /// The first token of the row that is being read.
    row_start: usize,
}

impl<'a> Sheet<'a> {
    /// A row ends at a bracket, and at the end of a line unless it is within nested brackets.
    pub(crate) fn new(text: &'a str) -> Result<Self, Error> {
        let mut sheet = Self {
            text,
            tokens: Vec::new(),
            rows: Vec::new(),
            captions: Vec::new(),
            depth: 0,
            row_start: 0,
        };
        let mut offset = 0;
        for line in text.split(['\n', '\r']) {
            sheet.add_line(line, offset)?;
            offset += line.len() + 1;
        }
        sheet.end_row();
        sheet.drop_header();

        // Words may stand before the rows and after them, but not among them.
        let (Some(first), Some(last)) = (sheet.rows().next(), sheet.rows().next_back()) else {
            return Err(sheet
                .captions
                .first()
                .map_or(Error::malformed("it is empty"), |&word| sheet.unexpected(word)));
        };
        let body = first[0].start()..last[last.len() - 1].start();
        if let Some(&word) = sheet.captions.iter().find(|word| body.contains(&word.start())) {
            return Err(sheet.unexpected(word));
        }
        sheet.drop_empty_columns();
        sheet.drop_labels();
        Ok(sheet)
    }

    pub(crate) fn rows(
        &self,
    ) -> impl DoubleEndedIterator<Item = &[Token]> + ExactSizeIterator + Clone {
        self.rows.iter().map(|row| &self.tokens[row.start as usize..row.end as usize])
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Token> + Clone {
        self.rows().flatten().copied()
    }

    /// The size of rows of these lengths, or which row breaks it.
    pub(crate) fn size(&self, length: impl Fn(&[Token]) -> usize) -> Result<Size, Error> {
        let width = self.rows().next().map_or(0, &length);
        match self.rows().find(|row| length(row) != width) {
            Some(row) => Err(self.error(
                row[0],
                format!("this row has {} cells, but the first has {width}", length(row)),
            )),
            None => Ok(Size::new(self.rows.len() as u32, width as u32)?.holdable()?),
        }
    }

    /// Says which lines were skipped, if any but file letters were.
    pub(crate) fn note(&self) -> Option<String> {
        let titles = self.captions.iter().filter(|word| word.text(self.text).len() > 1);
        let lines: Vec<_> =
            titles.take(5).map(|word| position(self.text, word.start()).0.to_string()).collect();
        (!lines.is_empty())
            .then(|| format!("Skipped as a title or caption: line {}.", lines.join(", ")))
    }

    pub(crate) fn error(&self, token: Token, cause: impl std::fmt::Display) -> Error {
        Error::malformed(cause).at(self.text, token.start())
    }

    pub(crate) fn unexpected(&self, token: Token) -> Error {
        let shown: String = token.text(self.text).chars().take(20).collect();
        self.error(
            token,
            format!("cannot read {shown:?}: expected a number, a square's name, `.` or `#`"),
        )
    }

    /// The numbers that are past any board, with their digits for a message to quote.
    pub(crate) fn huge_numbers(&self) -> impl Iterator<Item = (Token, String)> {
        self.cells().filter(|token| token.number() == Some(HUGE)).map(|token| {
            let digits = token.text(self.text).split('.').next().unwrap_or_default();
            (token, format!("{digits:.40}{}", if digits.len() > 40 { "..." } else { "" }))
        })
    }

    /// Refuses such a number.
    pub(crate) fn check_numbers(&self) -> Result<(), Error> {
        self.huge_numbers().next().map_or(Ok(()), |(token, digits)| {
            let cause = format!("{digits} is too large for any board");
            Err(Error::new(ErrorKind::TooLarge, cause).at(self.text, token.start()))
        })
    }

    fn add_line(&mut self, line: &str, offset: usize) -> Result<(), Error> {
        let before = (self.tokens.len(), self.rows.len(), self.depth, self.row_start);
        self.scan(line, offset)?;
        let tokens = &self.tokens[before.0.min(self.tokens.len())..];
        let words = tokens.iter().filter(|token| token.kind() == Kind::Word);
        let (Some(&first_word), Some(&last_word)) =
            (words.clone().next(), words.clone().next_back())
        else {
            return Ok(());
        };
        let letters = |token: &Token| {
            token.text(self.text).chars().filter(|mark| mark.is_alphabetic()).count()
        };
        let length = |token: &Token| token.text(self.text).chars().count();
        let is_prose = 3 * words.map(letters).sum::<usize>() >= tokens.iter().map(length).sum();
        // `Tour: a1 b3 ...` and `board = [` are data behind a label; `Start: (0,0)` is a caption.
        let data = line[last_word.start() - offset..]
            .split_once([':', '='])
            .map(|(_, data)| data)
            .filter(|data| {
                let following =
                    tokens.iter().filter(|token| token.start() >= offset + line.len() - data.len());
                following.count() >= 5
                    || data.matches(['[', '{']).count() > data.matches([']', '}']).count()
            });

        self.tokens.truncate(before.0);
        self.rows.truncate(before.1);
        (self.depth, self.row_start) = (before.2, before.3);
        match data {
            Some(data) => self.scan(data, offset + line.len() - data.len()),
            None if is_prose && self.captions.len() < MOST_CAPTIONS => {
                self.captions.push(first_word);
                Ok(())
            }
            None => Err(self.unexpected(first_word)),
        }
    }

    fn scan(&mut self, line: &str, offset: usize) -> Result<(), Error> {
        tokens::scan(line, offset, |item| {
            match item {
                Item::Token(_) if self.tokens.len() >= MOST_TOKENS => {
                    return Err(Error::new(
                        ErrorKind::TooLarge,
                        format!("it is past the limit of {} squares", Grouped(Size::MOST_HELD)),
                    ));
                }
                Item::Token(token) => self.tokens.push(token),
                Item::Open(at) if self.depth == DEEPEST_NESTING => {
                    return Err(
                        Error::malformed("the brackets are nested too deeply").at(self.text, at)
                    );
                }
                Item::Open(at) => {
                    // The `1.` of `1. (0,0)` only counts the entries.
                    let is_count = matches!(self.tokens[self.row_start..], [token] if token.number().is_some());
                    if is_count && self.text[..at].trim_end().ends_with(['.', ':']) {
                        self.row_start += 1;
                    }
                    self.end_row();
                    self.depth += 1;
                }
                Item::Close => {
                    self.end_row();
                    self.depth = self.depth.saturating_sub(1);
                }
            }
            Ok(())
        })?;
        if self.depth < 2 {
            self.end_row();
        }
        Ok(())
    }

    fn end_row(&mut self) {
        if self.tokens[self.row_start..].iter().any(|token| token.kind() != Kind::Empty) {
            self.rows.push(self.row_start as u32..self.tokens.len() as u32);
        }
        self.row_start = self.tokens.len();
    }
}
