//! The edge of the board.

use geometry::{Shape, Wrap};

use crate::figure::{BLACK, Colour, Figure, LineKind};
use crate::layout::Layout;

/// Edges that meet get like arrowheads, as in a book on topology.
pub(crate) fn frame(shape: &Shape, layout: Layout, width: f32, colour: Colour) -> Vec<Figure> {
    let Layout { left, top, bottom, cell, .. } = layout;
    let right = left + shape.size().cols() as f32 * cell;
    let line =
        |points, width, colour| Figure::Line { points, width, colour, kind: LineKind::Plain };
    let corners = vec![(left, top), (right, top), (right, bottom), (left, bottom), (left, top)];
    let mut figures = vec![line(corners, width, colour)];
    let ((across, down), half) = (((left + right) / 2.0, (top + bottom) / 2.0), 5.0);
    for x in [left, right].into_iter().filter(|_| shape.wrap() != Wrap::None) {
        figures.push(line(
            vec![(x - half, down + half), (x, down - half), (x + half, down + half)],
            1.5,
            BLACK,
        ));
    }
    for y in [top, bottom].into_iter().filter(|_| shape.wrap() == Wrap::Torus) {
        for x in [across - 0.7 * half, across + 0.7 * half] {
            figures.push(line(
                vec![(x - half, y - half), (x + half, y), (x - half, y + half)],
                1.5,
                BLACK,
            ));
        }
    }
    figures
}
