//! `--size`: one rectangle, or a range of square boards.

use std::str::FromStr;

use experiment::rules::Walker;
use geometry::{Grouped, Size};

#[derive(Clone)]
pub(crate) struct Sizes {
    /// At least one.
    pub all: Vec<Size>,
    pub is_range: bool,
}

impl FromStr for Sizes {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let Some((first, last)) = text.split_once("..") else {
            let size = one(text).map_err(|cause| {
                if text.contains('-') {
                    format!("{cause}, or a range such as 5..40")
                } else {
                    cause
                }
            })?;
            return Ok(Self { all: vec![size], is_range: false });
        };
        let (first, last) = (one(first)?, one(last.trim_start_matches('='))?);
        if first.rows() != first.cols() || last.rows() != last.cols() || first.rows() > last.rows()
        {
            return Err(
                "a range runs from a smaller square board to a larger, as 5..40 does".to_owned()
            );
        }
        let all =
            (first.rows()..=last.rows()).filter_map(|side| Size::new(side, side).ok()).collect();
        Ok(Self { all, is_range: true })
    }
}

/// A board that a rule can walk.
pub(crate) fn one(text: &str) -> Result<Size, String> {
    match text.parse::<Size>() {
        Ok(size) if size.area() <= Walker::MOST_SQUARES => Ok(size),
        Ok(size) => {
            Err(format!("{size} is past the limit of {} squares", Grouped(Walker::MOST_SQUARES)))
        }
        Err(cause) => Err(cause.to_string()),
    }
}
