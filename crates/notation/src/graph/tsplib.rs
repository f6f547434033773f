//! TSPLIB: lines of `KEY : VALUE`, and then sections of numbers, each of which ends in -1.

use std::iter::from_fn;

use super::builder::Builder;
use super::lines::{Line, lines};
use super::{Entry, GraphFile, GraphFormat};
use crate::Error;

/// The keys come first, so only so many lines are searched for them.
const LONGEST_HEADER: usize = 100;

/// Keys that say nothing of the edges.
const IGNORED_KEYS: [&str; 5] = [
    "NAME",
    "COMMENT",
    "DISPLAY_DATA_TYPE",
    "NODE_COORD_TYPE",
    "EDGE_WEIGHT_TYPE",
];

pub(super) fn has_header(text: &str) -> bool {
    let is_dimension = |line: Line<'_>| line.text.contains(':') && line.begins_with("DIMENSION");
    lines(text).take(LONGEST_HEADER).any(is_dimension)
}

/// `EOF` ends each graph.
pub(super) fn read(text: &str) -> Vec<Entry> {
    let lines: Vec<_> = lines(text).filter(|line| !line.is_comment()).collect();
    lines
        .split_inclusive(|line| line.begins_with("EOF"))
        .map(|lines| Entry::new(lines[0].number, read_graph(lines)))
        .collect()
}

fn read_graph(lines: &[Line<'_>]) -> Result<GraphFile, Error> {
    let mut lines = lines.iter().copied().peekable();
    let mut builder = Builder::default();
    let mut vertices = 0;
    let mut has_adjacency_lists = false;
    let mut has_edges = false;
    while let Some(line) = lines.next() {
        let mut words = line.words().map(str::to_ascii_uppercase);
        let key = words.next().unwrap_or_default();
        let value = words.next().unwrap_or_default();
        let mut numbers =
            from_fn(|| lines.next_if(|line| !line.text.starts_with(char::is_alphabetic)));
        match (&*key, &*value) {
            ("TYPE", "HCP") | ("EOF", _) => {}
            ("TYPE", other) => {
                let cause = format!("its TYPE is {other}, and only HCP is a graph to tour");
                return Err(line.error(cause));
            }
            ("DIMENSION", _) if vertices > 0 => {
                return Err(line.error("a second graph begins here, but no EOF ends the first"));
            }
            ("DIMENSION", count) => {
                vertices = count
                    .parse()
                    .map_err(|_| line.cannot_read("the number of vertices"))?;
                builder = Builder::numbered(vertices, 1).map_err(|error| line.blame(error))?;
            }
            ("EDGE_DATA_FORMAT", "EDGE_LIST" | "ADJ_LIST") => {
                has_adjacency_lists = value == "ADJ_LIST";
            }
            ("EDGE_DATA_SECTION" | "FIXED_EDGES" | "FIXED_EDGES_SECTION", _) => {
                let is_fixed = key.starts_with("FIXED");
                let section = section(&mut numbers, vertices, has_adjacency_lists && !is_fixed)?;
                if !section.is_ended && lines.peek().is_none() {
                    let cause = "this section does not end in -1 or EOF. Is the file cut short?";
                    return Err(line.error(cause));
                }
                for ends in section.edges {
                    builder.join(ends)?;
                    if is_fixed {
                        builder.require(ends);
                    }
                }
                has_edges |= !is_fixed;
            }
            // These only say where to draw the vertices.
            ("DISPLAY_DATA_SECTION" | "NODE_COORD_SECTION", _) => numbers.for_each(drop),
            _ if IGNORED_KEYS.contains(&&*key) => {}
            _ => return Err(line.cannot_read("a key of a TSPLIB graph, such as EDGE_DATA_SECTION")),
        }
    }
    if !has_edges {
        return Err(Error::unreadable("it has no EDGE_DATA_SECTION"));
    }
    builder.finish(GraphFormat::Tsplib)
}

struct Section {
    edges: Vec<[u32; 2]>,
    /// Whether it has its last -1.
    is_ended: bool,
}

/// An adjacency list gives a vertex, its neighbours and -1. Otherwise a line is an edge.
fn section(
    lines: &mut dyn Iterator<Item = Line<'_>>,
    vertices: u64,
    has_adjacency_lists: bool,
) -> Result<Section, Error> {
    let mut section = Section {
        edges: Vec::new(),
        is_ended: false,
    };
    let mut first_end = None;
    for line in lines {
        for word in line.words() {
            section.is_ended = word == "-1" && first_end.is_none();
            match first_end {
                _ if word == "-1" && (has_adjacency_lists || section.is_ended) => first_end = None,
                None => first_end = Some(line.vertex(word, vertices)?),
                Some(first) => {
                    section.edges.push([first, line.vertex(word, vertices)?]);
                    if !has_adjacency_lists {
                        first_end = None;
                    }
                }
            }
        }
        if first_end.is_some() && !has_adjacency_lists {
            return Err(line.cannot_read("the two ends of an edge"));
        }
    }
    Ok(section)
}
