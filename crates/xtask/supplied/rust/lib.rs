//! The Rust hand-out's compiled modules, and its program.
//!
//! It needs no crate but `tour-api`, which keeps a copy for each system small. The algorithms are as
//! a careful student writes them, so that the times compare.

mod algorithms;
#[path = "../../../board/src/lib.rs"]
mod board;
#[path = "../../../reference/src/driver.rs"]
mod driver;
mod program;
#[path = "../report.rs"]
mod report;
mod timing;

pub use algorithms::{brute, heuristic};
pub use board::board;
pub use driver::driver;
pub use program::main;
pub use timing::timing;
pub use tour_api as api;
