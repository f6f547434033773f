//! The classroom experiment, on any choice of modules. It knows no terminal.
//!
//! [`run`] turns [`Settings`] into [`Results`], which [`csv`], [`json`] and [`plot`] write.

mod algorithms;
pub mod csv;
mod error;
pub mod json;
pub mod plot;
mod results;
mod runner;

pub use algorithms::{Name, Printed, Walker};
pub use error::Error;
pub use results::{Lengths, Results, Settings, Trial};
pub use runner::run;
