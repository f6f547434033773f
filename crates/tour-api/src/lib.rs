//! The contracts of the knight's tour experiment: a trait per module, and the types that cross
//! them.
//!
//! This is a whole algorithm. It always takes the first move that it can:
//!
//! ```
//! use tour_api::{Algorithm, Board, Moves, Square, Stream};
//!
//! struct FirstMove;
//!
//! impl Algorithm for FirstMove {
//!     fn tour(&self, start: Square, board: &mut dyn Board, _: &mut Stream) -> Moves {
//!         let (mut at, mut moves) = (start, Moves::NONE);
//!         while let Some(next) = at.reach().find(|&square| board.is_free(square)) {
//!             board.visit(next);
//!             at = next;
//!             moves += 1;
//!         }
//!         moves
//!     }
//! }
//! ```
//!
//! The program has five slots. A crate fills one by exporting the function of that name, whose
//! signature is the field of that name in [`Modules`]:
//!
//! | Slot | Trait | Job |
//! |---|---|---|
//! | `board` | [`Board`] | Remembers the visits and the accessibility of each square. |
//! | `timing` | [`Timer`] | Measures CPU time. |
//! | `brute` | [`Algorithm`] | Walks at random. |
//! | `heuristic` | [`Algorithm`] | Walks to the least accessible square. |
//! | `driver` | [`Driver`] | Runs and times many tours. |
//!
//! Modules meet as `dyn` traits, so each compiles alone and swapping one rebuilds no other. Such a
//! call costs more than a whole move of a tuned walk. That is why the driver asks for tours by the
//! thousand, through [`Algorithm::batch`].

#![deny(missing_docs)]

mod algorithm;
mod board;
mod driver;
mod kernel;
mod modules;
mod outcome;
mod square;
mod stream;
mod tally;
mod timer;

pub use algorithm::{Algorithm, Batch, Foreign, Round, TieBreak};
pub use board::Board;
pub use driver::{Driver, Job, Measurement};
pub use kernel::Kernel;
pub use modules::{Modules, Swap};
pub use outcome::{Moves, Outcome};
pub use square::{HORIZONTAL, Square, VERTICAL};
pub use stream::{Seed, Stream, Streams};
pub use tally::{Longest, Tally};
pub use timer::{Microseconds, Timer};
