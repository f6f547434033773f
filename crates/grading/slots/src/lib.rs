//! The five slots for modules, and how C++ that fills one is compiled.
//!
//! The grader and a swapped build must agree on these, and the build should not wait for the grader.

mod tools;

use std::fmt;

pub use tools::{CXX_FLAGS, compiler, is_cxx, shell, tool_named_by};

/// A place for a module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Slot {
    Brute,
    Heuristic,
    Driver,
    Board,
    Timing,
}

impl Slot {
    pub const ALL: [Self; 5] = [
        Self::Brute,
        Self::Heuristic,
        Self::Driver,
        Self::Board,
        Self::Timing,
    ];

    /// The slots of the classic assignment. Only these can be filled in C++.
    pub const ASSIGNED: [Self; 3] = [Self::Brute, Self::Heuristic, Self::Driver];

    /// The name of the Rust function that fills it.
    pub fn name(self) -> &'static str {
        ["brute", "heuristic", "driver", "board", "timing"][self as usize]
    }

    /// The name of its C++ file, without the extension.
    pub fn stem(self) -> &'static str {
        if self == Self::Driver {
            "tour"
        } else {
            self.name()
        }
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
