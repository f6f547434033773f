//! The one tokenizer. A token is a run of characters between marks that only separate or decorate.

/// A token, packed into eight bytes because a file may hold millions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    start: u32,
    /// A number, or an index into [`OTHER_KINDS`] counted down from `u32::MAX`.
    code: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// `12`, `012`, `12.`, `12.0` or `1.2e+01`.
    Number(u32),
    /// `.`, `..`, `_`, `NaN` or `None`.
    Blank,
    /// `-` or `--`, standing alone.
    Dash,
    /// `-1`, or a lower number.
    Negative,
    /// `#`, `##` or `X`.
    Hole,
    /// Cells without gaps, such as `..#.` or `77*4`.
    Touching,
    /// One or more chess names: `a1`, `1.Na1` or `A1B3`.
    Names,
    /// A field with nothing in it.
    Empty,
    /// Anything else.
    Word,
}

const OTHER_KINDS: [Kind; 8] = {
    use Kind::*;
    [Blank, Dash, Negative, Hole, Touching, Names, Empty, Word]
};

/// What `tidy` makes of a dash that is a cell, and no mere stroke.
pub(crate) const DASH: &str = "~";

/// Numbers from this one on are past any board, and a token does not tell them apart.
pub(crate) const HUGE: u32 = 1_000_000_000;

impl Token {
    #[inline]
    pub(crate) fn new(start: usize, kind: Kind) -> Self {
        let code = match kind {
            Kind::Number(number) => number,
            other => {
                u32::MAX - OTHER_KINDS.iter().take_while(|&&known| known != other).count() as u32
            }
        };
        Self { start: start as u32, code }
    }

    #[inline]
    pub(crate) fn kind(self) -> Kind {
        self.number().map_or_else(|| OTHER_KINDS[(u32::MAX - self.code) as usize], Kind::Number)
    }

    #[inline]
    pub(crate) fn number(self) -> Option<u32> {
        (self.code <= HUGE).then_some(self.code)
    }

    /// The byte of the text at which it starts.
    pub(crate) fn start(self) -> usize {
        self.start as usize
    }

    /// The token as it stands in the text.
    pub(crate) fn text(self, text: &str) -> &str {
        let rest = &text[self.start()..];
        if self.kind() == Kind::Empty { "" } else { &rest[..run_length(rest)] }
    }
}

/// Adds the tokens of a line, which begins at byte `offset` of the text.
pub(crate) fn scan(line: &str, offset: usize, tokens: &mut Vec<Token>) {
    let mut at = 0;
    while let Some(&byte) = line.as_bytes().get(at) {
        if byte == b' ' || byte == b',' {
            at += 1;
            continue;
        }
        let rest = &line[at..];
        let (length, kind) =
            plain_number(rest.as_bytes()).unwrap_or_else(|| other_item(rest, &line[..at]));
        tokens.extend(kind.map(|kind| Token::new(offset + at, kind)));
        at += length;
    }
}

/// The common case: a few digits before a space or a comma.
#[inline]
fn plain_number(bytes: &[u8]) -> Option<(usize, Option<Kind>)> {
    let mut number = 0;
    for (length, &byte) in bytes.iter().enumerate().take(9) {
        match byte {
            b'0'..=b'9' => number = 10 * number + u32::from(byte - b'0'),
            b' ' | b',' => return Some((length, Some(Kind::Number(number)))),
            _ => break,
        }
    }
    None
}

/// The length of the token or the decoration that `rest` begins with, and the token's kind.
fn other_item(rest: &str, before: &str) -> (usize, Option<Kind>) {
    let first = rest.chars().next().unwrap_or(' ');
    // A hyphen is a minus sign before a digit, unless it joins two things, ends a rule or is one of
    // a pair around the number.
    let is_minus = first == '-'
        && rest[1..].starts_with(|next: char| next.is_ascii_digit())
        && !before.ends_with(|last: char| last.is_alphanumeric() || ")]-".contains(last))
        && !rest[run_length(rest)..].starts_with('-');
    if is_decoration(first) && !is_minus {
        return (first.len_utf8(), None);
    }
    let length = run_length(rest);
    (length, Some(kind_of(&rest[..length])))
}

