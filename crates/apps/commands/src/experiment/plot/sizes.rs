//! The share of full tours against the size of the board.

use std::io::{self, Write};

use geometry::Grouped;
use svg::Node;
use svg::node::element::{Circle, Group, Polygon, Polyline, Title};

use super::{AXIS_LENGTH, COLOURS, axes, label, line, rectangle, write_page};
use experiment::{Results, Trial, round_step};

const CHART: f64 = 360.0;
const LEGEND_LINE: f64 = 20.0;

/// They tell the lines apart in a grey print.
const DASHES: [&str; 4] = ["none", "7 3", "2 3", "9 3 2 3"];

/// Writes the picture. `from` is the start as the user named it.
pub fn write_sizes(all: &[Results], from: Option<&str>, out: &mut dyn Write) -> io::Result<()> {
    let first = all[0].settings.rows;
    let last = all[all.len() - 1].settings.rows;
    let every = round_step(last - first + 1, 12);
    let marked = (first..=last).filter(|side| side % every == 0);
    let marks = marked.map(|side| (x_of((side - first) as usize, all), side.to_string()));
    let levels = (0..=5).map(|fifth| {
        (
            CHART * f64::from(5 - fifth) / 5.0,
            format!("{}%", 20 * fifth),
        )
    });
    let mut chart = axes(
        CHART,
        ("squares on a side", marks),
        ("share of full tours", levels),
    );
    let legend = LEGEND_LINE * all[0].trials.len() as f64;
    for index in 0..all[0].trials.len() {
        add_curve(all, index, LEGEND_LINE * index as f64 - legend, &mut chart);
    }
    let from = from
        .map(|name| format!(", from {name}"))
        .unwrap_or_default();
    let title = format!("How often a tour is full{from}");
    let top = legend + 14.0;
    write_page(&title, &all[0], [(top, chart)], top + CHART + 52.0, out)
}

fn x_of(board: usize, all: &[Results]) -> f64 {
    (board as f64 + 0.5) * (AXIS_LENGTH / all.len() as f64)
}

/// Adds the curve of the algorithm with this index, and its line of the legend at the height `y`.
fn add_curve(all: &[Results], index: usize, y: f64, chart: &mut Group) {
    let colour = COLOURS[index % COLOURS.len()];
    let dashes = DASHES[index % DASHES.len()];
    let points = |share: &dyn Fn(&Trial) -> f64| {
        let ys = all
            .iter()
            .map(|results| (CHART * (1.0 - share(&results.trials[index]))) as f32);
        Vec::from_iter((0..).map(|board| x_of(board, all) as f32).zip(ys))
    };
    let (trial, path) = (&all[0].trials[index], points(&|trial| trial.share_full()));
    // Without chance the share may leap between 0 and 1, and a heavy line would hide the others.
    let (width, remark) = if trial.has_chance() {
        (1.6, "with its 95% interval")
    } else {
        (0.8, "without chance")
    };
    if trial.has_chance() {
        let [low, high] = [0, 1].map(|end| points(&|trial| trial.full_interval()[end]));
        let outline: Vec<_> = low.into_iter().chain(high.into_iter().rev()).collect();
        chart.append(
            Polygon::new()
                .set("points", outline)
                .set("fill", colour)
                .set("opacity", 0.25),
        );
        chart.append(rectangle(0.0, y - 6.0, 30.0, 12.0, colour).set("opacity", 0.25));
    }
    let curve = Polyline::new()
        .set("points", path.clone())
        .set("fill", "none");
    let curve = curve.set("stroke", colour).set("stroke-linejoin", "round");
    let pen = Group::new()
        .set("stroke-width", width)
        .set("stroke-dasharray", dashes);
    chart.append(pen.add(curve).add(line((0.0, y), (30.0, y), colour)));
    chart.append(label(
        format!("{}, {remark}", trial.name),
        38.0,
        y + 4.0,
        "start",
    ));
    let radius = (0.3 * AXIS_LENGTH / all.len() as f64).clamp(0.8, 3.0) as f32;
    for (
        Results {
            settings, trials, ..
        },
        (x, y),
    ) in all.iter().zip(path)
    {
        let full = Grouped(trials[index].full());
        let tours = Grouped(trials[index].tours());
        let dot = Circle::new()
            .set("cx", x)
            .set("cy", y)
            .set("r", radius)
            .set("fill", colour);
        chart.append(dot.add(Title::new(format!(
            "{}: {full} of {tours} full",
            settings.size_name()
        ))));
    }
}
