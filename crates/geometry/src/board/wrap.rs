//! The surfaces that a board can be rolled into.

use std::fmt;
use std::str::FromStr;

use crate::Error;

/// Which edges of a board meet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wrap {
    /// None: the board is flat.
    #[default]
    None,
    /// The left and the right.
    Cylinder,
    /// The left and the right, and the top and the bottom.
    Torus,
    /// The left and right edges meet upside down.
    Moebius,
    /// The left and right edges meet upside down, and the top and the bottom as on a torus.
    Klein,
}

impl Wrap {
    /// Every surface, the simpler first.
    pub const ALL: [Self; 5] = [
        Self::None,
        Self::Cylinder,
        Self::Torus,
        Self::Moebius,
        Self::Klein,
    ];

    /// What a sentence calls a board with these edges.
    pub fn noun(self) -> &'static str {
        match self {
            Self::None => "board",
            Self::Cylinder => "cylinder",
            Self::Torus => "torus",
            Self::Moebius => "Möbius strip",
            Self::Klein => "Klein bottle",
        }
    }

    /// Whether a piece that leaves through the top comes back through the bottom.
    pub fn joins_top_and_bottom(self) -> bool {
        matches!(self, Self::Torus | Self::Klein)
    }

    /// Whether a piece that leaves through one side comes back through the other.
    pub fn joins_sides(self) -> bool {
        self != Self::None
    }

    /// Whether a piece that leaves through a side comes back upside down.
    pub fn is_twisted(self) -> bool {
        matches!(self, Self::Moebius | Self::Klein)
    }
}

impl FromStr for Wrap {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let is_named = |wrap: &Self| wrap.to_string().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or(Error::NotAWrap)
    }
}

impl fmt::Display for Wrap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::None => "none",
            Self::Cylinder => "cylinder",
            Self::Torus => "torus",
            Self::Moebius => "moebius",
            Self::Klein => "klein",
        })
    }
}