/// The first character always counts, because it may be a minus sign.
fn run_length(rest: &str) -> usize {
    let is_exponent = |at: usize, sign| {
        let mantissa = rest[..at].strip_suffix(['e', 'E']).filter(|_| matches!(sign, '+' | '-'));
        mantissa.is_some_and(|mantissa| mantissa.parse::<f64>().is_ok())
    };
    let mut marks = rest.char_indices().skip(1);
    marks
        .find(|&(at, mark)| is_decoration(mark) && !is_exponent(at, mark))
        .map_or(rest.len(), |(at, _)| at)
}

pub(crate) fn is_bar(mark: char) -> bool {
    matches!(mark, '|' | '│' | '┃' | '║')
}

fn is_decoration(mark: char) -> bool {
    mark.is_whitespace()
        || matches!(mark, ',' | ';' | '|' | '+' | '-' | '=' | ':' | '>' | '"' | '\'' | '`' | '\u{1a}' | '\u{feff}')
        || matches!(mark, '(' | ')' | '[' | ']' | '{' | '}' | '<' | '/' | '\\' | '&' | '$' | '♘' | '♞')
        // Dashes and curly quotes; arrows; box drawing.
        || matches!(mark, '\u{2010}'..='\u{201f}' | '\u{2190}'..='\u{21ff}' | '\u{2500}'..='\u{257f}')
}

fn kind_of(run: &str) -> Kind {
    let is_all = |text: &str, allowed: &str| text.chars().all(|mark| allowed.contains(mark));
    // Asterisks and underscores set a number off, and a full stop may end it.
    let bare = run.trim_matches(['*', '_']).trim_end_matches(['!', '.']);
    let is_numeral = bare.trim_start_matches('-').starts_with(|first: char| first.is_ascii_digit());
    let number = bare.parse::<f64>().ok().filter(|number| {
        is_numeral && number.fract() == 0.0 || is_all(bare, "0123456789") && !bare.is_empty()
    });
    match (run, number) {
        ("." | ".." | "_" | "__" | "·" | "NaN" | "nan" | "NA" | "None" | "null" | "nil", _) => {
            Kind::Blank
        }
        ("#" | "##" | "X" | "x" | "XX", _) => Kind::Hole,
        ("~" | "~~", _) => Kind::Dash,
        (_, Some(..0.0)) => Kind::Negative,
        (_, Some(number)) if !run.ends_with("..") && !run.contains("__") => {
            Kind::Number(number.min(HUGE.into()) as u32)
        }
        _ if names(run).all(|name| name.is_some()) && names(run).next().is_some() => Kind::Names,
        // `8x8` is a size in a title, not three cells.
        _ if is_all(run, ".#_~*X0123456789·") || is_all(run, ".#_~x01") => Kind::Touching,
        _ => Kind::Word,
    }
}

/// The chess names in a run, as (letters, digits); `None` where something else stands.
pub(crate) fn names(run: &str) -> impl Iterator<Item = Option<(&str, &str)>> {
    let is_count = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let unnumbered = run.split_once('.').filter(|(count, _)| !count.is_empty() && is_count(count));
    let mut rest = unnumbered.map_or(run, |(_, names)| names).trim_end_matches('.');
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let (letters, after) =
            rest.split_at(rest.bytes().take_while(u8::is_ascii_alphabetic).count());
        let (digits, after) = after.split_at(after.bytes().take_while(u8::is_ascii_digit).count());
        let is_name = (1..=5).contains(&letters.len())
            && (1..=7).contains(&digits.len())
            && !digits.starts_with('0');
        rest = if is_name { after } else { "" };
        Some(is_name.then_some((letters, digits)))
    })
}
