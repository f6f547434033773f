//! A tour by a knight or any other leaper, on any board, or the reason why there is none.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use geometry::{Question, Size, Square, Walk};
//! use solver::{Answer, ReasonKind};
//!
//! let request = solver::Request::new(Size::new(20, 30)?).from(Square::new(3, 4)).closed(true);
//! let tour = request.solve()?;
//! assert_eq!(tour.squares().next(), Some(Square::new(3, 4)));
//! assert_eq!(tour.squares().count(), 600);
//!
//! let question = Question::new(Size::new(5, 5)?).closed(true);
//! let answer = solver::solve(&question, None, &mut |_| ControlFlow::Continue(()))?;
//! let Answer::No(reason) = answer else { panic!("an odd board has no closed tour") };
//! assert_eq!(reason.kind, ReasonKind::Colours);
//! assert!(reason.to_string().contains("13 light and 12 dark"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! There are two mechanisms. `search` is a complete search for any board that fits in memory.
//! `blocks` builds a tour of a rectangle of any size from a few small boards, which `search`
//! solves. `cases` splits a question about magic or symmetry for the search. `proofs` finds
//! the simplest reason for a "no". `quartes` builds magic tours, `fewest` cuts down a tour's
//! turns or crossings, and `longest` and `uncrossed` find walks that may leave squares out.

#![warn(missing_docs)]

mod answer;
mod blocks;
mod cases;
mod distinct;
mod error;
mod fewest;
mod folded;
mod longest;
mod problem;
mod proofs;
mod quartes;
mod reason;
mod request;
mod search;
mod uncrossed;

pub use answer::{Answer, has_tour, list, solve};
pub use blocks::Tour;
pub use error::Error;
pub use fewest::{Fewest, Objective, fewest};
pub use longest::{Longest, longest};
pub use progress::Watch;
pub use reason::{Reason, ReasonKind};
pub use request::Request;
pub use uncrossed::longest_uncrossed;
