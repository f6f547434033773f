//! Puzzles as board files, and as JSON. Scripts rely on its names.

use std::io::{self, Write};

use geometry::Square;
use serde::Serialize;

use super::{Kind, Made};
use crate::options::board::Moves;

pub(super) fn write_grid(puzzle: &Made, out: &mut dyn Write) -> io::Result<()> {
    let width = match puzzle.kind {
        Kind::Numbers(_) => puzzle.path.len().to_string().len(),
        Kind::Words(..) => 1,
    };
    columns::write(rows(puzzle), |_| width, 1, out)
}

/// A cell has a number or a single letter, neither of which a spreadsheet takes for a formula.
pub(super) fn write_csv(puzzle: &Made, out: &mut dyn Write) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    rows(puzzle).iter().try_for_each(|row| writer.write_record(row))?;
    writer.flush()
}

fn rows(puzzle: &Made) -> Vec<Vec<String>> {
    let (shape, size) = (puzzle.question.shape(), puzzle.question.shape().size());
    let blank = |square| if shape.is_open(square) { "." } else { "#" }.to_owned();
    let mut cells = Vec::from_iter(size.squares().map(blank));
    puzzle.clues().into_iter().for_each(|(square, text)| cells[size.index(square)] = text);
    cells.chunks(size.cols() as usize).map(<[String]>::to_vec).collect()
}

#[derive(Serialize)]
struct Line<'a> {
    rows: u32,
    cols: u32,
    /// `null` for a word puzzle.
    difficulty: Option<String>,
    closed: bool,
    givens: Vec<[u64; 3]>,
    path: Vec<[u32; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    holes: Vec<[u32; 2]>,
    #[serde(flatten)]
    moves: Moves,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    letters: Option<Vec<Vec<String>>>,
}

pub(super) fn write_json(puzzle: &Made, out: &mut dyn Write) -> io::Result<()> {
    let Made { question, path, kind } = puzzle;
    let (shape, size) = (question.shape(), question.shape().size());
    let pair = |Square { row, col }| [row, col];
    let given =
        |given: &geometry::Given| [given.square.row.into(), given.square.col.into(), given.step];
    let (difficulty, text) = match *kind {
        Kind::Numbers(grade) => (Some(grade.to_string()), None),
        Kind::Words(text, _) => (None, Some(text)),
    };
    let line = Line {
        rows: size.rows(),
        cols: size.cols(),
        difficulty,
        closed: question.is_closed(),
        givens: question.givens().iter().map(given).collect(),
        path: path.iter().copied().map(pair).collect(),
        holes: size.squares().filter(|&square| !shape.is_open(square)).map(pair).collect(),
        moves: Moves::of(shape),
        text,
        letters: text.map(|_| rows(puzzle)),
    };
    serde_json::to_writer(&mut *out, &line)?;
    writeln!(out)
}
