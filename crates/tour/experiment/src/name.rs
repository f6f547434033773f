//! The algorithms that the modules offer.

use std::fmt;

use clap::ValueEnum;
use tour_api::{Algorithm, Modules, TieBreak};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Name {
    /// Any free square in reach, each equally likely.
    Brute,
    /// The free square in reach with the lowest accessibility. A tie goes to the lowest move number.
    Heuristic,
    /// As heuristic, but a tie goes to the square from which the next move reaches the lowest
    /// accessibility.
    LookAhead,
    /// As heuristic, but a tie is settled at random.
    RandomTies,
}

impl Name {
    /// The two that the assignment compares.
    pub const USUAL: [Self; 2] = [Self::Brute, Self::Heuristic];

    /// The slot whose module offers it.
    pub(crate) fn slot(self) -> &'static str {
        if self == Self::Brute {
            "brute"
        } else {
            "heuristic"
        }
    }

    /// `None` if the module does not offer it.
    pub(crate) fn algorithm(self, modules: &Modules) -> Option<Box<dyn Algorithm>> {
        match self {
            Self::Brute => Some((modules.brute)()),
            Self::Heuristic => (modules.heuristic)(TieBreak::MoveOrder),
            Self::LookAhead => (modules.heuristic)(TieBreak::LookAhead),
            Self::RandomTies => (modules.heuristic)(TieBreak::Random),
        }
    }

    /// The family of its random streams.
    pub(crate) fn family(self) -> u32 {
        self as u32
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Brute => "brute",
            Self::Heuristic => "heuristic",
            Self::LookAhead => "look-ahead",
            Self::RandomTies => "random-ties",
        })
    }
}
