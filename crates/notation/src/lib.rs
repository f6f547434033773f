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
//! All reading begins alike: bytes → `text` → `tidy` → `page`, which is lines of `tokens`. A board
//! is then one `sheet` of cells, read strictly. Tours are searched for: see `tour`.

mod board_file;
mod error;
mod hints;
mod page;
mod sheet;
mod text;
mod tidy;
mod tokens;
mod tour;
mod write;

pub use board_file::{BoardFile, read_board, read_board_with};
pub use error::{Error, ErrorKind};
pub use hints::Hints;
pub use tour::{Notation, Reading, read_tour, read_tours};
pub use write::{Format, write};
