//! Several boards in the place of one.

use std::str::FromStr;

use geometry::{Grouped, Size, parse_count};
use rules::Walker;

/// The boards of an experiment: one rectangle, or a range of square ones such as `5..40`.
#[derive(Clone)]
pub struct Sizes {
    /// At least one.
    pub(crate) all: Vec<Size>,
    /// Whether it was given as a range, even of one board.
    pub is_range: bool,
}

impl Sizes {
    /// One board that a rule can walk.
    pub fn one(text: &str) -> Result<Size, String> {
        let size = text.parse::<Size>().map_err(|cause| cause.to_string())?;
        if size.area() > Walker::MOST_SQUARES {
            return Err(format!(
                "{size} is past the limit of {} squares",
                Grouped(Walker::MOST_SQUARES)
            ));
        }
        Ok(size)
    }
}

impl From<Size> for Sizes {
    fn from(size: Size) -> Self {
        Self {
            all: vec![size],
            is_range: false,
        }
    }
}

impl Default for Sizes {
    fn default() -> Self {
        Size::CHESS.into()
    }
}

impl FromStr for Sizes {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let Some((first, last)) = text.split_once("..") else {
            let hint = if text.contains('-') {
                ", or a range such as 5..40"
            } else {
                ""
            };
            return Self::one(text)
                .map(Self::from)
                .map_err(|cause| cause + hint);
        };
        let first = Self::one(first)?;
        let last = Self::one(last.trim_start_matches('='))?;
        let sides = first.rows()..=last.rows();
        if first.rows() != first.cols() || last.rows() != last.cols() || sides.is_empty() {
            return Err(
                "a range runs from a smaller square board to a larger, as 5..40 does".into(),
            );
        }
        Ok(Self {
            all: sides
                .filter_map(|side| Size::new(side, side).ok())
                .collect(),
            is_range: true,
        })
    }
}

/// The boards of a count: those of growing length in `5x6..40`, or the square ones in `5..8`. `None`
/// unless the text begins with a size and `..`.
pub(crate) fn lengths(text: &str) -> Option<Result<Vec<Size>, String>> {
    let (first_text, last) = text.split_once("..")?;
    let (first, last) = (
        first_text.parse::<Size>().ok()?,
        last.trim_start_matches('='),
    );
    let rows = |cols| {
        if parse_count(first_text).is_ok() {
            cols
        } else {
            first.rows()
        }
    };
    // The last board may be written in full, as in 5x6..5x40.
    let is_alike = |size: Size| parse_count(last).is_ok() || size.rows() == rows(size.cols());
    Some(match last.parse::<Size>() {
        Ok(last) if is_alike(last) && last.cols() >= first.cols() => Ok((first.cols()
            ..=last.cols())
            .filter_map(|cols| Size::new(rows(cols), cols).ok())
            .collect()),
        Ok(_) | Err(geometry::Error::NotASize) => {
            Err("a range runs from a board to a greater length, as 5x6..40 does".to_owned())
        }
        Err(cause) => Err(cause.to_string()),
    })
}
