//! An adjacency matrix, perhaps under its size, or with the names of its rows or columns.

use rustc_hash::FxHashSet;

use super::table::{RowKind, Rows, Word};
use super::{Fit, sizes};
use crate::Error;
use crate::graph::builder::Builder;
use crate::graph::{GraphFile, GraphFormat};

pub(super) fn read(rows: Rows<'_>) -> Fit {
    if rows.rows.iter().any(|row| row.kind == RowKind::Edge) {
        return None;
    }
    let under_sizes = sizes::above_vertex_rows(rows).map(|_| rows.part(1..));
    let bodies = [Some(rows), under_sizes].into_iter().flatten();
    let square = bodies.flat_map(layouts).find(Matrix::is_square_table);
    match square {
        Some(matrix) => Some(matrix.graph()),
        None => not_square(rows).map(Err),
    }
}

#[derive(Clone, Copy)]
struct Matrix<'a> {
    body: Rows<'a>,
    column_names: Option<&'a [Word]>,
    has_row_names: bool,
}

/// The ways in which rows could be a matrix, the plainest first.
fn layouts(rows: Rows<'_>) -> Vec<Matrix<'_>> {
    let Some(top) = rows.iter().next() else {
        return Vec::new();
    };
    // The names of the columns may begin with a corner cell.
    let names = top
        .len()
        .checked_sub(rows.len() - 1)
        .filter(|&corner| corner < 2);
    let mut layouts = Vec::new();
    for has_row_names in [false, true] {
        layouts.push(Matrix {
            body: rows,
            column_names: None,
            has_row_names,
        });
        if let Some(corner) = names {
            let column_names = Some(&top[corner..]);
            layouts.push(Matrix {
                body: rows.part(1..),
                column_names,
                has_row_names,
            });
        }
    }
    layouts
}

impl Matrix<'_> {
    /// The numbers of a row. Digits that touch, as in `0110`, are a cell each.
    fn cells(&self, row: &[Word]) -> Option<Vec<f64>> {
        match row.get(usize::from(self.has_row_names)..)? {
            &[only] => self
                .body
                .text(only)
                .chars()
                .map(|mark| mark.to_digit(2).map(f64::from))
                .collect(),
            words => words
                .iter()
                .map(|&word| self.body.text(word).parse().ok())
                .collect(),
        }
    }

    fn names(&self) -> Option<Vec<Word>> {
        let row_names = self
            .has_row_names
            .then(|| self.body.iter().map(|row| row[0]).collect());
        row_names.or(self.column_names.map(<[Word]>::to_vec))
    }

    /// Whether it is square, with a name for each vertex, and holds only 0 and 1 or else has an
    /// empty diagonal.
    fn is_square_table(&self) -> bool {
        let side = self.body.len();
        let mut is_binary = true;
        let mut has_empty_diagonal = true;
        for (index, row) in self.body.iter().enumerate() {
            let Some(cells) = self.cells(row).filter(|cells| cells.len() == side) else {
                return false;
            };
            is_binary &= cells.iter().all(|&cell| cell == 0.0 || cell == 1.0);
            has_empty_diagonal &= cells[index] == 0.0;
        }
        let are_names_good = self.names().is_none_or(|names| {
            let are_distinct = FxHashSet::from_iter(&names).len() == side;
            are_distinct && self.column_names.is_none_or(|columns| columns == names)
        });
        // Two rows under or beside names are as likely a few edges.
        let least_side = if is_binary && self.names().is_none() {
            2
        } else {
            3
        };
        side >= least_side && are_names_good && (is_binary || has_empty_diagonal)
    }

    fn graph(&self) -> Result<GraphFile, Error> {
        let side = self.body.len();
        let names = match self.names() {
            Some(names) => {
                Vec::from_iter(names.iter().map(|&word| self.body.text(word).to_owned()))
            }
            None => Vec::from_iter((0..side).map(|index| index.to_string())),
        };
        let cells: Vec<_> = self.body.iter().filter_map(|row| self.cells(row)).collect();
        // With weights, a missing edge may be written as -1, 999 or INF as well as 0.
        let all = || cells.iter().flatten();
        let has_weights = all().any(|&cell| cell != 0.0 && cell != 1.0);
        let has_zero_for_none = all().filter(|&&cell| cell == 0.0).count() > side
            && all().all(|&cell| cell >= 0.0 && cell.is_finite());
        if has_weights && !has_zero_for_none {
            return Err(Error::unreadable(
                "this is a table of distances, and it is not plain which of them mean no edge. \
                 Write 1 for an edge and 0 for none",
            ));
        }
        let mut builder = Builder::default();
        for name in &names {
            builder.vertex(name)?;
        }
        for later in 0..side {
            for earlier in 0..later {
                let below = cells[later][earlier];
                let above = cells[earlier][later];
                if below != above {
                    return Err(self.body.rows[later].line.error(format!(
                        "the matrix has {above} from {:?} to {:?}, but {below} the other way. So \
                         the graph is directed, and it must be undirected",
                        names[earlier], names[later]
                    )));
                } else if below != 0.0 {
                    builder.join([earlier as u32, later as u32])?;
                }
            }
        }
        builder.finish(GraphFormat::Matrix)
    }
}

/// The refusal of rows that hold nothing but 0 and 1 below the first, and yet are no matrix.
fn not_square(rows: Rows<'_>) -> Option<Error> {
    let as_written = Matrix {
        body: rows,
        column_names: None,
        has_row_names: false,
    };
    let is_binary = |cells: &Vec<f64>| cells.iter().all(|&cell| cell == 0.0 || cell == 1.0);
    let width = |row| {
        as_written
            .cells(row)
            .filter(is_binary)
            .map(|cells| cells.len())
    };
    let widest = rows
        .iter()
        .skip(1)
        .try_fold(0, |widest, row| Some(width(row)?.max(widest)))?;
    let height = rows.iter().filter_map(width).count();
    let short = rows
        .rows
        .iter()
        .find(|row| width(rows.words(row)).is_some_and(|width| width < widest));
    (widest > 2).then(|| match short {
        Some(row) => row
            .line
            .error(format!("other rows of the matrix have {widest} cells")),
        None => Error::unreadable(format!(
            "an adjacency matrix is square, and agrees with any size above it. This one has \
             {height} rows of {widest}"
        )),
    })
}
