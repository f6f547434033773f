//! Cutting the lines of a graph file into words.

use std::borrow::Cow;

use super::table::RowKind;
use crate::Error;
use crate::graph::lines::{Line, begins_comment};
use crate::tokens::is_among;

/// The lines that decide how all are cut into words.
const SAMPLE: usize = 200;

const ARROWS: [&str; 4] = ["-->", "->", "=>", "→"];
const LINKS: [&str; 4] = ["<->", "↔", "--", "-"];

/// The rules by which the lines of one file are cut into words.
pub(super) struct Cutter {
    /// `None` for blanks.
    delimiter: Option<char>,
    /// Whether the lines are vertices with their neighbours.
    has_neighbours: bool,
    /// Whether they are a program's lists, in which single quotes are quotes too.
    pub is_code: bool,
}

impl Cutter {
    pub(super) fn new(lines: &[Line<'_>], is_code: bool) -> Self {
        let sample = lines.iter().map(|line| without_remark(line.text));
        let sample: Vec<_> = sample.filter(|text| !is_title(text)).take(SAMPLE).collect();
        let count = |test: &dyn Fn(&str) -> bool| sample.iter().filter(|text| test(text)).count();
        let has_neighbours = 2 * count(&|text| split_neighbours(text).is_some()) > sample.len();
        let is_delimiter = |&mark: &char| {
            let uses = count(&|text| text.contains(mark) && !is_within_names(text, mark));
            match mark {
                _ if has_neighbours => uses > 0 && mark == ',',
                // A tab may also be one blank among others. Only a title may then lack it.
                '\t' => uses > 0 && uses + 1 >= sample.len() && !has_spaced_numbers(&sample),
                _ => 2 * uses >= sample.len().max(1),
            }
        };
        let delimiter = ['\t', ';', ',', '|'].into_iter().find(is_delimiter);
        Self {
            delimiter,
            has_neighbours,
            is_code,
        }
    }

    pub(super) fn cut<'a>(&self, line: Line<'a>) -> Result<(RowKind, Vec<Cow<'a, str>>), Error> {
        let text = line.text;
        if is_title(text) {
            return Ok((RowKind::Title, Vec::new()));
        }
        if let Some((vertex, list)) = split_neighbours(text).filter(|_| self.has_neighbours) {
            let list = without_brackets(without_remark(list).trim());
            let mut words = vec![self.unquoted(vertex.trim()).into()];
            for part in list.split("->") {
                words.extend(
                    self.fields(part, line)?
                        .into_iter()
                        .filter(|word| !word.is_empty()),
                );
            }
            return Ok((RowKind::Neighbours, words));
        }
        let mut words = self.fields(without_brackets(text), line)?;
        // Sizes and titles are often spaced in a file whose other lines are not.
        if let [only] = &words[..]
            && self.delimiter.is_some()
            && !text.contains('"')
            && only.contains(char::is_whitespace)
        {
            words = Self {
                delimiter: None,
                ..*self
            }
            .fields(text, line)?;
        }
        let remark = words.iter().skip(2).position(|word| begins_comment(word));
        words.truncate(remark.map_or(words.len(), |index| index + 2));
        match &words[..] {
            [_, link, _, ..] if LINKS.contains(&&**link) => {
                words.remove(1);
                Ok((RowKind::Edge, words))
            }
            [_] => match split_edge(text) {
                Some(ends) => Ok((RowKind::Edge, ends.map(Cow::from).to_vec())),
                None => Ok((RowKind::Bare, words)),
            },
            _ => Ok((RowKind::Bare, words)),
        }
    }

