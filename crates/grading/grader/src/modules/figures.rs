//! Finds a driver's counts and times in whatever it printed, each under the right name and unit.

use crate::verdict::Halt;
use crate::wording::{ending, quoted};

/// What the stand-in for one algorithm did. Times are in microseconds.
pub(crate) struct Expected {
    pub name: &'static str,
    /// The tours of each length.
    pub counts: Vec<f64>,
    /// How far a count may be off.
    pub slack: f64,
    pub per_tour: f64,
    /// A move may also be reckoned as a square.
    pub per_move: [f64; 2],
    pub is_timed_singly: bool,
}

/// For each of two things, the beginnings of the words that name it.
type Labels = [&'static [&'static str]; 2];

const ALGORITHMS: Labels = [&["brut", "rand"], &["heur", "access", "warnsdorf"]];
const SPANS: Labels = [&["tour", "walk", "call", "trial", "run"], &["move", "step"]];

const BEFORE_SPAN: [&str; 6] = ["per", "each", "a", "one", "average", "avg"];

/// The units, by how many of each make a microsecond.
const UNITS: [(f64, &[&str]); 4] = [
    (1e-6, &["s", "sec", "secs", "second", "seconds"]),
    (1e-3, &["ms", "msec", "millisecond", "milliseconds"]),
    (
        1.0,
        &[
            "us",
            "µs",
            "μs",
            "usec",
            "usecs",
            "microsec",
            "microsecond",
            "microseconds",
        ],
    ),
    (1e3, &["ns", "nsec", "nanosecond", "nanoseconds"]),
];

/// A number or a word of the output, and where it stands.
#[derive(Clone, Copy)]
struct Token<'a> {
    text: &'a str,
    number: Option<f64>,
    line: usize,
    column: usize,
}

struct Output<'a> {
    lines: Vec<&'a str>,
    tokens: Vec<Vec<Token<'a>>>,
}

/// Returns a remark, if there is one.
pub(crate) fn check(text: &str, both: &[Expected; 2]) -> Result<Option<String>, Halt> {
    let output = Output::new(text);
    let numbers = output.numbers().count();
    // The two algorithms have ten lengths between them.
    if numbers < 4 {
        let what = if text.trim().is_empty() {
            ""
        } else {
            " All that it prints:"
        };
        return Err(format!("It prints no results.{what}{}", ending(text)).into());
    }
    let all_counts = [&both[0].counts[..], &both[1].counts].concat();
    let [brute, heuristic] = both
        .each_ref()
        .map(|expected| output.find(expected, &all_counts));
    let [counts, tour, step] = brute?;
    let [its_counts, its_tour, its_step] = heuristic?;
    let pairs = [
        (
            [counts, its_counts],
            ALGORITHMS,
            "The counts of brute and of heuristic",
        ),
        (
            [tour, its_tour],
            ALGORITHMS,
            "The times per tour of brute and of heuristic",
        ),
        (
            [step, its_step],
            ALGORITHMS,
            "The times per move of brute and of heuristic",
        ),
        ([tour, step], SPANS, "Brute's times per tour and per move"),
        (
            [its_tour, its_step],
            SPANS,
            "Heuristic's times per tour and per move",
        ),
    ];
    for (pair, labels, what) in pairs {
        if output.are_misnamed(pair, labels) {
            let [one, other] = pair.map(|token| token.text);
            return Err(Halt::Doubt(format!(
                "{what} seem to have the wrong names. With the grader's stand-ins they are \
                 {one} and {other}, in that order.{}",
                output.quote(&pair)
            )));
        }
    }
    let is_named = (0..output.lines.len()).any(|line| !output.labels(line, ALGORITHMS).is_empty());
    Ok(
        (!is_named)
            .then(|| "Its figures are right, but it does not say whose they are.".to_owned()),
    )
}

impl<'a> Output<'a> {
    fn new(text: &'a str) -> Self {
        let pattern =
            regex_lite::Regex::new(r"\d{1,3}(,\d{3})+\b(\.\d+)?|\d*\.?\d+(e[-+]?\d+)?|[A-Za-zµμ]+");
        let pattern = pattern.expect("it is a pattern");
        let tokens_of = |(line, text): (usize, &'a str)| {
            // A line without spaces may be comma-separated values.
            let is_csv = !text.contains([' ', '\t']);
            let found = pattern.find_iter(text).flat_map(|found| {
                let parts = found
                    .as_str()
                    .splitn(if is_csv { usize::MAX } else { 1 }, ',');
                parts.zip(found.start()..)
            });
            let token = |(text, column): (&'a str, usize)| {
                let is_word = text.starts_with(char::is_alphabetic);
                Token {
                    text,
                    number: text.replace(',', "").parse().ok().filter(|_| !is_word),
                    line,
                    column,
                }
            };
            found.map(token).collect()
        };
        Self {
            lines: text.lines().collect(),
            tokens: text.lines().enumerate().map(tokens_of).collect(),
        }
    }

