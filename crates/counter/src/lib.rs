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
//! No move leaps over two whole columns, so the two middle columns part the board into halves. Each
//! half is *swept* square by square, from its far edge to the middle. All that matters of the moves
//! drawn so far is how they meet the squares still to come, so drawings that meet them alike are
//! kept as one `state` with a count. At the middle, the halves are *joined*: a state of each makes
//! tours if together they form one loop.
//!
//! Read `state.rs`, `plan.rs`, `sweep.rs` and `join.rs`, in that order.

mod by_start;
mod count;
mod join;
mod number;
mod plan;
mod state;
mod sweep;
mod table;

pub use by_start::ByStart;
pub use count::{Counter, Error};
pub use num_bigint::BigUint;
