//! Parsers for the values that options take.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use geometry::{Grouped, Size, Square, SquareName, parse_count};

use crate::plumbing::failure::Failure;

/// A parser of whole numbers within a range.
pub(crate) fn count(range: RangeInclusive<u64>) -> impl Fn(&str) -> Result<u64, String> + Clone {
    move |text| match parse_count(text) {
        Ok(number) if range.contains(&number) => Ok(number),
        Ok(number) if number < *range.start() => Err(format!("the least is {}", range.start())),
        Err(error @ geometry::Error::NotANumber) => Err(error.to_string()),
        _ => Err(format!("the most is {}", Grouped(*range.end()))),
    }
}

/// The value of `--threads`.
pub(crate) fn threads(text: &str) -> Result<NonZeroUsize, String> {
    let threads = count(1..=1024)(text)?;
    Ok(NonZeroUsize::new(threads as usize).expect("the range begins at 1"))
}

/// The threads that were asked for, or else one for each core.
pub(crate) fn or_all_cores(threads: Option<NonZeroUsize>) -> NonZeroUsize {
    threads.or_else(|| std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
}

/// The square that an option names.
pub(crate) fn place(option: &str, name: SquareName, size: Size) -> Result<Square, Failure> {
    name.on(size).map_err(|cause| Failure::about(option, cause))
}
