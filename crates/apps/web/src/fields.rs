//! The reading of fields that several screens have. An error names its field.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, ensure};
use geometry::{Shape, Size, Square, SquareName, Wrap};

use crate::board::LONGEST_SIDE;

pub(crate) fn parsed<T: FromStr<Err: Display>>(field: &str, text: &str) -> Result<T> {
    named(field, text.trim().parse())
}

/// What was read from a field, or why it is refused.
pub(crate) fn named<T>(field: &str, read: Result<T, impl Display>) -> Result<T> {
    read.map_err(|cause| anyhow!("{field}: {cause}"))
}

/// Reads a field that may be empty, and is then `None`.
pub(crate) fn optional<T>(text: &str, read: impl FnOnce(&str) -> Result<T>) -> Result<Option<T>> {
    (!text.trim().is_empty()).then(|| read(text)).transpose()
}

pub(crate) fn count(field: &'static str, text: &str) -> Result<u64> {
    geometry::parse_count(text).context(field)
}

/// A board that is drawn square by square.
pub(crate) fn drawn_size(text: &str) -> Result<Size> {
    let size = text.trim().parse::<Size>();
    let fits = |size: &Size| size.longer_side() <= LONGEST_SIDE;
    ensure!(
        size.as_ref()
            .map_or_else(|cause| *cause != geometry::Error::SideOutOfRange, fits),
        "Board: a side must have from 1 to {LONGEST_SIDE} squares here"
    );
    size.context("Board")
}

pub(crate) fn shape(board: &str, holes: &str, piece: &str, wrap: Wrap) -> Result<Shape> {
    let size = drawn_size(board)?;
    let holes = BTreeSet::from_iter(squares("Holes", holes, size)?);
    Ok(Shape::with_holes(size, |square| holes.contains(&square))?
        .with_moves(parsed("Piece", piece)?, wrap))
}

pub(crate) fn square(field: &'static str, text: &str, size: Size) -> Result<Square> {
    parsed::<SquareName>(field, text)?.on(size).context(field)
}

/// The items of a list such as `a1-b3-c5`.
pub(crate) fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split('-').filter(move |_| !text.is_empty())
}

pub(crate) fn squares(field: &'static str, text: &str, size: Size) -> Result<Vec<Square>> {
    items(text).map(|name| square(field, name, size)).collect()
}
