//! The share of full tours against the size of the board.

use std::io::{self, Write};

use geometry::Grouped;
use svg::node::element::{Circle, Polygon, Polyline, Title};

use super::{AXIS_LENGTH, COLOURS, axes, label, line, rectangle, write_page};
use crate::Results;
use crate::results::round_step;

const CHART: f64 = 360.0;
const LEGEND_LINE: f64 = 20.0;

/// They tell the lines apart in a grey print.
const DASHES: [&str; 4] = ["none", "7 3", "2 3", "9 3 2 3"];

/// Writes the picture. `from` is the start as the user named it.
pub fn write_sizes(all: &[Results], from: Option<&str>, out: &mut dyn Write) -> io::Result<()> {
    let (first, last) = (all[0].settings.size.rows(), all[all.len() - 1].settings.size.rows());
    let pitch = AXIS_LENGTH / all.len() as f64;
    let x_of = |side: u32| (f64::from(side - first) + 0.5) * pitch;
    let point = |side: u32, share: f64| (x_of(side) as f32, (CHART * (1.0 - share)) as f32);
    let every = round_step(last - first + 1, 12);
    let marks =
        (first..=last).filter(|side| side % every == 0).map(|side| (x_of(side), side.to_string()));
    let levels =
        (0..=5).map(|fifth| (CHART * f64::from(5 - fifth) / 5.0, format!("{}%", 20 * fifth)));
    let mut chart = axes(CHART, ("squares on a side", marks), ("share of full tours", levels));

    let legend = LEGEND_LINE * all[0].trials.len() as f64;
    for (index, trial) in all[0].trials.iter().enumerate() {
        let (colour, dashes) = (COLOURS[index % COLOURS.len()], DASHES[index % DASHES.len()]);
        let series = || (first..last + 1).zip(all.iter().map(|results| &results.trials[index]));
        let y = LEGEND_LINE * index as f64 - legend;
        let mut name = format!("{}, without chance", trial.algorithm);
        if trial.has_chance() {
            let end = |end: usize| {
                series().map(move |(side, trial)| point(side, trial.full_interval()[end]))
            };
            let outline = Vec::from_iter(end(0).chain(end(1).rev()));
            chart = chart.add(
                Polygon::new().set("points", outline).set("fill", colour).set("opacity", 0.25),
            );
            chart = chart.add(rectangle(0.0, y - 6.0, 30.0, 12.0, colour).set("opacity", 0.25));
            name = format!("{}, with its 95% interval", trial.algorithm);
        }
        let path =
            Vec::from_iter(series().map(|(side, trial)| point(side, trial.totals.share_full())));
        let curve = Polyline::new().set("points", path).set("fill", "none").set("stroke", colour);
        // Without chance the share may leap between 0 and 1, and a heavy line would hide the others.
        let width = if trial.has_chance() { 1.6 } else { 0.8 };
        chart = chart
            .add(
                curve
                    .set("stroke-width", width)
                    .set("stroke-dasharray", dashes)
                    .set("stroke-linejoin", "round"),
            )
            .add(
                line((0.0, y), (30.0, y), colour)
                    .set("stroke-width", width)
                    .set("stroke-dasharray", dashes),
            )
            .add(label(name, 38.0, y + 4.0, "start"));
        for (side, trial) in series() {
            let (x, y) = point(side, trial.totals.share_full());
            let figures = format!(
                "{side}x{side}: {} of {} full",
                Grouped(trial.full()),
                Grouped(trial.tours())
            );
            let dot = Circle::new()
                .set("cx", x)
                .set("cy", y)
                .set("r", (0.3 * pitch).clamp(0.8, 3.0) as f32);
            chart = chart.add(dot.set("fill", colour).add(Title::new(figures)));
        }
    }
    let title = format!(
        "How often a tour is full{}",
        from.map(|name| format!(", from {name}")).unwrap_or_default()
    );
    write_page(&title, &all[0], [(legend + 14.0, chart)], legend + 14.0 + CHART + 52.0, out)
}
