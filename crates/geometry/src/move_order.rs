//! An order in which to try the knight's moves.

use std::fmt;
use std::str::FromStr;

use crate::Error;

/// The numbers of the eight [`MOVES`](crate::MOVES), each once. It is written as `52704163`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveOrder([u8; 8]);

impl MoveOrder {
    /// By rising number.
    pub const RISING: Self = Self([0, 1, 2, 3, 4, 5, 6, 7]);

    /// The move numbers, the first to be tried first.
    pub fn numbers(self) -> [u8; 8] {
        self.0
    }
}

impl FromStr for MoveOrder {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let digits = <[u8; 8]>::try_from(text.as_bytes()).ok();
        let digits = digits.filter(|digits| (b'0'..b'8').all(|digit| digits.contains(&digit)));
        digits
            .map(|digits| Self(digits.map(|digit| digit - b'0')))
            .ok_or(Error::NotAMoveOrder)
    }
}

impl fmt::Display for MoveOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|number| write!(f, "{number}"))
    }
}
