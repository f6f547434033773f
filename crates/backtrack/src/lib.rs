//! The textbook depth-first search for a knight's tour, without the textbook's wait.
//!
//! ```
//! use backtrack::{Method, Search, Verdict};
//! use geometry::Size;
//!
//! let mut search = Search::new(Size::new(6, 6)?);
//! let pruned = search.run()?;
//! search.method = Method::Recursive;
//! let plain = search.run()?;
//! assert!(matches!(pruned.verdict, Verdict::Tour(_)));
//! assert_eq!(pruned.verdict, plain.verdict);
//! assert!(pruned.moves < plain.moves / 100);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Read `recursive.rs` first, then `iterative.rs`, which is the same search on an explicit stack,
//! then `prune.rs`.

#![warn(missing_docs)]

mod any_board;
mod event;
mod iterative;
mod position;
mod prune;
mod recursive;
mod search;

pub use any_board::{Inspector, is_textbook_board};
pub use event::{Action, Event, Hopeless};
pub use iterative::{Level, Stepper};
pub use search::{Error, Method, Order, Report, Search, Verdict, parse_order};
