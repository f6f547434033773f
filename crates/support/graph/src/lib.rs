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

mod colours;
mod coordinates;
mod graph;
mod hubs;
mod lists;
mod numberings;
mod path;
mod reduction;

pub use graph::Graph;
pub use hubs::Hub;
pub use numberings::numberings;
pub use path::{HamiltonianPath, Reversal};
pub use reduction::{Edge, Exit, FEWEST_TO_FOLD, Reduction, group_of, inclusion_exclusion};

/// A node's number, from 0.
pub type Node = u32;
