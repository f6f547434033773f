//! A graph that is being read, kept within the limits.

use geometry::{Grouped, Question, Shape, Square, Vertices};

use super::{GraphFile, GraphFormat};
use crate::Error;

/// The most edges that a graph may list.
pub const MOST_EDGES: u64 = 10_000_000;

#[derive(Default)]
pub(super) struct Builder {
    vertices: Vertices,
    /// The edges so far, with loops and repeats.
    listed: u64,
    required: Vec<[Square; 2]>,
}

impl Builder {
    /// A graph with so many vertices, which are named by their numbers from `base`.
    pub(super) fn numbered(count: u64, base: u64) -> Result<Self, Error> {
        if count > Vertices::MOST.into() {
            return Err(geometry::Error::TooManyVertices.into());
        }
        let mut builder = Self::default();
        let mut digits = itoa::Buffer::new();
        for number in base..base + count {
            builder.vertices.add(digits.format(number))?;
        }
        Ok(builder)
    }

    /// The index of the vertex with this name, which is added if it is new.
    pub(super) fn vertex(&mut self, name: &str) -> Result<u32, Error> {
        if name.contains(char::REPLACEMENT_CHARACTER) {
            return Err(Error::unreadable("this is not UTF-8; save it as UTF-8"));
        }
        if name.is_empty() || name.trim() != name || name.contains(char::is_control) {
            let cause = format!(
                "{name:?} cannot name a vertex: a name must have some text, and no \
             line break"
            );
            return Err(Error::unreadable(cause));
        }
        Ok(self.vertices.add(name)?.col)
    }

    /// Adds an edge between the vertices with these indices.
    pub(super) fn join(&mut self, ends: [u32; 2]) -> Result<(), Error> {
        self.vertices.join(ends.map(as_square));
        self.listed += 1;
        if self.listed > MOST_EDGES {
            Err(too_many_edges())
        } else {
            Ok(())
        }
    }

    /// Notes that a tour must take this edge.
    pub(super) fn require(&mut self, ends: [u32; 2]) {
        self.required.push(ends.map(as_square));
    }

    pub(super) fn listed(&self) -> u64 {
        self.listed
    }

    pub(super) fn finish(self, format: GraphFormat) -> Result<GraphFile, Error> {
        let shape = Shape::of_graph(self.vertices).map_err(|_| no_vertex())?;
        let question = Question::new(shape).requiring(self.required)?;
        Ok(GraphFile { question, format })
    }
}

fn as_square(vertex: u32) -> Square {
    Square::new(0, vertex)
}

pub(super) fn no_vertex() -> Error {
    Error::unreadable("it has no vertex")
}

pub(super) fn too_many_edges() -> Error {
    Error::unreadable(format!(
        "a graph is limited to {} edges",
        Grouped(MOST_EDGES)
    ))
}
