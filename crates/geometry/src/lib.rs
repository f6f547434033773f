//! Boards of any shape, the moves on them, the questions asked of them, and the judging of a walk.
//!
//! ```
//! use geometry::{Size, Square, SquareName};
//!
//! let size: Size = "5x6".parse()?;
//! let corner = "a1".parse::<SquareName>()?.on(size)?;
//! assert_eq!(corner, Square::new(4, 0));
//! assert_eq!(size.describe(corner), "a1 (4,0)");
//! assert_eq!(size.reach(corner).count(), 2);
//! # Ok::<(), geometry::Error>(())
//! ```
//!
//! A [`Shape`] is a [`Board`] of one of three kinds, with its holes and walls. A [`Question`] adds
//! the conditions on a tour. An [`Attempt`] is a walk that someone offers as the answer, and a
//! [`Fault`] is the first thing wrong with that walk.

#![warn(missing_docs)]

mod attempt;
mod board;
mod drawing;
mod error;
mod fault;
mod judging;
mod magic;
mod motion;
mod move_order;
mod name;
mod partial;
mod piece;
mod question;
mod runs;
mod shape;
mod size;
mod square;
mod square_set;
mod symmetry;
mod terms;
mod trail;
mod walk;

pub use attempt::Attempt;
pub use board::{Board, BoxBoard, FlatBoard, Vertices, Wrap};
pub use drawing::{Drawing, Stroke};
pub use error::Error;
pub use fault::{Fault, FaultKind};
pub use magic::Magic;
pub use motion::Motion;
pub use move_order::MoveOrder;
pub use name::{ChessName, Naming, SquareName, listed};
pub use numbers::{Grouped, parse_count};
pub use partial::{Partial, moves_meet};
pub use piece::Piece;
pub use question::{Given, Question};
pub use runs::WithoutRuns;
pub use shape::Shape;
pub use size::Size;
pub use square::{MOVES, Square};
pub use square_set::SquareSet;
pub use symmetry::Symmetry;
pub use terms::Terms;
pub use trail::Trail;
pub use walk::{Cell, Walk};
