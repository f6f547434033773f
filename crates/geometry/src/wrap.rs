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
}

impl Wrap {
    /// Whether a piece can leave through the top, and whether through a side.
    pub(crate) fn rows_and_cols(self) -> [bool; 2] {
        [self == Self::Torus, self != Self::None]
    }
}

impl FromStr for Wrap {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let is_named = |wrap: &Self| wrap.to_string().eq_ignore_ascii_case(text.trim());
        [Self::None, Self::Cylinder, Self::Torus].into_iter().find(is_named).ok_or(Error::NotAWrap)
    }
}

impl fmt::Display for Wrap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::None => "none",
            Self::Cylinder => "cylinder",
            Self::Torus => "torus",
        })
    }
}
