//! A text as lines of tokens, without the lines that only draw a frame.

use std::collections::HashSet;
use std::fmt::Display;
use std::ops::Range;

use geometry::{Grouped, Size};

use crate::text::has_any;
use crate::tokens::{HUGE, Kind, Scanner, Token};
use crate::{Error, Hints};

/// Two numbers for each square of the largest board, and its labels.
const MOST_TOKENS: usize = 2 * (Size::MOST_HELD + 2 * Size::LONGEST_SIDE as u64) as usize;

pub(crate) struct Page<'a> {
    pub text: &'a str,
    pub hints: Hints<'a>,
    pub tokens: Vec<Token>,
    /// Only those that have a token.
    pub lines: Vec<Line>,
}

#[derive(Clone)]
pub(crate) struct Line {
    /// From 1.
    pub number: u32,
    /// The number that it would have if no cell of a box were several lines high.
    pub level: u32,
    pub bytes: Range<u32>,
    tokens: Range<u32>,
}

/// The width of a board's row.
#[derive(PartialEq, Eq, Hash)]
enum Width {
    /// Its cells touch.
    Characters(usize),
    Cells(usize),
}

impl<'a> Page<'a> {
    pub(crate) fn new(text: &'a str, hints: Hints<'a>, is_for_walks: bool) -> Result<Self, Error> {
        let scanner = Scanner {
            is_for_walks,
            holes: hints.holes.unwrap_or(""),
        };
        let mut tokens = Vec::new();
        let mut lines = Vec::new();
        let mut start = 0;
        for (number, line) in (1..).zip(text.split('\n')) {
            let first = tokens.len() as u32;
            let bytes = start as u32..(start + line.len()) as u32;
            if !(is_stroke(line) && line.contains(['+', '=', ':', '─', '━', '═'])) {
                scanner.scan(line, start, &mut tokens);
            }
            if tokens.len() > MOST_TOKENS {
                return Err(too_large());
            }
            let own = first..tokens.len() as u32;
            start += line.len() + 1;
            if !own.is_empty() {
                lines.push(Line {
                    number,
                    level: number,
                    bytes,
                    tokens: own,
                });
            }
        }
        if has_too_many_squares(&tokens) {
            return Err(too_large());
        }
        let mut page = Self {
            text,
            hints,
            tokens,
            lines,
        };
        if has_any(text, "-_|") {
            page.lines = page.without_rules(is_for_walks);
            page.lines = page.with_low_cells();
        }
        Ok(page)
    }

    fn paragraphs(&self) -> impl Iterator<Item = &[Line]> {
        self.lines
            .chunk_by(|line, next| next.number == line.number + 1)
    }

    /// The lines without those that only draw a rule.
    fn without_rules(&self, is_for_walks: bool) -> Vec<Line> {
        self.paragraphs()
            .flat_map(|paragraph| self.rows_of(paragraph, is_for_walks))
            .collect()
    }

    /// A line such as `-----` or `|___|___|` is a row if the other rows have such cells, or in a
    /// board without bars, as many. Otherwise it is a rule.
    fn rows_of(&self, paragraph: &[Line], is_for_walks: bool) -> Vec<Line> {
        /// So many cells are looked at for each doubtful line, which keeps a huge grid quick.
        const SAMPLE: usize = 1000;

        let (doubtful, rows): (Vec<_>, Vec<_>) =
            paragraph.iter().partition(|line| self.may_be_rule(line));
        let cells = rows
            .iter()
            .flat_map(|row| self.tokens_of(row))
            .take(SAMPLE * doubtful.len());
        let spellings: HashSet<_> = cells.map(|&cell| self.spelling(cell)).collect();
        let models = if rows.is_empty() {
            &doubtful[1..]
        } else {
            &rows
        };
        let is_title = |line: &Line| {
            self.text_of(line)
                .contains(|mark: char| mark.is_lowercase() && mark != 'x')
        };
        let widths: HashSet<_> = models
            .iter()
            .filter(|row| !is_for_walks && !is_title(row))
            .filter_map(|row| self.width_of(row))
            .collect();
        let is_row = |line: &&Line| {
            !self.may_be_rule(line)
                || spellings.contains(self.spelling(self.tokens_of(line)[0]))
                || self
                    .width_of(line)
                    .is_some_and(|width| widths.contains(&width))
        };
        paragraph.iter().filter(is_row).cloned().collect()
    }

    fn may_be_rule(&self, line: &Line) -> bool {
        let text = self.text_of(line);
        is_stroke(text) && ["---", "___", "|-"].iter().any(|part| text.contains(part))
    }

    /// `None` for a line with bars, which shows its own cells.
    fn width_of(&self, line: &Line) -> Option<Width> {
        match self.tokens_of(line) {
            _ if self.text_of(line).contains('|') => None,
            [_] => Some(Width::Characters(self.text_of(line).trim().len())),
            cells => Some(Width::Cells(cells.len())),
        }
    }

