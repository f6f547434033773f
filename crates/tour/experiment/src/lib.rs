//! The classroom experiment: each algorithm walks many tours, which are counted, timed and reported.
//!
//! | Part | Module | Does |
//! |---|---|---|
//! | The arguments | `arguments` | Turns the command line into [`Settings`]. |
//! | The loop | `runner` | Hands the tours out in jobs, until every algorithm has walked its own. |
//! | | `modules` | Has the driver module run each job, and checks the longest tour. |
//! | The timing | `repeats` | Walks a short run again and again, so that the clock can be read. |
//! | The report | [`report`] | Writes the [`Results`] as a table, CSV or JSON. |
//!
//! The toolkit runs the same loop and writes the same report for other rules and boards, with an
//! [`Engine`] of its own. Cargo allows no circles, so this is a crate apart from the program.

#![deny(unused_crate_dependencies)]

mod arguments;
mod counts;
mod engine;
mod error;
mod interval;
mod modules;
mod name;
mod repeats;
pub mod report;
mod results;
mod runner;
mod settings;

pub use arguments::{Arguments, Format, Threads, fresh_seed, lenient, or_all_cores};
pub use counts::{Counts, Longest};
pub use engine::{Chance, Engine, Measured, Printed};
pub use error::Error;
pub use modules::ByModules;
pub use name::Name;
pub use repeats::{Repeats, STEADY_TIME};
pub use results::{Results, Trial, round_step};
pub use runner::Running;
pub use settings::{DEFAULT_TOURS, MOST_TOURS, Settings};
