//! Pictures in black alone: a line figure for a paper, and a grid to write in.

use geometry::{Piece, Shape, Square, Walk};

use crate::figure::{BASELINE, BLACK, Colour, Figure, LineKind, WHITE, Weight};
use crate::layout::{Layout, SMALLEST_DRAWN_SQUARE};
use crate::{Picture, fonts, outline, route};

const RULE: Colour = [150, 150, 150];
const FAINT_PATH: Colour = [190; 3];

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
    let mut figures = outline::board(shape, layout, 0.5, [200; 3]);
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

/// `room` is the most digits that are to fit on a square.
pub(crate) fn grid(shape: &Shape, entries: &[Entry], room: usize, title: String) -> Picture {
    let layout = Layout::bare(shape.size());
    let mut figures = outline::board(shape, layout, 1.0, RULE);
    let size = layout.cell * type_size(entries, room);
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

/// The size of the type of a grid, as a share of a square's side. Longer entries make all of it smaller.
fn type_size(entries: &[Entry], room: usize) -> f32 {
    /// An entry stays within a ring.
    const WIDEST: f32 = 0.8;
    let font = Weight::Regular.font();
    let longest = entries
        .iter()
        .map(|entry| fonts::length(&font, &entry.text))
        .fold(0.0, f32::max);
    (1.12 / room as f32).min(0.46).min(WIDEST / longest)
}

impl Picture {
    /// A grid of this board, with a path drawn behind its entries.
    pub fn with_faint_path(mut self, shape: &Shape, path: &[Square]) -> Self {
        let lines = route::runs(path, shape, self.layout)
            .into_iter()
            .map(|points| Figure::Line {
                points,
                width: 0.05 * self.layout.cell,
                colour: FAINT_PATH,
                kind: LineKind::Plain,
            });
        let is_entry =
            |figure: &Figure| matches!(figure, Figure::Text { .. } | Figure::Ring { .. });
        let first_entry = self
            .figures
            .iter()
            .position(is_entry)
            .unwrap_or(self.figures.len());
        self.figures.splice(first_entry..first_entry, lines);
        self
    }
}
