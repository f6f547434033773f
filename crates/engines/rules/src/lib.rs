//! Walks a piece by any rule, on any board, without ever taking a move back.
//!
//! ```
//! use geometry::{Size, Square};
//! use tour_api::{Seed, Streams};
//!
//! let rule: rules::Rule = "access,high-centre".parse()?;
//! let stream = Streams { seed: Seed(1), family: rule.family() }.of_tour(0);
//! let steps = rules::Steps::new(&rule, Size::new(20, 20)?.into(), Square::new(0, 0), stream);
//! assert_eq!(steps.count(), 399);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`run`] is the course's experiment for such rules and boards.

mod algorithm;
mod around;
mod engine;
mod kernel;
mod rule;
mod run;
mod settings;
mod steps;
mod walker;

pub use algorithm::Algorithm;
pub use engine::board_text;
pub use rule::{Criterion, Ending, Error, Measure, Rule};
pub use run::{bypass, replay, run, running_by_rules};
pub use settings::{settings_on, size_of};
pub use steps::{Choice, Settled, Step, Steps};
pub use walker::{Walked, Walker};
