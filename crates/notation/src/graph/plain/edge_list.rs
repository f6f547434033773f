//! A list of edges: two names a line, perhaps with a weight, under a heading or its sizes.

use rustc_hash::{FxHashMap, FxHashSet};

use super::sizes::{self, Sizes};
use super::strays;
use super::table::{Row, RowKind, Rows, Word};
use crate::Error;
use crate::graph::builder::Builder;
use crate::graph::foreign::unread_format;
use crate::graph::{GraphFile, GraphFormat};
use crate::tokens::is_among;

/// What the two columns of a table are called.
const FIRST_COLUMNS: &str = "source from src start tail node1 vertex1 id1 fromnodeid fromnode";
const SECOND_COLUMNS: &str =
    "target to dst dest destination end head node2 vertex2 id2 tonodeid tonode";

pub(super) fn read(rows: Rows<'_>) -> Result<GraphFile, Error> {
    if is_trivial_graph_format(rows) {
        return Err(unread_format("the Trivial Graph Format"));
    }
    if let Some(row) = rows.rows.iter().find(|row| row.kind == RowKind::Neighbours) {
        return Err(row.line.cannot_read("an edge"));
    }
    if let Some(columns) = named_columns(rows) {
        let body = rows.part(1..);
        if body.rows.is_empty() {
            return Err(rows.rows[0]
                .line
                .error("this is a heading, and no edge follows it"));
        }
        let edges = body.rows.iter().map(|row| in_columns(body, row, columns));
        let edges = edges.collect::<Result<Vec<_>, _>>()?;
        strays::refuse_odd_rows(body, &edges)?;
        return build(body, &edges, None);
    }
    let has_heading = strays::has_heading(rows);
    let names_three_columns = has_heading && rows.words(&rows.rows[0]).len() == 3;
    let rows = rows.part(usize::from(has_heading)..);
    match sizes::above_edges(rows)? {
        Some((sizes, body)) => read_sized(body, sizes),
        None => {
            let edges = edges(rows, names_three_columns)?;
            strays::refuse_odd_rows(rows, &edges)?;
            build(rows, &edges, None)
        }
    }
}

/// The edges under sizes, which are known to agree with them.
pub(super) fn read_sized(body: Rows<'_>, sizes: Sizes) -> Result<GraphFile, Error> {
    let edges = edges(body, true)?;
    strays::refuse_odd_rows(body, &edges)?;
    build(body, &edges, Some(sizes))
}

/// A line for each vertex, a line with only `#`, and then edges between those vertices.
fn is_trivial_graph_format(rows: Rows<'_>) -> bool {
    let Some(rule) = rows.table.comments.iter().find(|line| line.text == "#") else {
        return false;
    };
    let above = rows
        .rows
        .partition_point(|row| row.line.number < rule.number);
    let vertices = FxHashSet::from_iter(rows.part(..above).iter().map(<[Word]>::first));
    let is_edge = |row: &[Word]| row.iter().take(2).all(|end| vertices.contains(&Some(end)));
    vertices.len() == above && above < rows.len() && rows.part(above..).iter().all(is_edge)
}

/// The indices of the two columns that a heading such as `source,target,weight` names.
fn named_columns(rows: Rows<'_>) -> Option<[usize; 2]> {
    let heading = rows.iter().next()?;
    let column = |names| {
        heading
            .iter()
            .position(|&word| is_among(names, &rows.text(word).replace(['_', ' '], "")))
    };
    let mut columns = [column(FIRST_COLUMNS)?, column(SECOND_COLUMNS)?];
    columns.sort_unstable();
    // `start end` is an edge if other edges meet it.
    let is_vertex = |&column: &usize| {
        rows.part(1..)
            .iter()
            .any(|row| row.contains(&heading[column]))
    };
    let is_repeated = rows.part(1..).iter().any(|row| row == heading);
    let is_heading = heading.len() > 2 || !columns.iter().any(is_vertex);
    (is_heading && !is_repeated).then_some(columns)
}

