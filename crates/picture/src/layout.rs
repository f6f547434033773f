//! Where things go on the page.

use geometry::{Size, Square};

use crate::figure::Point;

/// Room for the caption even under a narrow board.
const LEAST_WIDTH: f32 = 400.0;
const MARGIN: f32 = 16.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    /// The side of a square.
    pub cell: f32,
    /// The board's edges.
    pub left: f32,
    pub top: f32,
    pub bottom: f32,
    pub width: f32,
    pub height: f32,
}

impl Layout {
    pub(crate) fn new(size: Size) -> Self {
        let (rows, cols) = (size.rows() as f32, size.cols() as f32);
        // About a screenful, with at least four pixels to a square, unless the picture would then
        // be longer than viewers can open.
        let longest = rows.max(cols);
        let cell = (1600.0 / longest).floor().clamp(4.0, 56.0).min(30_000.0 / longest);
        let ranks = 8.0 * size.rows().to_string().len() as f32;
        let width = (cols * cell + ranks + 3.0 * MARGIN).max(LEAST_WIDTH).ceil();
        let left = ((width - cols * cell + ranks) / 2.0).round();
        let bottom = MARGIN + rows * cell;
        Self { cell, left, top: MARGIN, bottom, width, height: (bottom + 72.0).ceil() }
    }

    /// A layout without room for coordinates and captions.
    pub(crate) fn bare(size: Size) -> Self {
        let cell = Self::new(size).cell;
        let (right, bottom) =
            (MARGIN + size.cols() as f32 * cell, MARGIN + size.rows() as f32 * cell);
        let (width, height) = ((right + MARGIN).ceil(), (bottom + MARGIN).ceil());
        Self { cell, left: MARGIN, top: MARGIN, bottom, width, height }
    }

    pub(crate) fn centre(&self, square: Square) -> Point {
        (
            self.left + (square.col as f32 + 0.5) * self.cell,
            self.top + (square.row as f32 + 0.5) * self.cell,
        )
    }

    /// The radius of the disc on a square. The marks of the ends stay visible on any board.
    pub(crate) fn radius(&self) -> f32 {
        (0.26 * self.cell).max(7.0)
    }
}

/// In pixels. To draw smaller squares would only blur the path.
pub(crate) const SMALLEST_DRAWN_SQUARE: f32 = 12.0;
