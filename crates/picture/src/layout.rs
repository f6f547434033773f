//! Where things go on the page. The layers of a box lie side by side, in rows of *panels*.

use geometry::{Size, Square};

use crate::figure::Point;

/// Room for the caption even under a narrow board.
const LEAST_WIDTH: f32 = 400.0;
const MARGIN: f32 = 16.0;

/// Room for the coordinates and the caption under the board.
const FOOT: f32 = 72.0;

/// Room for the coordinates beside and under a panel, and for the next one's title.
const BETWEEN_PANELS: Point = (40.0, 56.0);
const PANEL_TITLE: f32 = 14.0;

/// How much wider than high the panels together should be.
const ASPECT: f32 = 1.6;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    /// The side of a square.
    pub cell: f32,
    /// The lower edge of the last panel.
    pub bottom: f32,
    pub width: f32,
    pub height: f32,
    pub size: Size,
    /// Whether there is room for the names of the ranks and files.
    pub has_coordinates: bool,
    /// The top left corner of the first panel.
    origin: Point,
    /// The panels in a row, and the way from one to the next and to that below it.
    across: u32,
    pitch: Point,
}

/// The edges of a flat board, or of one layer.
#[derive(Clone, Copy)]
pub(crate) struct Panel {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Layout {
    pub(crate) fn new(size: Size) -> Self {
        let bare = Self::bare(size);
        let ranks = 8.0 * size.layer().rows().to_string().len() as f32;
        let inner = bare.width - 2.0 * MARGIN;
        let width = (inner + ranks + 3.0 * MARGIN).max(LEAST_WIDTH).ceil();
        let origin = (((width - inner + ranks) / 2.0).round(), bare.origin.1);
        Self {
            width,
            height: (bare.bottom + FOOT).ceil(),
            origin,
            has_coordinates: true,
            ..bare
        }
    }

    /// A layout without room for coordinates and captions.
    pub(crate) fn bare(size: Size) -> Self {
        let rows = size.layer().rows() as f32;
        let cols = size.cols() as f32;
        let layers = size.layers().unwrap_or(1);
        let fitting = (ASPECT * layers as f32 * (rows + 1.0) / (cols + 1.0))
            .sqrt()
            .ceil() as u32;
        let down = layers.div_ceil(fitting.clamp(1, layers));
        let across = layers.div_ceil(down);
        // About a screenful, with at least four pixels to a square, unless the picture would then
        // be longer than viewers can open.
        let longest = (down as f32 * rows).max(across as f32 * cols);
        let cell = (1600.0 / longest)
            .floor()
            .clamp(4.0, 56.0)
            .min(30_000.0 / longest);
        let pitch = (
            cols * cell + BETWEEN_PANELS.0,
            rows * cell + BETWEEN_PANELS.1,
        );
        let origin = (MARGIN, MARGIN + size.layers().map_or(0.0, |_| PANEL_TITLE));
        let right = origin.0 + (across - 1) as f32 * pitch.0 + cols * cell;
        let bottom = origin.1 + (down - 1) as f32 * pitch.1 + rows * cell;
        let (width, height) = ((right + MARGIN).ceil(), (bottom + MARGIN).ceil());
        Self {
            cell,
            bottom,
            width,
            height,
            size,
            has_coordinates: false,
            origin,
            across,
            pitch,
        }
    }

    /// Adds room on either side of the board, and below it.
    pub(crate) fn make_room_for_coordinates(&mut self, beside: f32, below: f32) {
        self.origin.0 += beside;
        self.width += 2.0 * beside;
        self.height += below;
        self.has_coordinates = true;
    }

    pub(crate) fn panel(&self, layer: u32) -> Panel {
        let left = self.origin.0 + (layer % self.across) as f32 * self.pitch.0;
        let top = self.origin.1 + (layer / self.across) as f32 * self.pitch.1;
        let rows = self.size.layer().rows() as f32;
        let cols = self.size.cols() as f32;
        Panel {
            left,
            top,
            right: left + cols * self.cell,
            bottom: top + rows * self.cell,
        }
    }

    pub(crate) fn panels(self) -> impl Iterator<Item = Panel> {
        (0..self.size.layers().unwrap_or(1)).map(move |layer| self.panel(layer))
    }

    pub(crate) fn centre(&self, square: Square) -> Point {
        let [row, col, layer] = self.size.in_box(square);
        let Panel { left, top, .. } = self.panel(layer);
        (
            left + (col as f32 + 0.5) * self.cell,
            top + (row as f32 + 0.5) * self.cell,
        )
    }

    /// The radius of the disc on a square. The marks of the ends stay visible on any board.
    pub(crate) fn radius(&self) -> f32 {
        (0.26 * self.cell).max(7.0)
    }
}

/// In pixels. To draw smaller squares would only blur the path.
pub(crate) const SMALLEST_DRAWN_SQUARE: f32 = 12.0;
