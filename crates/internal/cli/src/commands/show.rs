//! `tour show`: the same tour in another notation, or as a picture.

use std::io::Write;

use clap::Args;
use geometry::Walk;

use crate::options::{tour_format, tour_source, values};
use crate::plumbing::failure::{Failure, note};

/// Write a tour in another notation, or as a picture.
///
/// A faulty or short walk is shown too. Its first fault goes to standard error, and a picture marks
/// it. A puzzle is drawn as a grid with its givens.
#[derive(Args)]
#[group(skip)]
pub(crate) struct Options {
    #[command(flatten)]
    source: tour_source::Options,

    #[command(flatten)]
    format: tour_format::Options,

    /// Of several walks, only this one, from 1. Without it, all that the format can hold.
    #[arg(long, value_name = "N", value_parser = values::count(1..=u64::MAX))]
    index: Option<u64>,
}

impl Options {
    pub(crate) fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let readings = self.source.read()?;
        let (count, first) = (readings.len(), self.index.map_or(0, |index| index as usize - 1));
        let reading = readings
            .get(first)
            .ok_or_else(|| Failure::about("--index", format!("the last walk is number {count}")))?;
        let (style, destination) = self.format.open(reading.attempt.shape())?;
        let between = style.between_tours().filter(|_| self.index.is_none());
        remarks::notes(&readings).for_each(note);
        if count > 1 && between.is_none() && self.index.is_none() {
            note(format_args!(
                "A picture holds one walk: this is the first of {count}. --index picks another."
            ));
        }
        let shown =
            (1..).zip(&readings).skip(first).take(if between.is_some() { count } else { 1 });
        destination.fill(out, |out| {
            for (number, notation::Reading { attempt, .. }) in shown {
                let is_puzzle = remarks::is_puzzle(attempt);
                let style = if is_puzzle { style.for_a_puzzle() } else { style };
                if let Some(fault) = attempt.fault().filter(|_| !is_puzzle) {
                    let which = if count > 1 { format!("Walk {number}: ") } else { String::new() };
                    let numbering =
                        if attempt.base() == 0 { " (The file counts from 0.)" } else { "" };
                    note(format_args!("{which}Not a tour. {fault}{numbering}"));
                }
                out.write_all(between.filter(|_| number > 1).unwrap_or_default().as_bytes())?;
                style.write(attempt, attempt.fault(), out)?;
            }
            Ok(())
        })
    }
}