fn in_columns(rows: Rows<'_>, row: &Row<'_>, columns: [usize; 2]) -> Result<[Word; 2], Error> {
    let words = rows.words(row);
    // Gephi has a column for the type of each edge.
    if words
        .iter()
        .skip(2)
        .any(|&word| rows.text(word).eq_ignore_ascii_case("directed"))
    {
        return Err(row
            .line
            .error("this edge is directed, and the graph must be undirected"));
    }
    match columns.map(|column| words.get(column)) {
        [Some(&one), Some(&other)] => Ok([one, other]),
        _ => Err(row
            .line
            .cannot_read("an edge, in the columns that the heading names")),
    }
}

/// The two names of each row. After them may come networkx's attributes, or a weight. A whole
/// number could also be a third vertex, unless a heading or the sizes show that the rows are edges.
fn edges(rows: Rows<'_>, are_known_as_edges: bool) -> Result<Vec<[Word; 2]>, Error> {
    let has_whole_weights =
        rows.iter().all(|row| row.len() == 3) && (are_known_as_edges || !could_be_neighbours(rows));
    let is_extra = |word: Word| {
        let text = rows.text(word);
        let is_number = text.parse::<f64>().is_ok();
        text.starts_with('{') || is_number && (has_whole_weights || text.contains('.'))
    };
    let edge = |row: &Row<'_>| {
        let mut words = rows
            .words(row)
            .iter()
            .copied()
            .filter(|&word| !rows.text(word).is_empty());
        match [words.next(), words.next(), words.next()] {
            [Some(one), Some(other), extra] if extra.is_none_or(is_extra) => Ok([one, other]),
            [_, Some(arrow), Some(_)] if ["->", "→"].contains(&rows.text(arrow)) => Err(row
                .line
                .error("an arrow has a direction, and the graph must be undirected")),
            _ => Err(row.line.cannot_read(
                "an edge: two names, and no more. A comment begins with #, and further columns \
                 need a heading such as \"source target weight\"",
            )),
        }
    };
    rows.rows.iter().map(edge).collect()
}

/// Whether rows of three could be adjacency lists that are directed or cut short: each has three
/// different numbers of about one size, and there are no more rows than vertices. A matrix could
/// look like weighted edges between 0 and 1.
fn could_be_neighbours(rows: Rows<'_>) -> bool {
    let triples = (0..rows.len()).map(|index| rows.numbers::<3>(index));
    let Some(triples) = triples.collect::<Option<Vec<_>>>() else {
        return false;
    };
    let highest = triples.iter().map(|&[a, b, _]| a.max(b)).max().unwrap_or(0);
    let is_list = |&[a, b, c]: &[u64; 3]| a != b && a != c && b != c && c / 2 <= highest;
    highest < 2 || triples.len() as u64 <= highest.saturating_add(1) && triples.iter().all(is_list)
}

fn build(rows: Rows<'_>, edges: &[[Word; 2]], sizes: Option<Sizes>) -> Result<GraphFile, Error> {
    let mut builder = Builder::default();
    let mut vertices = FxHashMap::default();
    for (row, edge) in rows.rows.iter().zip(edges) {
        let mut ends = [0; 2];
        for (end, &word) in ends.iter_mut().zip(edge) {
            *end = match vertices.get(&word) {
                Some(&known) => known,
                None => {
                    let new = builder
                        .vertex(rows.text(word))
                        .map_err(|cause| row.line.blame(cause))?;
                    vertices.insert(word, new);
                    new
                }
            };
        }
        builder.join(ends)?;
    }
    strays::check_comments(rows, &|word| vertices.contains_key(&word), vertices.len())?;
    let Some(sizes) = sizes else {
        return builder.finish(GraphFormat::EdgeList);
    };
    for number in sizes.numbers_of_vertices {
        builder.vertex(&number.to_string())?;
    }
    builder.finish(GraphFormat::SizedEdgeList)
}
