//! Pictures in black alone: a line figure for a paper, and a grid to write in.

use geometry::{Piece, Shape, Square, Walk};

use crate::figure::{BASELINE, BLACK, Colour, Figure, LineKind, WHITE, Weight};
use crate::layout::{Layout, Panel, SMALLEST_DRAWN_SQUARE};
use crate::{Picture, frame, route};

const RULE: Colour = [150, 150, 150];
const HOLE: Colour = [90, 90, 90];

/// What stands on a square of a grid.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The square.
    pub square: Square,
    /// A number, or a letter.
    pub text: String,
    /// Whether it stands out.
    pub is_bold: bool,
    /// Whether it has a ring round it.
    pub is_ringed: bool,
}

pub(crate) fn line(walk: &dyn Walk, title: String) -> Picture {
    let shape = walk.shape();
    let layout = Layout::bare(walk.shape().size());
    let mut figures = board(shape, layout, (0.5, [200; 3]));
    let mut path: Vec<_> = walk.squares().collect();
    let first = path.first().copied();
    let last = path.last().copied();
    if walk.is_closed() {
        path.extend(first);
    }
    let width = (0.04 * layout.cell).max(0.8);
    for points in route::runs(&path, shape, layout)
        .into_iter()
        .filter(|run| run.len() > 1)
    {
        figures.push(Figure::Line {
            points,
            width,
            colour: BLACK,
            kind: LineKind::Walked,
        });
    }
    let disc = |square, radius, colour| Figure::Disc {
        centre: layout.centre(square),
        radius,
        colour,
    };
    if layout.cell >= SMALLEST_DRAWN_SQUARE {
        figures.extend(path.iter().map(|&square| disc(square, 1.6 * width, BLACK)));
    }
    if let (Some(first), Some(last), false) = (first, last, walk.is_closed()) {
        // The start is a full disc, and the end an empty one.
        let radius = (0.13 * layout.cell).max(4.0);
        figures.extend([first, last].map(|end| disc(end, radius, BLACK)));
        figures.push(disc(last, radius - width, WHITE));
    }
    Picture {
        layout,
        title,
        is_of_a_knight: *shape.piece() == Piece::KNIGHT,
        figures,
    }
}

/// Longer entries are set smaller, all alike. `room` is the most characters that are to fit.
pub(crate) fn grid(shape: &Shape, entries: &[Entry], room: usize, title: String) -> Picture {
    let layout = Layout::bare(shape.size());
    let mut figures = board(shape, layout, (1.0, RULE));
    let size = layout.cell * (1.12 / room as f32).min(0.46);
    for Entry {
        square,
        text,
        is_bold,
        is_ringed,
    } in entries
    {
        let centre = layout.centre(*square);
        let radius = 0.44 * layout.cell;
        if *is_ringed {
            figures.push(Figure::Ring {
                centre,
                radius,
                width: 1.5,
                colour: BLACK,
            });
        }
        let weight = if *is_bold {
            Weight::Bold
        } else {
            Weight::Regular
        };
        let at = (centre.0, centre.1 + BASELINE * size);
        figures.push(Figure::Text {
            at,
            size,
            weight,
            colour: BLACK,
            text: text.clone(),
        });
    }
    Picture {
        layout,
        title,
        is_of_a_knight: false,
        figures,
    }
}

fn board(shape: &Shape, layout: Layout, (width, colour): (f32, Colour)) -> Vec<Figure> {
    let size = shape.size();
    let cell = layout.cell;
    let holes = size.squares().filter(|&square| !shape.is_open(square));
    let centres = holes.map(|square| layout.centre(square)).collect();
    let mut figures = vec![Figure::Tiles {
        centres,
        side: cell,
        colour: HOLE,
    }];
    for Panel {
        left,
        top,
        right,
        bottom,
    } in layout.panels().filter(|_| cell >= SMALLEST_DRAWN_SQUARE)
    {
        let across = (1..size.layer().rows())
            .map(|row| top + row as f32 * cell)
            .map(|y| vec![(left, y), (right, y)]);
        let down = (1..size.cols())
            .map(|col| left + col as f32 * cell)
            .map(|x| vec![(x, top), (x, bottom)]);
        let rule = |points| Figure::Line {
            points,
            width,
            colour,
            kind: LineKind::Plain,
        };
        figures.extend(across.chain(down).map(rule));
    }
    figures.extend(frame::walls(shape, layout, BLACK));
    figures.extend(frame::frame(shape, layout, 2.0 * width, BLACK));
    figures
}
