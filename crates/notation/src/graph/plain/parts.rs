//! Where one graph of a file ends and the next begins.

use geometry::Shape;
use rustc_hash::FxHashSet;

use super::table::{RowKind, Rows};
use super::{edge_list, read_one, shared, sizes};
use crate::Error;
use crate::graph::{Entry, GraphFile, GraphFormat};

/// A graph begins at a title, at its sizes, or in a paragraph that is a graph by itself.
pub(super) fn read(all: Rows<'_>) -> Vec<Entry> {
    let mut graphs = Vec::new();
    for rows in all
        .rows
        .split(|row| row.kind == RowKind::Title)
        .filter(|rows| !rows.is_empty())
    {
        let rows = Rows { rows, ..all };
        if let Some(batch) = sizes::batch(rows) {
            for (sizes, graph) in batch {
                graphs.push(entry(graph, edge_list::read_sized(graph.part(1..), sizes)));
            }
        } else if let Some(several) = as_paragraphs(rows) {
            graphs.extend(several);
        } else {
            graphs.push(entry(rows, read_one(rows)));
        }
    }
    graphs
}

fn entry(rows: Rows<'_>, graph: Result<GraphFile, Error>) -> Entry {
    Entry::new(rows.rows[0].line.number, graph)
}

/// A graph for each paragraph, unless they are only groups of the edges of one.
fn as_paragraphs(rows: Rows<'_>) -> Option<Vec<Entry>> {
    let paragraphs = paragraphs(rows);
    if paragraphs.len() < 2 || is_grouped_by_first_end(&paragraphs) {
        return None;
    }
    let graphs: Vec<_> = paragraphs.iter().map(|&rows| read_one(rows)).collect();
    let readable: Vec<_> = graphs.iter().flatten().collect();
    // Any other format than a bare list of edges shows that it is whole.
    let are_separate = readable
        .iter()
        .any(|graph| graph.format != GraphFormat::EdgeList)
        || look_separate(&Vec::from_iter(
            readable.iter().map(|graph| graph.question.shape()),
        ));
    are_separate.then(|| {
        paragraphs
            .into_iter()
            .zip(graphs)
            .map(|(rows, graph)| entry(rows, graph))
            .collect()
    })
}

/// The rows between empty lines or comments. A single row, such as a size, is no paragraph.
fn paragraphs(rows: Rows<'_>) -> Vec<Rows<'_>> {
    let is_alone = |index: usize| rows.rows.get(index + 1).is_none_or(|next| next.follows_gap);
    let mut paragraphs = Vec::new();
    let mut start = 0;
    for index in 1..rows.len() {
        let is_first_of_sized = rows.numbers::<1>(index).is_some();
        let begins = rows.rows[index].follows_gap && (!is_alone(index) || is_first_of_sized);
        let is_heading = index - start < 2 || rows.numbers::<1>(index - 1).is_some() && index < 3;
        if begins && !is_heading {
            paragraphs.push(rows.part(start..index));
            start = index;
        }
    }
    paragraphs.push(rows.part(start..));
    paragraphs
}

/// Whether each paragraph has the edges of one vertex, and no two have the same.
fn is_grouped_by_first_end(paragraphs: &[Rows<'_>]) -> bool {
    let mut seen = FxHashSet::default();
    paragraphs.iter().all(|rows| {
        let first = rows.iter().next().and_then(|row| row.first());
        seen.insert(first) && rows.iter().all(|row| row.first() == first)
    })
}

/// Whether lists of edges are likelier several graphs than parts of one. They are if one repeats an
/// edge of the one before it, if both number their vertices afresh, or if none meets another.
fn look_separate(lists: &[&Shape]) -> bool {
    let begin_afresh = |pair: &[&Shape]| {
        let bases = [numbering_base(pair[0]), numbering_base(pair[1])];
        shared(pair[0], pair[1]).edges > 0 || bases[0].is_some() && bases[0] == bases[1]
    };
    let mut names = FxHashSet::default();
    let are_apart = lists.iter().all(|list| {
        list.squares()
            .all(|vertex| names.insert(list.vertices().map(|vertices| vertices.name(vertex))))
    });
    lists.len() > 1 && (are_apart || lists.windows(2).any(begin_afresh))
}

/// The number from which a list's vertices count without a gap, if it has enough edges to join them.
fn numbering_base(list: &Shape) -> Option<u64> {
    let vertices = list.vertices()?;
    let has_all_from = |&base: &u64| {
        (base..base + list.len()).all(|number| vertices.named(&number.to_string()).is_some())
    };
    [0, 1]
        .into_iter()
        .find(has_all_from)
        .filter(|_| list.edge_count() + 1 >= list.len())
}
