//! The histograms as an SVG picture: a panel for each algorithm, over the same lengths.

use std::io::{self, Write};

use geometry::Grouped;
use svg::Document;
use svg::node::element::{Group, Line, Rectangle, Text, Title};

use crate::results::{Results, Trial};

/// From the palette of Okabe and Ito, which colour-blind readers can tell apart.
const COLOURS: [&str; 4] = ["#0072b2", "#d55e00", "#009e73", "#cc79a7"];

const WIDTH: f64 = 800.0;
const HEADER: f64 = 60.0;
const LEFT: f64 = 72.0;
const BAR_PITCH: f64 = 11.0;
const AXIS_LENGTH: f64 = 64.0 * BAR_PITCH;
/// A panel is its legend, the bars, and the labels below them.
const LEGEND: f64 = 32.0;
const BARS: f64 = 170.0;
const PANEL: f64 = LEGEND + BARS + 52.0;

/// Writes the picture.
pub fn write(results: &Results, out: &mut dyn Write) -> io::Result<()> {
    let height = HEADER + PANEL * results.trials.len() as f64;
    let subtitle = format!("seed {}, tour {}", results.settings.seed.0, env!("CARGO_PKG_VERSION"));
    let mut picture = Document::new()
        .set("viewBox", (0.0, 0.0, WIDTH, height))
        .set("width", WIDTH)
        .set("height", height)
        .set("font-family", "sans-serif")
        .set("font-size", 13)
        .add(rectangle(0.0, 0.0, WIDTH, height, "white"))
        .add(
            label("How far the knight gets on the 8x8 board", WIDTH / 2.0, 28.0, "middle")
                .set("font-size", 19),
        )
        .add(label(subtitle, WIDTH / 2.0, 48.0, "middle").set("fill", "#555"));
    for (index, (trial, colour)) in results.trials.iter().zip(COLOURS).enumerate() {
        let top = HEADER + PANEL * index as f64 + LEGEND;
        picture =
            picture.add(panel(trial, colour).set("transform", format!("translate({LEFT} {top})")));
    }
    svg::write(&mut *out, &picture)?;
    writeln!(out)
}

/// One histogram, with the top left corner of its bars at the origin.
fn panel(trial: &Trial, colour: &str) -> Group {
    let lengths = trial.lengths();
    let percent = |count: u64| 100.0 * count as f64 / lengths.tours() as f64;
    let peak = percent(lengths.peak());
    let tick =
        [0.5, 1.0, 2.0, 5.0, 10.0].into_iter().find(|tick| tick * 5.0 >= peak).unwrap_or(20.0);
    let ticks = (peak / tick).ceil();
    let y_of = |percent: f64| BARS * (1.0 - percent / (ticks * tick));

    let (tours, full, mean) = (Grouped(lengths.tours()), Grouped(lengths.full()), lengths.mean());
    let legend = format!("{}: {tours} tours, {full} full, mean {mean:.2} moves", trial.name);
    let mut panel = Group::new()
        .add(rectangle(0.0, -24.0, 13.0, 13.0, colour))
        .add(label(legend, 20.0, -13.0, "start"))
        .add(label("share of tours", -BARS / 2.0, -52.0, "middle").set("transform", "rotate(-90)"))
        .add(label(
            "length in moves (63 is a full tour)",
            AXIS_LENGTH / 2.0,
            BARS + 38.0,
            "middle",
        ));
    for level in (0..=ticks as u32).map(|count| f64::from(count) * tick) {
        let y = y_of(level);
        panel = panel.add(line((0.0, y), (AXIS_LENGTH, y), "#ddd"));
        panel = panel.add(label(format!("{level}%"), -7.0, y + 4.0, "end"));
    }
    for (moves, count) in lengths.0.into_iter().enumerate() {
        let middle = (moves as f64 + 0.5) * BAR_PITCH;
        if moves % 7 == 0 {
            panel = panel.add(line((middle, BARS), (middle, BARS + 5.0), "black"));
            panel = panel.add(label(moves.to_string(), middle, BARS + 19.0, "middle"));
        }
        if count > 0 {
            // Even the rarest length stays visible.
            let top = y_of(percent(count)).min(BARS - 1.5);
            let bar = rectangle(middle - 4.5, top, 9.0, BARS - top, colour);
            panel =
                panel.add(bar.add(Title::new(format!("{moves} moves: {} tours", Grouped(count)))));
        }
    }
    panel.add(line((0.0, 0.0), (0.0, BARS), "black")).add(line(
        (0.0, BARS),
        (AXIS_LENGTH, BARS),
        "black",
    ))
}

fn label(text: impl Into<String>, x: f64, y: f64, anchor: &str) -> Text {
    Text::new(text).set("x", x).set("y", y as f32).set("text-anchor", anchor)
}

fn line(from: (f64, f64), to: (f64, f64), colour: &str) -> Line {
    let line = Line::new().set("x1", from.0).set("y1", from.1 as f32);
    line.set("x2", to.0).set("y2", to.1 as f32).set("stroke", colour)
}

fn rectangle(x: f64, y: f64, width: f64, height: f64, colour: &str) -> Rectangle {
    let corner = Rectangle::new().set("x", x).set("y", y as f32);
    corner.set("width", width).set("height", height as f32).set("fill", colour)
}
