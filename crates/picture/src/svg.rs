//! The figures as SVG.

mod animation;

use std::fmt::Write as _;
use std::io::{self, Write};

use svg::node::element::{Circle, Path, Rectangle, Text, Title};
use svg::{Document, Node};

use crate::Picture;
use crate::figure::{Colour, DASH, Figure, LineKind, Point, Weight};

pub(crate) fn write(picture: &Picture, animated: bool, out: &mut dyn Write) -> io::Result<()> {
    let (width, height) = (picture.layout.width, picture.layout.height);
    let mut document = Document::new()
        .set("viewBox", (0.0, 0.0, width, height))
        .set("width", width)
        .set("height", height)
        .set("font-family", "DejaVu Sans, Verdana, sans-serif")
        .set("text-anchor", "middle")
        .set("stroke-linejoin", "round")
        .add(Title::new(&picture.title))
        .add(
            Rectangle::new()
                .set("width", width)
                .set("height", height)
                .set("fill", "white"),
        );
    let mut stretches = Vec::new();
    for figure in &picture.figures {
        let mut node = node(figure);
        if animated
            && let Figure::Line {
                points,
                kind: LineKind::Walked,
                ..
            } = figure
        {
            animation::prepare(&mut *node, stretches.len());
            stretches.push(&points[..]);
        }
        document.append(node);
    }
    if !stretches.is_empty() {
        animation::add(
            &mut document,
            &stretches,
            picture.layout.radius(),
            picture.is_of_a_knight,
        );
    }
    svg::write(&mut *out, &document)?;
    writeln!(out)
}

fn node(figure: &Figure) -> Box<dyn Node> {
    let circle = |(x, y): Point, radius| {
        Circle::new()
            .set("cx", round(x))
            .set("cy", round(y))
            .set("r", round(radius))
    };
    match *figure {
        Figure::Tiles {
            ref centres,
            side,
            colour,
        } => {
            let mut data = String::new();
            for (x, y) in centres {
                let left = round(x - side / 2.0);
                let top = round(y - side / 2.0);
                let side = round(side);
                let _ = write!(data, "M{left} {top}h{side}v{side}h-{side}z");
            }
            Path::new().set("d", data).set("fill", hex(colour)).into()
        }
        Figure::Line {
            ref points,
            width,
            colour,
            kind,
        } => {
            let line = Path::new().set("d", through(points)).set("fill", "none");
            let line = line
                .set("stroke", hex(colour))
                .set("stroke-width", round(width));
            match kind {
                LineKind::Dashed => line.set("stroke-dasharray", round(DASH * width)).into(),
                _ => line.set("stroke-linecap", "round").into(),
            }
        }
        Figure::Disc {
            centre,
            radius,
            colour,
        } => circle(centre, radius).set("fill", hex(colour)).into(),
        Figure::Ring {
            centre,
            radius,
            width,
            colour,
        } => circle(centre, radius)
            .set("fill", "none")
            .set("stroke", hex(colour))
            .set("stroke-width", width)
            .into(),
        Figure::Text {
            at: (x, y),
            size,
            weight,
            colour,
            ref text,
        } => {
            let text = Text::new(text).set("x", round(x)).set("y", round(y));
            let text = text.set("font-size", round(size)).set("fill", hex(colour));
            if weight == Weight::Bold {
                text.set("font-weight", "bold")
            } else {
                text
            }
            .into()
        }
    }
}

/// The path data of a line through the points.
fn through<'a>(points: impl IntoIterator<Item = &'a Point>) -> String {
    points
        .into_iter()
        .fold("M".to_owned(), |mut data, &(x, y)| {
            let _ = write!(data, " {},{}", round(x), round(y));
            data
        })
}

fn round(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
