//! `tour replay --steps`: every move, with the grounds on which it was chosen.

use std::io::{self, Write};

use crate::{diagram, wording};
use experiment::Settings;
use experiment::report::layout;
use geometry::{Size, Square};
use rules::{Algorithm, Measure, Rule, Step, Steps, board_text};

pub(super) fn write(
    algorithm: &Algorithm,
    settings: &Settings,
    index: u64,
    out: &mut dyn Write,
) -> io::Result<()> {
    let size = rules::size_of(settings);
    let start = size.square(settings.start_of(index));
    let rule = &algorithm.rule;
    let mut path = vec![start];
    let mut numbers = vec![0; size.area() as usize];
    numbers[size.index(start)] = 1;
    let stream = algorithm.streams(settings.seed).of_tour(index);
    for step in Steps::new(rule, size.into(), start, stream) {
        writeln!(
            out,
            "Move {}, from {}\n",
            path.len(),
            size.describe(step.from)
        )?;
        around_the_knight(&step, &numbers, size, out)?;
        writeln!(out)?;
        choices(&step, rule, size, out)?;
        writeln!(
            out,
            "\nTo {}: {}.\n",
            size.describe(step.to),
            wording::choice(&step, size)
        )?;
        path.push(step.to);
        numbers[size.index(step.to)] = path.len() as u32;
    }
    let moves = path.len() - 1;
    let end = size.describe(path[path.len() - 1]);
    match size.area() - path.len() as u64 {
        0 => writeln!(out, "A full tour: {moves} moves, ending on {end}.\n"),
        left => writeln!(
            out,
            "Stuck on {end} after {moves} moves, with {left} of {} squares left.\n",
            size.area()
        ),
    }?;
    out.write_all(board_text(size, &path).as_bytes())
}

/// The board with its coordinates, and a `*` on each free square in reach.
fn around_the_knight(
    step: &Step,
    numbers: &[u32],
    size: Size,
    out: &mut dyn Write,
) -> io::Result<()> {
    let cell = |square: Square| match numbers[size.index(square)] {
        0 if step.choices.iter().any(|choice| choice.square == square) => " * ".to_owned(),
        0 => " . ".to_owned(),
        number if square == step.from => format!("[{number}]"),
        number => format!(" {number} "),
    };
    let width = size.area().to_string().len().max(2) + 2;
    diagram::write(
        size,
        step.from,
        |square| format!("{:>width$}", cell(square)),
        out,
    )
}

fn choices(step: &Step, rule: &Rule, size: Size, out: &mut dyn Write) -> io::Result<()> {
    let mut rows = vec![layout::row("move", layout::row("square", &rule.criteria))];
    for choice in &step.choices {
        let measures = rule
            .criteria
            .iter()
            .zip(&choice.measures)
            .map(|(criterion, value)| {
                format!(
                    "{value:.0$}",
                    if criterion.measure == Measure::Centre {
                        2
                    } else {
                        0
                    }
                )
            });
        rows.push(layout::row(
            choice.number.expect("a knight's moves have numbers"),
            layout::row(size.describe(choice.square), measures),
        ));
    }
    layout::write_table(&layout::table(rows, 2), out)
}
