//! The classroom experiment, for any rule and size, on any choice of modules. It knows no terminal.
//!
//! [`run`] turns [`Settings`] into [`Results`], which [`table`], [`csv`], [`json`] and [`plot`] write.
//! The tours come from one of two engines: the course's five modules for the plain experiment on the
//! chessboard, and [`rules`] for all else.

mod algorithm;
mod by_modules;
mod by_rule;
mod counts;
pub mod csv;
mod engine;
mod error;
mod interval;
pub mod json;
pub mod plot;
mod replay;
mod results;
pub mod rules;
mod runner;
mod settings;
pub mod table;

pub use algorithm::{Algorithm, Name};
pub use by_rule::board_text;
pub use error::Error;
pub use replay::replay;
pub use results::{Results, Trial};
pub use runner::{Running, run};
pub use settings::{DEFAULT_TOURS, MOST_TOURS, Settings};
