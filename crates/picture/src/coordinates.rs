//! The names of the ranks and files, beside the board.

use geometry::ChessName;

use crate::Picture;
use crate::figure::{BASELINE, BLACK, Colour, Figure, Weight};
use crate::layout::{Layout, Panel};

/// The labels of a board, in type of this size. Where squares are small, only some lines have one.
pub(crate) fn labels(layout: Layout, type_size: f32, colour: Colour) -> Vec<Figure> {
    let size = layout.size;
    let cell = layout.cell;
    let rows = size.layer().rows();
    let is_box = size.layers().is_some();
    let file = |col: u32| {
        if is_box {
            col.to_string()
        } else {
            ChessName::file_name(col)
        }
    };
    let label = |at, text| Figure::Text {
        at,
        size: type_size,
        weight: Weight::Regular,
        colour,
        text,
    };
    let lines_per_label = |room: f32| (room / cell).ceil() as usize;
    let file_width = 10.0 * file(size.cols() - 1).len() as f32 + 8.0;

    let mut figures = Vec::new();
    for Panel {
        left, top, bottom, ..
    } in layout.panels()
    {
        for col in (0..size.cols()).step_by(lines_per_label(file_width)) {
            let x = left + (col as f32 + 0.5) * cell;
            figures.push(label((x, bottom + 5.0 + type_size), file(col)));
        }
        for count in (0..rows).step_by(lines_per_label(20.0)) {
            let row = if is_box { count } else { rows - 1 - count };
            let rank = if is_box { count } else { count + 1 }.to_string();
            let x = left - 8.0 - type_size / 3.0 * rank.len() as f32;
            let y = top + (row as f32 + 0.5) * cell + (BASELINE * type_size).floor();
            figures.push(label((x, y), rank));
        }
    }
    figures
}

impl Picture {
    /// The picture with its ranks and files named, if they are not yet.
    pub fn with_coordinates(mut self) -> Self {
        if self.layout.has_coordinates {
            return self;
        }
        // The labels must stay legible when the picture is made smaller for a page.
        let type_size = (0.32 * self.layout.cell).max(12.0);
        let digits = self.layout.size.layer().rows().to_string().len();
        let room = (0.7 * type_size * digits as f32).ceil();
        self.layout
            .make_room_for_coordinates(room, type_size.ceil());
        for figure in &mut self.figures {
            figure.move_right(room);
        }
        self.figures.extend(labels(self.layout, type_size, BLACK));
        self
    }
}
