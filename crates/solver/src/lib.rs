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
//! Read the files in this order:
//!
//! | File | Job |
//! |---|---|
//! | `answer.rs` | The entry points. |
//! | `find.rs` | Chooses between `blocks` and a search of the whole board. |
//! | `blocks.rs` | Builds a tour of a rectangle of any size from tours of a few small boards. |
//! | `cases.rs` | Splits a question about symmetry or sums into cases for the search. |
//! | `search.rs` | The complete search, on any graph that fits in memory. |
//! | `proofs.rs` | Finds the simplest [`Reason`] for a "no". |
//!
//! Work is counted in *steps* and never in seconds, so that every machine gives the same answer. No
//! constant can make an answer wrong: each only shares out the steps among exact methods.

#![warn(missing_docs)]

mod answer;
mod blocks;
mod cases;
mod distinct;
mod error;
mod find;
mod folded;
mod misprint;
mod problem;
mod proofs;
mod reason;
mod request;
mod search;
mod visit;

pub use answer::{Answer, list, list_two, solve};
pub use blocks::Tour;
pub use error::Error;
pub use find::has_tour;
pub use progress::Watch;
pub use reason::{Reason, ReasonKind};
pub use request::Request;

/// The parts on which the project's `records` crate is built. They may change in any release.
pub mod parts {
    pub use crate::cases::list as list_paths;
    pub use crate::distinct::Representatives;
    pub use crate::find::find as find_tour;
    pub use crate::problem::Problem;
    pub use crate::proofs::quick_reason;
    pub use crate::search::{Task, TwoMatching, find as find_in_graph};
}
