//! The course's C++ contract (`probe/cxx/include`), in both directions.
//!
//! [`from_cxx`] makes modules of a student's C++ functions. [`to_cxx`] makes C++ functions of the
//! modules, for a student's C++ to call.

#![allow(unsafe_code, reason = "this is the boundary to C++")]

mod contract;
pub mod from_cxx;
pub mod to_cxx;
