//! A knight's tour on any board, or the reason why there is none.
//!
//! ```
//! use geometry::{Size, Square, Walk};
//!
//! let request = solver::Request::new(Size::new(20, 30)?).from(Square::new(3, 4)).closed(true);
//! let tour = request.solve()?;
//! assert_eq!(tour.squares().next(), Some(Square::new(3, 4)));
//! assert_eq!(tour.squares().count(), 600);
//!
//! let why = solver::Request::new(Size::new(5, 5)?).closed(true).solve().unwrap_err();
//! assert!(why.to_string().contains("13 light and 12 dark"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! There are two mechanisms. `search` is a complete search for any board that fits in memory.
//! `blocks` builds a tour of a rectangle of any size from a few small boards, which `search`
//! solves. `reasons` puts a "no" into words.

mod blocks;
mod budget;
mod problem;
mod reasons;
mod request;
mod search;

pub use blocks::Tour;
pub use budget::Watch;
pub use request::{Error, Request};
