//! A plain version of every module, written to be obviously right.
//!
//! It is the oracle for the tuned crates, which must walk the very same tours, and it is what
//! `make BRUTE=reference` swaps in.
//!
//! ```
//! use tour_api::{Moves, Seed, Square, Streams, TieBreak};
//!
//! let heuristic = reference::heuristic(TieBreak::MoveOrder).unwrap();
//! let mut board = reference::board();
//! let mut stream = Streams { seed: Seed(7), family: 0 }.of_tour(0);
//! let corner = Square::new(0);
//! board.begin(corner);
//! assert_eq!(heuristic.tour(corner, &mut *board, &mut stream), Moves::FULL);
//! ```

mod board;
mod brute;
mod driver;
mod heuristic;
mod timing;

pub use board::board;
pub use brute::brute;
pub use driver::driver;
pub use heuristic::heuristic;
pub use timing::timing;
