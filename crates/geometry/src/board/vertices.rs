//! A graph in the place of a board. Vertex `n` has the address of row 0, column `n`.

use rustc_hash::FxHashMap;

use crate::{Error, Size, Square};

/// The vertices of a graph, with their names and their neighbours.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Vertices {
    names: Vec<String>,
    squares: FxHashMap<String, Square>,
    /// For each vertex, its neighbours' numbers. Making a [`Shape`](crate::Shape) sorts them.
    neighbours: Vec<Vec<u32>>,
}

impl Vertices {
    /// The most that a graph may have.
    pub const MOST: u32 = Size::LONGEST_SIDE;

    /// The vertex with this name, which is added if it is new.
    pub fn add(&mut self, name: &str) -> Result<Square, Error> {
        if let Some(known) = self.named(name) {
            return Ok(known);
        }
        if self.names.len() == Self::MOST as usize {
            return Err(Error::TooManyVertices);
        }
        let vertex = Square::new(0, self.names.len() as u32);
        self.names.push(name.to_owned());
        self.squares.insert(name.to_owned(), vertex);
        self.neighbours.push(Vec::new());
        Ok(vertex)
    }

    /// Adds an edge. One that is there already, or leads from a vertex to itself, is ignored.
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

    pub(super) fn degree(&self, vertex: Square) -> usize {
        self.neighbours[vertex.col as usize].len()
    }

    pub(super) fn neighbour(&self, vertex: Square, number: usize) -> Square {
        Square::new(0, self.neighbours[vertex.col as usize][number])
    }

    pub(super) fn are_joined(&self, one: Square, other: Square) -> bool {
        self.neighbours[one.col as usize]
            .binary_search(&other.col)
            .is_ok()
    }
}
