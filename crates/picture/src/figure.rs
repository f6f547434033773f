//! The few figures that every picture is made of. Lengths are in pixels.

pub(crate) type Point = (f32, f32);
pub(crate) type Colour = [u8; 3];

pub(crate) const BLACK: Colour = [0; 3];
pub(crate) const WHITE: Colour = [255; 3];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

#[derive(Debug)]
pub(crate) enum Figure {
    /// Filled squares.
    Tiles {
        centres: Vec<Point>,
        side: f32,
        colour: Colour,
    },
    Line {
        points: Vec<Point>,
        width: f32,
        colour: Colour,
        kind: LineKind,
    },
    Disc {
        centre: Point,
        radius: f32,
        colour: Colour,
    },
    Ring {
        centre: Point,
        radius: f32,
        width: f32,
        colour: Colour,
    },
    /// `at` is the middle of the baseline.
    Text {
        at: Point,
        size: f32,
        weight: Weight,
        colour: Colour,
        text: String,
    },
}

impl Figure {
    pub(crate) fn move_right(&mut self, distance: f32) {
        let points = match self {
            Self::Tiles {
                centres: points, ..
            }
            | Self::Line { points, .. } => &mut points[..],
            Self::Disc { centre: point, .. }
            | Self::Ring { centre: point, .. }
            | Self::Text { at: point, .. } => std::slice::from_mut(point),
        };
        for (x, _) in points {
            *x += distance;
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LineKind {
    /// A stretch of the legal path. These come in order, and an animation draws them one by one.
    Walked,
    Plain,
    /// Dashes and gaps are each [`DASH`] widths long.
    Dashed,
}

pub(crate) const DASH: f32 = 2.0;

/// How far below the middle of a digit its baseline lies, as a share of the font's size.
pub(crate) const BASELINE: f32 = 0.36;
