//! Adjacency lists: a row for each vertex, with its neighbours.

use rustc_hash::{FxHashMap, FxHashSet};

use super::table::{RowKind, Rows, Word};
use super::{Fit, sizes};
use crate::Error;
use crate::graph::builder::Builder;
use crate::graph::{GraphFile, GraphFormat};

/// Rows that begin with their vertex: `0: 1 4`, or without the colon `0 1 4`.
pub(super) fn read_named(rows: Rows<'_>) -> Fit {
    if rows.rows.iter().any(|row| row.kind == RowKind::Neighbours) {
        return Some(with_colons(rows));
    }
    let sizes = sizes::above_vertex_rows(rows);
    let under_sizes = sizes.and_then(|_| without_colons(rows.part(1..)));
    without_colons(rows).or(under_sizes.filter(|fit| agrees(fit, rows)))
}

/// Rows that list only the neighbours, of the vertices in their order. METIS has them so.
pub(super) fn read_in_order(rows: Rows<'_>) -> Fit {
    let under_sizes = sizes::above_vertex_rows(rows).and_then(|_| in_order(rows.part(1..)));
    in_order(rows).or(under_sizes.filter(|fit| agrees(fit, rows)))
}

/// Whether a graph has the number of edges that its first row gives, if that gives one.
fn agrees(graph: &Result<GraphFile, Error>, rows: Rows<'_>) -> bool {
    match (graph, rows.numbers(0)) {
        (Ok(graph), Some([_, edges])) => graph.question.shape().edge_count() == edges,
        _ => true,
    }
}

fn with_colons(all: Rows<'_>) -> Result<GraphFile, Error> {
    let first = &all.rows[0];
    let has_heading = first.kind != RowKind::Neighbours;
    let rows = all.part(usize::from(has_heading)..);
    if let Some(other) = rows.rows.iter().find(|row| row.kind != RowKind::Neighbours) {
        return Err(other
            .line
            .cannot_read("a vertex, a colon and its neighbours"));
    }
    let mut arcs = FxHashSet::default();
    for row in rows.iter() {
        arcs.extend(row[1..].iter().map(|&neighbour| (row[0], neighbour)));
    }
    check_symmetry(rows, &arcs)?;
    let graph = build(rows);
    let has_numbers = all
        .words(first)
        .iter()
        .all(|&word| all.number(word).is_some());
    let has_right_sizes = sizes::above_vertex_rows(all).is_some() && agrees(&graph, all);
    if has_heading && has_numbers && !has_right_sizes {
        return Err(first
            .line
            .error("these sizes disagree with the lists that follow"));
    }
    graph
}

/// Without colons, each vertex must have just one row, and no row may name a vertex twice.
fn without_colons(rows: Rows<'_>) -> Fit {
    // Rows of two words are the same graph as a list of edges.
    if rows.iter().all(|row| row.len() == 2) {
        return None;
    }
    let mut row_of = FxHashMap::default();
    for (index, row) in rows.iter().enumerate() {
        if row_of.insert(*row.first()?, index).is_some() {
            return None;
        }
    }
    let mut arcs = FxHashSet::default();
    let mut all_lead_down = true;
    for (index, row) in rows.iter().enumerate() {
        for &neighbour in &row[1..] {
            if neighbour == row[0] || !arcs.insert((row[0], neighbour)) {
                return None;
            }
            all_lead_down &= *row_of.get(&neighbour)? > index;
        }
    }
    if arcs.is_empty() {
        return None;
    }
    // networkx lists each edge once, in the earlier of its two rows.
    match check_symmetry(rows, &arcs) {
        Err(fault) if !all_lead_down => rows.iter().any(|row| row.len() > 2).then_some(Err(fault)),
        _ => Some(build(rows)),
    }
}

/// Refuses lists in which some vertex is not the neighbour of its neighbour.
fn check_symmetry(rows: Rows<'_>, arcs: &FxHashSet<(Word, Word)>) -> Result<(), Error> {
    for row in rows.rows {
        let words = rows.words(row);
        if let Some(&other) = words[1..]
            .iter()
            .find(|&&word| !arcs.contains(&(word, words[0])))
        {
            let [from, to] = [words[0], other].map(|word| rows.text(word));
            return Err(row.line.error(format!(
                "{from:?} leads to {to:?}, but not the other way. So the file is cut short or the \
                 graph is directed, and it must be undirected"
            )));
        }
    }
    Ok(())
}

fn build(rows: Rows<'_>) -> Result<GraphFile, Error> {
    let mut builder = Builder::default();
    for row in rows.rows {
        builder
            .vertex(rows.text(rows.words(row)[0]))
            .map_err(|error| row.line.blame(error))?;
    }
    let mut edges = FxHashSet::default();
    let mut done = FxHashSet::default();
    let has_lists = rows.iter().any(|row| row.len() > 2);
    for row in rows.rows {
        let words = rows.words(row);
        // Rows such as `a -> b` are single arcs, of which a vertex may have several.
        if !done.insert(words[0]) && has_lists {
            let cause = "this vertex has a list already. Put an empty line between two graphs";
            return Err(row.line.error(cause));
        }
        let vertex = builder.vertex(rows.text(words[0]))?;
        for &neighbour in &words[1..] {
            let neighbour = builder.vertex(rows.text(neighbour))?;
            if edges.insert((vertex.min(neighbour), vertex.max(neighbour))) {
                builder.join([vertex, neighbour])?;
            }
        }
    }
    builder.finish(GraphFormat::AdjacencyLists)
}

/// The vertices count from 0 if any is 0, and else from 1. Only symmetry shows this format.
fn in_order(rows: Rows<'_>) -> Fit {
    let has_zero = rows
        .iter()
        .flatten()
        .any(|&word| rows.number(word) == Some(0));
    let base = u64::from(!has_zero);
    let index = |word| {
        rows.number(word)?
            .checked_sub(base)
            .filter(|&number| number < rows.len() as u64)
    };
    let lists_it = |vertex: u64, other: u64| {
        let list = rows.words(&rows.rows[vertex as usize]);
        list.iter()
            .filter(|&&word| index(word) == Some(other))
            .count()
            == 1
    };
    let mut edges = Vec::new();
    for (vertex, row) in (0..).zip(rows.rows) {
        for &word in rows.words(row) {
            let neighbour = index(word).filter(|&other| other != vertex)?;
            if row.kind != RowKind::Bare || !lists_it(neighbour, vertex) {
                return None;
            } else if vertex < neighbour {
                edges.push([vertex as u32, neighbour as u32]);
            }
        }
    }
    let graph = || {
        let mut builder = Builder::numbered(rows.len() as u64, base)?;
        for &ends in &edges {
            builder.join(ends)?;
        }
        builder.finish(GraphFormat::AdjacencyLists)
    };
    (!edges.is_empty()).then(graph)
}
