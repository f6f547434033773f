//! Exact counts of knight's tours.
//!
//! ```
//! use geometry::{Question, Size};
//!
//! let loops = Question::new(Size::new(6, 6)?).closed(true);
//! assert_eq!(counter::Counter::new().tours(&loops)?.to_string(), "9862");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A band of squares in the middle parts the board into halves. Each half is *swept* square by
//! square, from its far edge to the middle. All that matters of the moves drawn so far is how they
//! meet the squares still in play: how many moves each has (the `class`), and which are the two ends
//! of one path (the `pairing`). Drawings that agree in both are kept as one *state*, with a count. At
//! the middle, the halves are *joined*: a state of each makes tours if together they form one loop.
//!
//! Read `class.rs`, `pairing.rs`, `step.rs`, `sweep.rs` and `join.rs`, in that order. `plan.rs`
//! chooses the halves, `survey.rs` looks ahead, and `passes.rs` puts it all together.

mod budget;
mod by_start;
mod class;
mod classes;
mod cost;
mod count;
mod error;
mod estimate;
mod join;
mod layer;
mod merger;
mod method;
mod pairing;
mod part;
mod passes;
mod plan;
mod shelf;
mod states;
mod step;
mod survey;
mod sweep;
mod tally;
mod terms;
mod urn;

pub use by_start::ByStart;
pub use count::{Counter, Forecast};
pub use error::Error;
pub use num_bigint::BigUint;
pub use part::Part;
pub use urn::Urn;
