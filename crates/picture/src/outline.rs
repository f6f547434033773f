//! The lines of a board in black alone. A shaped board is drawn as its outline, with nothing around it.

use geometry::{Shape, Square, Wrap};

use crate::figure::{BLACK, Colour, Figure, LineKind, Point};
use crate::frame;
use crate::layout::{Layout, SMALLEST_DRAWN_SQUARE};

const HOLE: Colour = [215; 3];

/// The board, with rules of this width and colour between its squares.
pub(crate) fn board(shape: &Shape, layout: Layout, width: f32, colour: Colour) -> Vec<Figure> {
    let size = shape.size();
    let has_rules = layout.cell >= SMALLEST_DRAWN_SQUARE;
    // Where edges meet, or layers lie on each other, the whole rectangle matters.
    let is_outlined = has_rules
        && shape.len() < size.area()
        && shape.wrap() == Wrap::None
        && size.layers().is_none();
    let is_outside = if is_outlined {
        outside(shape)
    } else {
        vec![false; size.area() as usize]
    };

    let is_shaded = |&square: &Square| !shape.is_open(square) && !is_outside[size.index(square)];
    let centres = size
        .squares()
        .filter(is_shaded)
        .map(|square| layout.centre(square))
        .collect();
    let mut figures = vec![Figure::Tiles {
        centres,
        side: layout.cell,
        colour: HOLE,
    }];

    let line = |points, width, colour| Figure::Line {
        points,
        width,
        colour,
        kind: LineKind::Plain,
    };
    if has_rules {
        let rules = sides_between(shape, layout, |one, other| one && other);
        figures.extend(rules.into_iter().map(|points| line(points, width, colour)));
    }
    if has_rules && shape.len() < size.area() {
        let edges = sides_between(shape, layout, |one, other| one != other);
        figures.extend(
            edges
                .into_iter()
                .map(|points| line(points, 2.0 * width, BLACK)),
        );
    }
    figures.extend(frame::walls(shape, layout, BLACK));
    if !is_outlined {
        figures.extend(frame::frame(shape, layout, 2.0 * width, BLACK));
    }
    figures
}

/// For each square of a flat board, whether it is a hole that other holes join to the edge.
fn outside(shape: &Shape) -> Vec<bool> {
    let size = shape.size();
    let is_on_edge = |square: &Square| {
        [0, size.rows() - 1].contains(&square.row) || [0, size.cols() - 1].contains(&square.col)
    };
    let mut is_outside = vec![false; size.area() as usize];
    let mut waiting: Vec<_> = size.squares().filter(is_on_edge).collect();
    while let Some(square) = waiting.pop() {
        if shape.is_open(square) || is_outside[size.index(square)] {
            continue;
        }
        is_outside[size.index(square)] = true;
        let Square { row, col } = square;
        waiting.extend([
            Square::new(row.saturating_sub(1), col),
            Square::new(row, col.saturating_sub(1)),
            Square::new((row + 1).min(size.rows() - 1), col),
            Square::new(row, (col + 1).min(size.cols() - 1)),
        ]);
    }
    is_outside
}

/// The sides of squares that are wanted, joined into straight lines. `is_wanted` is told whether each
/// of the two squares at a side is open. Beyond the edge, none is.
fn sides_between(
    shape: &Shape,
    layout: Layout,
    is_wanted: fn(bool, bool) -> bool,
) -> Vec<Vec<Point>> {
    let rows = shape.size().layer().rows();
    let cols = shape.size().cols();
    let mut lines = Vec::new();
    for (layer, panel) in (0..).zip(layout.panels()) {
        let is_open = |row: u32, col: u32| {
            row < rows && col < cols && shape.is_open(Square::new(layer * rows + row, col))
        };
        let corner = |row: u32, col: u32| {
            (
                panel.left + col as f32 * layout.cell,
                panel.top + row as f32 * layout.cell,
            )
        };
        for row in 0..=rows {
            let has_side = |col| is_wanted(row > 0 && is_open(row - 1, col), is_open(row, col));
            for run in runs(cols, has_side) {
                lines.push(vec![corner(row, run.start), corner(row, run.end)]);
            }
        }
        for col in 0..=cols {
            let has_side = |row| is_wanted(col > 0 && is_open(row, col - 1), is_open(row, col));
            for run in runs(rows, has_side) {
                lines.push(vec![corner(run.start, col), corner(run.end, col)]);
            }
        }
    }
    lines
}

/// The unbroken runs of the numbers below `end` that pass a test.
fn runs(end: u32, passes: impl Fn(u32) -> bool) -> Vec<std::ops::Range<u32>> {
    let mut runs: Vec<std::ops::Range<u32>> = Vec::new();
    for number in (0..end).filter(|&number| passes(number)) {
        match runs.last_mut() {
            Some(run) if run.end == number => run.end += 1,
            _ => runs.push(number..number + 1),
        }
    }
    runs
}
