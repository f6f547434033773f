//! The graph on which tours are solved, counted, sampled and set as puzzles.
//!
//! ```
//! use geometry::{Shape, Size, Symmetry};
//! use graph::{Graph, Reduction};
//!
//! let board = Shape::from(Size::new(6, 6)?);
//! let graph = Graph::new(&board).into();
//! let turns = board.motions(Symmetry::QuarterTurn);
//! let folded = progress::unwatched(|meter| Reduction::folded(&graph, &turns, None, &[], meter));
//! assert_eq!((graph.node_count(), folded[0].node_count()), (36, 9));
//! # Ok::<(), geometry::Error>(())
//! ```
//!
//! A [`Graph`] is numbered nodes with their neighbours. It may also have two colours, and if it came
//! from a board, coordinates and symmetries. Only `coordinates.rs` knows of rows and columns.
//!
//! A closed tour is a Hamiltonian cycle. An open one becomes a cycle through a [`Hub`], and a
//! symmetric one a cycle of a smaller graph. A [`Reduction`] does both.

mod biconnected;
mod breadth_first;
mod colours;
mod coordinates;
mod graph;
mod hubs;
mod lists;
mod numberings;
mod path;
mod reduction;
mod union_find;

pub use biconnected::{Biconnected, Component};
pub use breadth_first::Reached;
pub use graph::Graph;
pub use hubs::Hub;
pub use numberings::numberings;
pub use path::{HamiltonianPath, Reversal};
pub use reduction::{Edge, Exit, FEWEST_TO_FOLD, Reduction, group_of, inclusion_exclusion};
pub use union_find::UnionFind;

/// A node's number, from 0.
pub type Node = u32;

/// The nodes of a path from one of its ends, or of a cycle once round. `mates` gives the one or two
/// nodes to which the path joins a node.
pub fn follow<I: Iterator<Item = Node>>(
    first: Node,
    mates: impl Fn(Node) -> I,
) -> impl Iterator<Item = Node> {
    let mut previous = first;
    std::iter::successors(Some(first), move |&node| {
        let next = mates(node).find(|&mate| mate != previous)?;
        previous = node;
        (next != first).then_some(next)
    })
}
