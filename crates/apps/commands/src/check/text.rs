//! The verdict in words.

use std::io::{self, Write};

use geometry::{Attempt, Fault, Grouped, Square, Walk};

use crate::{Walks, diagram, wording};

impl Walks {
    /// Writes the verdicts for a person, and then the notes.
    pub fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let are_several = self.readings.len() > 1;
        for (number, reading) in (1..).zip(&self.readings) {
            if are_several {
                writeln!(out, "Walk {number}, from line {}", reading.line)?;
            }
            let lines = match self.partial {
                Some(asked) => wording::partial_verdict(&reading.attempt, asked),
                None => wording::verdict(reading),
            };
            writeln!(out, "{}", lines.join("\n"))?;
            if let Some(fault) = reading.attempt.fault()
                && reading.attempt.shape().vertices().is_none()
            {
                writeln!(out)?;
                board(&reading.attempt, fault, out)?;
            }
            if are_several {
                writeln!(out)?;
            }
        }
        if are_several {
            let [all, passed] =
                [self.readings.len(), self.passed()].map(|count| Grouped(count as u64));
            let kind = if self.partial.is_some() {
                "Passed"
            } else {
                "Tours"
            };
            writeln!(out, "Walks: {all}. {kind}: {passed}.")?;
        }
        self.notes
            .iter()
            .try_for_each(|note| writeln!(out, "{note}"))
    }
}

/// The board with its coordinates, and the squares at fault in brackets. Of a box, their layers.
fn board(attempt: &Attempt, fault: &Fault, out: &mut dyn Write) -> io::Result<()> {
    let cell = |square| {
        let mark = if attempt.shape().is_open(square) {
            "."
        } else {
            "#"
        };
        let content = attempt.label(square).unwrap_or_else(|| mark.to_owned());
        if fault.squares.contains(&square) {
            format!("[{content}]")
        } else {
            format!(" {content} ")
        }
    };
    let size = attempt.shape().size();
    let mut foci = if fault.squares.is_empty() {
        vec![Square::new(0, 0)]
    } else {
        fault.squares.clone()
    };
    // Of two squares in one layer, the later is the focus.
    foci.reverse();
    foci.dedup_by_key(|&mut square| size.in_box(square)[2]);
    foci.into_iter()
        .rev()
        .try_for_each(|focus| diagram::write(size, focus, cell, out))
}
