//! The course's C++ contract (`probe/cxx/include`), in both directions.
//!
//! [`from_cxx`] makes modules of a student's C++ functions. [`to_cxx`] makes C++ functions of the
//! modules, which is how the hand-out's objects are built. [`main`] is the hand-out's small program.

#![allow(unsafe_code, reason = "this is the boundary to C++")]

mod contract;
pub mod from_cxx;
mod program;
pub mod to_cxx;

pub use program::main;
