//! The edges of the board, the titles of a box's layers, and walls.

use geometry::Shape;

use crate::figure::{BLACK, Colour, Figure, LineKind, Point, Weight};
use crate::layout::{Layout, Panel};
use crate::route;

/// Half the length of an arrowhead.
const ARROW: f32 = 5.0;

pub(crate) fn frame(shape: &Shape, layout: Layout, width: f32, colour: Colour) -> Vec<Figure> {
    let mut figures = Vec::new();
    for (
        layer,
        panel @ Panel {
            left,
            top,
            right,
            bottom,
        },
    ) in layout.panels().enumerate()
    {
        let corners = vec![
            (left, top),
            (right, top),
            (right, bottom),
            (left, bottom),
            (left, top),
        ];
        figures.push(line(corners, width, colour));
        figures.extend(
            arrowheads(shape, panel)
                .into_iter()
                .map(|points| line(points, 1.5, BLACK)),
        );
        if shape.size().layers().is_some() {
            let at = ((left + right) / 2.0, top - 8.0);
            let text = format!("Layer {layer}");
            figures.push(Figure::Text {
                at,
                size: 12.0,
                weight: Weight::Bold,
                colour: BLACK,
                text,
            });
        }
    }
    figures
}

/// Edges that meet get like arrowheads, as in a book on topology. On a twisted edge they are opposed.
fn arrowheads(
    shape: &Shape,
    Panel {
        left,
        top,
        right,
        bottom,
    }: Panel,
) -> Vec<Vec<Point>> {
    let rows = shape.wrap().joins_top_and_bottom();
    let cols = shape.wrap().joins_sides();
    let (across, down) = ((left + right) / 2.0, (top + bottom) / 2.0);
    let sides = [
        (left, ARROW),
        (
            right,
            if shape.wrap().is_twisted() {
                -ARROW
            } else {
                ARROW
            },
        ),
    ];
    let on_side = |(x, up): (f32, f32)| {
        vec![
            (x - ARROW, down + up),
            (x, down - up),
            (x + ARROW, down + up),
        ]
    };
    let pairs = [top, bottom]
        .map(|y| [(across - 0.7 * ARROW, y), (across + 0.7 * ARROW, y)])
        .concat();
    let on_end = |(x, y): Point| {
        vec![
            (x - ARROW, y - ARROW),
            (x + ARROW, y),
            (x - ARROW, y + ARROW),
        ]
    };
    let on_sides = sides.into_iter().filter(|_| cols).map(on_side);
    on_sides
        .chain(pairs.into_iter().filter(|_| rows).map(on_end))
        .collect()
}

/// A wall is a bar across its move, which is dotted. Between neighbours it lies on their common side.
pub(crate) fn walls(shape: &Shape, layout: Layout, colour: Colour) -> Vec<Figure> {
    let mut figures = Vec::new();
    let width = (0.09 * layout.cell).max(2.0);
    for ends in shape.walls() {
        let runs = route::runs(ends, shape, layout);
        let first = &runs[0];
        let last = &runs[runs.len() - 1];
        let middle = (
            (first[0].0 + first[1].0) / 2.0,
            (first[0].1 + first[1].1) / 2.0,
        );
        // A move that is drawn in parts has a bar on either side of its break.
        let bars = if runs.len() == 1 {
            vec![[first[0], middle]]
        } else {
            vec![[first[0], first[1]], [last[1], last[0]]]
        };
        let are_neighbours = shape
            .step(ends[0], ends[1])
            .is_some_and(|(down, right)| down.abs() + right.abs() == 1);
        let half = if are_neighbours { 0.5 } else { 0.2 } * layout.cell;
        for [from, (x, y)] in bars {
            let scale = half / crate::length(x - from.0, y - from.1);
            let (right, down) = (scale * (y - from.1), scale * (from.0 - x));
            figures.push(line(
                vec![(x - right, y - down), (x + right, y + down)],
                width,
                colour,
            ));
        }
        let dotted = |points| Figure::Line {
            points,
            width: width / 4.0,
            colour,
            kind: LineKind::Dashed,
        };
        figures.extend(runs.into_iter().filter(|_| !are_neighbours).map(dotted));
    }
    figures
}

fn line(points: Vec<Point>, width: f32, colour: Colour) -> Figure {
    Figure::Line {
        points,
        width,
        colour,
        kind: LineKind::Plain,
    }
}
