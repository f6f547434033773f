//! Graph files.
//!
//! A "no tour" rests on every edge. So a file is read in a format only if all of it fits that
//! format and no other, and a file that may be cut short is refused.
//!
//! DIMACS, TSPLIB and nauty's codes show what they are, and so do the `foreign` formats, which are
//! refused by name. Anything else is `plain` rows of words, on which every format is tried.

mod builder;
mod dimacs;
mod foreign;
mod lines;
mod nauty;
mod plain;
mod tsplib;
mod walks;

use std::io::Read;
use std::ops::Range;

use geometry::Question;

use crate::{Error, text};
pub use builder::MOST_EDGES;
pub use walks::read_graph_walks;

/// What a file says of one graph.
#[derive(Clone, Debug)]
pub struct GraphFile {
    /// The graph, with the edges that its file requires.
    pub question: Question,
    /// The format in which it was read.
    pub format: GraphFormat,
}

/// The ways in which a graph may be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraphFormat {
    /// Two names a line.
    EdgeList,
    /// Two names a line, under the number of vertices, of edges, or both.
    SizedEdgeList,
    /// A row and a column for each vertex.
    Matrix,
    /// A line for each vertex, with its neighbours.
    AdjacencyLists,
    /// `p edge N M`, and a line for each edge.
    Dimacs,
    /// TSPLIB's type HCP.
    Tsplib,
    /// One of nauty's codes for a graph, on one line.
    Graph6,
    /// nauty's code for a graph with few edges.
    Sparse6,
}

impl GraphFormat {
    /// Its name, as it follows "read as".
    pub fn name(self) -> &'static str {
        match self {
            Self::EdgeList => "a list of edges",
            Self::SizedEdgeList => "a list of edges under its sizes",
            Self::Matrix => "an adjacency matrix",
            Self::AdjacencyLists => "adjacency lists",
            Self::Dimacs => "DIMACS",
            Self::Tsplib => "TSPLIB",
            Self::Graph6 => "graph6",
            Self::Sparse6 => "sparse6",
        }
    }
}

/// The graphs of a file, in its order. There is at least one. Each is read or refused alone.
pub struct Graphs {
    text: String,
    entries: Vec<Entry>,
}

struct Entry {
    /// The line on which the graph begins, from 1.
    line: u32,
    content: Content,
}

enum Content {
    /// The bytes of a graph6 or sparse6 code. A file may hold millions, so each is decoded only
    /// when it is wanted.
    Code(Range<u32>),
    Read(Box<Result<GraphFile, Error>>),
}

impl Entry {
    fn new(line: u32, graph: Result<GraphFile, Error>) -> Self {
        let graph = graph.map_err(|error| error.at((line as usize, 1)));
        Self {
            line,
            content: Content::Read(Box::new(graph)),
        }
    }
}

/// Finds the graphs of a file.
///
/// ```
/// let graphs = notation::read_graphs(&b"# A triangle\nx y\ny z\nz x\n"[..])?;
/// assert_eq!(graphs.count(), 1);
/// assert_eq!(graphs.get(0)?.question.shape().len(), 3);
/// # Ok::<(), notation::Error>(())
/// ```
pub fn read_graphs(source: impl Read) -> Result<Graphs, Error> {
    let text = text::decode_unchecked(source)?;
    foreign::refuse(&text)?;
    text::check_is_plain(&text)?;
    let entries = if dimacs::has_header(&text) {
        dimacs::read(&text)
    } else if tsplib::has_header(&text) {
        tsplib::read(&text)
    } else if let Some(codes) = nauty::find(&text) {
        codes
    } else {
        plain::read(&text)?
    };
    Ok(Graphs { text, entries })
}

impl Graphs {
    /// How many there are.
    pub fn count(&self) -> usize {
        self.entries.len()
    }

    /// The graph with this index, from 0.
    pub fn get(&self, index: usize) -> Result<GraphFile, Error> {
        let entry = &self.entries[index];
        match &entry.content {
            Content::Code(bytes) => {
                nauty::decode(self.slice(bytes)).map_err(|error| error.at((entry.line as usize, 1)))
            }
            Content::Read(graph) => Result::clone(graph),
        }
    }

    /// The line on which a graph begins, from 1.
    pub fn line(&self, index: usize) -> u32 {
        self.entries[index].line
    }

    /// A graph's graph6 or sparse6 code, if it was written as one.
    pub fn code(&self, index: usize) -> Option<&str> {
        match &self.entries[index].content {
            Content::Code(bytes) => Some(self.slice(bytes)),
            Content::Read(_) => None,
        }
    }

    fn slice(&self, bytes: &Range<u32>) -> &str {
        &self.text[bytes.start as usize..bytes.end as usize]
    }
}

/// Whether a text says itself that it is a graph.
pub(crate) fn has_graph_header(text: &str) -> bool {
    dimacs::has_header(text) || tsplib::has_header(text)
}
