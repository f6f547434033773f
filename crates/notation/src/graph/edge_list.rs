//! A list of edges: two names a line, or a JSON list of pairs.

use std::borrow::Cow;

use serde_json::Value;

use super::{Builder, Line, is_comment, lines};
use crate::Error;
use crate::tokens::is_among;

/// The lines on which each delimiter is tried.
const SAMPLE: usize = 200;

/// What the two columns of a table are called.
const FIRST_COLUMNS: &str = "source from src start tail node1 vertex1 id1 fromnodeid";
const SECOND_COLUMNS: &str = "target to dst dest destination end head node2 vertex2 id2 tonodeid";

/// A line, and its two names.
type Entry<'a> = (Line<'a>, [String; 2]);

pub(super) fn read(text: &str, graph: &mut Builder) -> Result<(), Error> {
    if let Ok(pairs) = serde_json::from_str::<Vec<[Value; 2]>>(text) {
        return pairs.iter().try_for_each(|pair| add(graph, pair.each_ref().map(name_of)));
    }
    let rows = lines(text).filter(|line| !line.is_comment());
    let Some(first) = rows.clone().next() else { return Ok(()) };
    let words = words(first);
    let is_table = words.len() > 2 && are_column_names(&words[0], &words[1]);
    let fitting =
        |&delimiter: &u8| entries(rows.clone().take(SAMPLE), delimiter, is_table).flatten().count();
    // Of those that fit as many lines, the later wins: `a, b` has no name `a,`.
    let delimiter = (*b" ,;\t")
        .into_iter()
        .max_by_key(fitting)
        .filter(|best| fitting(best) > 0)
        .unwrap_or(b' ');
    let entries = |skipped| entries(rows.clone().skip(skipped), delimiter, is_table);
    let has_heading =
        is_table || is_heading(first, &words, || entries(1).flatten().map(|entry| entry.1))?;
    for entry in entries(usize::from(has_heading)) {
        let (line, names) = entry?;
        add(graph, names).map_err(|cause| cause.at((line.number, 1)))?;
    }
    Ok(())
}

/// The words of a line whose delimiter is not known.
fn words(line: Line<'_>) -> Vec<String> {
    let text = plain(line.text, b' ');
    text.split([' ', ',', ';', '"']).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn are_column_names(one: &str, other: &str) -> bool {
    is_among(FIRST_COLUMNS, &one.replace('_', ""))
        && is_among(SECOND_COLUMNS, &other.replace('_', ""))
}

/// Whether the first line is no edge, given the names on the others. If it could be either, it is refused.
fn is_heading<Rest: Iterator<Item = [String; 2]>>(
    first: Line<'_>,
    words: &[String],
    rest: impl Fn() -> Rest,
) -> Result<bool, Error> {
    let [one, other, ..] = words else { return Ok(false) };
    let number = |name: &str| name.parse::<u64>().ok();
    let highest =
        || rest().flatten().try_fold(0, |highest, name| Some(number(&name)?.max(highest)));
    if let (Some(vertices), Some(edges)) = (number(one), number(other)) {
        // Programming contests begin with the size, and number the vertices from 0 or 1.
        let could_be_size = edges > 1
            && rest().take(edges as usize + 1).count() as u64 == edges
            && highest().is_some_and(|highest| vertices == highest || vertices == highest + 1);
        let remedy = format!(
            "If it is those, write \"p {vertices} {edges}\" or delete it; if it is an edge, write \"{edges} {vertices}\""
        );
        let doubt = first.error(format!(
            "this could be an edge, or the numbers of vertices and edges. {remedy}"
        ));
        return if could_be_size { Err(doubt) } else { Ok(false) };
    }
    // A name with a blank in it, which is seen here in parts, comes again too.
    let comes_again = |name: String| {
        name.split([' ', ',', ';']).any(|part| words.iter().any(|word| word == part))
    };
    if rest().next().is_none() || rest().flatten().any(comes_again) {
        return Ok(false);
    }
    if are_column_names(one, other) || highest().is_some() {
        return Ok(true);
    }
    let is_word = |word: &str| word.chars().filter(|mark| mark.is_alphabetic()).count() > 2;
    let doubt = "this could be a title, or an edge that meets no other. If it is a title, begin it with #; if it is an edge, move it down";
    if is_word(one) && is_word(other) { Err(first.error(doubt)) } else { Ok(false) }
}

/// A JSON value as a vertex's name.
pub(super) fn name_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

fn add(graph: &mut Builder, names: [String; 2]) -> Result<(), Error> {
    let mut vertex = |name: &str| match name {
        _ if name.contains('\u{fffd}') => {
            Err(Error::unreadable("this is not UTF-8; save it as UTF-8"))
        }
        _ if name.is_empty() || name.trim() != name || name.contains(char::is_control) => {
            Err(Error::unreadable(format!(
                "{name:?} cannot be a name, which must fill one line of a tour"
            )))
        }
        _ => Ok(graph.vertices.add(name)?),
    };
    let ends = [vertex(&names[0])?, vertex(&names[1])?];
    graph.join(ends)
}

/// Each line's edge. A name may be in double quotes, as in CSV. In a table, the heading has said
/// that further columns are no vertices.
fn entries<'a>(
    rows: impl Iterator<Item = Line<'a>> + Clone,
    delimiter: u8,
    is_table: bool,
) -> impl Iterator<Item = Result<Entry<'a>, Error>> {
    let mut text = String::new();
    for line in rows.clone() {
        text.extend([&*plain(line.text, delimiter), "\n"]);
    }
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
    let records = reader.from_reader(std::io::Cursor::new(text)).into_records();
    rows.zip(records).map(move |(line, record)| {
        let record = record.map_err(|cause| line.error(cause))?;
        let fields =
            record.iter().filter(|field| !field.is_empty() || is_table && delimiter != b' ');
        let fields =
            (0..).zip(fields).take_while(|&(index, field)| index < 2 || !is_comment(field));
        // What follows the names is a weight or networkx's attributes. A whole number could be a third name.
        let is_extra = |field: &str| {
            field.starts_with('{') || field.contains('.') && field.parse::<f64>().is_ok()
        };
        match Vec::from_iter(fields.map(|(_, field)| field))[..] {
            [a, b] | [a, "-" | "--", b] => Ok((line, [a.into(), b.into()])),
            [a, b, extra, ..] if is_table || is_extra(extra) => Ok((line, [a.into(), b.into()])),
            [_, "->", _] => {
                Err(line.error("an arrow has a direction, and the graph must be undirected"))
            }
            _ => Err(line.cannot_read("an edge: two names, and no more. A comment begins with #")),
        }
    })
}

/// A line without the brackets of a pair such as `(1, 2)`, and with one kind of blank.
fn plain(line: &str, delimiter: u8) -> Cow<'_, str> {
    let inner = line.strip_prefix(['(', '[']).and_then(|rest| rest.strip_suffix([')', ']']));
    let line = inner
        .filter(|inner| inner.contains(',') && !inner.contains(['(', '[', ')', ']']))
        .unwrap_or(line);
    if delimiter == b' ' { line.replace(char::is_whitespace, " ").into() } else { line.into() }
}
