//! Graph files: a list of edges, DIMACS or TSPLIB.
//!
//! A "no tour" rests on every edge, so a file that may be cut short, or that could mean another graph,
//! is refused.

mod edge_list;
mod numbered;
mod walks;

use std::fmt::Display;
use std::io::Read;

use geometry::{Grouped, Question, Shape, Square, Vertices};

use crate::{Error, text};
pub use walks::read_graph_walks;

/// The most edges that a file may list.
pub const MOST_EDGES: u64 = 10_000_000;

/// Reads a graph, with the edges that its file requires.
///
/// ```
/// let graph = notation::read_graph(&b"# A triangle\nx y\ny z\nz x\n"[..])?;
/// assert_eq!(graph.shape().len(), 3);
/// # Ok::<(), notation::Error>(())
/// ```
pub fn read_graph(source: impl Read) -> Result<Question, Error> {
    let text = text::decode(source)?;
    let mut graph = Builder::default();
    if numbered::is_dimacs(&text) {
        numbered::read_dimacs(&text, &mut graph)?;
    } else if numbered::is_tsplib(&text) {
        numbered::read_tsplib(&text, &mut graph)?;
    } else {
        edge_list::read(&text, &mut graph)?;
    }
    let shape =
        Shape::of_graph(graph.vertices).map_err(|_| Error::unreadable("it has no vertex"))?;
    Ok(Question::new(shape).requiring(graph.required)?)
}

/// Whether a text says itself that it is a graph.
pub(crate) fn has_graph_header(text: &str) -> bool {
    numbered::is_dimacs(text) || numbered::is_tsplib(text)
}

#[derive(Default)]
struct Builder {
    vertices: Vertices,
    /// The edges so far, with loops and repeats.
    listed: u64,
    required: Vec<[Square; 2]>,
}

impl Builder {
    fn join(&mut self, ends: [Square; 2]) -> Result<(), Error> {
        self.vertices.join(ends);
        self.listed += 1;
        if self.listed > MOST_EDGES { Err(too_many_edges()) } else { Ok(()) }
    }
}

fn too_many_edges() -> Error {
    Error::unreadable(format!("a graph is limited to {} edges", Grouped(MOST_EDGES)))
}

/// A line, without the blanks and empty cells at its end.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl Line<'_> {
    fn error(self, cause: impl Display) -> Error {
        Error::unreadable(cause).at((self.number, 1))
    }

    fn cannot_read(self, expected: &str) -> Error {
        self.error(format!(
            "cannot read {:?}: expected {expected}",
            String::from_iter(self.text.chars().take(60))
        ))
    }

    fn is_comment(self) -> bool {
        // Excel may name its delimiter on a line of its own.
        is_comment(self.text.trim_start_matches('"')) || self.text == "sep="
    }
}

fn is_comment(text: &str) -> bool {
    text.starts_with(['#', '%']) || text.starts_with("//")
}

/// The lines that are not empty.
fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let is_filler = |mark: char| mark.is_whitespace() || ",;\u{1a}".contains(mark);
    let lines = (1..).zip(text.lines()).map(move |(number, text)| Line {
        number,
        text: text.trim_end_matches(is_filler).trim_start(),
    });
    lines.filter(|line| !line.text.is_empty())
}
