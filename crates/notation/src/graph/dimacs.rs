//! DIMACS: `p edge N M` or `p N M`, and then `e U V` or `U V` for each edge.

use std::iter::from_fn;

use geometry::Grouped;

use super::builder::{Builder, MOST_EDGES, too_many_edges};
use super::lines::{Line, lines};
use super::{Entry, GraphFile, GraphFormat};
use crate::Error;

pub(super) fn has_header(text: &str) -> bool {
    content(text).next().is_some_and(is_header)
}

/// Each header begins a graph.
pub(super) fn read(text: &str) -> Vec<Entry> {
    let mut lines = content(text).peekable();
    let mut graphs = Vec::new();
    while let Some(header) = lines.next() {
        let mut body = from_fn(|| lines.next_if(|&line| !is_header(line)));
        graphs.push(Entry::new(header.number, read_graph(header, &mut body)));
        // A refused graph leaves some of its lines unread.
        body.for_each(drop);
    }
    graphs
}

fn content(text: &str) -> impl Iterator<Item = Line<'_>> {
    lines(text).filter(|line| !line.is_comment() && !line.begins_with("c"))
}

/// An edge from a vertex named `p` has no two numbers.
fn is_header(line: Line<'_>) -> bool {
    let is_number = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
    line.begins_with("p") && line.words().filter(is_number).count() > 1
}

fn read_graph(
    header: Line<'_>,
    body: &mut dyn Iterator<Item = Line<'_>>,
) -> Result<GraphFile, Error> {
    let [vertices, edges] = sizes(header)?;
    if edges > MOST_EDGES {
        return Err(too_many_edges());
    }
    let mut builder = Builder::numbered(vertices, 1)?;
    for line in body {
        let ends = match Vec::from_iter(line.words())[..] {
            // This gives a vertex its weight.
            ["n" | "N", ..] => continue,
            ["a", _, _, ..] => {
                return Err(line.error(
                    "this is an arc, which has a direction, but the graph must \
                 be undirected",
                ));
            }
            ["e" | "E", a, b] | ["e" | "E", a, b, _] | [a, b] => [a, b],
            _ => return Err(line.cannot_read("an edge, such as e 1 2")),
        };
        builder.join([
            line.vertex(ends[0], vertices)?,
            line.vertex(ends[1], vertices)?,
        ])?;
    }
    let listed = builder.listed();
    let graph = builder.finish(GraphFormat::Dimacs)?;
    // Some files list each edge in both directions, and count it once.
    if edges == listed || edges < listed && edges == graph.question.shape().edge_count() {
        return Ok(graph);
    }
    let doubt = if listed < edges {
        "Is the file cut short? If not"
    } else {
        "If all are meant"
    };
    Err(header.error(format!(
        "the header gives {} edges, but {} follow. {doubt}, correct the header",
        Grouped(edges),
        Grouped(listed)
    )))
}

/// The numbers of vertices and edges.
fn sizes(header: Line<'_>) -> Result<[u64; 2], Error> {
    if let [_, vertices, edges] | [_, _, vertices, edges] = Vec::from_iter(header.words())[..]
        && let (Ok(vertices), Ok(edges)) = (vertices.parse(), edges.parse())
    {
        return Ok([vertices, edges]);
    }
    Err(header.cannot_read("p edge, and the numbers of vertices and edges"))
}
