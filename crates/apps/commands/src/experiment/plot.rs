//! The results as an SVG picture.

mod histograms;
mod sizes;

use std::io::{self, Write};

pub use histograms::write;
pub use sizes::write_sizes;
use svg::node::element::{Group, Line, Rectangle, Text};
use svg::{Document, Node};

use experiment::Results;

/// From the palette of Okabe and Ito, which colour-blind readers can tell apart.
const COLOURS: [&str; 7] = [
    "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000",
];

const WIDTH: f64 = 800.0;
const HEADER: f64 = 60.0;
const LEFT: f64 = 72.0;
const AXIS_LENGTH: f64 = 704.0;

/// Writes a page with a title, and panels that each begin at some height under it.
fn write_page(
    title: &str,
    results: &Results,
    panels: impl IntoIterator<Item = (f64, Group)>,
    height: f64,
    out: &mut dyn Write,
) -> io::Result<()> {
    let height = HEADER + height;
    let subtitle = format!(
        "seed {}, tour {}",
        results.settings.seed.0,
        env!("CARGO_PKG_VERSION")
    );
    let mut picture = Document::new()
        .set("viewBox", (0.0, 0.0, WIDTH, height))
        .set("width", WIDTH)
        .set("height", height)
        .set("font-family", "sans-serif")
        .set("font-size", 13)
        .add(rectangle(0.0, 0.0, WIDTH, height, "white"))
        .add(label(title, WIDTH / 2.0, 28.0, "middle").set("font-size", 19))
        .add(label(subtitle, WIDTH / 2.0, 48.0, "middle").set("fill", "#555"));
    for (top, panel) in panels {
        picture.append(panel.set("transform", format!("translate({LEFT} {})", HEADER + top)));
    }
    svg::write(&mut *out, &picture)?;
    writeln!(out)
}

/// Axes with their top left corner at the origin. A mark is a place along its axis, and its label.
fn axes(
    height: f64,
    (across, x_marks): (&str, impl Iterator<Item = (f64, String)>),
    (up, y_marks): (&str, impl Iterator<Item = (f64, String)>),
) -> Group {
    let mut axes = Group::new()
        .add(label(up, -height / 2.0, -52.0, "middle").set("transform", "rotate(-90)"))
        .add(label(across, AXIS_LENGTH / 2.0, height + 38.0, "middle"));
    for (y, text) in y_marks {
        axes.append(line((0.0, y), (AXIS_LENGTH, y), "#ddd"));
        axes.append(label(text, -7.0, y + 4.0, "end"));
    }
    for (x, text) in x_marks {
        axes.append(line((x, height), (x, height + 5.0), "black"));
        axes.append(label(text, x, height + 19.0, "middle"));
    }
    axes.append(line((0.0, 0.0), (0.0, height), "black"));
    axes.add(line((0.0, height), (AXIS_LENGTH, height), "black"))
}

fn label(text: impl Into<String>, x: f64, y: f64, anchor: &str) -> Text {
    Text::new(text)
        .set("x", x as f32)
        .set("y", y as f32)
        .set("text-anchor", anchor)
}

fn line(from: (f64, f64), to: (f64, f64), colour: &str) -> Line {
    let line = Line::new()
        .set("x1", from.0 as f32)
        .set("y1", from.1 as f32);
    line.set("x2", to.0 as f32)
        .set("y2", to.1 as f32)
        .set("stroke", colour)
}

fn rectangle(x: f64, y: f64, width: f64, height: f64, colour: &str) -> Rectangle {
    let corner = Rectangle::new().set("x", x as f32).set("y", y as f32);
    corner
        .set("width", width as f32)
        .set("height", height as f32)
        .set("fill", colour)
}
