//! Whole numbers as people type and read them.
//!
//! ```
//! assert_eq!(numbers::parse_count("64,000"), Ok(64_000));
//! assert_eq!(numbers::Grouped(64_000).to_string(), "64,000");
//! ```

use std::fmt;
use std::str::FromStr;

/// Why a number is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    NotANumber,
    /// It does not fit 64 bits.
    TooLarge,
    /// It is less than this.
    Below(u64),
    /// It is more than this.
    Above(u64),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NotANumber => {
                write!(
                    f,
                    "expected a whole number, such as 64000, 64,000 or 64_000"
                )
            }
            Self::TooLarge => write!(f, "the number is too large"),
            Self::Below(least) => write!(f, "the least is {least}"),
            Self::Above(most) => write!(f, "the most is {}", Grouped(most)),
        }
    }
}

impl std::error::Error for Error {}

/// Reads `64000`, `64,000` or `64_000`. Commas must part groups of three, so that `6,4` is not
/// taken for 64.
pub fn parse_count(text: &str) -> Result<u64, Error> {
    let text = text.trim();
    let mut groups = text.split(',');
    let well_grouped = !text.contains(',')
        || (groups.next().is_some_and(|first| first.len() <= 3)
            && groups.all(|group| group.len() == 3));
    let digits = text.replace([',', '_'], "");
    if !well_grouped
        || !text.starts_with(|first: char| first.is_ascii_digit())
        || !digits.bytes().all(|byte| byte.is_ascii_digit())
    {
        return Err(Error::NotANumber);
    }
    digits.parse().map_err(|_| Error::TooLarge)
}

/// A whole number from `LEAST` to `MOST`.
#[derive(Clone, Copy, Debug)]
pub struct Within<const LEAST: u64, const MOST: u64>(u64);

impl<const LEAST: u64, const MOST: u64> Within<LEAST, MOST> {
    pub fn get(self) -> u64 {
        self.0
    }
}

impl<const LEAST: u64, const MOST: u64> Default for Within<LEAST, MOST> {
    fn default() -> Self {
        Self(LEAST)
    }
}

impl<const LEAST: u64, const MOST: u64> FromStr for Within<LEAST, MOST> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match parse_count(text) {
            Ok(number) if number < LEAST => Err(Error::Below(LEAST)),
            Ok(number) if number <= MOST => Ok(Self(number)),
            Ok(_) | Err(Error::TooLarge) => Err(Error::Above(MOST)),
            Err(error) => Err(error),
        }
    }
}

/// Displays a number with commas between its thousands.
#[derive(Clone, Copy, Debug)]
pub struct Grouped(pub u64);

impl fmt::Display for Grouped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            ..1000 => f.pad(&self.0.to_string()),
            number => f.pad(&format!("{},{:03}", Self(number / 1000), number % 1000)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_what_it_writes() {
        for number in [0, 7, 999, 1000, 64_000, 1_000_001, u64::MAX] {
            assert_eq!(parse_count(&Grouped(number).to_string()), Ok(number));
        }
        assert_eq!(Grouped(1_002_003).to_string(), "1,002,003");
        assert_eq!(parse_count("64_000"), Ok(64_000));
    }

    #[test]
    fn refuses_what_could_be_misread() {
        for text in [
            "", "6,4", "6400,000", ",064", "64.000", "-1", "1e6", "_1", "64,",
        ] {
            assert_eq!(parse_count(text), Err(Error::NotANumber), "{text}");
        }
        assert_eq!(parse_count("99999999999999999999"), Err(Error::TooLarge));
    }
}
