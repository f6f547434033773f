//! The figures as PDF.

mod typeface;

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Finish, Pdf, Rect, Ref, Str, TextStr};

use crate::figure::{Colour, DASH, Figure, LineKind, Point, Weight};
use typeface::Typeface;

/// Lengths are in points, from the top left.
pub(crate) struct Page<'a> {
    pub size: (f32, f32),
    pub parts: Vec<Placed<'a>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Placed<'a> {
    pub figures: &'a [Figure],
    pub corner: Point,
    pub scale: f32,
}

pub(crate) fn write(pages: &[Page<'_>], title: &str, out: &mut dyn Write) -> io::Result<()> {
    let mut pdf = Pdf::new();
    let mut ids = Ref::new(1);
    let mut faces = [Weight::Regular, Weight::Bold].map(|weight| Typeface::new(weight, ids.bump()));
    let tree = ids.bump();
    let mut kids = Vec::new();
    for Page {
        size: (width, height),
        parts,
    } in pages
    {
        let mut content = Content::new();
        content.set_line_join(LineJoinStyle::RoundJoin);
        for &Placed {
            figures,
            corner: (x, y),
            scale,
        } in parts
        {
            // The y axis of a PDF points up.
            content
                .save_state()
                .transform([scale, 0.0, 0.0, -scale, x, height - y]);
            for figure in figures.iter() {
                draw(figure, &mut content, &mut faces);
            }
            content.restore_state();
        }
        let id = ids.bump();
        let stream = ids.bump();
        pdf.stream(stream, &deflated(&content.finish())?)
            .filter(Filter::FlateDecode);
        let mut page = pdf.page(id);
        page.parent(tree)
            .media_box(Rect::new(0.0, 0.0, *width, *height))
            .contents(stream);
        page.resources()
            .fonts()
            .pairs(faces.iter().filter_map(Typeface::resource));
        page.finish();
        kids.push(id);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.catalog(ids.bump()).pages(tree);
    pdf.document_info(ids.bump()).title(TextStr(title));
    for face in faces.iter() {
        face.embed(&mut pdf, &mut ids)?;
    }
    out.write_all(&pdf.finish())
}

fn draw(figure: &Figure, content: &mut Content, faces: &mut [Typeface; 2]) {
    match *figure {
        Figure::Tiles {
            ref centres,
            side,
            colour,
        } => {
            fill(content, colour);
            for (x, y) in centres {
                content
                    .rect(x - side / 2.0, y - side / 2.0, side, side)
                    .fill_nonzero();
            }
        }
        Figure::Line {
            ref points,
            width,
            colour,
            kind,
        } => {
            let Some((&(x, y), rest)) = points.split_first() else {
                return;
            };
            pen(content, colour, width, kind == LineKind::Dashed);
            rest.iter()
                .fold(content.move_to(x, y), |content, &(x, y)| {
                    content.line_to(x, y)
                })
                .stroke();
        }
        Figure::Disc {
            centre,
            radius,
            colour,
        } => {
            fill(content, colour);
            circle(content, centre, radius).fill_nonzero();
        }
        Figure::Ring {
            centre,
            radius,
            width,
            colour,
        } => {
            pen(content, colour, width, false);
            circle(content, centre, radius).stroke();
        }
        Figure::Text {
            at: (x, y),
            size,
            weight,
            colour,
            ref text,
        } => {
            let face = &mut faces[weight as usize];
            let (codes, length) = face.set(text);
            fill(content, colour);
            content.begin_text().set_font(face.name(), size);
            content.set_text_matrix([1.0, 0.0, 0.0, -1.0, x - size * length / 2.0, y]);
            content.show(Str(&codes)).end_text();
        }
    }
}

fn fill(content: &mut Content, colour: Colour) {
    let [red, green, blue] = colour.map(|channel| f32::from(channel) / 255.0);
    content.set_fill_rgb(red, green, blue);
}

fn pen(content: &mut Content, colour: Colour, width: f32, is_dashed: bool) {
    let [red, green, blue] = colour.map(|channel| f32::from(channel) / 255.0);
    let cap = if is_dashed {
        LineCapStyle::ButtCap
    } else {
        LineCapStyle::RoundCap
    };
    content
        .set_stroke_rgb(red, green, blue)
        .set_line_width(width)
        .set_line_cap(cap);
    content.set_dash_pattern(is_dashed.then_some(DASH * width), 0.0);
}

/// Four cubic curves, as PDF has no arcs.
fn circle(content: &mut Content, (x, y): Point, radius: f32) -> &mut Content {
    const HANDLE: f32 = 0.552_284_8;
    content.move_to(x + radius, y);
    for (dx, dy) in [(radius, 0.0), (0.0, radius), (-radius, 0.0), (0.0, -radius)] {
        let at =
            |along: f32, across: f32| (x + along * dx - across * dy, y + along * dy + across * dx);
        let [a, b, c] = [at(1.0, HANDLE), at(HANDLE, 1.0), at(0.0, 1.0)];
        content.cubic_to(a.0, a.1, b.0, b.1, c.0, c.1);
    }
    content.close_path()
}

fn deflated(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    encoder.finish()
}
