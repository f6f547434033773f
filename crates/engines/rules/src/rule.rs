//! A rule, and its spelling: `access,high-centre,random`.

use std::fmt;
use std::str::FromStr;

use geometry::{MoveOrder, Size, Square};

/// Each criterion in turn keeps the best of the free squares in reach, and the ending picks one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    /// In the order in which they are applied.
    pub criteria: Vec<Criterion>,
    pub ending: Ending,
}

/// A measure, and which end of it is best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Criterion {
    pub measure: Measure,
    /// Whether the highest is kept, and not the lowest.
    pub is_high: bool,
}

/// A number for a square, as the board stands before the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The free squares in its reach.
    Access,
    /// The squares in its reach on an empty board.
    Static,
    /// The least `Access` of the free squares in its reach, or 0.
    Next,
    /// The sum of `Access` over the free squares in its reach.
    Sum,
    /// Its straight distance from the centre of the board.
    Centre,
}

const MEASURES: [(&str, Measure); 5] = [
    ("access", Measure::Access),
    ("static", Measure::Static),
    ("next", Measure::Next),
    ("sum", Measure::Sum),
    ("centre", Measure::Centre),
];

/// The square of twice a square's distance from the centre, which is a whole number.
#[inline]
pub(crate) fn off_centre(size: Size, Square { row, col }: Square) -> u64 {
    let twice_off = |at: u32, side: u32| u64::from((2 * at + 1).abs_diff(side));
    twice_off(row, size.rows()).pow(2) + twice_off(col, size.cols()).pow(2)
}

/// What settles a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The move that comes first in this order.
    Order(MoveOrder),
    /// Each is equally likely.
    Random,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error(
        "{0:?} is not a measure. The measures are access, static, next, sum and centre, and each \
         may have high- before it. A rule may end in random, or in a move order such as \
         order-52704163"
    )]
    Unknown(String),
    #[error("{0} leaves no tie, so it must come last")]
    EndingTooSoon(String),
    #[error(transparent)]
    Order(#[from] geometry::Error),
}

impl Rule {
    /// The rules of the experiment's four named algorithms, in the order of their stream families.
    pub const NAMED: [&str; 4] = ["random", "access", "access,next", "access,random"];

    /// Whether two tours from one square can differ.
    pub fn has_chance(&self) -> bool {
        self.ending == Ending::Random
    }

    /// The family of its random streams. A named algorithm and its rule walk the very same tours.
    pub fn family(&self) -> u32 {
        let text = self.to_string();
        // FNV-1a, with the top bit set to stay clear of the named ones.
        let hash = text.bytes().fold(0x811c_9dc5_u32, |hash, byte| {
            (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
        });
        Self::NAMED
            .iter()
            .position(|&named| named == text)
            .map_or(hash | 1 << 31, |family| family as u32)
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut criteria = Vec::new();
        let mut ending = None;
        for typed in text.split(',').map(str::trim) {
            if let Some((_, earlier)) = ending {
                return Err(Error::EndingTooSoon(String::from(earlier)));
            }
            let part = typed.to_lowercase().replace("center", "centre");
            let name = part.strip_prefix("high-").unwrap_or(&part);
            if let Some(&(_, measure)) = MEASURES.iter().find(|known| known.0 == name) {
                criteria.push(Criterion {
                    measure,
                    is_high: name != part,
                });
            } else if let Some(order) = part.strip_prefix("order-") {
                ending = Some((Ending::Order(order.parse()?), typed));
            } else if part == "random" {
                ending = Some((Ending::Random, typed));
            } else {
                return Err(Error::Unknown(typed.to_owned()));
            }
        }
        Ok(Self {
            criteria,
            ending: ending.map_or(Ending::Order(MoveOrder::RISING), |(ending, _)| ending),
        })
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts: Vec<_> = self.criteria.iter().map(Criterion::to_string).collect();
        match self.ending {
            Ending::Order(MoveOrder::RISING) if !parts.is_empty() => {}
            Ending::Order(order) => parts.push(format!("order-{order}")),
            Ending::Random => parts.push("random".to_owned()),
        }
        f.pad(&parts.join(","))
    }
}

impl fmt::Display for Criterion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}",
            if self.is_high { "high-" } else { "" },
            self.measure
        )
    }
}

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(MEASURES[*self as usize].0)
    }
}
