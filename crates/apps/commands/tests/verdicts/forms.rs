//! The forms in which programs print a walk.

use fastrand::Rng;
use geometry::{Size, Square};

#[derive(Clone, Copy, Debug)]
pub enum Form {
    /// The start of the whole and of each row, what parts the cells, and the end of each row. In the
    /// start of a row, `#` is its number.
    Grid([&'static str; 4]),
    /// An entry, and how many stand on a line. `#` is the step, `R` and `C` the row and column, `S`
    /// the square's name and `O` its number; `U`, `V` and `T` are those of the next square.
    List(&'static str, usize),
    /// Entries of moves, in no order.
    Shuffled(&'static str),
}

const ONE_LINE: usize = usize::MAX;

pub const FORMS: [Form; 40] = [
    Form::Grid(["", "", " ", "\n"]),
    Form::Grid(["", "", ",", "\r\n"]),
    Form::Grid(["", "", ",", ",\n"]),
    Form::Grid(["", "", "\t", "\n\n"]),
    Form::Grid(["", "| ", " | ", " |\n+----+----+\n"]),
    Form::Grid(["[", "[", ", ", "], "]),
    Form::Grid(["[\n", "  [\n    ", ",\n    ", "\n  ],\n"]),
    Form::Grid(["vec![\n", "    vec![", ", ", "],\n"]),
    Form::Grid(["int board[8][8] = {\n", "  {", ", ", "},\n"]),
    Form::Grid(["\\begin{tabular}{cccccc}\n", "", " & ", " \\\\ \\hline\n"]),
    Form::Grid(["", "// ", " ", "\n"]),
    Form::Grid(["", " * ", " ", "\n"]),
    Form::Grid(["", "", " ", " / "]),
    Form::Grid(["", "[", "][", "]\n"]),
    Form::Grid(["", "Row #: ", " ", "\n"]),
    Form::Grid(["", "10:11:12 INFO ", " ", "\n"]),
    Form::Grid(["<table>\n", "<tr><td>", "</td><td>", "</td></tr>\n"]),
    Form::List("S ", ONE_LINE),
    Form::List("S", 1),
    Form::List("S ", 8),
    Form::List("#. NS ", 7),
    Form::List("S -> ", 6),
    Form::List("Move #: S", 1),
    Form::List("(R, C), ", ONE_LINE),
    Form::List("(R,C) ", 5),
    Form::List("step #: (R, C)", 1),
    Form::List("R C", 1),
    Form::List("#,R,C", 1),
    Form::List("{\"row\": R, \"col\": C}, ", ONE_LINE),
    Form::List("R/C ", ONE_LINE),
    Form::List("[R][C]", 1),
    Form::List("step # goes to row R and column C", 1),
    Form::List("2024-01-02 10:11:12 visit R C", 1),
    Form::List("O ", ONE_LINE),
    Form::List("S-T ", ONE_LINE),
    Form::List("Move #: from (R,C) to (U,V)", 1),
    Form::List("| # | S | T | S -> T |", 1),
    Form::Shuffled("move(R,C,U,V). "),
    Form::Shuffled("next((R,C),(U,V)) "),
    Form::Shuffled("S T\n"),
];

/// A grid's cells, numbered from `base`.
pub fn cells(path: &[Square], size: Size, base: usize) -> Vec<Vec<String>> {
    let mut rows = vec![vec![".".to_owned(); size.cols() as usize]; size.rows() as usize];
    for (number, square) in (base..).zip(path) {
        rows[square.row as usize][square.col as usize] = number.to_string();
    }
    rows
}

pub fn grid(rows: &[Vec<String>], [start, open, gap, close]: [&str; 4]) -> String {
    let line = |(number, row): (usize, &Vec<String>)| {
        format!(
            "{}{}{close}",
            open.replace('#', &number.to_string()),
            row.join(gap)
        )
    };
    let text = start.to_owned() + &String::from_iter((1..).zip(rows).map(line));
    text.trim_end_matches([' ', '\n']).to_owned() + "\n"
}

impl Form {
    pub fn write(self, path: &[Square], size: Size, base: usize) -> String {
        let (entry, per_line) = match self {
            Self::Grid(form) => return grid(&cells(path, size, base), form),
            Self::List(entry, per_line) => (entry, per_line),
            Self::Shuffled(entry) => (entry, ONE_LINE),
        };
        let fill = |(step, squares): (usize, &[Square])| {
            let from = squares[0];
            let to = squares[squares.len() - 1];
            let value = |mark| match mark {
                '#' => step.to_string(),
                'S' => size.chess_name(from).to_string(),
                'T' => size.chess_name(to).to_string(),
                'O' => (size.index(from) + base).to_string(),
                'R' => (from.row as usize + base).to_string(),
                'C' => (from.col as usize + base).to_string(),
                'U' => (to.row as usize + base).to_string(),
                'V' => (to.col as usize + base).to_string(),
                other => other.to_string(),
            };
            String::from_iter(entry.chars().map(value))
        };
        let squares = path.windows(if entry.contains(['T', 'U']) { 2 } else { 1 });
        let mut entries: Vec<_> = (1..).zip(squares).map(fill).collect();
        if let Self::Shuffled(_) = self {
            Rng::with_seed(1).shuffle(&mut entries);
        }
        let lines = entries
            .chunks(per_line)
            .map(|line| line.concat().trim_end().to_owned() + "\n");
        lines.collect()
    }
}
