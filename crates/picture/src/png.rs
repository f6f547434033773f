//! The figures as pixels.

use std::io::{self, Write};

use ab_glyph::{Font, FontRef, OutlineCurve};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Rect, Stroke, StrokeDash,
    Transform,
};

use crate::Picture;
use crate::figure::{Colour, DASH, Figure, LineKind, Point, Weight};

/// Smaller pictures are drawn at twice their size, to print well.
const LARGE: f32 = 2000.0;

pub(crate) fn write(picture: &Picture, out: &mut dyn Write) -> io::Result<()> {
    let (width, height) = (picture.layout.width, picture.layout.height);
    let zoom = if width.max(height) < LARGE { 2.0 } else { 1.0 };
    let mut canvas = Canvas {
        pixels: Pixmap::new((zoom * width) as u32, (zoom * height) as u32)
            .expect("the layout bounds the size"),
        zoom: Transform::from_scale(zoom, zoom),
        fonts: [Weight::Regular, Weight::Bold].map(Weight::font),
    };
    canvas.pixels.fill(Color::WHITE);
    for figure in picture.figures.iter() {
        canvas.draw(figure);
    }
    out.write_all(&canvas.pixels.encode_png().map_err(io::Error::other)?)
}

struct Canvas {
    pixels: Pixmap,
    zoom: Transform,
    fonts: [FontRef<'static>; 2],
}

impl Canvas {
    fn draw(&mut self, figure: &Figure) {
        let mut path = PathBuilder::new();
        match *figure {
            Figure::Tiles {
                ref centres,
                side,
                colour,
            } => {
                let tile =
                    |&(x, y): &Point| Rect::from_xywh(x - side / 2.0, y - side / 2.0, side, side);
                for tile in centres.iter().filter_map(tile) {
                    self.paint(PathBuilder::from_rect(tile).into(), colour, None);
                }
            }
            Figure::Line {
                ref points,
                width,
                colour,
                kind,
            } => {
                let dash = StrokeDash::new(vec![DASH * width; 2], 0.0)
                    .filter(|_| kind == LineKind::Dashed);
                let line_cap = if dash.is_some() {
                    LineCap::Butt
                } else {
                    LineCap::Round
                };
                let line_join = LineJoin::Round;
                let stroke = Stroke {
                    width,
                    line_cap,
                    line_join,
                    dash,
                    ..Stroke::default()
                };
                // Move by move, because one tangled path costs far more than its parts.
                for pair in points.windows(2) {
                    let mut path = PathBuilder::new();
                    path.move_to(pair[0].0, pair[0].1);
                    path.line_to(pair[1].0, pair[1].1);
                    self.paint(path.finish(), colour, Some(&stroke));
                }
            }
            Figure::Disc {
                centre: (x, y),
                radius,
                colour,
            } => self.paint(PathBuilder::from_circle(x, y, radius), colour, None),
            Figure::Ring {
                centre: (x, y),
                radius,
                width,
                colour,
            } => {
                let stroke = Stroke {
                    width,
                    ..Stroke::default()
                };
                self.paint(
                    PathBuilder::from_circle(x, y, radius),
                    colour,
                    Some(&stroke),
                );
            }
            Figure::Text {
                at: (x, y),
                size,
                weight,
                colour,
                ref text,
            } => {
                let font = &self.fonts[weight as usize];
                let length = Self::trace(font, text, &mut path);
                let scale = size / font.units_per_em().unwrap_or(1.0);
                // A font's y axis points up.
                let placed =
                    Transform::from_row(scale, 0.0, 0.0, -scale, x - scale * length / 2.0, y);
                self.paint(
                    path.finish().and_then(|path| path.transform(placed)),
                    colour,
                    None,
                );
            }
        }
    }

    /// Strokes or fills a path. One with nothing in it is `None`.
    fn paint(&mut self, path: Option<tiny_skia::Path>, colour: Colour, stroke: Option<&Stroke>) {
        let (Some(path), [red, green, blue]) = (path, colour) else {
            return;
        };
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, u8::MAX);
        match stroke {
            Some(stroke) => self
                .pixels
                .stroke_path(&path, &paint, stroke, self.zoom, None),
            None => self
                .pixels
                .fill_path(&path, &paint, FillRule::Winding, self.zoom, None),
        }
    }

    /// Adds the outlines of a text, and returns its length, both in the font's units.
    fn trace(font: &FontRef<'_>, text: &str, path: &mut PathBuilder) -> f32 {
        text.chars()
            .map(|letter| font.glyph_id(letter))
            .fold(0.0, |x, glyph| {
                let mut pen = None;
                for curve in font
                    .outline(glyph)
                    .into_iter()
                    .flat_map(|outline| outline.curves)
                {
                    let (OutlineCurve::Line(from, to)
                    | OutlineCurve::Quad(from, _, to)
                    | OutlineCurve::Cubic(from, _, _, to)) = curve;
                    if pen.replace(to) != Some(from) {
                        path.move_to(x + from.x, from.y);
                    }
                    match curve {
                        OutlineCurve::Line(..) => path.line_to(x + to.x, to.y),
                        OutlineCurve::Quad(_, a, _) => path.quad_to(x + a.x, a.y, x + to.x, to.y),
                        OutlineCurve::Cubic(_, a, b, _) => {
                            path.cubic_to(x + a.x, a.y, x + b.x, b.y, x + to.x, to.y)
                        }
                    }
                }
                x + font.h_advance_unscaled(glyph)
            })
    }
}
