//! The histograms of one board: a panel for each algorithm, over the same lengths.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use geometry::Grouped;
use svg::Node;
use svg::node::element::{Group, Title};

use super::{AXIS_LENGTH, COLOURS, axes, label, rectangle, write_page};
use experiment::{Results, Trial, round_step};

/// A panel is its legend, the bars, and the labels below them.
const LEGEND: f64 = 32.0;
const BARS: f64 = 170.0;
const PANEL: f64 = LEGEND + BARS + 52.0;

pub fn write(results: &Results, out: &mut dyn Write) -> io::Result<()> {
    let size = rules::size_of(&results.settings);
    let from = results
        .settings
        .from
        .map(|square| format!(", from {}", size.chess_name(size.square(square))));
    let title = format!(
        "How far the knight gets on the {size} board{}",
        from.unwrap_or_default()
    );
    let groups = results.bars(100);
    let panels = (0..).zip(results.trials.iter().zip(COLOURS.iter().cycle()));
    let panels = panels.map(|(index, (trial, colour))| {
        (
            PANEL * f64::from(index) + LEGEND,
            panel(trial, &groups, colour),
        )
    });
    write_page(
        &title,
        results,
        panels,
        PANEL * results.trials.len() as f64,
        out,
    )
}

fn panel(trial: &Trial, groups: &[RangeInclusive<u32>], colour: &str) -> Group {
    let counts: Vec<u64> = groups
        .iter()
        .map(|group| trial.within(group.clone()))
        .collect();
    let percent = |count: u64| 100.0 * count as f64 / trial.tours() as f64;
    let peak = percent(counts.iter().copied().fold(0, u64::max));
    let tick = [0.5, 1.0, 2.0, 5.0, 10.0]
        .into_iter()
        .find(|tick| tick * 5.0 >= peak)
        .unwrap_or(20.0);
    let ticks = (peak / tick).ceil();
    let y_of = |percent: f64| BARS * (1.0 - percent / (ticks * tick));
    let pitch = AXIS_LENGTH / groups.len() as f64;
    let middle = |index: usize| (index as f64 + 0.5) * pitch;

    let levels = (0..=ticks as u32).map(|count| f64::from(count) * tick);
    let last = groups.len() - 1;
    let every = round_step(groups.len() as u32, 10) as usize;
    // The bar of the full tours has its mark, and no other comes too near it.
    let marked = (0..=last)
        .filter(|index| *index == last || index % every == 0 && 14 * (last - index) > last);
    let marks = marked.map(|index| (middle(index), groups[index].start().to_string()));
    let across = match groups[0].clone().count() {
        1 => format!("length in moves ({} is a full tour)", groups[last].start()),
        step => format!("length in moves, in groups of {step} (the last bar is the full tours)"),
    };
    let tours = Grouped(trial.tours());
    let full = Grouped(trial.full());
    let mean = trial.mean();
    let legend = format!(
        "{}: {tours} tours, {full} full, mean {mean:.2} moves",
        trial.name
    );
    let levels = levels.map(|level| (y_of(level), format!("{level}%")));
    let mut panel = axes(BARS, (&across, marks), ("share of tours", levels));
    panel.append(rectangle(0.0, -24.0, 13.0, 13.0, colour));
    panel.append(label(legend, 20.0, -13.0, "start"));
    for (index, &count) in counts.iter().enumerate().filter(|bar| *bar.1 > 0) {
        // Even the rarest length stays visible.
        let top = y_of(percent(count)).min(BARS - 1.5);
        let bar = rectangle(
            middle(index) - 0.41 * pitch,
            top,
            0.82 * pitch,
            BARS - top,
            colour,
        );
        let lengths = Results::name_of_group(&groups[index], " to ");
        let count = Grouped(count);
        panel.append(bar.add(Title::new(format!("{lengths} moves: {count} tours"))));
    }
    panel
}
