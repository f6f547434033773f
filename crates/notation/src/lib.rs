//! Tours and boards as people write them.
//!
//! ```
//! use notation::{Format, Hints};
//!
//! let board = notation::read_boards(&b"...\n.#.\n...\n"[..], Hints::default())?.remove(0)?;
//! let tour = solver::Request::new(board.question.shape().clone()).solve()?;
//! let mut text = Vec::new();
//! notation::write(&tour, Format::Csv { base: 1 }, &mut text)?;
//!
//! let reading = notation::read_walks(&text[..], Hints::default())?.remove(0)?;
//! assert_eq!(reading.attempt.fault(), None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A board or a walk is either understood in full or refused. Both readers begin alike: bytes →
//! `text` → `page`, which is lines of `tokens`. `board` then accounts for every line, and `walks`
//! searches the lines for the piece's moves. They share the `table`, and the project's own `json`.
//! A `graph` and its walks are made of names, and have readers of their own.

#![warn(missing_docs)]

mod board;
mod error;
mod graph;
mod hints;
mod json;
mod page;
mod puzzles;
mod repeats;
mod table;
mod text;
mod tokens;
mod walks;
mod write;

pub use board::{BoardFile, read_boards};
pub use error::{Contents, Error, ErrorKind};
pub use graph::{GraphFile, GraphFormat, Graphs, MOST_EDGES, read_graph_walks, read_graphs};
pub use hints::{Hints, Notation};
pub use puzzles::{PuzzleFile, Words, read_phrases, read_puzzles};
pub use repeats::each_once;
pub use walks::{Caveat, Reading, read_walks};
pub use write::{Format, write, write_json};
