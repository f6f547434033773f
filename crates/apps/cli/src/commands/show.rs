//! `tour show`: the same tour in another notation, or as a picture.

use std::io::Write;

use clap::Args;
use geometry::Walk;
use notation::{Caveat, Reading};

use crate::options::{ends, tour_format, tour_source};
use crate::plumbing::failure::{Failure, note};

/// Write a tour in another notation, or as a picture.
///
/// A faulty or short walk is shown too. Its first fault goes to standard error, and a picture marks
/// it. A format that would hide the fault is refused. A puzzle is drawn as a grid with its givens.
#[derive(Args)]
#[group(skip)]
pub(crate) struct Options {
    #[command(flatten)]
    source: tour_source::Options,

    #[command(flatten)]
    format: tour_format::Options,
}

impl Options {
    pub(crate) fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let tour_source::Walks { readings, notes } = self.source.read(&ends::Options::default())?;
        let (style, destination) = self.format.open(readings[0].attempt.shape())?;
        let (count, between) = (readings.len(), style.between_tours());
        let shown = &readings[..if between.is_some() { count } else { 1 }];
        let style = style.holding(shown)?;
        notes.iter().for_each(note);
        if shown.len() < count {
            note(format_args!(
                "A picture holds one walk: this is the first of {count}. --index picks another."
            ));
        }
        destination.fill(out, |out| {
            for (number, Reading { attempt, caveat, .. }) in (1..).zip(shown) {
                let is_puzzle = commands::is_puzzle(attempt);
                let style = if is_puzzle { style.for_a_puzzle() } else { style };
                if let Some(fault) =
                    attempt.fault().filter(|_| !is_puzzle && *caveat != Some(Caveat::NoWalk))
                {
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
