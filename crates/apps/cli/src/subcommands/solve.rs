//! `tour solve`.

use std::io::Write;

use commands::{Error, Format, Solve, TourFormat};

use crate::output::Output;
use crate::plumbing::deadline;
use crate::plumbing::terminal::TERMINAL;

/// Find a tour on any board or graph, or say why there is none.
///
/// Without --from, the tour starts at the top left if it can. If there is no tour, the proof goes
/// to standard error, and the status is 1.
///
/// A knight's plain rectangle may have up to 1,000,000 squares a side. Any other board may have 25
/// million squares in all. That limit also holds with --all, --symmetry, --require or --forbid, and
/// with both --from and --to.
#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    #[command(flatten)]
    request: Solve,

    #[command(flatten)]
    format: TourFormat,

    #[command(flatten)]
    output: Output,
}

impl Options {
    pub(crate) fn run(self, out: &mut dyn Write) -> Result<(), Error> {
        deadline::bound_reading(self.request.time_limit.unwrap_or_default());
        if self.request.question.is_for_each() {
            let format = self.format.chosen(self.output.file(), TERMINAL)?;
            return self.output.fill(Format::Moves, out, |out| {
                self.request.run_each(format, TERMINAL, out)
            });
        }
        let task = self.request.task(TERMINAL)?;
        let mut writer = task.writer(&self.format, self.output.file(), TERMINAL)?;
        let solved = self.output.fill(writer.format, out, |out| {
            task.run(TERMINAL, &mut |solution| {
                writer.write(&solution, out)?;
                Ok(out.flush()?)
            })
        });
        if let Err(error @ Error::NoTour(_)) = &solved
            && let Some(advice) = task.advice_after_no_tour(TERMINAL)
        {
            return Err(Error::No(format!("{error}\n{advice}")));
        }
        solved
    }
}
