//! The pieces that leap.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use crate::{Error, Size};

/// So far along one axis and so far along the other, the shorter first.
type Leap = (u32, u32);

const NAMED: [(&str, &[Leap]); 9] = [
    ("knight", &[(1, 2)]),
    ("wazir", &[(0, 1)]),
    ("ferz", &[(1, 1)]),
    ("king", &[(0, 1), (1, 1)]),
    ("camel", &[(1, 3)]),
    ("zebra", &[(2, 3)]),
    ("giraffe", &[(1, 4)]),
    ("antelope", &[(3, 4)]),
    ("fiveleaper", &[(0, 5), (3, 4)]),
];

/// A piece that makes some leaps, in all their turns and mirror images. It is written as a name, a
/// leap, or several of those joined by `+`.
///
/// ```
/// use geometry::Piece;
///
/// assert_eq!("1,1 + wazir".parse::<Piece>()?.to_string(), "king");
/// assert_eq!("5,2".parse::<Piece>()?.to_string(), "2,5");
/// # Ok::<(), geometry::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece(Cow<'static, [Leap]>);

impl Piece {
    /// The (1, 2) leaper.
    pub const KNIGHT: Self = Self(Cow::Borrowed(NAMED[0].1));

    /// With this limit, a set of a square's moves fits the bits of one word.
    pub(crate) const MOST_MOVES: usize = 60;

    /// The pieces that have a name.
    pub fn named() -> impl Iterator<Item = Self> {
        NAMED.into_iter().map(|(_, leaps)| Self(leaps.into()))
    }

    /// What a sentence calls it: `zebra`, or `2,5 leaper`.
    pub fn noun(&self) -> String {
        self.name()
            .map_or_else(|| format!("{self} leaper"), str::to_owned)
    }

    /// The noun with its article: `a zebra`, or `an antelope`.
    pub fn with_article(&self) -> String {
        let noun = self.noun();
        let number = noun.split(',').next().unwrap_or_default();
        let has_vowel = noun.starts_with(['a', '8']) || ["11", "18"].contains(&number);
        format!("{} {noun}", if has_vowel { "an" } else { "a" })
    }

    /// Each move as rows down and columns right, anticlockwise from the right. For a knight that is
    /// the order of [`MOVES`](crate::MOVES).
    pub fn moves(&self) -> Vec<(i32, i32)> {
        let angle = |&(down, right): &(i32, i32)| {
            f64::from(-down)
                .atan2(right.into())
                .rem_euclid(std::f64::consts::TAU)
        };
        let mut moves = self.steps();
        moves.sort_by(|one, other| angle(one).total_cmp(&angle(other)).then(one.cmp(other)));
        moves
    }

    /// Whether it leaps so many rows and columns.
    pub fn leaps(&self, rows: u32, cols: u32) -> bool {
        self.0.contains(&(rows.min(cols), rows.max(cols)))
    }

    /// The two distances of each leap, the shorter first.
    pub fn leap_lengths(&self) -> &[(u32, u32)] {
        &self.0
    }

    /// Each (row, column) step once, leap by leap. The knight's come in the order of [`MOVES`](crate::MOVES).
    pub(crate) fn steps(&self) -> Vec<(i32, i32)> {
        let mut steps = Vec::new();
        for &(short, long) in self.0.iter() {
            let p = short as i32;
            let q = long as i32;
            for step in [
                (-p, q),
                (-q, p),
                (-q, -p),
                (-p, -q),
                (p, -q),
                (q, -p),
                (q, p),
                (p, q),
            ] {
                if !steps.contains(&step) {
                    steps.push(step);
                }
            }
        }
        steps
    }

    fn name(&self) -> Option<&'static str> {
        NAMED
            .iter()
            .find(|(_, leaps)| **leaps == *self.0)
            .map(|(name, _)| *name)
    }

    /// The names, for a message.
    pub(crate) fn names() -> String {
        NAMED.map(|(name, _)| name).join(", ")
    }
}

impl FromStr for Piece {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut leaps = Vec::new();
        for part in text.split('+') {
            let part = part.trim_matches(|mark: char| mark.is_whitespace() || "()".contains(mark));
            match NAMED
                .iter()
                .find(|(name, _)| name.eq_ignore_ascii_case(part))
            {
                Some((_, named)) => leaps.extend(*named),
                None => leaps.push(leap(part)?),
            }
        }
        leaps.sort_unstable();
        leaps.dedup();
        let piece = Self(leaps.into());
        let is_too_rich =
            piece.0.len() > Self::MOST_MOVES || piece.steps().len() > Self::MOST_MOVES;
        if is_too_rich {
            Err(Error::TooManyMoves)
        } else {
            Ok(piece)
        }
    }
}

fn leap(text: &str) -> Result<Leap, Error> {
    let length = |digits: &str| digits.trim().parse::<u64>().map_err(|_| Error::NotAPiece);
    let (one, other) = text.split_once(',').ok_or(Error::NotAPiece)?;
    let one = length(one)?;
    let other = length(other)?;
    if !(1..=Size::LONGEST_SIDE.into()).contains(&one.max(other)) {
        return Err(Error::LeapOutOfRange);
    }
    Ok((one.min(other) as u32, one.max(other) as u32))
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let leaps = || Vec::from_iter(self.0.iter().map(|(short, long)| format!("{short},{long}")));
        f.pad(&self.name().map_or_else(|| leaps().join("+"), str::to_owned))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_pieces_as_people_type_them() {
        for text in [
            "knight",
            "Knight",
            "1,2",
            "2,1",
            "(1, 2)",
            "1,2+2,1",
            " knight + 1,2 ",
        ] {
            assert_eq!(text.parse(), Ok(Piece::KNIGHT), "{text}");
        }
        for text in ["", "queen", "1", "1,2,3", "1,2+", "-1,2", "1.5,2"] {
            assert_eq!(text.parse::<Piece>(), Err(Error::NotAPiece), "{text}");
        }
        for text in ["0,0", "1,1000001"] {
            assert_eq!(text.parse::<Piece>(), Err(Error::LeapOutOfRange), "{text}");
        }
        let eight = Vec::from_iter((2..10).map(|long| format!("1,{long}"))).join("+");
        assert_eq!(eight.parse::<Piece>(), Err(Error::TooManyMoves));
        assert_eq!(Piece::KNIGHT.steps(), crate::MOVES);
    }
}
