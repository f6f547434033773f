//! Puzzles as board files, and as JSON. Scripts rely on its names.

use std::io::{self, Write};

use experiment::report::{csv, layout};
use geometry::Square;
use serde::Serialize;

use super::{Kind, Puzzle};
use crate::board::Moves;
use crate::format::write_json_line;

/// A cell has a number or a single letter, neither of which a spreadsheet takes for a formula.
pub(super) fn write_board(
    puzzle: &Puzzle,
    has_commas: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    let width = match puzzle.kind {
        _ if has_commas => return csv::write_rows(rows(puzzle), out),
        Kind::Numbers(_) => puzzle.path.len().to_string().len(),
        Kind::Words(..) => 1,
    };
    let padded = |row: Vec<String>| row.iter().map(|cell| format!("{cell:>width$}")).collect();
    layout::write_table(&layout::table(rows(puzzle).into_iter().map(padded), 1), out)
}

fn rows(puzzle: &Puzzle) -> Vec<Vec<String>> {
    let shape = puzzle.question.shape();
    let size = puzzle.question.shape().size();
    let blank = |square| if shape.is_open(square) { "." } else { "#" }.to_owned();
    let mut cells: Vec<_> = size.squares().map(blank).collect();
    for (square, text) in puzzle.clues() {
        cells[size.index(square)] = text;
    }
    cells
        .chunks(size.cols() as usize)
        .map(<[String]>::to_vec)
        .collect()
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

pub(super) fn write_json(puzzle: &Puzzle, out: &mut dyn Write) -> io::Result<()> {
    let Puzzle {
        question,
        path,
        kind,
    } = puzzle;
    let shape = question.shape();
    let size = question.shape().size();
    let pair = |Square { row, col }| [row, col];
    let given =
        |given: &geometry::Given| [given.square.row.into(), given.square.col.into(), given.step];
    let (difficulty, text) = match kind {
        Kind::Numbers(grade) => (Some(grade.to_string()), None),
        Kind::Words(text, _) => (None, Some(text.as_str())),
    };
    let line = Line {
        rows: size.rows(),
        cols: size.cols(),
        difficulty,
        closed: question.is_closed(),
        givens: question.givens().iter().map(given).collect(),
        path: path.iter().copied().map(pair).collect(),
        holes: size
            .squares()
            .filter(|&square| !shape.is_open(square))
            .map(pair)
            .collect(),
        moves: Moves::of(shape),
        text,
        letters: text.map(|_| rows(puzzle)),
    };
    write_json_line(&line, out)
}
