//! The one tokenizer. A token is a run of characters between separators, or an empty field.

use std::ops::Range;

/// A token, packed because a file may hold millions.
///
/// ```text
/// | first byte: 29 bits | length, up to 31: 5 bits | a number, or HUGE + another kind: 30 bits |
/// ```
#[derive(Clone, Copy, Debug)]
pub(crate) struct Token(u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// `12`, `012`, `12.`, `12.0`, `*12*` or `1.2e+01`.
    Number(u32),
    /// `-1`, or a lower number.
    Negative,
    /// One character, perhaps repeated, or a word that stands in cells: `.`, `##`, `S`, `NaN`.
    Mark,
    /// A field with nothing in it.
    Empty,
    /// A chess name.
    Name,
    Word,
}

const OTHER_KINDS: [Kind; 5] = [
    Kind::Negative,
    Kind::Mark,
    Kind::Empty,
    Kind::Name,
    Kind::Word,
];

const CODE_BITS: u32 = 30;
const LENGTH_BITS: u32 = 5;

/// Numbers from this one on are past any board, and a token does not tell them apart.
pub(crate) const HUGE: u32 = 1_000_000_000;

/// What programs print for a cell without a value, and people for the first and the last step.
pub(crate) const NO_VALUE: &str = "nan na none null nil";
pub(crate) const FIRST_STEP: &str = "s start begin first";
pub(crate) const LAST_STEP: &str = "e end finish last stop";

pub(crate) fn is_among(words: &str, text: &str) -> bool {
    words.split(' ').any(|word| word.eq_ignore_ascii_case(text))
}

impl Token {
    /// The most bytes of its length that it records.
    pub(crate) const LONGEST: usize = (1 << LENGTH_BITS) - 1;

    pub(crate) fn new(bytes: Range<usize>, kind: Kind) -> Self {
        let code = match kind {
            Kind::Number(number) => number,
            _ => {
                let index = OTHER_KINDS
                    .iter()
                    .take_while(|&&other| other != kind)
                    .count();
                HUGE + 1 + index as u32
            }
        };
        let length = bytes.len().min(Self::LONGEST) as u64;
        Self(
            (bytes.start as u64) << (LENGTH_BITS + CODE_BITS)
                | length << CODE_BITS
                | u64::from(code),
        )
    }

    /// An empty cell, which a message places at this byte.
    pub(crate) fn empty(at: usize) -> Self {
        Self::new(at..at, Kind::Empty)
    }

    pub(crate) fn kind(self) -> Kind {
        match self.0 as u32 & ((1 << CODE_BITS) - 1) {
            number @ ..=HUGE => Kind::Number(number),
            code => OTHER_KINDS[(code - HUGE - 1) as usize],
        }
    }

    pub(crate) fn number(self) -> Option<u32> {
        if let Kind::Number(number) = self.kind() {
            Some(number)
        } else {
            None
        }
    }

    /// Whether it can be a cell of a grid.
    pub(crate) fn is_cell(&self) -> bool {
        !matches!(self.kind(), Kind::Name | Kind::Word)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.kind() == Kind::Empty
    }

    /// The byte of the text at which it starts.
    pub(crate) fn start(self) -> usize {
        (self.0 >> (LENGTH_BITS + CODE_BITS)) as usize
    }

    /// The byte after as much of it as it records, which may be within a character.
    pub(crate) fn end(self) -> usize {
        self.start() + ((self.0 >> CODE_BITS) as usize & Self::LONGEST)
    }
}

/// The rules by which a line is cut.
#[derive(Clone, Copy)]
pub(crate) struct Scanner<'a> {
    /// Whether there are chess names, and arrows and dashes between them. A board has only cells.
    pub is_for_walks: bool,
    /// The marks that the user has named, which are never separators or words.
    pub holes: &'a str,
}

