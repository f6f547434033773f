//! `tour book`.

use std::io::Write;

use commands::{Book, Error, Format};

use crate::output::Output;
use crate::plumbing::terminal::TERMINAL;

/// Typeset saved puzzles as a PDF, with their solutions.
///
/// Save puzzles with "tour puzzle --format json", and keep the lines that you like. Each puzzle is
/// solved again. If one has no solution, or several, no book is written (status 1).
#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    #[command(flatten)]
    request: Book,

    #[command(flatten)]
    output: Output,
}

impl Options {
    pub(crate) fn run(self, out: &mut dyn Write) -> Result<(), Error> {
        // `tour book -o *.json` would otherwise put the book in the place of the first file.
        let extension = self.output.file().and_then(|file| file.extension());
        if extension.is_some_and(|extension| !extension.eq_ignore_ascii_case("pdf")) {
            return Err(Error::about(
                "--output",
                "a book is a PDF, so its name must end in .pdf",
            ));
        }
        self.output
            .fill(Format::Pdf, out, |out| self.request.write(TERMINAL, out))
    }
}
