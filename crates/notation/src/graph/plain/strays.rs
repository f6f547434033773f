//! Lines of two words that may be no edges: headings, titles, totals and end marks.
//!
//! Taken for an edge, such a line adds a vertex that no tour can reach, and so a false "no tour".

use std::sync::LazyLock;

use geometry::Vertices;
use regex_lite::Regex;
use rustc_hash::{FxHashMap, FxHashSet};

use super::sizes::is_end_mark;
use super::table::{RowKind, Rows, Word};
use crate::Error;
use crate::text::pattern;
use crate::tokens::is_among;

/// Words that label a number, as in `nodes 5`.
const LABELS: &str = "n m v e nodes vertices edges order size total count cost length answer";

/// Pairs of letters that head two columns.
const LETTER_HEADINGS: [[&str; 2]; 3] = [["u", "v"], ["i", "j"], ["x", "y"]];

/// As SNAP heads its files: `# Nodes: 5 Edges: 7`.
static NODE_COUNT: LazyLock<Regex> = LazyLock::new(|| pattern(r"^#\s*Nodes: (\d+)\s+Edges:"));

/// How a name is made. The names of one graph are mostly of one kind.
#[derive(PartialEq, Eq, Hash)]
enum Kind<'a> {
    Number,
    /// One or two letters, or a code such as `(0,1)`.
    Short,
    /// A stem and a number, such as `v12`.
    Numbered(&'a str),
    Word,
}

fn kind<'a>(rows: Rows<'a>, word: Word) -> Kind<'a> {
    if rows.number(word).is_some() {
        return Kind::Number;
    }
    let text = rows.text(word);
    let stem = text.trim_end_matches(|mark: char| mark.is_ascii_digit());
    if text.parse::<i64>().is_ok() {
        Kind::Number
    } else if stem.len() < text.len()
        && stem.chars().all(|mark| mark.is_alphabetic() || mark == '_')
    {
        Kind::Numbered(stem)
    } else if text.chars().filter(|mark| mark.is_alphabetic()).count() > 2 || text.contains('.') {
        Kind::Word
    } else {
        Kind::Short
    }
}

/// Whether the first row is plainly no edge: none of its words comes again, and it is unlike the
/// rows below it.
pub(super) fn has_heading(rows: Rows<'_>) -> bool {
    let Some(first) = rows.rows.first().filter(|row| row.kind == RowKind::Bare) else {
        return false;
    };
    let heading = rows.words(first);
    let body = rows.part(1..);
    let is_number = |&word: &Word| rows.text(word).parse::<f64>().is_ok();
    if body.len() == 0 || heading.iter().any(is_number) {
        return false;
    }
    let mut names = body.iter().flat_map(|row| row.iter().take(2).copied());
    if names.clone().any(|name| heading.contains(&name)) {
        return false;
    }
    let has_weight = |row: &[Word]| row.get(2).is_some_and(is_number);
    let names_weights = heading.len() == 3 && body.iter().all(has_weight);
    // Data frames call their columns `V1` and `V2`.
    let is_own_stem = |stem| {
        names
            .clone()
            .all(|name| kind(rows, name) != Kind::Numbered(stem))
    };
    let numbers_columns = matches!(heading, &[one, other]
        if rows.text(one).ends_with('1')
            && rows.text(other).ends_with('2')
            && matches!(kind(rows, one), Kind::Numbered(stem) if is_own_stem(stem))
            && kind(rows, one) == kind(rows, other));
    names_weights || numbers_columns || names.all(|name| rows.number(name).is_some())
}

/// Refuses a list in which some line could be something else than an edge.
pub(super) fn refuse_odd_rows(rows: Rows<'_>, edges: &[[Word; 2]]) -> Result<(), Error> {
    let only_partners = only_partners(edges);
    let is_alone = |&[a, b]: &[Word; 2]| only_partners[&a].is_some() && only_partners[&b].is_some();
    let with_several_edges = only_partners
        .iter()
        .filter(|(_, partner)| partner.is_none());
    let kinds = FxHashSet::from_iter(with_several_edges.map(|(&word, _)| kind(rows, word)));
    let is_text = |&word: &Word| kind(rows, word) != Kind::Number;
    let lines_with_text = edges.iter().filter(|edge| edge.iter().any(is_text)).count();
    let are_numbered = 2 * lines_with_text < edges.len();

    for (index, (row, edge)) in rows.rows.iter().zip(edges).enumerate() {
        let names = edge.map(|word| rows.text(word));
        let is_unlike = |&word: &Word| match kind(rows, word) {
            Kind::Word => true,
            own => !kinds.is_empty() && !kinds.contains(&own),
        };
        let is_label = |name: &&str| is_among(LABELS, name) || name.contains([':', '=']);
        let is_stray = if edge[0] == edge[1] {
            index + 1 == edges.len() && is_end_mark(rows, edge) && is_alone(edge)
        } else if is_alone(edge) {
            edge.iter().any(is_unlike) || index == 0 && LETTER_HEADINGS.contains(&names)
        } else {
            are_numbered
                && edge.iter().any(is_text)
                && (lines_with_text == 1 || names.iter().any(is_label))
        };
        if is_stray && row.kind == RowKind::Bare && edges.len() > 1 {
            return Err(row.line.error(format!(
                "{:?} could be a title or a remark as well as an edge. If it is not an edge, begin it with #. If \
                 it is an edge, write \"{} -- {}\"",
                row.line.beginning(),
                names[0],
                names[1]
            )));
        }
    }
    Ok(())
}

/// For each vertex, the one other that it is joined to, or `None` if there are several.
fn only_partners(edges: &[[Word; 2]]) -> FxHashMap<Word, Option<Word>> {
    let mut partners = FxHashMap::default();
    partners.reserve(edges.len().min(Vertices::MOST as usize));
    for &[a, b] in edges {
        for (vertex, other) in [(a, b), (b, a)] {
            let partner = partners.entry(vertex).or_insert(Some(other));
            *partner = partner.filter(|&known| known == other);
        }
    }
    partners
}

/// Refuses a comment that may be an edge, or that gives another number of vertices.
pub(super) fn check_comments(
    rows: Rows<'_>,
    is_vertex: &dyn Fn(Word) -> bool,
    vertices: usize,
) -> Result<(), Error> {
    let is_whole_file = rows.len() + 1 >= rows.table.rows().len();
    for line in rows.table.comments.iter().filter(|_| is_whole_file) {
        let first = line
            .text
            .split([' ', '\t', ',', ';'])
            .next()
            .unwrap_or_default();
        if rows.table.find(first).is_some_and(is_vertex) {
            let cause = "this could be a comment, or an edge. If it is an edge, put its first \
                         name in double quotes";
            return Err(line.error(cause));
        }
        if NODE_COUNT
            .captures(line.text)
            .is_some_and(|found| found[1] != vertices.to_string())
        {
            return Err(line.error(format!(
                "the edges name {vertices} vertices, but this line gives another number. Is the file \
                 cut short?"
            )));
        }
    }
    Ok(())
}
