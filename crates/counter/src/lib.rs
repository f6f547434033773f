//! Exact counts of knight's tours, and estimates where a count is out of reach.
//!
//! ```
//! use geometry::{Question, Size};
//!
//! let loops = Question::new(Size::new(6, 6)?).closed(true);
//! assert_eq!(counter::Counter::new().tours(&loops)?.to_string(), "9862");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The method is frontier dynamic programming, also known as the transfer-matrix method. A band of
//! nodes in the middle parts the graph into halves. Each half is *swept* node by node, from its far
//! side to the middle. The nodes that have some edges decided and some not are the *frontier*. All that
//! matters of the edges drawn so far is how they meet it: how many each node has (the `class`), and
//! which nodes are the two ends of one path (the `pairing`). Drawings that agree in both are kept as one
//! *state*, with a count. At the middle, the halves are *joined*: a state of each makes tours if
//! together they form one cycle.
//!
//! | Files, in the order of reading | Job |
//! |---|---|
//! | `counter.rs`, `method.rs` | The entry point, and the choice between sweeping and `listing.rs`. |
//! | `terms.rs` | Turns a question into graphs whose cycles are to be counted. |
//! | `class.rs`, `pairing.rs` | The two parts of a state. |
//! | `step.rs`, `change.rs` | What deciding some edges does to each part. |
//! | `frontier.rs` | Makes one layer of states from the one before. |
//! | `join.rs` | Joins the halves. |
//! | `plan.rs`, `survey.rs`, `passes.rs` | Choose the halves, look ahead, and keep within the memory. |
//! | `needs.rs`, `trial.rs`, `cost.rs` | Forecast the time and the memory. |
//! | `estimate.rs` | Samples the drawings instead of keeping all. It needs only `terms.rs` and `bethe.rs`. |

#![warn(missing_docs)]

mod bethe;
mod budget;
mod by_start;
mod change;
mod class;
mod classes;
mod cost;
mod counter;
mod error;
mod estimate;
mod frontier;
mod jobs;
mod join;
mod layer;
mod listing;
mod merger;
mod method;
mod needs;
mod packed;
mod pairing;
mod part;
mod passes;
mod plan;
mod repeats;
mod sampler;
mod sorted;
mod states;
mod step;
mod subsets;
mod survey;
mod tally;
mod terms;
mod trial;
mod watcher;

pub use by_start::ByStart;
pub use counter::{Counter, Forecast};
pub use error::{Error, Result};
pub use estimate::{Estimate, Interval};
pub use needs::{Needs, RoughNeeds};
pub use num_bigint::BigUint;
pub use part::Part;
pub use sampler::ExactSampler;
