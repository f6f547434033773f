//! A count as JSON. Scripts rely on these names. Counts are text, as they outgrow a JSON number.

use std::io::{self, Write};

use counter::ByStart;
use geometry::Square;
use serde::Serialize;

use super::Counted;
use crate::board::Moves;
use crate::format::write_json_line;

#[derive(Serialize)]
struct Line {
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

impl Counted<'_> {
    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self { question, count, by_start, part, .. } = self;
        let (shape, size) = (question.shape(), question.shape().size());
        let grid = |counts: &ByStart<'_>| {
            let cell = |row, col| counts.get(Square::new(row, col)).map(ToString::to_string);
            (0..size.rows())
                .map(|row| (0..size.cols()).map(|col| cell(row, col)).collect())
                .collect()
        };
        let line = Line {
            rows: size.rows(),
            cols: size.cols(),
            closed: question.is_closed(),
            moves: Moves::of(shape),
            symmetry: question.symmetry().map(|symmetry| symmetry.to_string()),
            part: part.map(|part| part.to_string()),
            count: count.to_string(),
            by_start: by_start.as_ref().map(grid),
        };
        write_json_line(&line, out)
    }
}
