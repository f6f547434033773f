//! Files that do not say what they are: lists of edges, adjacency matrices and adjacency lists.
//!
//! The text becomes a `table` of words, which `parts` cuts into its graphs. Each format is then
//! tried on each graph's rows.

mod adjacency;
mod brackets;
mod cutter;
mod edge_list;
mod matrix;
mod parts;
mod sizes;
mod strays;
mod table;

use geometry::Shape;
use serde_json::Value;

use super::builder::{Builder, no_vertex};
use super::{Entry, GraphFile, GraphFormat};
use crate::Error;
use table::{Rows, Table};

/// What a format makes of some rows: nothing, if they are not laid out in its way; an error, if
/// they are but something is wrong; or a graph.
type Fit = Option<Result<GraphFile, Error>>;

pub(super) fn read(text: &str) -> Result<Vec<Entry>, Error> {
    if let Ok(pairs) = serde_json::from_str::<Vec<[Value; 2]>>(text) {
        return Ok(vec![Entry::new(1, of_json(&pairs))]);
    }
    let table = Table::new(text)?;
    let graphs = parts::read(table.rows());
    if graphs.is_empty() {
        Err(no_vertex())
    } else {
        Ok(graphs)
    }
}

/// A JSON list of pairs is a list of edges, whatever its names are.
fn of_json(pairs: &[[Value; 2]]) -> Result<GraphFile, Error> {
    let mut builder = Builder::default();
    for [a, b] in pairs {
        let ends = [builder.vertex(&name_of(a))?, builder.vertex(&name_of(b))?];
        builder.join(ends)?;
    }
    builder.finish(GraphFormat::EdgeList)
}

/// A JSON value as a vertex's name.
pub(super) fn name_of(value: &Value) -> String {
    value
        .as_str()
        .map_or_else(|| value.to_string(), str::to_owned)
}

/// The graph that these rows are, in the one format that fits them.
fn read_one(rows: Rows<'_>) -> Result<GraphFile, Error> {
    let fits = [
        matrix::read(rows),
        adjacency::read_named(rows),
        adjacency::read_in_order(rows),
    ];
    let mut graphs = Vec::new();
    let mut faults = Vec::new();
    for fit in fits.into_iter().flatten() {
        match fit {
            Ok(graph) => graphs.push(graph),
            Err(fault) => faults.push(fault),
        }
    }
    // Almost any rows are a list of edges, a faulty matrix too.
    if graphs.is_empty() && !faults.is_empty() {
        return Err(faults.swap_remove(0));
    }
    match edge_list::read(rows) {
        Ok(graph) => graphs.insert(0, graph),
        Err(fault) if graphs.is_empty() => return Err(fault),
        Err(_) => {}
    }
    let first = graphs.swap_remove(0);
    let differs = |other: &&GraphFile| !are_same(first.question.shape(), other.question.shape());
    match graphs.iter().find(differs) {
        Some(other) => Err(Error::unreadable(format!(
            "this could be {} or {}, which give different graphs. Put a heading such as \
             \"source target\" above edges, or a colon after each vertex whose neighbours follow",
            first.format.name(),
            other.format.name()
        ))),
        None => Ok(first),
    }
}

/// Whether two graphs have the same names and edges, in whatever order.
fn are_same(one: &Shape, other: &Shape) -> bool {
    one.len() == other.len()
        && one.edge_count() == other.edge_count()
        && shared(one, other)
            == Shared {
                vertices: one.len(),
                edges: one.edge_count(),
            }
}

/// How much two graphs have in common, by their names.
#[derive(PartialEq)]
struct Shared {
    vertices: u64,
    edges: u64,
}

fn shared(one: &Shape, other: &Shape) -> Shared {
    let in_other = |vertex| other.vertices()?.named(one.vertices()?.name(vertex));
    let mut shared = Shared {
        vertices: 0,
        edges: 0,
    };
    for vertex in one.squares() {
        let Some(same) = in_other(vertex) else {
            continue;
        };
        let later = one
            .reach(vertex)
            .filter(|&next| next > vertex)
            .filter_map(in_other);
        shared.vertices += 1;
        shared.edges += later.filter(|&next| other.joins(same, next)).count() as u64;
    }
    shared
}
