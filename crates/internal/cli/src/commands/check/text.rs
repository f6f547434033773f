//! The verdict in words.

use std::io::{self, Write};

use geometry::{Attempt, Fault, Grouped, Magic, Square, Walk};
use notation::Reading;

use crate::diagram;
use crate::options::{board, tour_source};

pub(super) fn write(readings: &[Reading], out: &mut dyn Write) -> io::Result<()> {
    let are_several = readings.len() > 1;
    for (number, Reading { attempt, line, .. }) in (1..).zip(readings) {
        if are_several {
            writeln!(out, "Walk {number}, from line {line}")?;
        }
        match attempt.fault() {
            None => description(attempt, out)?,
            Some(fault) => {
                writeln!(out, "Not a tour. {fault}\n")?;
                board(attempt, fault, out)?;
            }
        }
        out.write_all(if are_several { b"\n" } else { b"" })?;
    }
    if are_several {
        let tours = readings.iter().filter(|reading| reading.attempt.fault().is_none()).count();
        writeln!(
            out,
            "Walks: {}. Tours: {}.",
            Grouped(readings.len() as u64),
            Grouped(tours as u64)
        )?;
    }
    tour_source::notes(readings).try_for_each(|note| writeln!(out, "{note}"))
}

fn description(tour: &Attempt, out: &mut dyn Write) -> io::Result<()> {
    let (size, path) = (tour.shape().size(), tour.path());
    let (whose, board) = (board::whose(tour.shape()), board::noun(tour.shape()));
    let kind = if tour.is_closed() { "A closed" } else { "An open" };
    let (first, last) = (size.describe(path[0]), size.describe(path[path.len() - 1]));
    writeln!(out, "{kind} {whose}tour of the {board}, from {first} to {last}.")?;
    match tour.magic() {
        Magic::None => writeln!(out, "Magic: none."),
        Magic::Semi(sum) => {
            writeln!(out, "Magic: semi. Rows and columns sum to {sum}, but not both diagonals.")
        }
        Magic::Full(sum) => {
            writeln!(out, "Magic: full. Rows, columns and both diagonals sum to {sum}.")
        }
    }?;
    let symmetries: Vec<_> = tour.symmetries().iter().map(ToString::to_string).collect();
    writeln!(
        out,
        "Symmetry: {}.",
        if symmetries.is_empty() { "none".to_owned() } else { symmetries.join(", ") }
    )?;
    match tour.turns().zip(tour.crossings()) {
        Some((turns, crossings)) => {
            writeln!(out, "Turns: {}. Crossings: {}.", Grouped(turns), Grouped(crossings))
        }
        None => Ok(()),
    }
}

/// The board with its coordinates, and the squares at fault in brackets.
fn board(attempt: &Attempt, fault: &Fault, out: &mut dyn Write) -> io::Result<()> {
    let focus = fault.squares.last().copied().unwrap_or(Square::new(0, 0));
    let cell = |square| {
        let mark = if attempt.shape().is_open(square) { "." } else { "#" };
        let content = attempt.label(square).unwrap_or_else(|| mark.to_owned());
        if fault.squares.contains(&square) {
            format!("[{content}]")
        } else {
            format!(" {content} ")
        }
    };
    diagram::write(attempt.shape().size(), focus, cell, out)
}