    fn numbers(&self) -> impl Iterator<Item = Token<'a>> {
        self.tokens
            .iter()
            .flatten()
            .copied()
            .filter(|token| token.number.is_some())
    }

    fn quote(&self, tokens: &[Token<'_>]) -> String {
        let mut lines: Vec<_> = tokens.iter().map(|token| self.lines[token.line]).collect();
        lines.dedup();
        quoted(lines)
    }

    /// One algorithm's count of full tours, its time per tour, and its time per move.
    fn find(&self, expected: &Expected, all_counts: &[f64]) -> Result<[Token<'a>; 3], Halt> {
        let Expected {
            name,
            per_tour,
            per_move,
            ..
        } = *expected;
        let counts = self.counts(expected).ok_or_else(|| {
            Halt::Doubt(format!(
                "The counts of {name}'s lengths were not found in its output. For one, {} tours of \
                 the grader's stand-in had 63 moves.",
                expected.counts[63]
            ))
        })?;
        let time = |span: &str, times: &[f64]| match times
            .iter()
            .find_map(|&it| self.time(it, all_counts))
        {
            Some(found) => found,
            None if expected.is_timed_singly && span == "tour" => Err(Halt::Fault(format!(
                "It starts the timer anew for each tour of {name}, and does not print the mean of \
                 the readings. The timer must surround the loop."
            ))),
            None => Err(Halt::Doubt(format!(
                "The time per {span} of {name} was not found in its output. The grader's stand-in \
                 took {:.0} microseconds.",
                times[0]
            ))),
        };
        Ok([counts, time("tour", &[per_tour])?, time("move", &per_move)?])
    }

    /// The output must have a line for each length with its count, or all counts in a row.
    fn counts(&self, Expected { counts, slack, .. }: &Expected) -> Option<Token<'a>> {
        let total: f64 = counts.iter().sum();
        let on_a_line = |(moves, &count): (usize, &f64)| {
            let is_count = |number: f64| {
                (number - count).abs() <= *slack || (number - 100.0 * count / total).abs() < 0.06
            };
            let is_length = |number: f64| number == moves as f64 || number == moves as f64 + 1.0;
            self.tokens.iter().find_map(|line| {
                let mut lengths =
                    (0..line.len()).filter(|&at| line[at].number.is_some_and(is_length));
                lengths.find_map(|at| {
                    let others = line[at + 1..].iter().chain(&line[..at]);
                    others
                        .copied()
                        .find(|token| token.number.is_some_and(is_count))
                })
            })
        };
        let wanted = counts.iter().enumerate().filter(|&(_, &count)| count > 0.0);
        let by_lines: Option<Vec<_>> = wanted.map(on_a_line).collect();
        by_lines.and_then(|mut found| found.pop()).or_else(|| {
            let is_all =
                |row: &&[Token<'_>]| row.iter().flat_map(|it| it.number).eq(counts.clone());
            Vec::from_iter(self.numbers())
                .windows(64)
                .find(is_all)
                .map(|row| row[63])
        })
    }

    /// A number that is this time in some unit. The error is for one that is given another unit.
    fn time(&self, microseconds: f64, counts: &[f64]) -> Option<Result<Token<'a>, Halt>> {
        let mut misnamed = None;
        for token in self
            .numbers()
            .filter(|token| !counts.iter().any(|&it| token.number == Some(it)))
        {
            let Some(unit) = UNITS
                .iter()
                .position(|unit| is_time(token, microseconds, unit.0))
            else {
                continue;
            };
            match self.unit_of(token) {
                Some(word) if !UNITS[unit].1.contains(&&*word.to_lowercase()) => {
                    misnamed = misnamed.or(Some(Halt::Doubt(format!(
                        "A time of {microseconds:.0} microseconds seems to be printed as {} {word}.{}",
                        token.text,
                        self.quote(&[token])
                    ))));
                }
                _ => return Some(Ok(token)),
            }
        }
        misnamed.map(Err)
    }

    /// The unit after a number, or else the only one on the nearest line that has any.
    fn unit_of(&self, number: Token<'_>) -> Option<&'a str> {
        let is_unit = |token: &Token<'_>| {
            let is_possessive = self.lines[token.line][..token.column].ends_with(['\'', '’']);
            !is_possessive
                && UNITS
                    .iter()
                    .any(|unit| unit.1.contains(&&*token.text.to_lowercase()))
        };
        let next = self.tokens[number.line]
            .iter()
            .find(|token| token.column > number.column);
        // A unit after another number belongs to that one.
        let unattached = |line: &Vec<Token<'a>>| {
            let is_free =
                |&at: &usize| is_unit(&line[at]) && (at == 0 || line[at - 1].number.is_none());
            Vec::from_iter((0..line.len()).filter(is_free).map(|at| line[at].text))
        };
        next.filter(|next| is_unit(next))
            .map(|unit| unit.text)
            .or_else(|| {
                let is_heading =
                    |line: &&Vec<Token<'_>>| line.iter().all(|token| token.number.is_none());
                let above = self.tokens[..number.line]
                    .iter()
                    .rev()
                    .take(4)
                    .filter(is_heading);
                let mut lines = [&self.tokens[number.line]]
                    .into_iter()
                    .chain(above)
                    .map(unattached);
                let units = lines.find(|units| !units.is_empty())?;
                units
                    .iter()
                    .all(|&unit| unit == units[0])
                    .then_some(units[0])
            })
    }

    /// Which of two things a line names, in its order, each once.
    fn labels(&self, line: usize, labels: Labels) -> Vec<usize> {
        let tokens = &self.tokens[line];
        let named = |&at: &usize| {
            let word = tokens[at].text.to_lowercase();
            // A line may speak of tours and moves without giving a time for them.
            let is_rate = self.lines[line][..tokens[at].column]
                .trim_end()
                .ends_with('/')
                || at > 0
                    && BEFORE_SPAN
                        .iter()
                        .any(|it| tokens[at - 1].text.eq_ignore_ascii_case(it))
                || tokens
                    .get(at + 1)
                    .is_some_and(|next| next.text.eq_ignore_ascii_case("time"));
            let side = labels
                .iter()
                .position(|stems| stems.iter().any(|it| word.starts_with(it)));
            side.filter(|_| labels != SPANS || is_rate)
        };
        let mut sides = Vec::new();
        for side in (0..tokens.len()).filter_map(|at| named(&at)) {
            if !sides.contains(&side) {
                sides.push(side);
            }
        }
        sides
    }

    /// Whether the nearest labels give one of two figures the other's name.
    fn are_misnamed(&self, pair: [Token<'_>; 2], labels: Labels) -> bool {
        let first = |lines: &mut dyn Iterator<Item = usize>| {
            let mut labelled = lines.map(|line| (line, self.labels(line, labels)));
            labelled
                .find(|(_, sides)| !sides.is_empty())
                .unwrap_or_default()
        };
        let [(line, sides), (other_line, other_sides)] =
            pair.map(|it| first(&mut (0..=it.line).rev()));
        if pair[0].line == pair[1].line {
            let leftmost = usize::from(pair[1].column < pair[0].column);
            return sides.len() == 2 && sides[0] != leftmost;
        }
        let have_own_labels = line != other_line && sides.len() == 1 && other_sides.len() == 1;
        // A name may also follow its figures.
        let below = pair.map(|token| first(&mut (token.line..self.lines.len())).1);
        have_own_labels && [sides, other_sides] != [[0], [1]] && below != [[0], [1]]
    }
}

/// A sample tour more or less changes a mean a little.
fn is_time(token: Token<'_>, microseconds: f64, unit: f64) -> bool {
    let Token {
        text,
        number: Some(number),
        ..
    } = token
    else {
        return false;
    };
    let decimals = text
        .split_once('.')
        .filter(|_| !text.contains('e'))
        .map(|(_, rest)| rest.len());
    let rounding = decimals.map_or(0.0, |decimals| 0.5 * 0.1_f64.powi(decimals as i32));
    let time = microseconds * unit;
    // A small whole number is more likely a length or a count.
    (text.contains(['.', 'e']) || unit >= 1.0)
        && number > 0.0
        && (number - time).abs() <= 0.01 * time + rounding
}