impl Scanner<'_> {
    /// Adds the tokens of a line, which begins at byte `offset` of the text.
    pub(crate) fn scan(self, line: &str, offset: usize, tokens: &mut Vec<Token>) {
        let is_used = |mark: &u8| memchr::memchr(*mark, line.as_bytes()).is_some();
        let delimiter = b"|;,&\t".iter().copied().find(is_used);
        let mut at = 0;
        let most_fields = if delimiter.is_some() { usize::MAX } else { 1 };
        for field in line
            .as_bytes()
            .splitn(most_fields, |&byte| Some(byte) == delimiter)
        {
            let end = at + field.len();
            // Bars frame a row as well as part its cells, and may be doubled.
            let is_frame = delimiter == Some(b'|') && (at == 0 || end == line.len() || at == end);
            let is_blank = || {
                line[at..end]
                    .chars()
                    .all(|mark| mark.is_whitespace() || mark == '"')
            };
            let is_number = field.last().is_some_and(u8::is_ascii_digit);
            if !is_number && delimiter.is_some() && !is_frame && is_blank() {
                tokens.push(Token::empty(offset + at));
            }
            while at < end {
                let (length, kind) = plain_number(&line.as_bytes()[at..end])
                    .unwrap_or_else(|| self.item(&line[..at], &line[at..end]));
                tokens.extend(kind.map(|kind| Token::new(offset + at..offset + at + length, kind)));
                at += length;
            }
            at += 1;
        }
    }

    /// The length of the token or the separator that `rest` begins with, and the token's kind.
    fn item(self, before: &str, rest: &str) -> (usize, Option<Kind>) {
        let first = rest.chars().next().unwrap_or(' ');
        let after = rest.trim_start_matches('-');
        let dashes = rest.len() - after.len();
        if dashes > 0 && self.is_for_walks {
            if dashes > 1 || !self.is_minus_sign(before, after) {
                return (
                    dashes,
                    are_dashes_a_cell(before, after).then_some(Kind::Mark),
                );
            }
        } else if self.is_separator(first) {
            return (first.len_utf8(), None);
        }
        let name = if self.is_for_walks {
            leading_name(rest)
        } else {
            None
        };
        name.unwrap_or_else(|| {
            let run = &rest[..self.run_length(rest)];
            (run.len(), Some(self.kind_of(run)))
        })
    }

    /// Of a dash between two texts. A minus sign does not join two things, and is not one of a pair around
    /// a number.
    fn is_minus_sign(self, before: &str, after: &str) -> bool {
        after.starts_with(|next: char| next.is_ascii_digit())
            && !before.ends_with(|last: char| last.is_alphanumeric() || ")]".contains(last))
            && !after[self.run_length(after)..].starts_with('-')
    }

    /// The first character always counts, because it may be a minus sign.
    fn run_length(self, rest: &str) -> usize {
        let is_mantissa = |text: &str| text.parse::<f64>().is_ok();
        let is_exponent = |at: usize| rest[..at].strip_suffix(['e', 'E']).is_some_and(is_mantissa);
        let is_end = |&(at, mark): &_| self.is_separator(mark) && !(mark == '+' && is_exponent(at));
        rest.char_indices()
            .skip(1)
            .find(is_end)
            .map_or(rest.len(), |(at, _)| at)
    }

    fn is_separator(self, mark: char) -> bool {
        let is_joiner = matches!(mark, '+' | '=' | ':' | '<' | '>' | '$' | '-' | '←'..='⇿');
        let is_named = !matches!(mark, ' ' | '-') && self.holes.contains(mark);
        (parts_cells(mark) || self.is_for_walks && is_joiner) && !is_named
    }

    fn kind_of(self, run: &str) -> Kind {
        // Asterisks and underscores may set a number off.
        let bare = run.trim_matches(['*', '_']);
        let is_numeral = bare
            .trim_start_matches('-')
            .starts_with(|mark: char| mark.is_ascii_digit());
        let mut cell_words = [NO_VALUE, FIRST_STEP, LAST_STEP, self.holes].into_iter();
        match bare
            .parse::<f64>()
            .ok()
            .filter(|number| is_numeral && number.fract() == 0.0)
        {
            Some(..0.0) => Kind::Negative,
            Some(number) => Kind::Number(number.min(HUGE.into()) as u32),
            None if run
                .chars()
                .all(|prefix| run.starts_with(prefix) && !prefix.is_numeric()) =>
            {
                Kind::Mark
            }
            None if cell_words.any(|words| is_among(words, run)) => Kind::Mark,
            None => Kind::Word,
        }
    }
}

/// The common case: a space, or a few digits before a space or the end of the field.
fn plain_number(bytes: &[u8]) -> Option<(usize, Option<Kind>)> {
    let mut number = 0;
    for (length, &byte) in bytes.iter().enumerate() {
        match byte {
            b'0'..=b'9' if length < 9 => number = 10 * number + u32::from(byte - b'0'),
            b' ' => return Some((length.max(1), (length > 0).then_some(Kind::Number(number)))),
            _ => return None,
        }
    }
    Some((bytes.len(), Some(Kind::Number(number))))
}

/// Of dashes between two texts: whether they stand by themselves, or between HTML tags.
fn are_dashes_a_cell(before: &str, after: &str) -> bool {
    let stand_alone = before.chars().next_back().is_none_or(parts_cells)
        && after.chars().next().is_none_or(parts_cells);
    stand_alone || before.ends_with('>') && after.starts_with('<')
}

/// Spaces, delimiters, quotes, brackets and the lines of a box.
pub(crate) fn parts_cells(mark: char) -> bool {
    mark.is_whitespace()
        || matches!(
            mark,
            ',' | ';' | '|' | '&' | '/' | '\\' | '"' | '\'' | '`' | '‘'..='‟'
        )
        || matches!(
            mark,
            '(' | ')' | '[' | ']' | '{' | '}' | '─'..='╿' | '\u{1a}' | '\u{feff}'
        )
}

/// The chess name that `rest` begins with, or else what stands before one in `12.Nxb3`.
fn leading_name(rest: &str) -> Option<(usize, Option<Kind>)> {
    let uncounted = rest
        .trim_start_matches(|mark: char| mark.is_ascii_digit())
        .strip_prefix('.');
    let played = uncounted.map_or(rest, |after| after.trim_start_matches('.'));
    let mut bare = ["Nx", "N", "♘", "♞"]
        .iter()
        .filter_map(|piece| played.strip_prefix(piece));
    let name = bare
        .find(|name| name.starts_with(char::is_lowercase))
        .unwrap_or(played);
    // Names may touch, as in `A1B3C5`.
    let after = &name[name_length(name)?..];
    if after.starts_with(char::is_alphanumeric) && name_length(after).is_none() {
        return None;
    }
    Some(match rest.len() - name.len() {
        0 => (
            rest.len() - after.trim_start_matches(['.', '!', '?', '#']).len(),
            Some(Kind::Name),
        ),
        prefix => (prefix, None),
    })
}

/// A million files need five letters, and a million ranks seven digits.
fn name_length(text: &str) -> Option<usize> {
    let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    let digits = text[letters..]
        .bytes()
        .take_while(u8::is_ascii_digit)
        .count();
    ((1..=5).contains(&letters) && (1..=7).contains(&digits)).then_some(letters + digits)
}