    /// Where the rows of a box are several lines high, with numbers on just one, keeps only that.
    fn with_low_cells(&self) -> Vec<Line> {
        let is_filled = |line: &&Line| !self.tokens_of(line).iter().all(Token::is_empty);
        let is_tall = |band: &&[Line]| {
            let is_boxed = band.iter().all(|line| self.text_of(line).contains('|'));
            band.len() > 1 && is_boxed && band.iter().filter(is_filled).count() < 2
        };
        let is_box = self.paragraphs().filter(is_tall).count() > 1;
        let mut lines = Vec::new();
        let mut dropped = 0;
        for band in self.paragraphs() {
            for row in band.chunks(if is_box && is_tall(&band) {
                band.len()
            } else {
                1
            }) {
                let kept = row.iter().find(is_filled).unwrap_or(&row[0]).clone();
                lines.push(Line {
                    level: row[0].number - dropped,
                    ..kept
                });
                dropped += row.len() as u32 - 1;
            }
        }
        lines
    }

    pub(crate) fn tokens_of(&self, line: &Line) -> &[Token] {
        &self.tokens[line.tokens.start as usize..line.tokens.end as usize]
    }

    pub(crate) fn text_of(&self, line: &Line) -> &'a str {
        &self.text[line.bytes.start as usize..line.bytes.end as usize]
    }

    /// The token as it stands in the text, or the start of a long one.
    pub(crate) fn spelling(&self, token: Token) -> &'a str {
        let end = (token.end()..).find(|&end| self.text.is_char_boundary(end));
        &self.text[token.start()..end.unwrap_or(self.text.len())]
    }

    /// The text between a token and a later one.
    pub(crate) fn between(&self, one: Token, other: Token) -> &'a str {
        self.text
            .get(one.start() + self.spelling(one).len()..other.start())
            .unwrap_or("")
    }

    /// The index in `lines` of a token's line.
    pub(crate) fn line_index(&self, token: Token) -> usize {
        self.lines
            .partition_point(|line| line.bytes.start <= token.start() as u32)
            .saturating_sub(1)
    }

    pub(crate) fn line_of(&self, token: Token) -> &Line {
        &self.lines[self.line_index(token)]
    }

    /// The tokens on a token's line.
    pub(crate) fn beside(&self, token: Token) -> &[Token] {
        self.tokens_of(self.line_of(token))
    }

    /// The text of a token's line, up to the token.
    pub(crate) fn before(&self, token: Token) -> &'a str {
        self.text[..token.start()].rsplit('\n').next().unwrap_or("")
    }

    /// The line and the column of a token, from 1.
    pub(crate) fn position(&self, token: Token) -> (usize, usize) {
        (
            self.line_of(token).number as usize,
            self.before(token).chars().count() + 1,
        )
    }

    pub(crate) fn error(&self, token: Token, cause: impl Display) -> Error {
        Error::unreadable(cause).at(self.position(token))
    }

    pub(crate) fn cannot_read(&self, token: Token, expected: &str) -> Error {
        let cause = match self.spelling(token) {
            text if token.number() == Some(HUGE) => format!("{text} is too large for any board"),
            text if text.contains('\u{fffd}') => "this is not UTF-8; save it as UTF-8".to_owned(),
            text => format!("cannot read {text:?}: expected {expected}"),
        };
        self.error(token, cause)
    }

    /// The refusal of a page that holds nothing of what is sought.
    pub(crate) fn lacks(&self, sought: &str) -> Error {
        let place = (self.lines.first().map_or(1, |line| line.number as usize), 1);
        Error::unreadable(format!("from here on there is no {sought}")).at(place)
    }
}

/// Whether there are more steps than the largest board has squares: names, or numbers that run past
/// it. To find that out by reading them as a walk would take a minute.
fn has_too_many_squares(tokens: &[Token]) -> bool {
    let most = Size::MOST_HELD as usize;
    let is_past = |token: &&Token| {
        token
            .number()
            .is_some_and(|number| (most + 1..=tokens.len()).contains(&(number as usize)))
    };
    let names = tokens.iter().filter(|token| token.kind() == Kind::Name);
    tokens.len() > most && (tokens.iter().filter(is_past).count() > 1 || names.count() > most + 1)
}

fn too_large() -> Error {
    Error::unreadable(format!(
        "it is past the limit of {} squares",
        Grouped(Size::MOST_HELD)
    ))
}

/// Whether a line has only what frames are drawn with.
fn is_stroke(line: &str) -> bool {
    line.chars()
        .all(|mark| "-_+=:| \t".contains(mark) || ('─'..='╿').contains(&mark))
}
