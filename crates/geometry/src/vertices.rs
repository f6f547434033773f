//! A graph in the place of a board. Its vertices are held as one row of squares.

use rustc_hash::FxHashMap;

use crate::{Error, Size, Square};

/// The vertices of a graph, with their names and their neighbours.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Vertices {
    names: Vec<String>,
    squares: FxHashMap<String, Square>,
    /// Once they make a [`Shape`](crate::Shape): rising, each once.
    neighbours: Vec<Vec<u32>>,
}

impl Vertices {
    /// The most that a graph may have.
    pub const MOST: u32 = Size::LONGEST_SIDE;

    /// The vertex with this name, which is added if it is new.
    pub fn add(&mut self, name: &str) -> Result<Square, Error> {
        if let Some(known) = self.named(name) {
            return Ok(known);
        } else if self.names.len() == Self::MOST as usize {
            return Err(Error::TooManyVertices);
        }
        let vertex = Square::new(0, self.names.len() as u32);
        self.names.push(name.to_owned());
        self.squares.insert(name.to_owned(), vertex);
        self.neighbours.push(Vec::new());
        Ok(vertex)
    }

    /// Adds an edge. A loop, or an edge that is there already, makes no difference.
    pub fn join(&mut self, [a, b]: [Square; 2]) {
        if a != b {
            self.neighbours[a.col as usize].push(b.col);
            self.neighbours[b.col as usize].push(a.col);
        }
    }

    /// The vertex with this name, if there is one.
    pub fn named(&self, name: &str) -> Option<Square> {
        self.squares.get(name).copied()
    }

    /// The name of a vertex.
    pub fn name(&self, vertex: Square) -> &str {
        &self.names[vertex.col as usize]
    }

    /// Sorts the neighbours, and gives the size of the row.
    pub(crate) fn finish(&mut self) -> Result<Size, Error> {
        for neighbours in &mut self.neighbours {
            neighbours.sort_unstable();
            neighbours.dedup();
        }
        Size::new(1, self.names.len() as u32)
    }

    pub(crate) fn neighbours(&self, vertex: Square) -> &[u32] {
        &self.neighbours[vertex.col as usize]
    }
}
