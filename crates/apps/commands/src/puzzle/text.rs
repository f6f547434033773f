//! Puzzles as board files, and as JSON. Scripts rely on its names.

use std::io::{self, Write};

use experiment::report::{csv, layout};
use geometry::Square;
use serde::Serialize;

use super::Puzzle;
use crate::board::Moves;
use crate::format::{as_text, write_json_line};

pub(super) fn write_board(
    puzzle: &Puzzle,
    has_commas: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    if has_commas {
        // One character alone makes no formula.
        let safe = |cell: String| {
            if cell.chars().count() > 1 {
                as_text(cell)
            } else {
                cell
            }
        };
        let rows = rows(puzzle)
            .into_iter()
            .map(|row| row.into_iter().map(safe).collect());
        return csv::write_rows(rows, out);
    }
    let width = if puzzle.words().is_some() {
        1
    } else {
        puzzle.path.len().to_string().len()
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
    /// This and the effort are `null` for a word puzzle.
    difficulty: Option<String>,
    effort: Option<u64>,
    closed: bool,
    /// Whether the givens are waypoints.
    ordered: bool,
    givens: Vec<[u64; 3]>,
    path: Vec<[u32; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    holes: Vec<[u32; 2]>,
    forbidden: Vec<[[u32; 2]; 2]>,
    #[serde(flatten)]
    moves: Moves,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    letters: Option<Vec<Vec<String>>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    hide_start: bool,
}

pub(super) fn write_json(puzzle: &Puzzle, out: &mut dyn Write) -> io::Result<()> {
    let Puzzle { question, path, .. } = puzzle;
    let shape = question.shape();
    let size = question.shape().size();
    let pair = |Square { row, col }| [row, col];
    let given =
        |given: &geometry::Given| [given.square.row.into(), given.square.col.into(), given.step];
    let text = puzzle.words().map(|words| words.text.as_str());
    let line = Line {
        rows: size.rows(),
        cols: size.cols(),
        difficulty: puzzle.rating().map(|rating| rating.grade.to_string()),
        effort: puzzle.rating().map(|rating| rating.effort),
        closed: question.is_closed(),
        ordered: question.is_ordered(),
        givens: question.numbers().iter().map(given).collect(),
        path: path.iter().copied().map(pair).collect(),
        holes: size
            .squares()
            .filter(|&square| !shape.is_open(square))
            .map(pair)
            .collect(),
        forbidden: shape.walls().iter().map(|ends| ends.map(pair)).collect(),
        moves: Moves::of(shape),
        text,
        letters: text.map(|_| rows(puzzle)),
        hide_start: puzzle.words().is_some_and(|words| words.hides_start),
    };
    write_json_line(&line, out)
}
