//! Tours and boards as people write them.
//!
//! ```
//! use notation::Format;
//!
//! let board = notation::read_board("A ring\n...\n.#.\n...\n".as_bytes())?;
//! let tour = solver::Request::new(board.shape).solve()?;
//! let mut text = Vec::new();
//! notation::write(&tour, Format::Csv { base: 1 }, &mut text)?;
//!
//! let reading = notation::read_tour(&text[..], None, None)?;
//! assert_eq!(reading.attempt.fault(), None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! All reading goes one way: bytes → `text` → `tokens` → `sheet`, which is rows of cells without
//! their decoration → a board, or one of the few shapes that a tour is written in.

mod board_file;
mod error;
mod sheet;
mod text;
mod tokens;
mod tour;
mod write;

pub use board_file::{BoardFile, read_board};
pub use error::{Error, ErrorKind};
pub use tour::{Notation, Reading, read_tour};
pub use write::{Format, write};
