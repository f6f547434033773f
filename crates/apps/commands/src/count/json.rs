//! A count as JSON. Scripts rely on these names. Counts are text, as they outgrow a JSON number.

use std::io::{self, Write};

use counter::BigUint;
use geometry::Square;
use serde::Serialize;
use serde_json::Value;

use super::{Counted, Estimated, Figure};
use crate::board::{Extent, Moves};
use crate::format::write_json_line;

#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    extent: Extent,
    closed: bool,
    #[serde(flatten)]
    moves: Moves,
    #[serde(skip_serializing_if = "Option::is_none")]
    symmetry: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    distinct: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    part: Option<String>,
    #[serde(flatten)]
    figure: Fields<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    by_start: Option<Value>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Fields<'a> {
    Count {
        count: String,
    },
    Estimate(&'a Estimated),
    /// `parts` is null if no number of them fits.
    Forecast {
        cpu_seconds: f64,
        bytes: u64,
        parts: Option<u32>,
    },
}

impl Counted<'_> {
    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self { question, part, .. } = self;
        let figure = match &self.figure {
            Figure::Count(count) => Fields::Count {
                count: count.to_string(),
            },
            Figure::Estimate(estimated) => Fields::Estimate(estimated),
            Figure::Forecast(needs) => Fields::Forecast {
                cpu_seconds: (needs.cpu_seconds * 1000.0).ceil() / 1000.0,
                bytes: needs.bytes,
                parts: needs.parts,
            },
        };
        let shape = self.question.shape();
        let line = Line {
            extent: Extent::of(shape),
            closed: question.is_closed(),
            moves: Moves::of(shape),
            symmetry: question.symmetry().map(|symmetry| symmetry.to_string()),
            distinct: question.is_distinct(),
            part: part.map(|part| part.to_string()),
            figure,
            by_start: self.by_start_as_json(ToString::to_string),
        };
        write_json_line(&line, out)
    }

    /// The counts from each square, spelt as the caller likes: rows, in which a hole is `null`; for a box,
    /// layers of those; and for a graph, an object by name.
    pub fn by_start_as_json(&self, spelt: impl Fn(&BigUint) -> String) -> Option<Value> {
        let counts = self.by_start.as_ref()?;
        let shape = self.question.shape();
        let size = shape.size();
        let cell = |square| Value::from(counts.get(square).map(&spelt));
        if let Some(vertices) = shape.vertices() {
            return Some(
                size.squares()
                    .map(|vertex| (vertices.name(vertex), cell(vertex)))
                    .collect(),
            );
        }
        let row = |row| {
            (0..size.cols())
                .map(|col| cell(Square::new(row, col)))
                .collect()
        };
        let rows: Vec<Value> = (0..size.rows()).map(row).collect();
        Some(if size.layers().is_some() {
            rows.chunks(size.layer().rows() as usize).collect()
        } else {
            rows.into()
        })
    }
}
