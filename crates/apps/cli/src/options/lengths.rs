//! A range of boards in the place of one: `5x6..40`, or the square ones `5..8`.

use std::ops::Range;

use geometry::{Size, parse_count};

pub(crate) struct Lengths {
    /// `None` for square boards.
    rows: Option<u32>,
    cols: Range<u32>,
}

impl Lengths {
    /// `None` unless the text is a size and `..`, with or without more.
    pub(crate) fn parse(text: &str) -> Option<Result<Self, String>> {
        let (first_text, last) = text.split_once("..")?;
        let first: Size = first_text.parse().ok()?;
        let rows = parse_count(first_text).is_err().then_some(first.rows());
        let last = last.trim_start_matches('=');
        // The last board may be written in full, as in 5x6..5x40.
        let is_alike =
            |size: &Size| parse_count(last).is_ok() || size.rows() == rows.unwrap_or(size.cols());
        Some(match last.parse::<Size>() {
            Ok(last) if is_alike(&last) && last.cols() >= first.cols() => {
                Ok(Self { rows, cols: first.cols()..last.cols() + 1 })
            }
            Ok(_) | Err(geometry::Error::NotASize) => {
                Err("a range runs from a board to a greater length, as 5x6..40 does".to_owned())
            }
            Err(cause) => Err(cause.to_string()),
        })
    }

    /// At least one.
    pub(crate) fn sizes(&self) -> impl ExactSizeIterator<Item = Size> {
        let size = |cols| Size::new(self.rows.unwrap_or(cols), cols);
        self.cols.clone().map(move |cols| size(cols).expect("it lies between two sizes"))
    }
}
