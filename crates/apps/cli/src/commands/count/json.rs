//! A count as JSON. Scripts rely on these names. Counts are text, as they outgrow a JSON number.

use std::io::{self, Write};

use counter::{BigUint, ByStart, Part};
use geometry::{Question, Square};
use serde::Serialize;

use crate::options::board::Moves;

#[derive(Serialize)]
struct Counted {
    rows: u32,
    cols: u32,
    closed: bool,
    #[serde(flatten)]
    moves: Moves,
    #[serde(skip_serializing_if = "Option::is_none")]
    symmetry: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    part: Option<String>,
    count: String,
    /// A hole is `null`.
    #[serde(skip_serializing_if = "Option::is_none")]
    by_start: Option<Vec<Vec<Option<String>>>>,
}

pub(super) fn write(
    question: &Question,
    part: Option<Part>,
    count: &BigUint,
    by_start: Option<&ByStart<'_>>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (shape, size) = (question.shape(), question.shape().size());
    let grid = |counts: &ByStart<'_>| {
        let cell = |row, col| counts.get(Square::new(row, col)).map(ToString::to_string);
        (0..size.rows()).map(|row| (0..size.cols()).map(|col| cell(row, col)).collect()).collect()
    };
    let counted = Counted {
        rows: size.rows(),
        cols: size.cols(),
        closed: question.is_closed(),
        moves: Moves::of(shape),
        symmetry: question.symmetry().map(|symmetry| symmetry.to_string()),
        part: part.map(|part| part.to_string()),
        count: count.to_string(),
        by_start: by_start.map(grid),
    };
    serde_json::to_writer(&mut *out, &counted)?;
    writeln!(out)
}
