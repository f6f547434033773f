//! The verdict in words.

use std::io::{self, Write};

use geometry::{Attempt, Fault, Grouped, Square, Walk};
use notation::Reading;

use crate::diagram;

pub(super) fn write(readings: &[Reading], notes: &[String], out: &mut dyn Write) -> io::Result<()> {
    let are_several = readings.len() > 1;
    for (number, Reading { attempt, line, .. }) in (1..).zip(readings) {
        if are_several {
            writeln!(out, "Walk {number}, from line {line}")?;
        }
        match attempt.fault() {
            None => writeln!(out, "{}", commands::description(attempt).join("\n"))?,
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
    notes.iter().try_for_each(|note| writeln!(out, "{note}"))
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