    /// A field may be in double quotes, as in CSV.
    fn fields<'a>(&self, text: &'a str, line: Line<'_>) -> Result<Vec<Cow<'a, str>>, Error> {
        let ends_field = |mark: char| {
            self.delimiter
                .map_or(mark.is_whitespace(), |end| mark == end)
        };
        let mut fields = Vec::new();
        let mut rest = text.trim();
        while !rest.is_empty() {
            let quoted = if rest.starts_with('"') {
                quoted_length(rest)
            } else {
                Some(0)
            };
            let quoted = quoted.ok_or_else(|| line.error("a quotation mark is never closed"))?;
            let end = rest[quoted..]
                .find(ends_field)
                .map_or(rest.len(), |end| quoted + end);
            let field = rest[..end].trim_end();
            fields.push(match quoted {
                0 => self.unquoted(field).into(),
                _ => (field[1..quoted - 1].trim().replace("\"\"", "\"") + &field[quoted..]).into(),
            });
            let mut after = rest[end..].chars();
            after.next();
            rest = after.as_str().trim_start_matches(|mark: char| {
                mark.is_whitespace() && Some(mark) != self.delimiter
            });
        }
        Ok(fields)
    }

    fn unquoted<'a>(&self, word: &'a str) -> &'a str {
        let inside = |quote| word.strip_prefix(quote)?.strip_suffix(quote);
        let may_be_single = self.is_code || self.has_neighbours;
        inside('"')
            .or(inside('\'').filter(|_| may_be_single))
            .unwrap_or(word)
    }
}

/// The length of the quoted text that begins a field, with its quotes. Two in a row stand for one.
fn quoted_length(text: &str) -> Option<usize> {
    let mut length = 0;
    while text[length..].starts_with('"') {
        length += text[length + 1..].find('"')? + 2;
    }
    Some(length)
}

/// Whether a mark only stands within two names that blanks part, as the commas in `0,0 1,2`.
fn is_within_names(text: &str, mark: char) -> bool {
    let uses = |name: &str| name.trim_matches(mark).matches(mark).count();
    match Vec::from_iter(text.split(' ').filter(|word| !word.is_empty()).take(3))[..] {
        [one, other] => uses(one) > 0 && uses(one) == uses(other) && !text.contains('"'),
        _ => false,
    }
}

/// Whether the lines are like `1 2<TAB>5`, in which the blank parts two words as well.
fn has_spaced_numbers(sample: &[&str]) -> bool {
    let is_so = |text: &&str| {
        text.contains(' ')
            && text
                .chars()
                .all(|mark| mark.is_whitespace() || mark.is_numeric())
    };
    sample.iter().any(is_so)
}

/// `Graph 2`, `Case #2:` or nauty's `Graph 2, order 5.`
fn is_title(text: &str) -> bool {
    let Some((word, rest)) = text.split_once(' ') else {
        return false;
    };
    let rest = rest.strip_prefix('#').unwrap_or(rest);
    let after = rest.trim_start_matches(|mark: char| mark.is_ascii_digit());
    is_among("graph case", word)
        && after.len() < rest.len()
        && (matches!(after, "" | ":" | ".") || after.starts_with(", order "))
}

/// The vertex and the list of `1: 2 3` or `1 -> 2 3`.
fn split_neighbours(text: &str) -> Option<(&str, &str)> {
    let at_colon = text.split_once(':').filter(|(_, list)| !list.contains(':'));
    let at_arrow = || ARROWS.iter().find_map(|arrow| text.split_once(arrow));
    // A colon also stands in networkx's `1 2 {'weight': 3}`.
    let is_vertex = |vertex: &str| !vertex.contains(['{', '<']) && !vertex.trim().is_empty();
    at_colon
        .or_else(at_arrow)
        .filter(|(vertex, _)| is_vertex(vertex))
}

/// The ends of `1-2` or `a--b`.
fn split_edge(text: &str) -> Option<[&str; 2]> {
    let (one, other) = LINKS.iter().find_map(|link| text.split_once(link))?;
    let is_name = |name: &str| !name.is_empty() && name.chars().all(char::is_alphanumeric);
    (is_name(one) && is_name(other)).then_some([one, other])
}

/// A line without the brackets of one list, such as `(1, 2)`.
fn without_brackets(text: &str) -> &str {
    let inner = text
        .strip_prefix(['(', '[', '{'])
        .and_then(|text| text.strip_suffix([')', ']', '}']));
    inner
        .filter(|inner| !inner.contains(['(', '[', ')', ']']))
        .unwrap_or(text)
}

fn without_remark(text: &str) -> &str {
    [" # ", " // ", " % "]
        .iter()
        .filter_map(|mark| text.split(mark).next())
        .min()
        .unwrap_or(text)
}
