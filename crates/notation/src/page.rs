//! A text as lines of tokens.

use std::ops::Range;

use geometry::{Grouped, Size};

use crate::error::{Error, ErrorKind};
use crate::tokens::{self, HUGE, Kind, Token};

/// Two numbers for each square of the largest board, and its labels.
const MOST_TOKENS: usize = 2 * (Size::MOST_HELD + 2 * Size::LONGEST_SIDE as u64) as usize;

pub(crate) struct Page<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token>,
    /// Only those that have a token.
    pub lines: Vec<Line>,
}

/// A line, or a stretch of one.
#[derive(Clone)]
pub(crate) struct Line {
    /// From 1.
    pub number: u32,
    pub tokens: Range<u32>,
}

impl<'a> Page<'a> {
    pub(crate) fn new(text: &'a str) -> Result<Self, Error> {
        let (mut tokens, mut lines, mut offset, mut number) = (Vec::new(), Vec::new(), 0, 1);
        for line in text.split(['\n', '\r']) {
            let first = tokens.len() as u32;
            tokens::scan(line, offset, &mut tokens);
            if tokens.len() > MOST_TOKENS {
                let cause = format!("it is past the limit of {} squares", Grouped(Size::MOST_HELD));
                return Err(Error::new(ErrorKind::TooLarge, cause));
            }
            lines.extend(
                Some(Line { number, tokens: first..tokens.len() as u32 })
                    .filter(|line| !line.tokens.is_empty()),
            );
            offset += line.len() + 1;
            number += u32::from(!text.as_bytes()[offset - 1..].starts_with(b"\r\n"));
        }
        Ok(Self { text, tokens, lines })
    }

    pub(crate) fn of(&self, line: &Line) -> &[Token] {
        &self.tokens[line.tokens.start as usize..line.tokens.end as usize]
    }

    /// The text from the start of one token to the start of a later one.
    pub(crate) fn between(&self, one: Token, other: Token) -> &str {
        &self.text[one.start()..other.start()]
    }

    /// The whole lines on which these stretches lie.
    pub(crate) fn bytes_of(&self, lines: &[Line]) -> Range<usize> {
        let (first, last) =
            (self.of(&lines[0])[0].start(), self.of(&lines[lines.len() - 1])[0].start());
        let start = self.text[..first].rfind(['\n', '\r']).map_or(0, |end| end + 1);
        start..self.text[last..].find(['\n', '\r']).map_or(self.text.len(), |end| last + end)
    }

    pub(crate) fn error(&self, token: Token, cause: impl std::fmt::Display) -> Error {
        Error::malformed(cause).at(self.text, token.start())
    }

    pub(crate) fn unexpected(&self, token: Token) -> Error {
        let shown = format!("{:.20}", token.text(self.text)).replace(tokens::DASH, "-");
        self.error(
            token,
            format!("cannot read {shown:?}: expected a number, a square's name, `.` or `#`"),
        )
    }

    /// The refusal of a page that holds nothing but words.
    pub(crate) fn nothing(&self) -> Error {
        let word =
            self.tokens.iter().find(|token| token.kind() == Kind::Word).or(self.tokens.first());
        let none = if self.text.trim().is_empty() {
            "it is empty"
        } else {
            "it holds no cell and no square"
        };
        word.map_or(Error::malformed(none), |&word| self.unexpected(word))
    }

    /// The digits of a number that is past any board, for a message to quote.
    pub(crate) fn huge(&self, token: Token) -> Option<String> {
        let digits =
            token.number().filter(|&number| number == HUGE).map(|_| token.text(self.text))?;
        let digits = digits.strip_suffix(".0").unwrap_or(digits);
        Some(format!("{digits:.40}{}", if digits.len() > 40 { "..." } else { "" }))
    }

    /// Refuses such a number.
    pub(crate) fn check_size(&self, token: Token) -> Result<(), Error> {
        self.huge(token).map_or(Ok(()), |digits| {
            let cause = format!("{digits} is too large for any board");
            Err(Error::new(ErrorKind::TooLarge, cause).at(self.text, token.start()))
        })
    }
}

/// A note that names the first few of some lines, if there are any.
pub(crate) fn note_on_lines(what: &str, numbers: impl IntoIterator<Item = u32>) -> Option<String> {
    let mut spans: Vec<(u32, u32)> = Vec::new();
    for number in numbers {
        match spans.last_mut() {
            Some((_, last)) if number <= *last + 1 => *last = number,
            _ => spans.push((number, number)),
        }
    }
    let name = |&(first, last): &_| {
        if first == last { format!("{first}") } else { format!("{first}-{last}") }
    };
    let (names, more) = (
        Vec::from_iter(spans.iter().take(8).map(name)),
        if spans.len() > 8 { " and more" } else { "" },
    );
    (!names.is_empty()).then(|| format!("{what}: line {}{more}.", names.join(", ")))
}
