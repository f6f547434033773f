//! The classroom experiment, on any choice of modules. It knows no terminal.
//!
//! [`run`] turns [`Settings`] into [`Results`], which [`table`], [`csv`], [`json`] and [`plot`] write.

mod algorithms;
pub mod csv;
mod error;
pub mod json;
pub mod plot;
mod results;
mod runner;
pub mod table;

pub use algorithms::{Name, Printed, Walker};
pub use error::Error;
pub use results::{DEFAULT_TOURS, Lengths, MOST_TOURS, Results, Settings, Trial};
pub use runner::run;
