//! `tour solve`.

use std::io::Write;

use commands::{Error, Format, Solve, TourFormat};

use crate::output::Output;
use crate::plumbing::deadline;
use crate::plumbing::terminal::TERMINAL;

/// Find a tour on any board or graph, or say why there is none.
///
/// Without --from, the tour starts at the top left if one can. With no tour, standard output stays
/// empty and standard error gives the proof (status 1). A knight's rectangle of up to 1,000,000
/// squares a side is written as a stream. Any other board, and one with --all, --symmetry, --require, --forbid or both
/// --from and --to, may have up to 25 million squares.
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
        let question = self.request.question.read(TERMINAL)?;
        let writer = self
            .format
            .writer(question.shape(), self.output.file(), TERMINAL)?;
        self.request.check(writer.format, TERMINAL)?;
        let solved = self.output.fill(writer.format, out, |out| {
            self.request
                .run(&question, writer, TERMINAL, &mut |writer, tour| {
                    writer.write(tour, out)?;
                    Ok(out.flush()?)
                })
        });
        solved.map_err(
            |error| match (&error, Solve::after_no_tour(&question, TERMINAL)) {
                (Error::NoTour(_), Some(advice)) => Error::No(format!("{error}\n{advice}")),
                _ => error,
            },
        )
    }
}
