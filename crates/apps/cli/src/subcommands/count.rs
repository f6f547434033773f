//! `tour count`.

use std::io::Write;

use commands::{Count, Error};

use crate::plumbing::deadline;
use crate::plumbing::terminal::TERMINAL;

/// Count the tours of a board, exactly or by an estimate.
///
/// A tour and its reverse count as two, so 5x5 has 1728. With --closed and no square fixed, it
/// counts loops, which have no start or direction, so 6x6 has 9862. Standard error says what was
/// counted.
///
/// An exact count takes a narrow board: for a knight, a shorter side of up to 8, or 9 with --part.
/// For a wider one, use --estimate.
///
/// BOARD may also be a range of lengths, such as 5x6..40. Each length then gets a line.
#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    #[command(flatten)]
    request: Count,

    /// How to print the count.
    #[arg(long, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// The number alone.
    Text,
    /// An object on one line, with the board's size, what was counted, and the count as text.
    Json,
}

impl Options {
    pub(crate) fn run(self, out: &mut dyn Write) -> Result<(), Error> {
        deadline::bound_reading(self.request.time_limit.unwrap_or_default());
        if self.request.question.is_for_each() {
            return self
                .request
                .run_each(matches!(self.format, Format::Json), TERMINAL, out);
        }
        self.request.run(TERMINAL, &mut |counted| {
            match self.format {
                Format::Text => counted.write_text(out)?,
                Format::Json => counted.write_json(out)?,
            }
            Ok(out.flush()?)
        })
    }
}
