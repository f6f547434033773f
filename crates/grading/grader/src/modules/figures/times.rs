//! Finding a time, in whatever unit it is printed.

use super::output::{Output, Token};
use crate::verdict::Halt;

/// A table's heading is looked for so many lines above a number.
const LINES_TO_HEADING: usize = 4;

struct Unit {
    per_microsecond: f64,
    names: &'static [&'static str],
}

const UNITS: [Unit; 4] = [
    Unit {
        per_microsecond: 1e-6,
        names: &["s", "sec", "secs", "second", "seconds"],
    },
    Unit {
        per_microsecond: 1e-3,
        names: &["ms", "msec", "millisecond", "milliseconds"],
    },
    Unit {
        per_microsecond: 1.0,
        names: &[
            "us",
            "µs",
            "μs",
            "usec",
            "usecs",
            "microsec",
            "microsecond",
            "microseconds",
        ],
    },
    Unit {
        per_microsecond: 1e3,
        names: &["ns", "nsec", "nanosecond", "nanoseconds"],
    },
];

impl Unit {
    fn is_called(&self, word: &str) -> bool {
        self.names.contains(&&*word.to_lowercase())
    }

    /// Whether a number is this time. A sample tour more or less changes a mean a little.
    fn gives(&self, token: Token<'_>, microseconds: f64) -> bool {
        let Some(number) = token.number else {
            return false;
        };
        let text = token.text;
        let rounding = match text.split_once('.') {
            Some((_, decimals)) if !text.contains('e') => 0.5 * 0.1_f64.powi(decimals.len() as i32),
            _ => 0.0,
        };
        // A small whole number is more likely a length or a count.
        let is_precise = text.contains(['.', 'e']) || self.per_microsecond >= 1.0;
        let time = microseconds * self.per_microsecond;
        is_precise && number > 0.0 && (number - time).abs() <= 0.01 * time + rounding
    }
}

/// A number that is this time in some unit, and none of the `counts`. The error is for one that is
/// given another unit.
pub(super) fn find<'a>(
    output: &Output<'a>,
    microseconds: f64,
    counts: &[f64],
) -> Result<Option<Token<'a>>, Halt> {
    let mut misnamed = None;
    for token in output.numbers() {
        let is_count = token.number.is_some_and(|number| counts.contains(&number));
        let Some(unit) = UNITS
            .iter()
            .find(|unit| !is_count && unit.gives(token, microseconds))
        else {
            continue;
        };
        match printed_unit(output, token) {
            Some(word) if !unit.is_called(word) => misnamed = misnamed.or(Some((token, word))),
            _ => return Ok(Some(token)),
        }
    }
    match misnamed {
        Some((token, word)) => Err(Halt::Doubt(format!(
            "A time of {microseconds:.0} microseconds seems to be printed as {} {word}.{}",
            token.text,
            output.quote(&[token])
        ))),
        None => Ok(None),
    }
}

/// The unit after a number, or else the only one on its line or on the nearest heading that has any.
fn printed_unit<'a>(output: &Output<'a>, number: Token<'_>) -> Option<&'a str> {
    let own_line = &output.tokens[number.line];
    let next = own_line.iter().find(|token| token.column > number.column);
    if let Some(&unit) = next.filter(|&&next| is_unit(output, next)) {
        return Some(unit.text);
    }
    let above = output.tokens[..number.line]
        .iter()
        .rev()
        .take(LINES_TO_HEADING);
    let headings = above.filter(|line| line.iter().all(|token| token.number.is_none()));
    let mut candidates = [own_line]
        .into_iter()
        .chain(headings)
        .map(|line| free_units(output, line));
    let units = candidates.find(|units| !units.is_empty())?;
    units
        .iter()
        .all(|&unit| unit == units[0])
        .then_some(units[0])
}

/// The units of a line that follow no number. One that does belongs to that number.
fn free_units<'a>(output: &Output<'a>, line: &[Token<'a>]) -> Vec<&'a str> {
    let is_free = |&index: &usize| {
        is_unit(output, line[index]) && (index == 0 || line[index - 1].number.is_none())
    };
    (0..line.len())
        .filter(is_free)
        .map(|index| line[index].text)
        .collect()
}

fn is_unit(output: &Output<'_>, token: Token<'_>) -> bool {
    // The s of `knight's` is no second.
    !output.before(token).ends_with(['\'', '’'])
        && UNITS.iter().any(|unit| unit.is_called(token.text))
}
